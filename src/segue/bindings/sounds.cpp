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

/// Of the two, one that is left out is 0, as it is for a game that has only one dimension.
std::optional<Position> readPosition(Call& call) {
  const std::optional<float> x = call.numberWithin("position", "x");
  const std::optional<float> y = call.numberWithin("position", "y");
  return x || y ? std::optional(Position{x.value_or(0), y.value_or(0)}) : std::nullopt;
}

Position requirePosition(Call& call) { return readPosition(call).value_or(Position{kNotANumber}); }

SoundOptions readSoundOptions(Call& call) {
  const SoundOptions defaults;
  return {.volume = call.number("volume").value_or(defaults.volume),
          .pitch = call.number("pitch").value_or(defaults.pitch),
          .pan = call.number("pan").value_or(defaults.pan),
          .at = readAt(call),
          .atBeat = call.preciseNumber("atBeat"),
          .loop = call.truth("loop"),
          .position = readPosition(call)};
}

SoundOptions toSoundOptions(const segue_sound_options* options) {
  const SoundOptions defaults;
  if (options == nullptr) return defaults;
  return {.volume = static_cast<float>(toNumber(options->volume).value_or(defaults.volume)),
          .pitch = static_cast<float>(toNumber(options->pitch).value_or(defaults.pitch)),
          .pan = options->pan,
          .at = toAt(options->at),
          .atBeat = toNumber(options->at_beat),
          .loop = options->loop != SEGUE_LOOP_UNSET ? std::optional(options->loop != SEGUE_LOOP_OFF) : std::nullopt,
          .position = options->has_position != 0 ? std::optional(Position{options->x, options->y}) : std::nullopt};
}

segue_sound play(segue_service* service, const char* name, const SoundOptions& options) {
  if (service == nullptr) return 0;
  const SoundHandle handle = service->audio.playSound(name, options);
  return service->sounds.keep(handle) ? handle.id() : 0;
}

/// A script's one verb for all of a handle's setters.
void adjust(Call& call) {
  const SoundHandle sound = call.sound();
  if (const auto volume = call.number("volume")) sound.setVolume(*volume);
  if (const auto pitch = call.number("pitch")) sound.setPitch(*pitch);
  if (const auto pan = call.number("pan")) sound.setPan(*pan);
  if (const auto position = readPosition(call)) sound.setPosition(*position);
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
      {"sound.lengthSeconds", "", kSoundName, [](Call& call) { call.answer().write(call.sound().lengthSeconds()); }},
      {"sound.setVolume", "", kSoundName,
       [](Call& call) { call.sound().setVolume(call.soleNumber("volume").value_or(kNotANumber)); }},
      {"sound.setPitch", "", kSoundName,
       [](Call& call) { call.sound().setPitch(call.soleNumber("pitch").value_or(kNotANumber)); }},
      {"sound.setPan", "", kSoundName,
       [](Call& call) { call.sound().setPan(call.soleNumber("pan").value_or(kNotANumber)); }},
      {"sound.setPosition", "", kSoundName, [](Call& call) { call.sound().setPosition(requirePosition(call)); }},
      {"setListener", "listener", "", [](Call& call) { call.audio().setListener(requirePosition(call)); }},
      {"", "adjust", kSoundName, adjust},
      {"sound.stop", "stopSound", kSoundName,
       [](Call& call) { call.sound().stop(call.soleNumber("fadeMs").value_or(kDefaultFadeMs)); }},
      {"stopSounds", "stopSounds", "",
       [](Call& call) { call.audio().stopSounds(call.soleNumber("fadeMs").value_or(kDefaultFadeMs)); }},
  };
  return kRows;
}

bool SoundNumbers::keep(const SoundHandle& handle) {
  constexpr std::size_t kFewestAddsBetweenSweeps = 32;
  if (!handle.playing()) return false;
  if (handles_.size() >= sweepAtSize_) {
    std::erase_if(handles_, [](const auto& entry) { return !entry.second.playing(); });
    sweepAtSize_ = 2 * handles_.size() + kFewestAddsBetweenSweeps;
  }
  handles_[handle.id()] = handle;
  return true;
}

SoundHandle SoundNumbers::find(segue_sound number) const {
  const auto found = handles_.find(number);
  return found != handles_.end() ? found->second : SoundHandle();
}

}  // namespace segue::bindings

using namespace segue::bindings;

segue_sound segue_play_sound(segue_service* service, const char* name) { return play(service, name, {}); }

segue_sound segue_play_sound_with(segue_service* service, const char* name, float volume, float pitch, float pan) {
  return play(service, name, {.volume = volume, .pitch = pitch, .pan = pan});
}

segue_sound segue_play_sound_with_options(segue_service* service, const char* name,
                                          const segue_sound_options* options) {
  return play(service, name, toSoundOptions(options));
}

void segue_stop_sounds(segue_service* service, float fade_ms) {
  if (service != nullptr) service->audio.stopSounds(fade_ms);
}

int segue_sound_playing(segue_service* service, segue_sound sound) {
  return static_cast<int>(handleOf(service, sound).playing());
}

double segue_sound_length_seconds(segue_service* service, segue_sound sound) {
  return handleOf(service, sound).lengthSeconds();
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

void segue_sound_set_position(segue_service* service, segue_sound sound, float x, float y) {
  handleOf(service, sound).setPosition({x, y});
}

void segue_set_listener(segue_service* service, float x, float y) {
  if (service != nullptr) service->audio.setListener({x, y});
}
