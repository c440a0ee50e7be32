#include "segue/service/views.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "segue/bank/condition.hpp"

namespace segue {
namespace {

std::span<const PlayerStatus> songsOf(const EngineStatus& status) { return {status.songs.data(), status.songCount}; }

double secondsOf(const PlayerRecord& take, double fileFrames) { return fileFrames / take.arrangement.spec.sampleRate; }
double secondsOf(const PlayerRecord& take, Frames fileFrames) {
  return secondsOf(take, static_cast<double>(fileFrames));
}

double beatOf(const PlayerRecord& take, double fileFrame) {
  const Grid& grid = take.arrangement.spec.grid;
  return grid.framesPerBeat > 0 ? (fileFrame - grid.firstBeat) / grid.framesPerBeat : 0;
}

double latencySeconds(Output& output) {
  return static_cast<double>(output.engine().status().frame - output.heardFrame()) / output.sampleRate();
}

/// The engine is ahead of the speakers by the output's latency.
double heardFileFrame(const PlayerRecord& take, Output& output) {
  const double lagSeconds = latencySeconds(output);
  const auto songs = songsOf(output.engine().status());
  const auto song = std::ranges::find(songs, take.song, &PlayerStatus::id);
  if (song == songs.end()) return static_cast<double>(take.fileFrame);

  const PlayerSpec& spec = take.arrangement.spec;
  const bool moves = song->state != TrackState::held && song->state != TrackState::waiting;
  const double frame = static_cast<double>(song->position) - (moves ? lagSeconds * spec.sampleRate : 0);
  const auto start = static_cast<double>(spec.loop.start);
  const auto length = static_cast<double>(spec.loop.length());
  if ((song->hasLooped && frame < start) || (take.loops && frame >= start + length)) {
    return frame - length * std::floor((frame - start) / length);
  }
  return std::clamp(frame, 0.0, static_cast<double>(spec.length));
}

std::string describeAction(const Rule& rule) {
  std::string action = rule.play.empty() ? "carry on" : "play " + rule.play;
  if (rule.stop) action = "stop";
  return rule.sound.empty() ? action : action + ", sound " + rule.sound;
}

std::vector<RuleView> viewRules(const Director& director, const Bank& bank) {
  std::vector<RuleView> views;
  bool won = false;
  for (const Rule& rule : bank.rules) {
    RuleView view{describe(rule.when), describeAction(rule)};
    if (director.winningRule() == static_cast<int>(views.size())) {
      view.verdict = Verdict::won;
      won = true;
    } else if (!won) {
      view.whyLost = explainMismatch(rule.when, director.facts());
      if (!view.whyLost.empty()) view.verdict = Verdict::lost;
    }
    views.push_back(std::move(view));
  }
  return views;
}

TrackView viewTrack(const PlayerRecord& take, const PlayerStatus& song) {
  const LoadedTrack& arrangement = take.arrangement;
  TrackView view{.track = take.track(),
                 .state = song.state,
                 .fade = song.fade,
                 .positionSeconds = secondsOf(take, song.position),
                 .lengthSeconds = secondsOf(take, arrangement.spec.length),
                 .bpm = arrangement.bpm,
                 .beatsPerBar = arrangement.spec.grid.beatsPerBar,
                 .beat = beatOf(take, static_cast<double>(song.position))};
  for (const StemDefinition& stem : arrangement.stems)
    view.layers.push_back({stem.file, song.stemGains[view.layers.size()]});
  return view;
}

std::vector<BusView> viewBuses(const Bank& bank, const Gains& gains, const EngineStatus& status) {
  std::vector<BusView> buses{{"master", gains.master * gains.audible, status.masterPeak},
                             {"music", gains.music, status.musicPeak}};
  for (std::size_t bus = 0; bus <= bank.buses.size(); ++bus) {
    buses.push_back({bus == 0 ? "soundEffects" : bank.buses[bus - 1], gains.effects[bus], status.effectPeaks[bus]});
  }
  return buses;
}

}  // namespace

NowPlaying viewNowPlaying(const Director& director, const Backstage& backstage) {
  NowPlaying view{.paused = director.isPaused()};
  const ChannelPlanner& line = view.paused ? director.pauseLine() : director.gameLine();
  if (const PlayerRecord* pending = line.pending()) view.pendingTrack = pending->track();
  if (const PlayerRecord* held = director.gameLine().current(); held != nullptr && view.paused)
    view.heldTrack = held->track();
  const PlayerRecord* take = line.current();
  if (take == nullptr) return view;

  const PlayerSpec& spec = take->arrangement.spec;
  const double frame = heardFileFrame(*take, backstage.output);
  view.track = take->track();
  if (backstage.banks.bank().playlists.contains(take->music)) view.playlist = take->music;
  view.chosenBy = take->origin.chosenBy;
  view.rule = take->origin.rule;
  view.reason = take->origin.reason;
  view.positionSeconds = secondsOf(*take, frame);
  view.lengthSeconds = secondsOf(*take, spec.length);
  view.loopStartSeconds = secondsOf(*take, spec.loop.start);
  view.loopEndSeconds = secondsOf(*take, spec.loop.end);
  view.bpm = take->arrangement.bpm;
  view.beatsPerBar = spec.grid.beatsPerBar;
  view.beat = beatOf(*take, frame);
  return view;
}

Inspection viewInspection(const Director& director, const Backstage& backstage, const Gains& gains) {
  const Bank& bank = backstage.banks.bank();
  Output& output = backstage.output;
  const double lagSeconds = latencySeconds(output);
  const EngineStatus& status = output.engine().status();
  Inspection view{.facts = director.facts(),
                  .rules = viewRules(director, bank),
                  .overridden = director.isOverridden(),
                  .buses = viewBuses(bank, gains, status),
                  .duckGain = status.duckGain,
                  .limiterGain = status.limiterGain,
                  .voices = static_cast<int>(status.voices),
                  .trackBytes = backstage.assets.streamBytes(),
                  .soundBytes = backstage.assets.clipBytes(),
                  .renderLoad = output.renderLoad(),
                  .frame = status.frame,
                  .sampleRate = output.sampleRate(),
                  .latencySeconds = std::max(lagSeconds, 0.0),
                  .bankRevision = backstage.banks.revision()};
  for (const PlayerStatus& song : songsOf(status)) {
    if (const RecordPtr take = director.songs().find(song.id)) view.tracks.push_back(viewTrack(*take, song));
  }
  if (status.framesUntilChange >= 0) {
    view.secondsUntilChange = static_cast<double>(status.framesUntilChange) / output.sampleRate();
  }
  for (const auto& [name, playlist] : bank.playlists) view.musicNames.push_back(name);
  for (const auto& [name, track] : bank.tracks) view.musicNames.push_back(name);
  for (const auto& [name, sound] : bank.sounds) view.soundNames.push_back(name);
  return view;
}

}  // namespace segue
