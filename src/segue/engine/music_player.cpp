#include "segue/engine/music_player.hpp"

#include <algorithm>

namespace segue {

MusicPlayer::MusicPlayer(int sampleRate, Reporter& reporter)
    : reporter_(reporter),
      lanes_{Channel(ChannelSlot::game, decks_, reporter, sampleRate),
             Channel(ChannelSlot::pause, decks_, reporter, sampleRate)} {
  decks_.reserve(kMaxPlayers);
}

void MusicPlayer::add(Stems& song) {
  if (decks_.size() < kMaxPlayers) {
    decks_.emplace_back(song, reporter_);
  } else {
    reporter_.report(ReportKind::playerReleased, song.id());
  }
}

void MusicPlayer::beginSpan(const Plan& plan) {
  lanes_[0].follow(plan.cues[0], plan.paused);
  lanes_[1].follow(plan.cues[1], false);
  for (Player& deck : decks_) {
    // A song on its way out stays as it was, whatever the facts have become.
    const auto controls = std::ranges::find(plan.controls, deck.id(), &PlayerControls::id);
    if (controls != plan.controls.end() && !deck.isLeaving()) deck.song().setControls(*controls);
    deck.beginSpan();
  }
  releaseUnwanted(plan);
}

void MusicPlayer::releaseUnwanted(const Plan& plan) {
  std::erase_if(decks_, [&](const Player& deck) {
    const auto namesDeck = [&](const Cue& cue) { return std::ranges::count(cue.songs, deck.id()) > 0; };
    const bool mayYetPlay = deck.state() == Player::State::ready &&
                            (deck.id() > plan.newestSong || std::ranges::any_of(plan.cues, namesDeck));
    if (deck.isActive() || mayYetPlay) return false;
    reporter_.report(ReportKind::playerReleased, deck.id());
    return true;
  });
}

Frames MusicPlayer::steadyFrames() const {
  Frames frames = kForever;
  for (const Channel& lane : lanes_) frames = std::min(frames, lane.framesUntilChange());
  for (const Player& deck : decks_) frames = std::min(frames, deck.steadyFrames());
  return std::max<Frames>(frames, 1);
}

void MusicPlayer::render(Block& bus, Frames frames) {
  for (Player& deck : decks_) deck.render(bus, frames);
  for (Channel& lane : lanes_) lane.advance(frames);
}

void MusicPlayer::endSpan() {
  for (Player& deck : decks_) deck.endSpan();
}

bool MusicPlayer::isSounding() const {
  return std::ranges::find(decks_, Player::State::playing, &Player::state) != decks_.end();
}

void MusicPlayer::describe(EngineStatus& status) const {
  status.songCount = 0;
  for (const Player& deck : decks_) {
    if (deck.state() != Player::State::over) deck.describe(status.songs[status.songCount++]);
  }
  const Frames untilChange = lanes_[0].framesUntilChange();
  status.framesUntilChange = untilChange == kForever ? -1 : untilChange;
}

}  // namespace segue
