// What a build will make of each master, so that the bank plays the same.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "segue/director/track_layout.hpp"
#include "tool/build/masters.hpp"
#include "tool/commands.hpp"

namespace segue::tool {

/// A place in a master that is played next to an end of another, or of the same.
struct Neighbour {
  const Master* master = nullptr;
  Frames frame = 0;
};

/// One file of the built bank.
struct Product {
  const Master* master = nullptr;
  std::optional<OutputCodec> codec{};  ///< Nothing for a copy.
  int sampleRate = 0;
  /// The master's frames at which playing may jump or pass to another file, those of loops first. A sound that plays
  /// once has none.
  std::vector<Frames> seams{};
  std::vector<Neighbour> before{};
  std::vector<Neighbour> after{};
  std::string name{};  ///< Its path within the output folder.
};

/// By the bank's paths for them.
using ProductsByPath = ByName<const Product*>;

struct PlannedTrack {
  ProductsByPath products;
  /// Of the masters. Nothing if it depends on a file that is a URL.
  std::optional<TrackLayout> layout{};
};

struct BuildPlan {
  std::deque<Product> products;
  ByName<PlannedTrack> tracks;
  ByName<ProductsByPath> sounds;
};

/// The products have no names yet. Reports a track that cannot play.
[[nodiscard]] BuildPlan planBuild(const Bank& bank, const Masters& masters, OutputCodec codec, Console& console);

/// The tracks in which a transition's `enter` counts frames: none, unless it is a number above 0.
[[nodiscard]] std::vector<std::string> tracksEnteredByFrame(const Bank& bank, const TransitionRule& rule);

}  // namespace segue::tool
