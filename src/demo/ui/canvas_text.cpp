#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#include <memory>
#include <string>

#include "demo/ui/canvas.hpp"

namespace demo {
namespace {

constexpr float kLeastShrink = 0.75F;
constexpr float kLeastEmUnits = 12;
constexpr float kSlack = 2;  ///< Lines are rounded to whole pixels, and have room above and below their letters.

/// Dear ImGui takes text as two pointers, with no terminator.
const char* startOf(std::string_view words) { return std::to_address(words.begin()); }
const char* endOf(std::string_view words) { return startOf(words) + words.size(); }

}  // namespace

void Canvas::text(std::string_view words, Rect box, TextStyle style) const {
  const auto spills = [&] { return textHeight(words, style.face, box.w) > box.h + kSlack; };
  if (spills()) style.face = Face::small;
  if (spills()) lettering_->flawed.emplace_back(words);
  const std::vector<std::string_view> lines = wrap(words, style.face, box.w);
  const float lineHeight = atlas_->font(style.face)->FontSize / scale_;
  box.y += (box.h - lineHeight * static_cast<float>(lines.size())) * style.align.y;
  for (const std::string_view next : lines) drawLine(next, box.cutTop(lineHeight), style, 1);
}

void Canvas::caption(std::string_view words, Rect box, TextStyle style) const {
  if (style.face < Face::body && !hasLetters(words, style.face)) style.face = Face::body;
  const float leastShrink = std::clamp(kLeastEmUnits * scale_ / atlas_->emPixels(style.face), kLeastShrink, 1.0F);
  const float shrink = std::min(1.0F, box.w / std::max(1.0F, textWidth(words, style.face)));
  if (shrink >= leastShrink) return drawLine(words, box, style, shrink);
  lettering_->flawed.emplace_back(words);
  const ImFont& font = *atlas_->font(style.face);
  const char* end = nullptr;
  font.CalcTextSizeA(font.FontSize * leastShrink, std::max(1.0F, box.w * scale_ - font.FontSize), 0, startOf(words),
                     endOf(words), &end);
  drawLine(std::string(startOf(words), end) + "…", box, style, leastShrink);
}

bool Canvas::hasLetters(std::string_view words, Face face) const {
  for (const char* next = startOf(words); next < endOf(words);) {
    unsigned int letter = 0;
    next += ImTextCharFromUtf8(&letter, next, endOf(words));
    if (letter == IM_UNICODE_CODEPOINT_INVALID || atlas_->font(face)->FindGlyphNoFallback(letter) == nullptr)
      return false;
  }
  return true;
}

float Canvas::textHeight(std::string_view words, Face face, float width) const {
  return static_cast<float>(wrap(words, face, width).size()) * atlas_->font(face)->FontSize / scale_;
}

float Canvas::textWidth(std::string_view words, Face face) const {
  if (words.empty()) return 0;
  const ImFont& font = *atlas_->font(face);
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, startOf(words), endOf(words)).x / scale_;
}

std::vector<std::string_view> Canvas::wrap(std::string_view words, Face face, float width) const {
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const std::size_t paragraph = std::min(words.find('\n'), words.size());
    const char* end =
        atlas_->font(face)->CalcWordWrapPositionA(1, startOf(words), startOf(words) + paragraph, width * scale_);
    const auto length = std::min(paragraph, static_cast<std::size_t>(end - startOf(words)));
    lines.push_back(words.substr(0, length));
    words.remove_prefix(length);
    if (words.starts_with('\n') || words.starts_with(' ')) words.remove_prefix(1);
  }
  return lines;
}

void Canvas::drawLine(std::string_view words, Rect box, const TextStyle& style, float shrink) const {
  if (words.empty()) return;
  const ImFont* font = atlas_->font(style.face);
  const float size = font->FontSize * shrink;
  lettering_->smallestEmPixels = std::min(lettering_->smallestEmPixels, atlas_->emPixels(style.face) * shrink);
  if (!hasLetters(words, style.face)) lettering_->flawed.emplace_back(words);
  const ImVec2 start = wholePixels({box.x + (box.w - textWidth(words, style.face) * shrink) * style.align.x,
                                    box.y + (box.h - size / scale_) * style.align.y});
  const char* end = endOf(words);
  if (style.shadow) {
    const Colour shade = fade(kInk, 0.75F * static_cast<float>(style.colour >> 24U) / 255);
    list_->AddText(font, size, {start.x, start.y + std::max(1.0F, std::round(size / 22))}, shade, startOf(words), end);
  }
  list_->AddText(font, size, start, style.colour, startOf(words), end);
}

}  // namespace demo
