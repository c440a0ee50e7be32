#include "segue/director/track_loader.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/director/bank_files.hpp"

namespace segue {
namespace {

/// With less than this ahead of it, a player is given whatever more has come. Otherwise it waits for twice as much.
constexpr double kSecondsOfReserve = 5;

/// The first stem that has an intro says how long the track's is. Null if none has.
const Asset* leadingIntro(const std::vector<StemFiles>& files) {
  const auto first = std::ranges::find_if(files, [](const StemFiles& stem) { return stem.intro != nullptr; });
  return first != files.end() ? first->intro.get() : nullptr;
}

bool isLoading(const Asset* file) { return file != nullptr && file->state == Asset::State::loading; }

}  // namespace

void TrackLoader::layOut(const PlayerRecord& record, const std::vector<StemFiles>& files, LoadedTrack& loaded) {
  const std::string& name = record.track();
  const Asset* intro = leadingIntro(files);
  const FileFrames introLength(intro != nullptr ? intro->info.format.frames : 0);
  const AudioFileInfo& firstStem = files.front().file->info;
  std::vector<std::string> warnings;
  TrackLayout& layout = loaded.spec.layout = layOutTrack(loaded.definition, firstStem, warnings, introLength);
  if (loaded.definition.bpm <= 0) loaded.definition.bpm = firstStem.bpm;
  loaded.markers = markersOf(loaded.definition, firstStem, layout);
  for (std::size_t index = 0; index < files.size(); ++index) {
    const StemFiles& stem = files[index];
    if (isLoading(stem.intro.get())) layout.arrived = std::min(layout.arrived, stem.intro->arrivedFrames);
    if (isLoading(stem.file.get())) layout.arrived = std::min(layout.arrived, introLength + stem.file->arrivedFrames);
    if (stem.intro && stem.intro->info.format.frames != introLength.count()) {
      warnings.push_back(loaded.definition.stems[index].intro + " is cut or padded to the " +
                         std::to_string(introLength.count()) + " frames of its first intro");
    }
  }
  const bool overlapsTooMuch = layout.passesAtOnce() > kMaxOverlappingPasses;
  if (overlapsTooMuch) layout.passesOverlap = false;
  if (overlapsTooMuch && record.loops) {
    warnings.push_back("its pickup and tail are so long that more than " + std::to_string(kMaxOverlappingPasses) +
                       " repeats would sound at once, so it repeats without them");
  }
  // What depends on a length cannot be judged until that is known.
  if (!layout.isComplete()) return;
  for (const std::string& warning : warnings) {
    problems_.reportOnce({Severity::warning, "track " + inQuotes(name) + ": " + warning, ProblemCode::badBank, name});
  }
}

bool TrackLoader::isUsable(const Asset& file, const std::string& path, const std::string& track, int rate) {
  if (file.state == Asset::State::failed) return false;
  if (file.info.format.sampleRate == rate) return true;
  problems_.reportOnce({Severity::error,
                        "track " + inQuotes(track) + ": " + path +
                            ": a layer or an intro must have its track's rate of " + std::to_string(rate) +
                            " Hz, not " + std::to_string(file.info.format.sampleRate),
                        ProblemCode::badFile, track, path});
  return false;
}

TrackLoader::Outcome TrackLoader::load(const PlayerRecord& record, ChannelSlot channel, BusSlot bus) {
  const std::string& name = record.track();
  if (!banks_.require(NameKind::track, name)) return {.hasFailed = true};
  const TrackDefinition& track = banks_.bank().tracks.find(name)->second;
  Outcome outcome;
  const auto hold = [&](const std::string& path) {
    return path.empty() ? nullptr : outcome.files.emplace_back(assets_.get(fileOfTrack(path, name), Need::track));
  };
  std::vector<StemFiles> files(track.stems.size());
  for (std::size_t index = 0; index < files.size(); ++index) {
    files[index].intro = hold(track.stems[index].intro);
    files[index].file = hold(track.stems[index].file);
  }
  if (files.front().file->state == Asset::State::failed) return {.hasFailed = true};
  const auto hasNoStart = [](const auto& file) { return isLoading(file.get()) && !file->hasEnoughToStartAt({}); };
  if (std::ranges::any_of(outcome.files, hasNoStart)) return outcome;

  LoadedTrack loaded{{.channel = channel, .bus = bus}, track, safeGain(gainOfDb(track.gainDb))};
  loaded.definition.stems.clear();
  const int rate = files.front().file->info.format.sampleRate;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const StemDefinition& stem = track.stems[index];
    const auto& [file, intro] = files[index];
    if (intro && !isUsable(*intro, stem.intro, name, rate)) {
      // Every point of the track counts from the start of its intro, so it cannot do without the one that leads.
      if (intro.get() == leadingIntro(files)) return {.hasFailed = true};
      continue;
    }
    if (!isUsable(*file, stem.file, name, rate)) continue;
    loaded.spec.stems[loaded.spec.stemCount++] = {file->id, intro ? intro->id : AssetId::none, stem.fadeMs,
                                                  static_cast<Moment>(stem.at)};
    loaded.definition.stems.push_back(stem);
    outcome.filesOfStems.push_back(files[index]);
  }
  layOut(record, outcome.filesOfStems, loaded);

