#include "tool/check/audio_check.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <utility>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "segue/base/limits.hpp"
#include "segue/engine/clip_decoder.hpp"
#include "tool/check/joined_decoder.hpp"
#include "tool/check/letter_case.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

constexpr double kBarToleranceMs = 1;

/// In a sound, a longer silence is taken for part of it, as between the beeps of an alarm.
constexpr double kLongestGapInSoundMs = 100;

/// The key that one of `layOutTrack`'s warnings is about. Each starts by naming it.
std::string keyOfLayoutWarning(std::string_view warning) {
  constexpr std::array<std::pair<std::string_view, const char*>, 6> kStarts{{{"its loop", "loop"},
                                                                             {"its \"entry\"", "entry"},
                                                                             {"its \"exit\"", "exit"},
                                                                             {"its \"firstBeat\"", "firstBeat"},
                                                                             {"its marker", "markers"},
                                                                             {"its layer", "layers"}}};
  const auto found = std::ranges::find_if(kStarts, [&](const auto& each) { return warning.starts_with(each.first); });
  return found != kStarts.end() ? found->second : "";
}

}  // namespace

std::optional<AudioCheck::OpenFile> AudioCheck::open(const std::string& path) {
  const std::optional<std::string> onDisk = findOtherSpelling(path, folderOf(findings_.bankPath()));
  if (onDisk) {
    addForFile(Severity::error, {.path = path},
               "wrong letter case, which fails on Linux and the web; the file is " + *onDisk);
  }
  const auto refuse = [&](const Failure& failure) {
    addForFile(Severity::error, {.path = path}, failure.cause);
    return std::nullopt;
  };
  Result<Bytes> bytes = readFile(onDisk.value_or(path), kMaxFileBytes);
  if (!bytes) return refuse(bytes.failure());
  Result<AudioFileInfo> info = probeAudio(*bytes);
  if (!info) return refuse(info.failure());
  Result<std::unique_ptr<Decoder>> decoder = openDecoder(*bytes);
  if (!decoder) return refuse(decoder.failure());
  for (const std::string& warning : info->warnings) addForFile(Severity::warning, {.path = path}, warning);
  // Moving a vector leaves its bytes where the decoder sees them.
  return OpenFile{path, std::move(*bytes), std::move(*info), std::move(*decoder)};
}

bool AudioCheck::hasRateOf(const OpenFile& first, const OpenFile& file, const std::string& what) {
  const int own = file.info.format.sampleRate;
  const int wanted = first.info.format.sampleRate;
  if (own == wanted) return true;
  add(Severity::error,
      what + " of different rates: " + file.path + " is " + std::to_string(own) + " Hz, and " + first.path + " is " +
          std::to_string(wanted),
      {.path = file.path});
  return false;
}

void AudioCheck::checkLength(const OpenFile& first, const OpenFile& file, const std::string& what) {
  if (file.info.format.frames == first.info.format.frames) return;
  add(Severity::error,
      what + " of different lengths: " + file.path + " has " + std::to_string(file.info.format.frames) +
          " frames, and " + first.path + " has " + std::to_string(first.info.format.frames),
      {.path = file.path});
}

