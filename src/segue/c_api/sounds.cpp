#include "segue/c_api/service.hpp"

namespace segue::c_api {

segue_sound SoundNumbers::add(SoundHandle handle) {
  constexpr std::size_t kFewestAddsBetweenSweeps = 32;
  if (!handle.playing()) return 0;
  if (handles_.size() >= sweepAtSize_) {
    std::erase_if(handles_, [](const auto& entry) { return !entry.second.playing(); });
    sweepAtSize_ = 2 * handles_.size() + kFewestAddsBetweenSweeps;
  }
  ++last_;
  while (last_ == 0 || handles_.contains(last_)) ++last_;
  handles_.emplace(last_, std::move(handle));
  return last_;
}

SoundHandle SoundNumbers::find(segue_sound number) const {
  const auto found = handles_.find(number);
  return found != handles_.end() ? found->second : SoundHandle();
}

}  // namespace segue::c_api

namespace {

segue::SoundHandle handleOf(const segue_service* service, segue_sound sound) {
  return service != nullptr ? service->sounds.find(sound) : segue::SoundHandle();
}

}  // namespace

segue_sound segue_play_sound(segue_service* service, const char* name) {
  return segue_play_sound_with(service, name, 1, 1, 0);
}

segue_sound segue_play_sound_with(segue_service* service, const char* name, float volume, float pitch, float pan) {
  if (service == nullptr) return 0;
  return service->sounds.add(service->audio.playSound(name, {.volume = volume, .pitch = pitch, .pan = pan}));
}

void segue_stop_sounds(segue_service* service, float fade_ms) {
  if (service != nullptr) service->audio.stopSounds(fade_ms);
}

int segue_sound_playing(segue_service* service, segue_sound sound) {
  return static_cast<int>(handleOf(service, sound).playing());
}

void segue_sound_stop(segue_service* service, segue_sound sound, float fade_ms) {
  handleOf(service, sound).stop(fade_ms);
}

void segue_sound_set_volume(segue_service* service, segue_sound sound, float volume) {
  handleOf(service, sound).setVolume(volume);
}

void segue_sound_set_pitch(segue_service* service, segue_sound sound, float pitch) {
  handleOf(service, sound).setPitch(pitch);
}

void segue_sound_set_pan(segue_service* service, segue_sound sound, float pan) { handleOf(service, sound).setPan(pan); }
