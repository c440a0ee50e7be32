#include "demo/ui/description.hpp"

#include <nlohmann/json.hpp>

namespace demo {

std::string Description::toJson() const {
  using nlohmann::json;
  json all{{"widgets", json::array()}, {"texts", texts},
           {"inputs", inputs},         {"awaitsDoubleClick", awaitsDoubleClick},
           {"status", audio.status},   {"facts", audio.facts},
           {"track", audio.track},     {"held", audio.held},
           {"pending", audio.pending}, {"stems", audio.stems},
           {"starts", audio.starts},   {"problems", audio.problems}};
  all["smallestText"] = lettering.smallestEmPixels / pixels.y;
  all["flawedTexts"] = lettering.flawed;
  for (const Widget& widget : widgets) {
    const Rect box = widget.pixels;
    all["widgets"].push_back({{"role", widget.role},
                              {"label", widget.label},
                              {"box", {box.x / pixels.x, box.y / pixels.y, box.w / pixels.x, box.h / pixels.y}},
                              {"enabled", widget.enabled},
                              {"focused", widget.focused},
                              {"value", widget.value}});
  }
  return all.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace demo
