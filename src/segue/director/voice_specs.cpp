#include "segue/director/voice_specs.hpp"

#include "segue/bank/bank_names.hpp"
#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue {

VoiceSpec VoiceSpecs::specOf(const std::string& name, const SoundOptions& options, const Asset& file) {
  const SoundDefinition& sound = bank_.sounds.find(name)->second;
  const std::optional<BusSlot> ownBus =
      defines(bank_, NameKind::bus, sound.bus) ? buses_.find(sound.bus) : std::nullopt;
  return {.asset = file.id,
          .loop = loopOfSound(file.info, options.loop.value_or(sound.loop)),
          .bus = ownBus.value_or(BusSlot::soundEffects),
          .pausesWithGame = sound.pausesWithGame,
          .limits = limitsOf(name, sound),
          .duckGains = duckGainsOf(sound),
          .landing = {.moment = static_cast<Moment>(options.atBeat ? At::now : options.at.value_or(sound.at)),
                      .beat = options.atBeat,
                      .entrySeconds = entrySecondsOf(name, sound, file.info.format)}};
}

std::uint32_t VoiceSpecs::kindOf(ByName<std::uint32_t>& kinds, const std::string& name) {
  std::uint32_t& kind = kinds[name];
  if (kind == 0) kind = ++newestKind_;
  return kind;
}

// A sound in a group has a limit of its own only if the bank gives it one. Its own `steal` holds for both.
std::array<VoiceLimit, 2> VoiceSpecs::limitsOf(const std::string& name, const SoundDefinition& sound) {
  const VoiceLimit own{kindOf(kindsBySound_, name), static_cast<std::uint32_t>(sound.maxVoices), sound.steal};
  const auto group = bank_.groups.find(sound.group);
  if (group == bank_.groups.end()) return {own, {}};
  const Steal steal = sound.givenKeys.contains("steal") ? sound.steal : group->second.steal;
  return {sound.givenKeys.contains("maxVoices") ? VoiceLimit{own.kind, own.maxVoices, steal} : VoiceLimit(),
          {kindOf(kindsByGroup_, sound.group), static_cast<std::uint32_t>(group->second.maxVoices), steal}};
}

std::optional<std::array<float, kBusCount>> VoiceSpecs::duckGainsOf(const SoundDefinition& sound) const {
  std::optional<std::array<float, kBusCount>> gains;
  for (const auto& [bus, depthDb] : sound.duckDb) {
    const std::optional<BusSlot> slot = buses_.find(bus);
    if (!slot || depthDb == 0) continue;
    if (!gains) gains.emplace().fill(1);
    (*gains)[indexOf(*slot)] = safeGain(gainOfDb(-depthDb));
  }
  return gains;
}

double VoiceSpecs::entrySecondsOf(const std::string& name, const SoundDefinition& sound, const AudioFormat& format) {
  const double entry = sound.entry.toFrames(format.sampleRate);
  if (entry < static_cast<double>(format.frames)) return entry / format.sampleRate;
  problems_.reportOnce({Severity::warning, "sound " + inQuotes(name) + R"(: its "entry" lies past its end)",
                        ProblemCode::badBank, name});
  return 0;
}

}  // namespace segue
