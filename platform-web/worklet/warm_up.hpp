#pragma once

namespace segue::web {

/// Plays a scrap of music and some effects into nothing. Browsers compile a function when it is first called and
/// optimise it only once it has been busy, and neither should happen while something is sounding.
void warmUp(int sampleRate);

}  // namespace segue::web
