#pragma once

#include <imgui.h>

#include <array>
#include <set>
#include <string>

#include "demo/layout.hpp"
#include "demo/ui/letter_source.hpp"

namespace demo {

/// The first four are capitals for display, and the rest are for reading.
enum class Face { title, heading, label, tag, body, small, inspector };

enum class Stamp { glow, brush };

/// Dear ImGui's one texture: the typefaces, rasterised at the very size they are shown, and the painter's stamps.
class Atlas {
 public:
  /// Pixels per unit of layout.
  struct Scales {
    float game = 0;
    float inspector = 0;
    Shape shape = Shape::wide;

    bool operator==(const Scales&) const = default;
  };

  /// `lender` draws the letters that the game's own typefaces lack. It may be empty.
  explicit Atlas(LetterSource lender) : lender_(std::move(lender)) {}

  /// On failure, `SDL_GetError` says why.
  [[nodiscard]] bool load(const std::string& assetsFolder);
  /// Rebuilds the texture. Call it between frames.
  void fit(Scales scales);
  /// Gives true if the text has new letters for the next `fit` to borrow.
  [[nodiscard]] bool borrowLettersOf(const std::string& text);

  [[nodiscard]] ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  /// The size of its type as CSS would give it, which is less than the height of a line.
  [[nodiscard]] float emPixels(Face face) const;
  /// The texture coordinates of its top left and bottom right corners.
  [[nodiscard]] std::array<ImVec2, 2> corners(Stamp stamp) const;

 private:
  struct Picture {
    int rect = 0;
    std::vector<std::uint8_t> opacities{};
  };

  [[nodiscard]] std::vector<Picture> placeBorrowedLetters() const;

  LetterSource lender_;
  std::set<ImWchar> borrowed_;
  std::string display_;
  std::string reading_;
  std::array<ImFont*, 7> fonts_{};
  std::array<int, 2> stamps_{};
};

}  // namespace demo
