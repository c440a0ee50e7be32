#include "demo/paint/landscape.hpp"

#include <cmath>

#include "demo/paint/brushwork.hpp"

namespace demo {
namespace {

/// A skyline: random heights at whole steps, with finer ones on top.
class Crest {
 public:
  Crest(Dice& dice, float base, float height, float wavelength) : base_(base), height_(height), step_(wavelength) {
    for (float& knot : knots_) knot = dice.between(0, 1);
  }

  [[nodiscard]] float at(float x) const {
    float rise = 0;
    float weight = 0.66F;
    float place = std::abs(x / step_ + 3);
    for (int octave = 0; octave < 5; ++octave) {
      const auto knot = static_cast<std::size_t>(place);
      rise +=
          weight * std::lerp(knots_[knot % knots_.size()], knots_[(knot + 1) % knots_.size()], std::fmod(place, 1.0F));
      place *= 2.3F;
      weight *= 0.4F;
    }
    return base_ - height_ * rise;
  }

 private:
  std::array<float, 61> knots_{};
  float base_;
  float height_;
  float step_;
};

Rect towerSquare(Rect area, const Land& land, float horizon) {
  const float size = std::min(horizon * land.tower, area.w * 0.62F);
  return Rect::standingOn({area.w * (land.forest > 0 ? 0.77F : 0.54F), horizon - size * 0.1F}, size);
}

class Painter {
 public:
  Painter(const Canvas& canvas, Rect area, const Land& land, float horizon)
      : canvas_(canvas), area_(area), land_(land), sky_{0, 0, area.w, horizon}, dice_(land.seed) {}

  void paint() {
    const float relief = std::min(sky_.h, area_.w * 0.9F);
    sky();
    ridge(sky_.h - relief * 0.14F, relief * 0.46F * land_.peaks, 150, 0.26F);
    ridge(sky_.h - relief * 0.08F, relief * 0.3F * land_.peaks, 120, 0.46F);

    const Crest hills = ridge(sky_.h - relief * 0.04F, relief * 0.14F, 210, 0.66F);
    trees(hills, 26, 9, 0.68F);
    if (land_.tower > 0) tower();
    mist(sky_.h - relief * 0.03F);
    const Crest edge(dice_, sky_.h + 6, 16, 260);
    ground(edge);
    trees(edge, 66, 26, 0.9F);
    foreground();
    vignette(canvas_, area_, std::min(area_.w, area_.h) * 0.3F, fade(kInk, 0.5F));
  }

 private:
  /// From the haze at 0 to the earth at 1.
  [[nodiscard]] Colour atDepth(float nearness) const {
    return nearness < 0.45F ? mix(land_.haze, land_.sky, nearness / 0.45F)
                            : mix(land_.sky, land_.earth, (nearness - 0.45F) / 0.55F);
  }
  [[nodiscard]] Vec orb() const { return sky_.at(land_.orbPlace.x, land_.orbPlace.y); }

  void sky() {
    Rect rest = sky_;
    canvas_.fill(area_, land_.haze);
    canvas_.gradient(rest.cutTop(sky_.h * 0.42F), land_.zenith, land_.sky);
    canvas_.gradient(rest.cutTop(sky_.h * 0.4F), land_.sky, land_.haze);
    for (int star = 0; star < static_cast<int>(sky_.w / 6); ++star) {
      const Vec place = anywhereIn(sky_, dice_);
      const float radius = dice_.between(1.2F, 3);
      canvas_.glow(place, {radius, radius}, fade(kParchment, 1 - place.y / (sky_.h * 0.55F)));
    }
    canvas_.glow(orb(), {380, 300}, fade(land_.haze, 0.55F));
    clouds();
    canvas_.glow(orb(), {120, 120}, fade(land_.orb, 0.6F));
    canvas_.gradient(Rect::around(orb(), 68, 68), land_.orb, mix(land_.orb, land_.haze, 0.35F), 34);
    dab(canvas_, Rect::around(orb() + Vec{14, 22}, 110, 16), dice_, 26, {56, 5},
        fade(mix(land_.sky, land_.haze, 0.6F), 0.5F));
  }

  void clouds() {
    dab(canvas_, {0, 0, sky_.w, sky_.h * 0.5F}, dice_, 2.2F, {120, 20}, fade(land_.sky, 0.16F));
    for (int cloud = 0; cloud < static_cast<int>(sky_.w / 110) + 3; ++cloud) {
      const Vec centre = anywhereIn({0, sky_.h * 0.14F, sky_.w, sky_.h * 0.5F}, dice_);
      const float low = centre.y / sky_.h;
      const Rect bank = Rect::around(centre, dice_.between(120, 280), 22);
      dab(canvas_, bank, dice_, 26, {70, 11}, fade(mix(land_.zenith, land_.sky, 0.5F + low), 0.3F));
      dab(canvas_, bank.moved({0, 13}), dice_, 18, {62, 5}, fade(mix(land_.haze, land_.orb, low), 0.12F + 0.3F * low));
    }
  }

