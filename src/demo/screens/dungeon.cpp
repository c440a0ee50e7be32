#include "demo/paint/interiors.hpp"
#include "demo/paint/ornaments.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

constexpr std::array<Decor, kChambers.size()> kDecors{
    {{kGold, "barrel"}, {kMist, "tomb"}, {kTeal, "well"}, {rgb(0xb07cf0), "pillar"}, {kEmber, "pillar"}}};
constexpr float kHeroPaces = 1.75F;
constexpr float kMarginPaces = 0.7F;  ///< Floor beyond where anyone can stand.

class DungeonView {
 public:
  explicit DungeonView(const Stage& stage) : stage_(stage), canvas_(stage.canvas), dungeon_(stage.game.dungeon()) {
    Rect room = stage.area.inset(14, 0);
    if (stage.sideways()) {
      room.cutTop(kBarHeight - 4);
      room.cutBottom(kGap);
      words_ = room.cutLeft(100, 26).cutBottom(90);
      button_ = room.cutRight(100, 26).cutBottom(56);
    } else {
      Rect row = room.cutBottom(kButtonHeight + 10, stage.upright() ? 24 : 14)
                     .cutTop(kButtonHeight)
                     .centred(900, kButtonHeight);
      button_ = row.cutRight(stage.upright() ? 124 : 150, kGap);
      words_ = row.cutLeft(std::min(row.w, 350.0F));
      room.cutTop(kBarHeight + (stage.upright() ? 46.0F : 16.0F));
      if (stage.wide()) room = room.inset(48, 0);  // The doors stand outside the floor.
    }
    const Vec reach = turn(kFloorReach + Vec{kMarginPaces, kMarginPaces});
    pace_ = std::min({room.w / 2 / std::abs(reach.x), room.h / 2 / std::abs(reach.y), 76.0F});
    floor_ = Rect::around(room.centre(), 2 * std::abs(reach.x) * pace_, 2 * std::abs(reach.y) * pace_);
  }

  void show() const {
    const std::size_t chamber = dungeon_.chamber();
    stage_.backdrop.show(canvas_, stage_.area, "chamber " + std::to_string(chamber),
                         [&](const Canvas& onto) { paintChamber(onto, stage_.area, floor_, kDecors[chamber]); });
    showControls();
    for (const Door& door : doorsOf(chamber)) showDoor(door);
    drawWarnings();
    drawEveryone();
    drawMotes(canvas_, floor_, fade(kDecors[chamber].light, 0.6F), stage_.seconds);
    showWords();
    showWayHome();
    showBar();
    steer();
  }

 private:
  [[nodiscard]] Vec turn(Vec way) const { return asShown(way, stage_.shape); }
  [[nodiscard]] Vec turnBack(Vec way) const { return stage_.upright() ? Vec{-way.y, way.x} : way; }
  [[nodiscard]] Vec onScreen(Vec place) const { return floor_.centre() + turn(place) * pace_; }
  [[nodiscard]] Figure figureOf(std::size_t index) const {
    const Monster& monster = dungeon_.monsters()[index];
    Figure figure = Figure::of(*monster.kind, static_cast<int>(index), onScreen(monster.place), pace_ * kHeroPaces);
    figure.facing = turn(dungeon_.place() - monster.place).unit();
    figure.dead = !monster.alive();
    return figure;
  }

  void showDoor(const Door& door) const {
    const std::string_view name = kChambers[door.to].name;
    const Vec out = turn(door.place).unit();
    const float size = pace_ * 1.7F;
    // Its sill is on the wall, except where that would leave the screen or hide the floor.
    const float beyond = out.y < 0 ? 1.25F : out.y > 0 || stage_.upright() ? 0.2F : 0.7F;
    const Rect arch = Rect::around(onScreen(door.place) + out * (pace_ * beyond), size, size);
    const float plateY = std::min(arch.bottom() + 6, stage_.area.bottom() - 12);
    const Rect plate = Rect::around({arch.centre().x, plateY}, canvas_.textWidth(name, Face::small) + 16, 20);
    const Rect target = plate.joined(arch).joined(Rect::around(arch.centre(), kTouchSize, kTouchSize));
    const Touch touch = stage_.ui.area(name, target, {.primary = door.to > dungeon_.chamber()});
    const Colour light = dungeon_.cleared(door.to) ? kGold : kBlood;
    canvas_.glow(arch.centre(), Vec{size, size} * (0.85F + 0.2F * touch.warmth),
                 fade(light, 0.4F + 0.4F * touch.warmth));
    canvas_.sprite("door", arch);
    canvas_.fill(plate, fade(kInk, 0.85F), 10);
    canvas_.outline(plate, touch.focused ? kParchment : fade(light, 0.6F), 10, touch.focused ? 2 : 1);
    canvas_.caption(name, plate, {Face::small});
    if (touch.pressed) dungeon_.walkTo(door.place);
  }