  // A pickup must not run out of data, or its entry would come late.
  const TrackLayout& layout = loaded.spec.layout;
  const std::optional<FileFrames> start = findStart(record, loaded);
  if (!start || (layout.arrived - std::max(*start, layout.entry)).asDouble() <= kSecondsToStart * rate) return outcome;
  outcome.start = *start;
  outcome.loaded = std::move(loaded);
  return outcome;
}

/// Nothing until enough has arrived to tell.
std::optional<FileFrames> TrackLoader::findStart(const PlayerRecord& record, const LoadedTrack& loaded) {
  const TrackLayout& layout = loaded.spec.layout;
  if (record.enter.empty()) {
    const FileFrames place =
        record.savedSeconds ? FileFrames(std::llround(*record.savedSeconds * layout.sampleRate)) : record.position;
    // A place that was remembered may be gone from an edited file.
    return place < (record.loops ? layout.loop.end : layout.length) ? place : layout.loop.start;
  }
  const auto marker = std::ranges::find(loaded.markers, record.enter, &Marker::name);
  const std::optional<FilePoint> point = parseFilePoint(record.enter);
  const auto frame = marker != loaded.markers.end() ? marker->frame : (point ? frameOf(*point, layout) : std::nullopt);
  if (frame && *frame < layout.length) return frame;
  if (!layout.isComplete()) return std::nullopt;

  std::string cause = "that is past its end";
  if (!frame) cause = point ? R"(beats and bars need a "bpm")" : "it has no such marker";
  problems_.reportOnce(
      {Severity::warning,
       "track " + inQuotes(record.track()) + " cannot start at " + inQuotes(record.enter) + ": " + cause,
       frame || point ? ProblemCode::badCall : ProblemCode::unknownName, record.track()});
  return FileFrames();
}

bool TrackLoader::hasSameFiles(const PlayerRecord& record) {
  const PlayerSpec& spec = record.loaded->spec;
  const auto isStill = [&](const std::shared_ptr<const Asset>& file, AssetId id) {
    return !file || (file->id == id && file->info.format.sampleRate == spec.layout.sampleRate);
  };
  const auto isStillItsStem = [&](const StemFiles& files, const StemSpec& stem) {
    return isStill(files.file, stem.file) && isStill(files.intro, stem.intro);
  };
  return std::ranges::equal(record.files, std::span(spec.stems).first(spec.stemCount), isStillItsStem);
}

std::optional<LoadedTrack> TrackLoader::findExtension(const PlayerRecord& record) {
  // A file that has changed in another way is a matter for the planner.
  if (!hasSameFiles(record)) return std::nullopt;

  LoadedTrack extended = *record.loaded;
  layOut(record, record.files, extended);
  const TrackLayout& old = record.loaded->spec.layout;
  const TrackLayout& layout = extended.spec.layout;
  const auto secondsAhead = [&](const TrackLayout& each) {
    return (each.arrived - record.position).asDouble() / each.sampleRate;
  };
  // One that has yet to start may be waiting for the same position as another, which only the engine knows.
  const bool isWorthIt =
      secondsAhead(old) < kSecondsOfReserve || layout.arrived.count() / 2 > old.arrived.count() || !record.isUnderWay();
  const bool hasMore = layout.arrived > old.arrived && secondsAhead(layout) > kSecondsToStart;
  return layout.isComplete() || (hasMore && isWorthIt) ? std::optional(std::move(extended)) : std::nullopt;
}

}  // namespace segue
