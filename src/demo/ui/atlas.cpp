#include "demo/ui/atlas.hpp"

#include <imgui_impl_sdlrenderer2.h>
#include <imgui_internal.h>

#include <cmath>

#include "demo/game/dice.hpp"
#include "demo/ui/asset_file.hpp"
#include "demo/ui/palette.hpp"

namespace demo {
namespace {

constexpr int kStampSize = 128;
constexpr std::size_t kMostBorrowedLetters = 400;  ///< More could outgrow a phone's largest texture.
constexpr std::array<float, 7> kFaceSizes{108, 38, 23, 17, 22, 18, 17};
constexpr std::array<float, 3> kTitleSizes{108, 70, 66};  ///< By `Shape`.
constexpr float kDisplayLineEms = 1.348F;
constexpr float kReadingLineEms = 1.2F;
constexpr float kBorrowedShare = 0.9F;  ///< Most typefaces look larger than the reading face.
constexpr ImWchar kLetters[] = {'A', 'Z', 'a', 'z', ' ', ' ', 0};
constexpr ImWchar kLatin[] = {0x20, 0xFF, 0x2013, 0x2026, 0};
/// For names in the player's own bank and files: more Latin, Greek and Cyrillic.
constexpr ImWchar kAlphabets[] = {0x20, 0x491, 0x1EA0, 0x1EF9, 0x2013, 0x2026, 0};

/// `opacityAt` takes a row, and a place from -1 to 1 each way.
template <typename OpacityAt>
void paintStamp(int stamp, OpacityAt opacityAt) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(stamp);
  const auto centred = [](int pixel) { return (2.0F * pixel + 1) / (kStampSize - 2) - 1.015F; };
  for (int row = 0; row < kStampSize; ++row) {
    for (int column = 0; column < kStampSize; ++column) {
      atlas.TexPixelsRGBA32[(rect.Y + row) * atlas.TexWidth + rect.X + column] =
          fade(kWhite, opacityAt(row, centred(column), centred(row)));
    }
  }
}

void paintLetter(int place, const std::vector<std::uint8_t>& opacities) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
  for (int row = 0; row < rect.Height; ++row) {
    for (int column = 0; column < rect.Width; ++column) {
      atlas.TexPixelsRGBA32[(rect.Y + row) * atlas.TexWidth + rect.X + column] =
          IM_COL32(255, 255, 255, opacities[row * rect.Width + column]);
    }
  }
}

float glowAt(int /*row*/, float x, float y) {
  const float inside = std::max(0.0F, 1 - std::hypot(x, y));
  return inside * inside * (2 - inside);
}

void paintBrush(int stamp) {
  constexpr int kBristleRows = 9;
  Dice dice(7);
  std::array<float, kStampSize / kBristleRows + 2> bristles{};
  for (float& bristle : bristles) bristle = dice.between(0.45F, 1);
  paintStamp(stamp, [&bristles](int row, float x, float y) {
    const float bristle = std::lerp(bristles[row / kBristleRows], bristles[row / kBristleRows + 1],
                                    static_cast<float>(row % kBristleRows) / kBristleRows);
    return std::min(1.0F, 3 * (1 - std::hypot(x / (0.4F + 0.6F * bristle), y))) * bristle;
  });
}

}  // namespace

bool Atlas::load(const std::string& assetsFolder) {
  display_ = loadFile(assetsFolder + "fonts/cinzel-bold.ttf").value_or("");
  reading_ = loadFile(assetsFolder + "fonts/alegreya-sans-medium.ttf").value_or("");
  return !display_.empty() && !reading_.empty();
}

void Atlas::fit(Scales scales) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  atlas.TexDesiredWidth = 2048;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = scales.game < 2 ? 2 : 1;
  for (std::size_t index = 0; index < fonts_.size(); ++index) {
    const auto face = static_cast<Face>(index);
    std::string& file = face < Face::body ? display_ : reading_;
    const float size = face == Face::title ? kTitleSizes[static_cast<std::size_t>(scales.shape)] : kFaceSizes[index];
    const float pixels = std::round(size * (face == Face::inspector ? scales.inspector : scales.game));
    fonts_[index] =
        atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), std::max(pixels, 4.0F), &config,
                                   face == Face::title ? kLetters
                                   : face < Face::body ? kLatin
                                                       : kAlphabets);
  }
  for (int& stamp : stamps_) stamp = atlas.AddCustomRectRegular(kStampSize, kStampSize);
  const std::vector<Picture> letters = placeBorrowedLetters();

  unsigned char* pixels = nullptr;
  atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
  paintStamp(stamps_[static_cast<std::size_t>(Stamp::glow)], glowAt);
  paintBrush(stamps_[static_cast<std::size_t>(Stamp::brush)]);
  for (const Picture& letter : letters) paintLetter(letter.rect, letter.opacities);
  ImGui_ImplSDLRenderer2_DestroyFontsTexture();
  ImGui_ImplSDLRenderer2_CreateFontsTexture();
  ImGui::GetIO().FontDefault = font(Face::inspector);
}

bool Atlas::borrowLettersOf(const std::string& text) {
  const std::size_t before = borrowed_.size();
  for (const char* next = text.c_str(); lender_ && *next != 0 && borrowed_.size() < kMostBorrowedLetters;) {
    unsigned int letter = 0;
    next += ImTextCharFromUtf8(&letter, next, nullptr);
    if (font(Face::body)->FindGlyphNoFallback(letter) == nullptr) borrowed_.insert(letter);
  }
  return borrowed_.size() > before;
}

std::vector<Atlas::Picture> Atlas::placeBorrowedLetters() const {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  std::vector<Picture> pictures;
  for (const Face face : {Face::body, Face::small, Face::inspector}) {
    const float linePixels = atlas.ConfigData[static_cast<int>(face)].SizePixels;
    const int height = static_cast<int>(linePixels);
    for (const ImWchar letter : borrowed_) {
      std::vector<std::uint8_t> opacities = lender_(letter, linePixels / kReadingLineEms * kBorrowedShare, height);
      const int width = static_cast<int>(opacities.size()) / height;
      if (width == 0) continue;
      const int rect = atlas.AddCustomRectFontGlyph(font(face), letter, width, height, static_cast<float>(width));
      pictures.push_back({rect, std::move(opacities)});
    }
  }
  return pictures;
}

float Atlas::emPixels(Face face) const {
  return font(face)->FontSize / (face < Face::body ? kDisplayLineEms : kReadingLineEms);
}

std::array<ImVec2, 2> Atlas::corners(Stamp stamp) const {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImVec2 first;
  ImVec2 last;
  atlas.CalcCustomRectUV(atlas.GetCustomRectByIndex(stamps_[static_cast<std::size_t>(stamp)]), &first, &last);
  // Half a texel in, or a large stamp would show its neighbours at the edge.
  const ImVec2 half{atlas.TexUvScale.x / 2, atlas.TexUvScale.y / 2};
  return {{{first.x + half.x, first.y + half.y}, {last.x - half.x, last.y - half.y}}};
}

}  // namespace demo