std::vector<AudioCheck::OpenStem> AudioCheck::openStems(const TrackDefinition& track) {
  const auto openAndCount = [this](const std::string& path) {
    std::optional<OpenFile> file = path.empty() ? std::nullopt : open(path);
    if (file) sizes_.tracks[path] = file->bytes.size();
    return file;
  };
  const auto hasIntro = [](const StemDefinition& stem) { return !stem.intro.empty(); };
  const auto firstWithIntro = std::ranges::find_if(track.stems, hasIntro);
  std::vector<OpenStem> stems;
  bool canPlay = true;
  for (auto stem = track.stems.begin(); stem != track.stems.end(); ++stem) {
    std::optional<OpenFile> intro = openAndCount(stem->intro);
    std::optional<OpenFile> file = openAndCount(stem->file);
    const bool fits = file && (stems.empty() || hasRateOf(stems.front().file, *file, "stems")) &&
                      (intro ? hasRateOf(*file, *intro, "an intro and a file") : !hasIntro(*stem));
    if (!fits) {
      // Every point of the track counts from the start of its first intro.
      canPlay = canPlay && stem != track.stems.begin() && stem != firstWithIntro;
      continue;
    }
    if (!stems.empty()) checkLength(stems.front().file, *file, "stems");
    for (const OpenStem& earlier : stems) {
      if (!intro || !earlier.intro) continue;
      checkLength(*earlier.intro, *intro, "intros");
      break;
    }
    stems.push_back({std::move(intro), std::move(*file)});
  }
  if (!canPlay) stems.clear();
  return stems;
}

void AudioCheck::checkLoopEnd(const TrackDefinition& track, const TrackLayout& layout) {
  if (!track.loop || !track.loop->end) return;
  const FilePoint& end = *track.loop->end;
  // Bars that fill the file may come to a frame more than it has.
  const bool isPast = end.isOnGrid() ? frameOf(end, layout) > layout.length + FileFrames(1)
                                     : end.toFrames(layout.sampleRate) >= layout.length.asDouble() + 1;
  if (!isPast) return;
  add(Severity::warning, "the loop's end is past the file's " + std::to_string(layout.length.count()) + " frames",
      {"loop"});
}

void AudioCheck::checkDamage(const OpenFile& file) {
  if (file.decoder->damaged()) addForFile(Severity::error, {.path = file.path}, kDamageWarning);
}

bool AudioCheck::checkPadding(const OpenFile& file, FrameRange loop, Frames introFrames) {
  if (!file.info.keepsPadding || loop != FrameRange{introFrames, introFrames + file.info.format.frames}) return false;
  addForFile(Severity::warning, {.path = file.path},
             "the loop has a gap, since this MP3 has no record of the silence that its "
             "encoder added; encode it again from the original, or give it loop points");
  return true;
}

void AudioCheck::checkGap(const std::string& path, std::span<Decoder* const> stems, FrameRange loop, double longestMs) {
  const std::optional<FrameRange> sound = findSoundBetweenSilences(stems, loop);
  if (!sound) return;
  const double gapMs = static_cast<double>(loop.length() - sound->length()) * 1000 / stems.front()->format().sampleRate;
  if (gapMs > longestMs) return;
  addForFile(Severity::warning, {"loop", path},
             "the loop's seam has " + withDecimals(gapMs, 0) + " ms of silence; trim it, or loop from frame " +
                 std::to_string(sound->start) + " to " + std::to_string(sound->end));
}

void AudioCheck::checkSeam(const std::string& path, Decoder& decoder, FrameRange loop) {
  if (loop.end > decoder.format().frames) return;
  if (const auto jumpDb = findClickAtSeam(decoder, loop)) {
    addForFile(Severity::warning, {"loop", path},
               "the loop's seam clicks: a jump of " + withDecimals(*jumpDb, 0) + " dBFS from frame " +
                   std::to_string(loop.end) + " back to " + std::to_string(loop.start));
  }
}

bool AudioCheck::checkBars(double bars, const TrackLayout& layout) {
  const double framesPerBar = layout.grid.framesPerBeat * layout.grid.beatsPerBar;
  const double wholeBars = std::max(1.0, std::round(bars));
  const double excessMs = (bars - wholeBars) * framesPerBar * 1000 / layout.sampleRate;
  if (std::abs(excessMs) <= kBarToleranceMs) return true;
  add(Severity::warning,
      "the loop is not whole bars: it is " + withDecimals(std::abs(excessMs), 0) + " ms " +
          (excessMs > 0 ? "over " : "short of ") + countOf(static_cast<std::size_t>(wholeBars), "bar") +
          ", which would end at frame " + withDecimals(layout.loop.start.asDouble() + wholeBars * framesPerBar, 0),
      {"loop"});
  return false;
}

