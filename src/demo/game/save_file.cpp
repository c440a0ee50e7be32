#include "demo/game/save_file.hpp"

#include <nlohmann/json.hpp>

namespace demo {
namespace {

using nlohmann::json;

constexpr int kVersion = 3;
constexpr int kMostAmount = 1'000'000;

bool isWithin(const json& value, std::int64_t least, std::int64_t most) {
  return value.is_number_integer() && value.get<std::int64_t>() >= least && value.get<std::int64_t>() <= most;
}

/// Version 1 was saved only as the run stood on the map, and version 2 without its music.
void migrate(json& save) {
  if (save["version"] == 1) {
    save["version"] = 2;
    save["picks"] = json::array();
  }
  if (save["version"] == 2) {
    save["version"] = 3;
    save["music"] = "";
  }
}

}  // namespace

std::string toSaveText(const Progress& progress) {
  const Run& run = progress.run;
  std::vector<std::string> deck;
  deck.reserve(run.deck.size());
  for (const Card* card : run.deck) deck.emplace_back(card->id);
  const json save{{"version", kVersion},
                  {"seed", run.seed},
                  {"health", run.health.now},
                  {"mostHealth", run.health.most},
                  {"gold", run.gold},
                  {"might", run.might},
                  {"deck", deck},
                  {"path", run.path},
                  {"picks", progress.picks},
                  {"music", progress.music}};
  return save.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

std::optional<Progress> fromSaveText(std::string_view text) {
  json save = json::parse(text, nullptr, false);
  if (!save.is_object()) return {};
  migrate(save);
  if (save["version"] != kVersion || !isWithin(save["seed"], 0, UINT32_MAX) ||
      !isWithin(save["mostHealth"], 1, kMostAmount) || !isWithin(save["health"], 1, save["mostHealth"]) ||
      !isWithin(save["gold"], 0, kMostAmount) || !isWithin(save["might"], 0, kMostAmount) || !save["deck"].is_array() ||
      save["deck"].empty() || !save["path"].is_array() || save["path"].size() >= kLegs || !save["picks"].is_array() ||
      !save["music"].is_string()) {
    return {};
  }
  Run run{save["seed"], {save["health"], save["mostHealth"]}, save["gold"], save["might"], {}, {}};
  for (const json& id : save["deck"]) {
    const Card* card = id.is_string() ? findCard(id.get<std::string>()) : nullptr;
    if (card == nullptr) return {};
    run.deck.push_back(card);
  }
  for (const json& stop : save["path"]) {
    if (!isWithin(stop, 0, kMostAmount) || !run.canReach(stop)) return {};
    run.path.push_back(stop);
  }
  Progress progress{std::move(run), {}, save["music"]};
  for (const json& pick : save["picks"]) {
    if (!isWithin(pick, Progress::kPass, kMostAmount)) return {};
    progress.picks.push_back(pick);
  }
  if (!progress.picks.empty() && !progress.run.canReach(progress.picks.front())) return {};
  return progress;
}

}  // namespace demo
