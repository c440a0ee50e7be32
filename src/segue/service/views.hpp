// The director's and the engine's state, in the shapes that the game asks for.
#pragma once

#include "segue/director/director.hpp"

namespace segue {

[[nodiscard]] NowPlaying viewNowPlaying(const Director& director, const ChannelDirector& channel, const Bank& bank,
                                        Output& output);

/// The part of an inspection that says what is sounding.
[[nodiscard]] Inspection viewMix(const PlayerRegistry& players, const BusTable& buses, const MixDirector& mixes,
                                 const Bank& bank, const Gains& gains, Output& output);
/// Adds the part that says why: the facts, each channel's rules, and the bank's names.
void addRules(const Director& director, const BusTable& buses, const Bank& bank, Output& output, Inspection& view);
/// Where the track is, or where it is to start. It has no names.
[[nodiscard]] SavedPlace placeAtSpeakers(const PlayerRecord& record, Output& output);

}  // namespace segue
