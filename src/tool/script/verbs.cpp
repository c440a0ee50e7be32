#include "tool/script/verbs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "segue/base/suggestions.hpp"
#include "segue/base/text.hpp"
#include "segue/bindings/table.hpp"

namespace segue::tool {
namespace {

constexpr std::string_view kVolumeSuffix = "Volume";

std::string describeUnknownKey(const std::string& key, const std::vector<std::string>& known) {
  return "unknown key " + inQuotes(key) + suggestOrList(key, {known.begin(), known.end()}, "keys");
}

/// Within the range of a float, so that a huge number stays finite.
double toNumber(LineReader& line, const Word& word) {
  constexpr double kLargest = std::numeric_limits<float>::max();
  return std::clamp(line.toNumber(word), -kLargest, kLargest);
}

/// The words that follow a verb, as the arguments of its call. A mistake in them fails the line.
class ScriptCall final : public bindings::Call {
 public:
  ScriptCall(const bindings::Row& row, LineReader& line, Stage& stage)
      : Call(stage.audio), row_(row), line_(line), stage_(stage) {
    if (!row.subject.empty()) subject_ = {std::string(row.verb), line.takeName(row.subject)};
  }

  /// Makes the call. Fails if the line is well written, but names a sound, a slot or a bus that the stage does not
  /// have.
  std::optional<Failure> run() {
    row_.run(*this);
    for (const Word& pair : pairs_.value_or(std::vector<Word>())) {
      if (!line_.failure() && !wasAskedFor(pair)) line_.fail(describeUnknownKey(*pair.key, askedKeys_));
    }
    if (!line_.atEnd()) {
      line_.fail(std::string(row_.verb) + " takes nothing more, but " + inQuotes(line_.rest()) + " follows");
    }
    return refusal_;
  }

 private:
  /// The KEY=VALUE words. They are taken from the line only once the row asks for one, since a verb that has no keys
  /// has another message for what follows it.
  const std::vector<Word>& pairs() {
    if (!pairs_) pairs_ = line_.takePairs();
    return *pairs_;
  }

  const Word* find(std::string_view key) {
    if (key == bindings::kSubject) return &subject_;
    askedKeys_.emplace_back(key);
    const auto found = std::ranges::find_if(pairs(), [&](const Word& pair) { return pair.key == key; });
    return found != pairs().end() ? &*found : nullptr;
  }

  [[nodiscard]] bool wasAskedFor(const Word& pair) const {
    return std::ranges::find(askedKeys_, *pair.key) != askedKeys_.end();
  }

  std::optional<double> preciseNumber(std::string_view key) override {
    const Word* word = find(key);
    return word != nullptr ? std::optional(toNumber(line_, *word)) : std::nullopt;
  }

  std::optional<bool> truth(std::string_view key) override {
    const Word* word = find(key);
    return word != nullptr ? std::optional(line_.toTruth(*word)) : std::nullopt;
  }

  std::optional<std::string> text(std::string_view key) override {
    const Word* word = find(key);
    return word != nullptr ? std::optional(word->value) : std::nullopt;
  }

  void onUnknownChoice(std::string_view key, std::string_view given, std::span<const std::string_view> names) override {
    std::string list(names.front());
    for (std::size_t i = 1; i < names.size(); ++i) list.append(i + 1 < names.size() ? ", " : " or ").append(names[i]);
    line_.fail(std::string(key) + ": must be " + list + ", not " + inQuotes(given));
  }

  std::optional<float> soleNumber(std::string_view key) override { return number(key); }

  Facts facts() override {
    // With neither a subject nor a fact, the line would say nothing.
    if (row_.subject.empty() && line_.atEnd()) line_.fail("expected facts, such as health=0.2");
    Facts facts;
    for (const Word& pair : line_.takePairs()) facts[*pair.key] = line_.toFact(pair);
    return facts;
  }

  std::vector<std::string> names() override {
    std::vector<std::string> names;
    while (names.empty() || !line_.atEnd()) names.push_back(line_.takeName("names of tracks, playlists or sounds"));
    return names;
  }

  std::string json(std::string_view what) override {
    if (!line_.rest().starts_with('{')) line_.fail("expected " + std::string(what) + ", as JSON on this line");
    return std::string(line_.takeRest());
  }

