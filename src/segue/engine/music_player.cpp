#include "segue/engine/music_player.hpp"

#include <algorithm>

namespace segue {

MusicPlayer::MusicPlayer(int sampleRate, Reporter& reporter)
    : reporter_(reporter),
      lanes_{Lane(LaneId::game, decks_, reporter, sampleRate), Lane(LaneId::pause, decks_, reporter, sampleRate)} {
  decks_.reserve(kMaxSongs);
}

void MusicPlayer::add(Song& song) {
  if (decks_.size() < kMaxSongs) {
    decks_.emplace_back(song, reporter_);
  } else {
    reporter_.report(Happening::songReleased, song.id());
  }
}

void MusicPlayer::beginSpan(const Plan& plan) {
  lanes_[0].follow(plan.cues[0], plan.paused);
  lanes_[1].follow(plan.cues[1], false);
  for (Deck& deck : decks_) {
    // A song on its way out stays as it was, whatever the facts have become.
    const auto controls = std::ranges::find(plan.controls, deck.id(), &SongControls::id);
    if (controls != plan.controls.end() && !deck.isLeaving()) deck.song().setControls(*controls);
    deck.beginSpan();
  }
  releaseUnwanted(plan);
}

void MusicPlayer::releaseUnwanted(const Plan& plan) {
  std::erase_if(decks_, [&](const Deck& deck) {
    const auto namesDeck = [&](const Cue& cue) { return std::ranges::count(cue.songs, deck.id()) > 0; };
    const bool mayYetPlay = deck.state() == Deck::State::ready &&
                            (deck.id() > plan.newestSong || std::ranges::any_of(plan.cues, namesDeck));
    if (deck.isActive() || mayYetPlay) return false;
    reporter_.report(Happening::songReleased, deck.id());
    return true;
  });
}

Frames MusicPlayer::steadyFrames() const {
  Frames frames = kForever;
  for (const Lane& lane : lanes_) frames = std::min(frames, lane.framesUntilChange());
  for (const Deck& deck : decks_) frames = std::min(frames, deck.steadyFrames());
  return std::max<Frames>(frames, 1);
}

void MusicPlayer::render(Block& bus, Frames frames) {
  for (Deck& deck : decks_) deck.render(bus, frames);
  for (Lane& lane : lanes_) lane.advance(frames);
}

void MusicPlayer::endSpan() {
  for (Deck& deck : decks_) deck.endSpan();
}

bool MusicPlayer::isSounding() const {
  return std::ranges::find(decks_, Deck::State::playing, &Deck::state) != decks_.end();
}

void MusicPlayer::describe(EngineStatus& status) const {
  status.songCount = 0;
  for (const Deck& deck : decks_) {
    if (deck.state() != Deck::State::over) deck.describe(status.songs[status.songCount++]);
  }
  const Frames untilChange = lanes_[0].framesUntilChange();
  status.framesUntilChange = untilChange == kForever ? -1 : untilChange;
}

}  // namespace segue
