#pragma once

#include <map>
#include <string>
#include <vector>

#include "demo/ui/rect.hpp"

namespace demo {

/// What is on the screen and what is playing, as data: the page's accessible text, and a script's eyes.
struct Description {
  struct Widget {
    std::string role{};
    std::string label{};
    Rect pixels{};
    bool enabled = true;
    bool focused = false;
    float value = 0;  ///< A slider's or a checkbox's, from 0 to 1.

    bool operator==(const Widget&) const = default;
  };

  /// As Segue reports it.
  struct Audio {
    std::string status{};
    std::map<std::string, std::string> facts{};
    std::string track{};
    std::string held{};
    std::string pending{};
    int stems = 0;                        ///< How many of the track's files are heard.
    std::map<std::string, int> starts{};  ///< How often each track and sound has started.
    std::vector<std::string> problems{};

    bool operator==(const Audio&) const = default;
  };

  /// How well the words could be drawn.
  struct Lettering {
    float smallestEmPixels = INFINITY;
    std::vector<std::string> flawed{};  ///< Those that were cut short, spilt from their box or lack a letter.

    bool operator==(const Lettering&) const = default;
  };

  Vec pixels{};                   ///< The size of the whole picture.
  std::vector<Widget> widgets{};  ///< Those that can be reached now.
  std::vector<std::string> texts{};
  int inputs = 0;  ///< How many clicks, taps and key presses have been completed.
  bool awaitsDoubleClick = false;
  Lettering lettering{};
  Audio audio{};

  bool operator==(const Description&) const = default;

  /// On one line.
  [[nodiscard]] std::string toJson() const;
};

}  // namespace demo
