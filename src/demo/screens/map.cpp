#include "demo/paint/interiors.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

constexpr std::array<std::string_view, 6> kRoomIcons{"sword", "helm", "crown", "purse", "query", "flame"};

class MapView {
 public:
  explicit MapView(const Stage& stage) : stage_(stage), canvas_(stage.canvas), run_(stage.game.run()) {
    Rect room = stage.area.inset(stage.wide() ? 36 : 10, 0);
    room.cutTop(kBarHeight + stage.pick(4, 2, 0));
    room.cutBottom(stage.pick(14, 8, 4));
    sheet_ = room.centred(1100, stage.upright() ? 900 : 600);
  }

  void show() const {
    stage_.backdrop.show(canvas_, stage_.area, "map", [this](const Canvas& onto) { paintSheet(onto); });
    for (std::size_t from = 0; from < kTrail.size(); ++from) {
      for (std::size_t to = 0; to < kTrail.size(); ++to) {
        if (leadsTo(kTrail[from], kTrail[to])) drawPath(from, to);
      }
    }
    std::optional<std::size_t> chosen;
    for (std::size_t stop = 0; stop < kTrail.size(); ++stop) {
      if (showStop(stop)) chosen = stop;
    }
    const Vec start =
        stage_.upright() ? sheet_.at(0.5F, 1) - Vec{0, 14} : sheet_.at(0, 0.5F) + Vec{stage_.pick(52, 0, 30), 30};
    stage_.showFigure(
        {.feet = run_.path.empty() ? start : placeOf(run_.path.back()) + Vec{0, 16}, .size = stage_.pick(60, 54, 48)});
    Rect bar = stage_.showRunBar();
    if (!stage_.onDetour && stage_.barButton("Save", bar)) stage_.game.show(Screen::saveLoad);
    stage_.showBarTitle("The Road to the Beacon", bar);
    if (chosen) stage_.game.enterStop(*chosen);
  }

 private:
  [[nodiscard]] Vec placeOf(std::size_t stop) const {
    const float along = static_cast<float>(kTrail[stop].leg) / (kLegs - 1);
    const float lane = kTrail[stop].lane;
    if (stage_.upright()) return sheet_.inset(30, 48).moved({0, -11}).at(lane, 1 - along);
    if (stage_.sideways()) return sheet_.inset(64, 26).moved({12, -14}).at(along, lane);
    return sheet_.inset(100, 36).moved({18, -8}).at(along, lane);
  }

  /// A gentle S from one to the other.
  [[nodiscard]] Vec alongPath(std::size_t from, std::size_t to, float share) const {
    const Vec way = placeOf(to) - placeOf(from);
    return placeOf(from) + way * share + Vec{-way.y, way.x} * (0.05F * std::sin(share * 6.283F));
  }

  [[nodiscard]] bool visited(std::size_t stop) const { return std::ranges::find(run_.path, stop) != run_.path.end(); }

  void paintSheet(const Canvas& onto) const {
    std::vector<Vec> keepClear;
    for (std::size_t from = 0; from < kTrail.size(); ++from) {
      for (const Vec offset : {Vec{-24, 30}, Vec{24, 30}, Vec{0, -12}}) keepClear.push_back(placeOf(from) + offset);
      for (std::size_t to = 0; to < kTrail.size(); ++to) {
        if (!leadsTo(kTrail[from], kTrail[to])) continue;
        for (const float share : {0.25F, 0.5F, 0.75F}) keepClear.push_back(alongPath(from, to, share));
      }
    }
    paintLandscape(onto, stage_.area, kWoods, stage_.area.h * 0.7F);
    paintChart(onto, sheet_, keepClear);
  }

  void drawPath(std::size_t from, std::size_t to) const {
    const bool open = visited(from) && run_.canReach(to);
    const bool strong = open || (visited(from) && visited(to));
    const int dots = static_cast<int>((placeOf(to) - placeOf(from)).length() / 10);
    for (int dot = 1; dot < dots; ++dot) {
      canvas_.diamond(alongPath(from, to, static_cast<float>(dot) / static_cast<float>(dots)), strong ? 3.6F : 2.4F,
                      strong ? mix(kBlood, kSepia, open ? 0.1F : 0.6F) : fade(kSepia, 0.6F));
    }
  }

  [[nodiscard]] bool showStop(std::size_t index) const {
    const Stop& stop = kTrail[index];
    const bool open = run_.canReach(index);
    const bool behind = stop.leg < static_cast<int>(run_.path.size());
    const Vec place = placeOf(index);
    const float radius = (stop.room == Room::final   ? 32.0F
                          : stop.room == Room::elite ? 26.0F
                                                     : 22.0F) *
                         stage_.pick(1, 0.86F, 0.8F);
    const Rect label = Rect::around(place + Vec{0, radius + 13}, canvas_.textWidth(stop.name, Face::small) + 10, 19);
    const Rect target = label.joined(Rect::around(place, 2 * radius + 12, 2 * radius + 12));
    const Touch touch = stage_.ui.area(stop.name, target, {.primary = true, .enabled = open});

    const int mark = canvas_.mark();
    if (open) canvas_.glow(place, Vec{1, 1} * (radius * (2.2F + 0.5F * stage_.pulse)), kEmber);
    canvas_.disc(place + Vec{0, 2.5F}, radius + 2, fade(kSepia, 0.5F));
    canvas_.disc(place, radius + 2, open ? kGold : kSepia);
    canvas_.gradient(Rect::around(place, 2 * radius - 1, 2 * radius - 1), open ? kPlum : mix(kPlum, kSepia, 0.5F),
                     kNight, radius);
    canvas_.sprite(visited(index) ? "tick" : kRoomIcons[static_cast<std::size_t>(stop.room)],
                   Rect::around(place, radius * 1.45F, radius * 1.45F));
    if (touch.focused) canvas_.ring(place, radius + 6, kInk, 2.5F);
    canvas_.transform(mark, place, 0, 1 + 0.14F * touch.warmth, behind && !visited(index) ? 0.35F : 1);

    canvas_.fill(label, open ? kNight : fade(rgb(0xead3a3), 0.85F), 9);
    canvas_.caption(stop.name, label, {Face::small, open ? kGold : fade(kSepia, behind ? 0.55F : 1), kCentre, false});
    return touch.pressed;
  }

  const Stage& stage_;
  const Canvas& canvas_;
  const Run& run_;
  Rect sheet_;
};

}  // namespace

void showMap(const Stage& stage) { MapView(stage).show(); }

}  // namespace demo