  void fillBelow(const Crest& crest, float floor, Colour top, Colour bottom, float highest) const {
    constexpr int kStep = 4;
    const auto colourAt = [&](Vec point) { return mix(top, bottom, (point.y - highest) / (floor - highest)); };
    for (int x = -kStep; x < static_cast<int>(area_.w); x += kStep) {
      const Vec a{static_cast<float>(x), crest.at(static_cast<float>(x))};
      const Vec b{a.x + kStep, crest.at(a.x + kStep)};
      canvas_.quad({a, b, {b.x, floor}, {a.x, floor}}, {colourAt(a), colourAt(b), bottom, bottom});
      canvas_.line(a, b, colourAt(a), 1.2F);
    }
  }

  Crest ridge(float base, float height, float wavelength, float nearness) {
    const Crest crest(dice_, base, height, wavelength);
    fillBelow(crest, sky_.h + 10, atDepth(nearness + 0.1F), atDepth(nearness - 0.24F), base - height);
    // Strokes run down each slope: light on those that face the orb, and dark on the others.
    for (int stroke = 0; stroke < static_cast<int>(area_.w * 0.6F); ++stroke) {
      const float x = dice_.between(0, area_.w);
      const float slope = (crest.at(x + 12) - crest.at(x - 12)) / 24;
      const float length = dice_.between(0.04F, 0.13F) * height + 5;
      const float depth = length * 0.8F + height * 0.4F * std::pow(dice_.between(0, 1), 2.0F);
      const bool lit = (slope > 0) == (orb().x > x);
      canvas_.stamp(Stamp::brush, {x, crest.at(x) + depth}, {length, length * 0.3F}, std::atan(slope * 2.2F),
                    lit ? fade(land_.haze, 0.13F) : fade(atDepth(nearness + 0.35F), 0.16F));
    }
    mist(base + 4);
    return crest;
  }

  void tower() {
    constexpr Colour kCrag = rgb(0x231a45);  // As in the drawing.
    const Rect square = towerSquare(area_, land_, sky_.h);
    canvas_.triangle(square.at(0.5F, 0.78F), square.at(1.25F, 1.13F), square.at(-0.25F, 1.13F), kCrag);
    canvas_.sprite("tower", square);
  }

  void mist(float y) { dab(canvas_, {0, y - 14, area_.w, 28}, dice_, 9, {130, 16}, fade(land_.haze, 0.09F)); }

  void trees(const Crest& crest, float height, float spacing, float nearness) {
    if (land_.forest == 0) return;
    for (int tree = 0; tree < static_cast<int>(area_.w / spacing); ++tree) {
      const float x = dice_.between(0, area_.w);
      // Lower in the middle, to leave a clearing.
      const float tall = height * land_.forest * dice_.between(0.6F, 1.1F) * (0.55F + 2 * std::abs(x / area_.w - 0.5F));
      paintPine(canvas_, {x, crest.at(x) + 3 + tall * 0.1F}, tall, atDepth(nearness), dice_);
    }
  }

  void ground(const Crest& edge) {
    const Rect field{0, sky_.h + 10, area_.w, area_.h - sky_.h - 10};
    const Colour turf = mix(land_.earth, land_.sky, 0.42F);
    fillBelow(edge, area_.h, turf, mix(land_.earth, kInk, 0.6F), sky_.h - 10);
    canvas_.glow({area_.w / 2, field.y + 34}, {area_.w * 0.62F, 52}, fade(land_.haze, 0.3F));
    dab(canvas_, field, dice_, 9, {46, 4}, fade(land_.haze, 0.045F));
    dab(canvas_, field, dice_, 9, {52, 6}, fade(kInk, 0.16F));
    for (int tuft = 0; tuft < static_cast<int>(field.w * field.h / 2200); ++tuft) {
      const Vec root = anywhereIn(field, dice_);
      const float size = std::min(22.0F, 6 + (root.y - field.y) * 0.08F);
      const Colour colour = tuft % 3 == 0 ? fade(mix(turf, land_.haze, 0.25F), 0.55F) : fade(kInk, 0.45F);
      for (const float lean : {-0.5F, 0.05F, 0.55F}) {
        const Vec base = root + Vec{lean * size * 0.4F, 0};
        const Vec tip = base + Vec{lean, -dice_.between(0.6F, 1.1F)} * size;
        canvas_.triangle(base - Vec{size * 0.09F, 0}, tip, base + Vec{size * 0.09F, 0}, colour);
      }
    }
  }

  void foreground() {
    if (land_.forest < 1 || area_.w < area_.h) return;
    for (const float across : {0.05F, -0.005F, 0.955F, 1.01F}) {
      const bool outer = across < 0 || across > 1;
      paintPine(canvas_, {area_.w * across, sky_.h + (outer ? 130.0F : 50.0F)}, sky_.h * (outer ? 1.15F : 0.7F),
                mix(land_.earth, kInk, outer ? 0.9F : 0.35F), dice_);
    }
  }

  const Canvas& canvas_;
  Rect area_;
  const Land& land_;
  Rect sky_;
  Dice dice_;
};

}  // namespace

void paintLandscape(const Canvas& canvas, Rect area, const Land& land, float horizon) {
  Painter(canvas, area, land, horizon).paint();
}

Vec beaconPlace(Rect area, const Land& land, float horizon) {
  return towerSquare(area, land, horizon).at(0.5F, 0.165F);
}

}  // namespace demo