  SoundHandle sound() override {
    const auto latest = stage_.latestSounds.find(subject_.value);
    if (latest != stage_.latestSounds.end()) return latest->second;
    refusal_ = Failure{"no earlier line plays the sound " + inQuotes(subject_.value)};
    return {};
  }

  void answerWithSound(SoundHandle sound) override { stage_.latestSounds[subject_.value] = std::move(sound); }

  void answerWithState(const std::string& text) override { stage_.savedStates[subject_.value] = text; }

  std::optional<std::string> state() override {
    const auto saved = stage_.savedStates.find(subject_.value);
    if (saved != stage_.savedStates.end()) return saved->second;
    refusal_ = Failure{"no earlier line saves to the slot " + inQuotes(subject_.value)};
    return std::nullopt;
  }

  std::optional<SettingKeys> readBusVolumes(Settings& settings) override {
    SettingKeys named;
    std::map<std::string, float> volumes;
    for (const Word& pair : pairs()) {
      named.insert(*pair.key);
      if (wasAskedFor(pair) || !pair.key->ends_with(kVolumeSuffix)) continue;
      volumes[pair.key->substr(0, pair.key->size() - kVolumeSuffix.size())] = static_cast<float>(toNumber(line_, pair));
    }
    std::erase_if(*pairs_, [](const Word& pair) { return pair.key->ends_with(kVolumeSuffix); });

    for (const auto& [bus, volume] : volumes) {
      if (!settings.busVolumes.contains(bus)) {
        std::vector<std::string> keys{"masterVolume", "musicVolume", "soundEffectsVolume"};
        for (const auto& known : settings.busVolumes) keys.push_back(known.first + std::string(kVolumeSuffix));
        refusal_ = Failure{describeUnknownKey(bus + std::string(kVolumeSuffix), keys)};
        return std::nullopt;
      }
      settings.busVolumes[bus] = volume;
    }
    stage_.previewedKeys.insert(named.begin(), named.end());
    return named;
  }

  const bindings::Row& row_;
  LineReader& line_;
  Stage& stage_;
  Word subject_;
  std::optional<std::vector<Word>> pairs_;
  std::vector<std::string> askedKeys_;
  std::optional<Failure> refusal_;
};

/// The one verb that is no call.
constexpr bindings::Row kEnd{"", "end", "", [](bindings::Call& /*call*/) {}};

std::vector<const bindings::Row*> verbRows() {
  std::vector<const bindings::Row*> rows = bindings::allRows();
  std::erase_if(rows, [](const bindings::Row* row) { return row->verb.empty(); });
  rows.push_back(&kEnd);
  return rows;
}

/// An offline service saves nothing, so the stage keeps what `--settings` is to save.
void noteSettings(std::string_view verb, Stage& stage) {
  if (verb == "revert") stage.previewedKeys.clear();
  if (verb != "apply") return;
  stage.applied = stage.audio.settings();
  stage.appliedKeys.merge(std::exchange(stage.previewedKeys, {}));
}

}  // namespace

std::vector<std::string_view> verbNames() {
  std::vector<std::string_view> names;
  for (const bindings::Row* row : verbRows()) names.push_back(row->verb);
  return names;
}

Command readCommand(LineReader& line) {
  const std::string_view start = line.rest();
  const std::string name = line.takeName("a verb, such as screen");
  const std::vector<const bindings::Row*> rows = verbRows();
  const auto found = std::ranges::find(rows, name, &bindings::Row::verb);
  if (found == rows.end()) line.fail("unknown verb " + inQuotes(name) + suggestOrList(name, verbNames(), "verbs"));
  if (line.failure()) return {};

  Action action = [row = *found, words = std::string(line.rest())](Stage& stage) {
    LineReader arguments(words);
    std::optional<Failure> failure = ScriptCall(*row, arguments, stage).run();
    if (!failure) noteSettings(row->verb, stage);
    return failure;
  };
  // A trial on a service that does nothing finds the mistakes in the words. It is no mistake that this stage lacks a
  // sound, a slot or a bus.
  Stage empty;
  ScriptCall(**found, line, empty).run();
  return {*found == &kEnd ? Action() : std::move(action), std::string(line.takenSince(start))};
}

}  // namespace segue::tool
