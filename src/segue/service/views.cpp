#include "segue/service/views.hpp"

#include <algorithm>
#include <cmath>

#include "segue/bank/condition.hpp"

namespace segue {
namespace {

double beatAt(const TrackLayout& layout, double fileFrame) {
  return layout.grid.framesPerBeat > 0 ? (fileFrame - layout.grid.firstBeat) / layout.grid.framesPerBeat : 0;
}

/// 0 for the end of a file that is still arriving.
double secondsIfKnown(FileFrames frames, const TrackLayout& layout) {
  return frames.count() < kUnknownLength ? frames.asDouble() / layout.sampleRate : 0;
}

double latencySeconds(Output& output) {
  return static_cast<double>(output.engine().status().frame.count() - output.heardFrame()) / output.sampleRate();
}

/// The engine is ahead of the speakers by the output's latency.
double heardFileFrame(const PlayerRecord& record, Output& output) {
  const double lagSeconds = latencySeconds(output);
  const auto players = output.engine().status().players();
  const auto player = std::ranges::find(players, record.id, &PlayerStatus::id);
  if (player == players.end()) return record.position.asDouble();

  const TrackLayout& layout = record.loaded->spec.layout;
  const bool moves = player->state != TrackState::held && player->state != TrackState::waiting;
  const double frame = player->position.asDouble() - (moves ? lagSeconds * player->speed * layout.sampleRate : 0);
  const double start = layout.loop.start.asDouble();
  const double length = layout.loop.length().asDouble();
  if ((player->hasLooped && frame < start) ||
      (record.loops && frame >= start + length && player->position <= layout.loop.end)) {
    return frame - length * std::floor((frame - start) / length);
  }
  return std::min(std::max(frame, player->hasLooped ? 0 : player->startFrame.asDouble()), layout.length.asDouble());
}

std::string describeAction(const Rule& rule) {
  std::string action = rule.play.empty() ? "carry on" : "play " + rule.play;
  if (rule.stop) action = "stop";
  return rule.sound.empty() ? action : action + ", sound " + rule.sound;
}

std::vector<RuleView> viewRules(const ChannelDirector& channel, const Facts& facts) {
  std::vector<RuleView> views;
  bool won = false;
  for (const Rule& rule : channel.setup().definition->rules) {
    RuleView view{describe(rule.when), describeAction(rule)};
    if (channel.winningRule() == static_cast<int>(views.size())) {
      view.verdict = Verdict::won;
      won = true;
    } else if (!won) {
      view.whyLost = explainMismatch(rule.when, facts);
      if (!view.whyLost.empty()) view.verdict = Verdict::lost;
    }
    views.push_back(std::move(view));
  }
  return views;
}

ChannelView viewChannel(const ChannelDirector& channel, const Facts& facts, const BusTable& buses, Output& output) {
  const ChannelSetup& setup = channel.setup();
  ChannelView view{setup.name, buses.nameOf(setup.bus), viewRules(channel, facts), channel.isOverridden()};
  const OutputFrames wait = output.engine().status().framesUntilChange[indexOf(setup.slot)];
  if (!wait.isZero()) view.secondsUntilChange = wait.asDouble() / output.sampleRate();
  return view;
}

TrackView viewTrack(const PlayerRecord& record, const PlayerStatus& player) {
  const TrackLayout& layout = record.loaded->spec.layout;
  TrackView view{.track = record.track(),
                 .state = player.state,
                 .fade = player.fade,
                 .positionSeconds = player.position.asDouble() / layout.sampleRate,
                 .lengthSeconds = secondsIfKnown(layout.length, layout),
                 .bpm = record.loaded->definition.bpm,
                 .beatsPerBar = layout.grid.beatsPerBar,
                 .beat = beatAt(layout, player.position.asDouble()),
                 .channel = record.channel,
                 .entrySeconds = layout.entry.asDouble() / layout.sampleRate,
                 .exitSeconds = secondsIfKnown(layout.exitOrEnd(), layout),
                 .inPickup = player.isInPickup,
                 .inTail = player.isInTail};
  for (const Marker& marker : record.loaded->markers) {
    view.markers.push_back({marker.name, marker.frame.asDouble() / layout.sampleRate});
  }
  for (const StemDefinition& stem : record.loaded->definition.stems) {
    view.layers.push_back({stem.file, player.stemGains[view.layers.size()]});
  }
  return view;
}

}  // namespace

SavedPlace placeAtSpeakers(const PlayerRecord& record, Output& output) {
  if (record.savedSeconds) return {.seconds = *record.savedSeconds};
  const std::optional<FilePoint> start = parseFilePoint(record.enter);
  if (start && start->unit == FilePoint::Unit::seconds) return {.seconds = start->value};
  if (!record.loaded) return {};
  const auto players = output.engine().status().players();
  const auto player = std::ranges::find(players, record.id, &PlayerStatus::id);
  return {.seconds = heardFileFrame(record, output) / record.loaded->spec.layout.sampleRate,
          .delaySeconds = player != players.end() ? player->delaySeconds : 0};
}

NowPlaying viewNowPlaying(const Director& director, const ChannelDirector& channel, const Bank& bank, Output& output) {
  NowPlaying view{.paused = director.isPaused() && director.isHeldByPause(channel)};
  const ChannelPlanner* heard = &channel.planner();
  if (view.paused) {
    if (const PlayerRecord* held = heard->current()) view.heldTrack = held->track();
    view.state = heard->musicState();
    if (channel.setup().slot != ChannelSlot::gameMusic) return view;
    heard = &director.channel(ChannelSlot::pauseMusic).planner();
  }
  view.state = heard->musicState();
  const PlayerRecord* pending = heard->pending();
  const PlayerRecord* record = heard->current();
  // A seek shows at once, so that a slider which has been dragged does not jump back.
  const bool isSeeking = pending != nullptr && record != nullptr && pending->movedFrom.lock().get() == record;
  if (pending != nullptr && !isSeeking) view.pendingTrack = pending->track();
  if (record == nullptr) return view;

  const TrackLayout& layout = record->loaded->spec.layout;
  const double frame =
      isSeeking ? placeAtSpeakers(*pending, output).seconds * layout.sampleRate : heardFileFrame(*record, output);
  const auto isOutOfData = [record](const PlayerStatus& player) {
    return player.id == record->id && player.isOutOfData;
  };
  if (view.state == MusicState::playing && std::ranges::any_of(output.engine().status().players(), isOutOfData))
    view.state = MusicState::loading;
  view.track = record->track();
  if (bank.playlists.contains(record->music)) view.playlist = record->music;
  view.chosenBy = record->origin.chosenBy;
  view.rule = record->origin.rule;
  view.reason = record->origin.reason;
  view.positionSeconds = frame / layout.sampleRate;
  view.lengthSeconds = secondsIfKnown(layout.length, layout);
  view.loopStartSeconds = layout.loop.start.asDouble() / layout.sampleRate;
  view.loopEndSeconds = secondsIfKnown(layout.loop.end, layout);
  view.bpm = record->loaded->definition.bpm;
  view.beatsPerBar = layout.grid.beatsPerBar;
  view.beat = beatAt(layout, frame);
  return view;
}

Inspection viewMix(const PlayerRegistry& players, const BusTable& buses, const MixDirector& mixes, const Bank& bank,
                   const Gains& gains, Output& output) {
  const double lagSeconds = latencySeconds(output);
  const EngineStatus& status = output.engine().status();
  Inspection view{.duckGain = status.buses[indexOf(BusSlot::music)].duckGain,
                  .limiterGain = status.limiterGain,
                  .voices = static_cast<int>(status.voices),
                  .renderLoad = output.renderLoad(),
                  .frame = status.frame.count(),
                  .sampleRate = output.sampleRate(),
                  .latencySeconds = std::max(lagSeconds, 0.0)};
  for (const PlayerStatus& player : status.players()) {
    if (const RecordPtr record = players.find(player.id)) view.tracks.push_back(viewTrack(*record, player));
  }
  const auto addBus = [&](std::string_view name, float gain, std::size_t index) {
    const BusStatus& bus = status.buses[index];
    view.buses.push_back({std::string(name), gain, bus.peak, bus.duckGain, mixes.view(index, bus)});
  };
  const auto addSlot = [&](BusSlot slot) { addBus(buses.nameOf(slot), gains.buses[indexOf(slot)], indexOf(slot)); };
  addBus(kMasterBus, gains.master * gains.audible, kMasterIndex);
  addSlot(BusSlot::music);
  addSlot(BusSlot::soundEffects);
  for (const std::string& name : bank.buses) addSlot(buses.find(name).value_or(BusSlot::soundEffects));
  return view;
}

void addRules(const Director& director, const BusTable& buses, const Bank& bank, Output& output, Inspection& view) {
  view.facts = director.facts();
  for (const auto& [name, definition] : bank.channels) {
    ChannelView channel = viewChannel(*director.findChannel(name), director.facts(), buses, output);
    if (name.empty()) {
      view.rules = std::move(channel.rules);
      view.overridden = channel.overridden;
      view.secondsUntilChange = channel.secondsUntilChange;
    } else {
      view.channels.push_back(std::move(channel));
    }
  }
  for (const auto& [name, playlist] : bank.playlists) view.musicNames.push_back(name);
  for (const auto& [name, track] : bank.tracks) view.musicNames.push_back(name);
  for (const auto& [name, sound] : bank.sounds) view.soundNames.push_back(name);
}

}  // namespace segue
