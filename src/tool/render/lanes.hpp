// The lanes of a plot that show what the music, the mix and the sounds did.
#pragma once

#include <string_view>

#include "tool/render/sheet.hpp"
#include "tool/render/timeline.hpp"

namespace segue::tool {

void drawTrack(Sheet& sheet, const TrackLane& track, std::string_view colour);
void drawMix(Sheet& sheet, const MixLane& mix);
void drawDip(Sheet& sheet, const Curve& dip);
void drawSound(Sheet& sheet, const SoundLane& sound);

}  // namespace segue::tool
