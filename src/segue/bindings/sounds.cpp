// Effects, and their handles.
#include <limits>

#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue::bindings {
namespace {

constexpr float kDefaultFadeMs = 5;
/// For a value that JavaScript must give and has not. The service reports it.
constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();
constexpr std::string_view kSoundName = "a sound's name";

SoundOptions readSoundOptions(Call& call) {
  const SoundOptions defaults;
  return {.volume = call.number("volume").value_or(defaults.volume),
          .pitch = call.number("pitch").value_or(defaults.pitch),
          .pan = call.number("pan").value_or(defaults.pan)};
}

/// A script's one verb for all of a handle's setters.
void adjust(Call& call) {
  const SoundHandle sound = call.sound();
  if (const auto volume = call.number("volume")) sound.setVolume(*volume);
  if (const auto pitch = call.number("pitch")) sound.setPitch(*pitch);
  if (const auto pan = call.number("pan")) sound.setPan(*pan);
}

SoundHandle handleOf(const segue_service* service, segue_sound sound) {
  return service != nullptr ? service->sounds.find(sound) : SoundHandle();
}

}  // namespace

Rows soundRows() {
  static constexpr Row kRows[] = {
      {"playSound", "sound", kSoundName,
       [](Call& call) { call.answerWithSound(call.audio().playSound(call.name(), readSoundOptions(call))); }},
      {"sound.playing", "", kSoundName, [](Call& call) { call.answer().write(call.sound().playing()); }},
      {"sound.setVolume", "", kSoundName,
       [](Call& call) { call.sound().setVolume(call.soleNumber("volume").value_or(kNotANumber)); }},
      {"sound.setPitch", "", kSoundName,
       [](Call& call) { call.sound().setPitch(call.soleNumber("pitch").value_or(kNotANumber)); }},
      {"sound.setPan", "", kSoundName,
       [](Call& call) { call.sound().setPan(call.soleNumber("pan").value_or(kNotANumber)); }},
      {"", "adjust", kSoundName, adjust},
      {"sound.stop", "stopSound", kSoundName,
       [](Call& call) { call.sound().stop(call.soleNumber("fadeMs").value_or(kDefaultFadeMs)); }},
      {"stopSounds", "stopSounds", "",
       [](Call& call) { call.audio().stopSounds(call.soleNumber("fadeMs").value_or(kDefaultFadeMs)); }},
  };
  return kRows;
}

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

}  // namespace segue::bindings

using namespace segue::bindings;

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
