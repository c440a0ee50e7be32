#include "tool/script/verbs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "segue/base/text.hpp"
#include "tool/script/verb_options.hpp"

namespace segue::tool {
namespace {

constexpr float kDefaultSoundFadeMs = 5;

/// An action that cannot fail.
template <typename Call>
Action sure(Call call) {
  return [call = std::move(call)](Stage& stage) {
    call(stage);
    return std::optional<Failure>();
  };
}

template <void (AudioService::*kCall)()>
Action readPlainCall(LineReader& /*line*/) {
  return sure([](Stage& stage) { (stage.audio.*kCall)(); });
}

Facts readFacts(LineReader& line) {
  Facts facts;
  for (const Word& pair : line.takePairs()) facts[*pair.key] = line.toFact(pair);
  return facts;
}

Action readScreen(LineReader& line) {
  const std::string screen = line.takeName("a screen's name");
  return sure([screen, facts = readFacts(line)](Stage& stage) { stage.audio.onScreenChanged(screen, facts); });
}

Action readSet(LineReader& line) {
  if (line.atEnd()) line.fail("expected facts, such as health=0.2");
  return sure([facts = readFacts(line)](Stage& stage) { stage.audio.setFacts(facts); });
}

Action readFocus(LineReader& line) {
  const bool focused = line.toTruth({"focus", line.takeName("true or false")});
  return sure([focused](Stage& stage) { stage.audio.onFocusChanged(focused); });
}

Transition readTransition(VerbOptions& options) {
  return {.at = options.at("at"),
          .fadeMs = options.number("fadeMs"),
          .fadeOutMs = options.number("fadeOutMs"),
          .fadeInMs = options.number("fadeInMs"),
          .delayMs = options.number("delayMs"),
          .via = options.text("via")};
}

Action readMusic(LineReader& line) {
  const std::string name = line.takeName("the name of a track or a playlist");
  VerbOptions options(line);
  const MusicOptions music{.once = options.truth("once").value_or(false),
                           .restart = options.truth("restart").value_or(false),
                           .acrossScreens = options.truth("acrossScreens").value_or(false),
                           .transition = readTransition(options)};
  options.refuseOthers();
  return sure([name, music](Stage& stage) { stage.audio.playMusic(name, music); });
}

template <void (AudioService::*kCall)(const Transition&)>
Action readMusicChange(LineReader& line) {
  VerbOptions options(line);
  const Transition transition = readTransition(options);
  options.refuseOthers();
  return sure([transition](Stage& stage) { (stage.audio.*kCall)(transition); });
}

struct SoundWords {
  std::string name;
  std::optional<float> volume;
  std::optional<float> pitch;
  std::optional<float> pan;
};

SoundWords readSoundWords(LineReader& line) {
  std::string name = line.takeName("a sound's name");
  VerbOptions options(line);
  SoundWords words{std::move(name), options.number("volume"), options.number("pitch"), options.number("pan")};
  options.refuseOthers();
  return words;
}

Action readSound(LineReader& line) {
  return sure([words = readSoundWords(line)](Stage& stage) {
    const SoundOptions options{words.volume.value_or(1), words.pitch.value_or(1), words.pan.value_or(0)};
    stage.latestSounds[words.name] = stage.audio.playSound(words.name, options);
  });
}

Action onLatestSound(const std::string& name, std::function<void(const SoundHandle&)> call) {
  return [name, call = std::move(call)](Stage& stage) -> std::optional<Failure> {
    const auto latest = stage.latestSounds.find(name);
    if (latest == stage.latestSounds.end()) return Failure{"no earlier line plays the sound " + inQuotes(name)};
    call(latest->second);
    return std::nullopt;
  };
}

Action readAdjust(LineReader& line) {
  const SoundWords words = readSoundWords(line);
  return onLatestSound(words.name, [words](const SoundHandle& sound) {
    if (words.volume) sound.setVolume(*words.volume);
    if (words.pitch) sound.setPitch(*words.pitch);
    if (words.pan) sound.setPan(*words.pan);
  });
}

float readSoundFadeMs(LineReader& line) {
  VerbOptions options(line);
  const float fadeMs = options.number("fadeMs").value_or(kDefaultSoundFadeMs);
  options.refuseOthers();
  return fadeMs;
}

Action readStopSound(LineReader& line) {
  const std::string name = line.takeName("a sound's name");
  return onLatestSound(name, [fadeMs = readSoundFadeMs(line)](const SoundHandle& sound) { sound.stop(fadeMs); });
}

Action readStopSounds(LineReader& line) {
  return sure([fadeMs = readSoundFadeMs(line)](Stage& stage) { stage.audio.stopSounds(fadeMs); });
}

struct SettingsWords {
  std::optional<float> master;
  std::optional<float> music;
  std::optional<float> soundEffects;
  std::optional<bool> muted;
  std::optional<bool> muteWhenUnfocused;
  std::optional<bool> mono;
  std::map<std::string, float> buses;
};

Result<Settings> withChanges(Settings settings, const SettingsWords& words) {
  settings.masterVolume = words.master.value_or(settings.masterVolume);
  settings.musicVolume = words.music.value_or(settings.musicVolume);
  settings.soundEffectsVolume = words.soundEffects.value_or(settings.soundEffectsVolume);
  settings.muted = words.muted.value_or(settings.muted);
  settings.muteWhenUnfocused = words.muteWhenUnfocused.value_or(settings.muteWhenUnfocused);
  settings.mono = words.mono.value_or(settings.mono);
  for (const auto& [bus, volume] : words.buses) {
    if (!settings.busVolumes.contains(bus)) {
      std::vector<std::string> keys{"masterVolume", "musicVolume", "soundEffectsVolume"};
      for (const auto& known : settings.busVolumes) keys.push_back(known.first + "Volume");
      const std::string key = bus + "Volume";
      return Failure{"unknown key " + inQuotes(key) + suggestNearest(key, {keys.begin(), keys.end()})};
    }
    settings.busVolumes[bus] = volume;
  }
  return settings;
}

template <bool kSaves>
Action readSettings(LineReader& line) {
  VerbOptions options(line);
  const std::vector<std::string> keys = options.keysLeft();
  const SettingsWords words{options.number("masterVolume"),        options.number("musicVolume"),
                            options.number("soundEffectsVolume"),  options.truth("muted"),
                            options.truth("muteWhenUnfocused"),    options.truth("mono"),
                            options.otherNumbersEndingIn("Volume")};
  options.refuseOthers();
  return [words, named = SettingKeys(keys.begin(), keys.end())](Stage& stage) -> std::optional<Failure> {
    const Result<Settings> settings = withChanges(stage.audio.settings(), words);
    if (!settings) return settings.failure();
    stage.previewedKeys.insert(named.begin(), named.end());
    if (kSaves) {
      stage.audio.applySettings(*settings, named);
      stage.applied = stage.audio.settings();
      stage.appliedKeys.merge(std::exchange(stage.previewedKeys, {}));
    } else {
      stage.audio.previewSettings(*settings, named);
    }
    return std::nullopt;
  };
}

Action readRevert(LineReader& /*line*/) {
  return sure([](Stage& stage) {
    stage.audio.revertSettings();
    stage.previewedKeys.clear();
  });
}

Action readDefine(LineReader& line) {
  if (!line.rest().starts_with('{')) line.fail("expected part of a bank, as JSON on this line");
  return sure([json = std::string(line.takeRest())](Stage& stage) { stage.audio.define(json); });
}

Action readEnd(LineReader& /*line*/) { return {}; }

struct Verb {
  std::string_view name;
  Action (*read)(LineReader&);
};

constexpr auto kVerbs = std::to_array<Verb>({
    {"screen", readScreen},
    {"set", readSet},
    {"pause", readPlainCall<&AudioService::onGamePaused>},
    {"resume", readPlainCall<&AudioService::onGameResumed>},
    {"button", readPlainCall<&AudioService::onButtonPressed>},
    {"focus", readFocus},
    {"sound", readSound},
    {"adjust", readAdjust},
    {"stopSound", readStopSound},
    {"stopSounds", readStopSounds},
    {"music", readMusic},
    {"stop", readMusicChange<&AudioService::stopMusic>},
    {"release", readMusicChange<&AudioService::releaseMusic>},
    {"skip", readMusicChange<&AudioService::skip>},
    {"preview", readSettings<false>},
    {"apply", readSettings<true>},
    {"revert", readRevert},
    {"define", readDefine},
    {"reload", readPlainCall<&AudioService::reload>},
    {"end", readEnd},
});

}  // namespace

std::vector<std::string_view> verbNames() {
  std::vector<std::string_view> names(kVerbs.size());
  std::ranges::transform(kVerbs, names.begin(), &Verb::name);
  return names;
}

Command readCommand(LineReader& line) {
  const std::string_view start = line.rest();
  const std::string name = line.takeName("a verb, such as screen");
  const auto verb = std::ranges::find(kVerbs, name, &Verb::name);
  if (verb == kVerbs.end()) line.fail("unknown verb " + inQuotes(name) + suggestNearest(name, verbNames()));
  if (line.failure()) return {};
  Action action = verb->read(line);
  if (!line.atEnd()) line.fail(name + " takes nothing more, but " + inQuotes(line.rest()) + " follows");
  return {std::move(action), std::string(line.takenSince(start))};
}

}  // namespace segue::tool
