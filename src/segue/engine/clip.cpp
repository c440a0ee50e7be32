#include "segue/engine/clip.hpp"

#include <algorithm>

namespace segue {
namespace {

/// Frames that lie in a row in a clip's samples, or a silence.
struct Stretch {
  bool isSilence = false;
  Frames index = 0;
  Frames frames = 0;
};

Stretch stretchAt(const Clip& clip, int channel, Frames frame) {
  const Frames end = clip.layout.frames.count();
  if (frame < 0) return {.isSilence = true, .frames = -frame};
  if (frame >= end) {
    if (!clip.layout.loops()) return {.isSilence = true, .frames = kForever};
    const Frames loopFrames = clip.layout.loopLength.count();
    frame = end - loopFrames + (frame - end) % loopFrames;
  }
  const Frames room = std::ssize(clip.samples) / (Frames{clip.layout.channels} * clip.layout.samplesInFrame);
  const Frames inRoom = frame < room ? frame : frame % room;
  return {.index = (channel * room + inRoom) * clip.layout.samplesInFrame, .frames = room - inRoom};
}

}  // namespace

const float* Clip::find(int channel, FrameRange frames) const {
  const Stretch stretch = stretchAt(*this, channel, frames.start);
  return stretch.isSilence || stretch.frames < frames.length() ? nullptr : samples.data() + stretch.index;
}

void Clip::copy(int channel, FrameRange frames, float* out) const {
  while (frames.start < frames.end) {
    const Stretch stretch = stretchAt(*this, channel, frames.start);
    const Frames count = std::min(frames.length(), stretch.frames);
    const float* kept = samples.data() + stretch.index;
    if (stretch.isSilence) {
      std::fill_n(out, count, 0.0F);
    } else if (layout.isDoubled()) {
      for (Frames i = 0; i < count; ++i) out[i] = kept[2 * i];
    } else {
      std::copy_n(kept, count, out);
    }
    out += count;
    frames.start += count;
  }
}

float* Clip::placeOf(int channel, Frames frame) { return samples.data() + stretchAt(*this, channel, frame).index; }

}  // namespace segue
