#include <cfloat>
#include <cmath>
#include <memory>
#include <string>

#include "demo/ui/canvas.hpp"

namespace demo {
namespace {

constexpr float kLeastShrink = 0.75F;

/// Dear ImGui takes text as two pointers, with no terminator.
const char* startOf(std::string_view words) { return std::to_address(words.begin()); }
const char* endOf(std::string_view words) { return startOf(words) + words.size(); }

}  // namespace

void Canvas::text(std::string_view words, Rect box, const TextStyle& style) const {
  const std::vector<std::string_view> lines = wrap(words, style.face, box.w);
  const float lineHeight = atlas_->font(style.face)->FontSize / scale_;
  box.y += (box.h - lineHeight * static_cast<float>(lines.size())) * style.align.y;
  for (const std::string_view next : lines) drawLine(next, box.cutTop(lineHeight), style, 1);
}

void Canvas::caption(std::string_view words, Rect box, const TextStyle& style) const {
  const float shrink = std::min(1.0F, box.w / std::max(1.0F, textWidth(words, style.face)));
  if (shrink >= kLeastShrink) return drawLine(words, box, style, shrink);
  const ImFont& font = *atlas_->font(style.face);
  const char* end = nullptr;
  font.CalcTextSizeA(font.FontSize * kLeastShrink, std::max(1.0F, box.w * scale_ - font.FontSize), 0, startOf(words),
                     endOf(words), &end);
  drawLine(std::string(startOf(words), end) + "…", box, style, kLeastShrink);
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
