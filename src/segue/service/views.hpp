// The director's and the engine's state, in the shapes that the game asks for.
#pragma once

#include "segue/director/director.hpp"

namespace segue {

[[nodiscard]] NowPlaying viewNowPlaying(const Director& director, const Backstage& backstage);
[[nodiscard]] Inspection viewInspection(const Director& director, const Backstage& backstage, const Gains& gains);

}  // namespace segue
