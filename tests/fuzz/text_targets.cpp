#include <array>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_parser.hpp"
#include "segue/bank/merged_bank.hpp"
#include "segue/director/saved_state.hpp"
#include "segue/platform/offline.hpp"
#include "segue/service/open_on.hpp"
#include "segue/settings/settings_json.hpp"
#include "targets.hpp"
#include "tool/script/script.hpp"

namespace segue::fuzz {
namespace {

void requireOneLineEach(const std::vector<Problem>& problems) {
  for (const Problem& problem : problems) {
    require(!problem.message.empty() && problem.message.find('\n') == std::string::npos, "a problem is one line");
  }
}

}  // namespace

void bank(ByteView input) {
  ParsedBank parsed = parseBank(asText(input), "assets/audio.json");
  require(parsed.bank || !parsed.problems.empty(), "a refusal has a cause");
  requireOneLineEach(parsed.problems);
  const ParsedBank fragment = parseFragment(asText(input), "assets/");
  if (!fragment.bank) return;

  MergedBank merged(std::move(parsed.bank).value_or(Bank{}));
  requireOneLineEach(merged.merge(*fragment.bank));
  for (const UnknownName& unknown : findUnknownNames(merged.bank())) {
    requireOneLineEach({{.message = describeUnknownName(merged.bank(), unknown.kind, unknown.name)}});
  }
}

void settings(ByteView input) {
  const std::vector<std::string> buses{"voice"};
  const ParsedSettings before = parseSettings(asText(input), "settings.json", buses);
  requireOneLineEach(before.problems);
  for (const float volume : {before.settings.masterVolume, before.settings.musicVolume,
                             before.settings.soundEffectsVolume, before.settings.busVolumes.at("voice")}) {
    require(volume >= 0 && volume <= 1, "a volume is from 0 to 1");
  }

  Settings wanted = before.settings;
  wanted.muted = !wanted.muted;
  wanted.musicVolume = 0.65F;
  wanted.busVolumes["voice"] = 0.25F;
  const std::string changes = describeChanges(wanted, keysThatDiffer(before.settings, wanted)).value_or("");
  const MergedSettings saved = mergeSettings(std::string(asText(input)), changes);
  const ParsedSettings after = parseSettings(saved.json, "settings.json", buses);
  require(saved.storedWasDamaged == before.damaged, "reading and saving agree on what is damaged");
  require(!after.damaged && after.settings == wanted, "what is saved reads back");
}

void savedState(ByteView input) {
  const Result<SavedState> state = readState(asText(input));
  if (state) {
    const std::string text = writeState(*state);
    const Result<SavedState> again = readState(text);
    require(again && writeState(*again) == text, "what is saved reads back");
  } else {
    requireOneLineEach({{.message = state.failure().cause}});
  }

  // Every file is a WAV of four frames.
  using namespace std::string_view_literals;
  constexpr auto kWav = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0data\4\0\0\0wxyz"sv;
  const auto read = [kWav](const std::string& /*path*/) { return Bytes(kWav.begin(), kWav.end()); };
  AudioService audio = openOn(makeOfflinePlatform(8000, readThrough(read), [](const Problem& /*problem*/) {}), {});
  audio.define(R"({"tracks": {"a": "a", "b": "b"}, "channels": {"air": {}},
      "playlists": {"home": {"tracks": ["a", "b"], "remember": true, "order": "random"},
                    "road": {"tracks": ["a", {"play": "home", "repeat": 2}, "b"], "advance": true, "gapMs": 600}},
      "rules": [{"when": {"screen": "road"}, "play": "road"}, {"when": {"screen": "home"}, "play": "home"}]})");
  const std::string before = audio.saveState();
  audio.restoreState(asText(input));
  require(state || audio.saveState() == before, "damaged text changes nothing");
  std::array<float, 64> samples{};
  audio.render(samples.data(), samples.size() / 2);
  audio.skip();
  require(static_cast<bool>(readState(audio.saveState())), "whatever was restored can be saved");
}

void script(ByteView input) {
  const tool::ParsedScript parsed = tool::parseScript(asText(input), "script.txt");
  require(parsed.script || !parsed.problems.empty(), "a refusal has a cause");
  requireOneLineEach(parsed.problems);
  (void)tool::parseTypedLine(asText(slice(input, 2, findText(input, 2, "\n") - 2)));
  if (!parsed.script) return;

  tool::Stage stage;
  double seconds = 0;
  for (const tool::Step& step : parsed.script->steps) {
    require(step.seconds >= seconds && step.seconds <= parsed.script->endSeconds.value_or(1e9), "steps are in order");
    seconds = step.seconds;
    if (const auto problem = tool::perform(*parsed.script, step, stage)) requireOneLineEach({*problem});
  }
}

}  // namespace segue::fuzz