std::optional<TrackFigures> AudioCheck::checkTrack(const std::string& name, const TrackDefinition& track, bool loops) {
  place_ = placeOfMember("tracks", name);
  const std::vector<OpenStem> stems = openStems(track);
  if (stems.empty()) return std::nullopt;
  Frames introFrames = 0;
  for (const OpenStem& stem : stems) {
    if (stem.intro && introFrames == 0) introFrames = stem.intro->info.format.frames;
  }
  std::deque<JoinedDecoder> joined;
  std::vector<Decoder*> decoders;
  decoders.reserve(stems.size());
  for (const auto& [intro, file] : stems) {
    decoders.push_back(&joined.emplace_back(intro ? intro->decoder.get() : nullptr, introFrames, *file.decoder));
  }

  const OpenFile& first = stems.front().file;
  std::vector<std::string> warnings;
  const TrackLayout layout = layOutTrack(track, first.info, warnings, FileFrames(introFrames));
  for (const std::string& warning : warnings) add(Severity::warning, warning, {keyOfLayoutWarning(warning)});
  checkLoopEnd(track, layout);
  TrackFigures figures{name, layout, markersOf(track, first.info, layout), {}, measureLevels(decoders), track.gainDb};
  figures.bpm = track.bpm > 0 ? track.bpm : first.info.bpm;
  for (const auto& [intro, file] : stems) {
    figures.channels = std::max({figures.channels, file.info.format.channels, intro ? intro->info.format.channels : 0});
    if (intro) checkDamage(*intro);
    checkDamage(file);
  }
  if (layout.grid.framesPerBeat > 0) {
    figures.loopBars = layout.loop.length().asDouble() / (layout.grid.framesPerBeat * track.beatsPerBar);
  }
  if (!loops) return figures;

  // A track whose tail lies over its pickup has no seam.
  const FrameRange loop{layout.loop.start.count(), layout.loop.end.count()};
  bool isPadded = false;
  for (std::size_t index = 0; index < stems.size() && !layout.passesOverlap; ++index) {
    isPadded = checkPadding(stems[index].file, loop, introFrames) || isPadded;
    checkSeam(stems[index].file.path, joined[index], loop);
  }
  // In a loop of whole bars, silence is a rest.
  const bool isWholeBars = figures.loopBars && checkBars(*figures.loopBars, layout);
  if (!layout.passesOverlap && !isPadded && !isWholeBars) checkGap(first.path, decoders, loop, HUGE_VAL);
  return figures;
}

void AudioCheck::checkSound(const std::string& name, const SoundDefinition& sound) {
  place_ = placeOfMember("sounds", name);
  for (const std::string& path : sound.files) {
    std::optional<OpenFile> file = open(path);
    if (!file) continue;
    SoundFileSize& size = sizes_.sounds[{path, sound.loop}];
    size = {file->bytes.size(), decodedBytesOf(file->info, sound.loop),
            size.loadsWithBank || sound.load == SoundLoading::withBank};
    const std::array decoders{file->decoder.get()};
    (void)measureLevels(decoders);  // Only reading all of it finds damage.
    checkDamage(*file);
    const AudioFormat& format = file->info.format;
    if (sound.entry.toFrames(format.sampleRate) >= static_cast<double>(format.frames)) {
      addForFile(Severity::warning, {"entry", path},
                 R"(its "entry" lies past the end of its )" + std::to_string(format.frames) + " frames");
    }
    if (!sound.loop) continue;
    const bool isPadded = checkPadding(*file, file->info.loop, 0);
    checkSeam(path, *file->decoder, file->info.loop);
    if (!isPadded) checkGap(path, decoders, file->info.loop, kLongestGapInSoundMs);
  }
}

}  // namespace segue::tool