  void drawWarnings() const {
    for (const Monster& monster : dungeon_.monsters()) {
      if (!monster.alive() || !monster.windUpSeconds) continue;
      const float radius = monster.reach() * pace_;
      canvas_.disc(onScreen(monster.place), radius * (1 - *monster.windUpSeconds / Monster::kWindUpSeconds),
                   fade(kBlood, 0.3F));
      canvas_.ring(onScreen(monster.place), radius, fade(kBlood, 0.9F), 2);
    }
  }

  void drawEveryone() const {
    const float size = pace_ * kHeroPaces;
    std::vector<Figure> figures{{.feet = onScreen(dungeon_.place()),
                                 .size = size,
                                 .facing = turn(dungeon_.facing()),
                                 .walking = dungeon_.walking()}};
    canvas_.glow(figures[0].feet, Vec{1.5F, 1.1F} * size, fade(kGold, 0.2F + 0.06F * stage_.pulse));
    if (dungeon_.chamber() == kHub) {
      figures.push_back({"keeper", Figure::kBystander, onScreen(Dungeon::kKeeperPlace), size,
                         turn(dungeon_.place() - Dungeon::kKeeperPlace)});
    }
    for (std::size_t index = 0; index < dungeon_.monsters().size(); ++index) figures.push_back(figureOf(index));
    std::ranges::sort(figures, {}, [](const Figure& figure) { return figure.feet.y; });
    for (const Figure& figure : figures) {
      if (figure.who >= 0 && dungeon_.stage()) {
        const float rage = static_cast<float>(*dungeon_.stage() - 1) * (0.35F + 0.15F * stage_.pulse);
        canvas_.glow(figure.feet - Vec{0, figure.size / 2}, Vec{figure.size, figure.size}, fade(kEmber, rage));
      }
      drawFigure(canvas_, figure, stage_.echoes, stage_.seconds, stage_.pulse);
      if (figure.who < 0 || figure.dead) continue;
      drawHealthBar(canvas_, Rect::around(figure.feet + Vec{0, 10}, figure.size * 0.6F, 5),
                    dungeon_.monsters()[figure.who].health);
    }
    for (const Figure& figure : figures) drawFeedback(canvas_, figure, stage_.echoes);
  }

  [[nodiscard]] std::string situation() const {
    if (const auto stage = dungeon_.stage())
      return std::string(kWarden.name) + (stage_.wide() ? ", stage " : ",\nstage ") + std::to_string(*stage) + " of 3";
    if (!dungeon_.cleared(dungeon_.chamber())) return "Step out of the red rings!";
    if (dungeon_.cleared(kVault)) return "The bell is silent. You have won!";
    return dungeon_.chamber() == kHub ? "Talk to the chandler, then take the door." : "This room is quiet now.";
  }

  void showWords() const {
    const std::string_view speech = dungeon_.speech();
    if (speech.empty()) return;
    const float width = std::clamp(floor_.w - stage_.pick(16, 16, 90), stage_.pick(330, 330, 270), 560.0F);
    const Face face = stage_.wide() ? Face::body : Face::small;
    const float height = canvas_.textHeight(speech, face, width - 36) + 54;
    Rect box = Rect::around(floor_.at(0.5F, 1) - Vec{0, height / 2 + stage_.pick(12, 0, 0)}, width, height);
    drawPanel(canvas_, box);
    box = box.inset(18, 14);
    stage_.ui.text("The Chandler", box.cutTop(24), {Face::tag, kGold});
    stage_.ui.text(speech, box, {face});
  }

  /// It waits for the boss to fall, and stands clear of Attack, so that one blow too many does not press it.
  void showWayHome() const {
    const bool falling = stage_.echoes.strength(Deed::death, 0, Echoes::kLifeSeconds) > 0;
    if (dungeon_.chamber() != kVault || !dungeon_.cleared(kVault) || falling) return;
    const Rect button = Rect::around(floor_.at(0.5F, 0) + Vec{0, kButtonHeight}, 170, kButtonHeight);
    if (stage_.ui.button("Main Menu", button, {.primary = true})) stage_.game.show(Screen::mainMenu);
  }

  void showControls() const {
    Ui& ui = stage_.ui;
    if (dungeon_.chamber() == kHub) {
      if (ui.button("Talk", button_, {.primary = true}) || ui.keyPressed(ImGuiKey_E)) dungeon_.talk();
    } else if (ui.button("Attack", button_, {.primary = true, .enabled = !dungeon_.cleared(dungeon_.chamber())})) {
      dungeon_.attack();
    }
    ui.text(situation(), words_, {Face::body, kGold, {0, stage_.sideways() ? 1 : 0.5F}});
  }

  void showBar() const {
    Rect bar = stage_.showTopBar();
    canvas_.sprite("heart", bar.cutLeft(24, 6).centred(24, 24));
    drawHealthBar(canvas_, bar.cutLeft(130).centred(130, 16), dungeon_.health());
    stage_.ui.describe("Health " + std::to_string(dungeon_.health().now));

    if (!stage_.upright()) drawPlan(bar.cutRight(112).at(0.12F, 0.28F));
    // Not in the middle, where a door may reach into the bar.
    const std::string_view name = kChambers[dungeon_.chamber()].name;
    if (stage_.wide()) return stage_.ui.text(name, bar.inset(14, 0), {Face::label, kGold, kLeft});
    stage_.showBarTitle(name, bar.cutLeft(canvas_.textWidth(name, Face::tag) + 28));
  }

  void drawPlan(Vec origin) const {
    const auto placeOf = [origin](std::size_t chamber) {
      return origin + Vec{kChambers[chamber].cell.x * 27, kChambers[chamber].cell.y * 19};
    };
    for (std::size_t chamber = 0; chamber < kChambers.size(); ++chamber) {
      for (const Door& door : doorsOf(chamber)) {
        if (door.to > chamber) canvas_.line(placeOf(chamber), placeOf(door.to), kMist, 2);
      }
      const Rect room = Rect::around(placeOf(chamber), 19, 13);
      canvas_.fill(room, dungeon_.cleared(chamber) ? kPlum : mix(kBlood, kInk, 0.3F), 3);
      canvas_.outline(room, chamber == dungeon_.chamber() ? kGold : fade(kMist, 0.5F), 3,
                      chamber == dungeon_.chamber() ? 2 : 1);
    }
  }

  void steer() const {
    const Ui& ui = stage_.ui;
    const auto held = [&ui](ImGuiKey arrow, ImGuiKey letter) {
      return ui.keyHeld(arrow) || ui.keyHeld(letter) ? 1.0F : 0.0F;
    };
    dungeon_.steer(turnBack({held(ImGuiKey_RightArrow, ImGuiKey_D) - held(ImGuiKey_LeftArrow, ImGuiKey_A),
                             held(ImGuiKey_DownArrow, ImGuiKey_S) - held(ImGuiKey_UpArrow, ImGuiKey_W)}));
    if (ui.keyHeld(ImGuiKey_Space)) dungeon_.attack();

    const auto pointer = ui.pointerOnScenery();
    if (!pointer || !floor_.contains(*pointer)) return;
    for (std::size_t index = 0; index < dungeon_.monsters().size(); ++index) {
      const Figure figure = figureOf(index);
      if (!figure.dead && Rect::standingOn(figure.feet, figure.size).contains(*pointer)) return dungeon_.attack(index);
    }
    const Rect keeper = Rect::standingOn(onScreen(Dungeon::kKeeperPlace), pace_ * kHeroPaces);
    if (dungeon_.chamber() != kHub || !keeper.contains(*pointer)) {
      dungeon_.walkTo(turnBack(*pointer - floor_.centre()) * (1 / pace_));
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      dungeon_.talk();
    }
  }

  const Stage& stage_;
  const Canvas& canvas_;
  Dungeon& dungeon_;
  Rect button_;
  Rect words_;
  Rect floor_;
  float pace_ = 0;  ///< Its length on the screen.
};

}  // namespace

void showDungeon(const Stage& stage) { DungeonView(stage).show(); }

}  // namespace demo
