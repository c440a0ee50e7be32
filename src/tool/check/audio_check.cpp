#include "tool/check/audio_check.hpp"

#include <algorithm>
#include <cmath>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "segue/base/limits.hpp"
#include "segue/engine/clip_decoder.hpp"
#include "system/files.hpp"
#include "tool/check/letter_case.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

constexpr double kBarToleranceMs = 1;

}  // namespace

void AudioCheck::add(Severity severity, const std::string& cause) {
  problems_.push_back({severity, bankPath_ + ": " + place_ + ": " + cause});
}

std::optional<AudioCheck::OpenFile> AudioCheck::open(const std::string& path) {
  const std::optional<std::string> onDisk = findOtherSpelling(path, folderOf(bankPath_));
  if (onDisk) {
    add(Severity::error, path + ": wrong letter case, which fails on Linux and the web; the file is " + *onDisk);
  }
  const auto refuse = [&](const Failure& failure) {
    add(Severity::error, path + ": " + failure.cause);
    return std::nullopt;
  };
  Result<Bytes> bytes = readFile(onDisk.value_or(path), kMaxFileBytes);
  if (!bytes) return refuse(bytes.failure());
  Result<AudioFileInfo> info = probeAudio(*bytes);
  if (!info) return refuse(info.failure());
  Result<std::unique_ptr<Decoder>> decoder = openDecoder(*bytes);
  if (!decoder) return refuse(decoder.failure());
  for (const std::string& warning : info->warnings) add(Severity::warning, (path + ": ").append(warning));
  // Moving a vector leaves its bytes where the decoder sees them.
  return OpenFile{path, std::move(*bytes), std::move(*info), std::move(*decoder)};
}

bool AudioCheck::fitsFirstStem(const OpenFile& stem, const OpenFile& first) {
  const AudioFormat& own = stem.info.format;
  const AudioFormat& wanted = first.info.format;
  if (own.sampleRate != wanted.sampleRate) {
    add(Severity::error, "stems of different rates: " + stem.path + " is " + std::to_string(own.sampleRate) +
                             " Hz, and " + first.path + " is " + std::to_string(wanted.sampleRate));
  } else if (own.frames != wanted.frames) {
    add(Severity::error, "stems of different lengths: " + stem.path + " has " + std::to_string(own.frames) +
                             " frames, and " + first.path + " has " + std::to_string(wanted.frames));
  }
  return own.sampleRate == wanted.sampleRate;
}

Levels AudioCheck::decodeAll(std::span<const OpenFile> files) {
  std::vector<Decoder*> decoders;
  decoders.reserve(files.size());
  for (const OpenFile& file : files) decoders.push_back(file.decoder.get());
  const Levels levels = measureLevels(decoders);
  for (const OpenFile& file : files) {
    if (file.decoder->damaged()) add(Severity::error, file.path + ": " + kDamageWarning);
  }
  return levels;
}

void AudioCheck::checkSeam(const OpenFile& file, FrameRange loop) {
  if (loop.end > file.info.format.frames) return;
  if (file.info.keepsPadding && loop == FrameRange{0, file.info.format.frames}) {
    add(Severity::warning, file.path +
                               ": the loop has a gap, since this MP3 has no record of the silence that its "
                               "encoder added; encode it again from the original, or give it loop points");
  }
  if (const auto jumpDb = findClickAtSeam(*file.decoder, loop)) {
    add(Severity::warning, file.path + ": the loop's seam clicks: a jump of " + withDecimals(*jumpDb, 0) +
                               " dBFS from frame " + std::to_string(loop.end) + " back to " +
                               std::to_string(loop.start));
  }
}

void AudioCheck::checkBars(double bars, const TrackLayout& layout) {
  const double framesPerBar = layout.grid.framesPerBeat * layout.grid.beatsPerBar;
  const double wholeBars = std::max(1.0, std::round(bars));
  const double excessMs = (bars - wholeBars) * framesPerBar * 1000 / layout.sampleRate;
  if (std::abs(excessMs) <= kBarToleranceMs) return;
  add(Severity::warning, "the loop is not whole bars: it is " + withDecimals(std::abs(excessMs), 0) + " ms " +
                             (excessMs > 0 ? "over " : "short of ") +
                             countOf(static_cast<std::size_t>(wholeBars), "bar") + ", which would end at frame " +
                             withDecimals(layout.loop.start.asDouble() + wholeBars * framesPerBar, 0));
}

std::optional<TrackFigures> AudioCheck::checkTrack(const std::string& name, const TrackDefinition& track, bool loops) {
  place_ = placeOfMember("tracks", name);
  std::vector<OpenFile> stems;
  for (const StemDefinition& stem : track.stems) {
    std::optional<OpenFile> file = open(stem.file);
    if (file) sizes_.tracks[stem.file] = file->bytes.size();
    if (file && (stems.empty() || fitsFirstStem(*file, stems.front()))) stems.push_back(std::move(*file));
  }
  if (stems.empty() || stems.front().path != track.stems.front().file) return std::nullopt;

  const AudioFormat format = stems.front().info.format;
  std::vector<std::string> warnings;
  const TrackLayout layout = layOutTrack(track, stems.front().info, warnings);
  const FrameRange loop{layout.loop.start.count(), layout.loop.end.count()};
  for (const std::string& warning : warnings) add(Severity::warning, warning);
  if (track.loop && track.loop->end &&
      track.loop->end->toFrames(format.sampleRate) >= static_cast<double>(format.frames + 1)) {
    add(Severity::warning, "the loop's end is past the file's " + std::to_string(format.frames) + " frames");
  }
  TrackFigures figures{name, format, loop, std::nullopt, decodeAll(stems), track.gainDb};
  if (track.bpm > 0) {
    figures.loopBars = layout.loop.length().asDouble() / (layout.grid.framesPerBeat * track.beatsPerBar);
  }
  if (!loops) return figures;
  for (const OpenFile& stem : stems) checkSeam(stem, loop);
  if (figures.loopBars) checkBars(*figures.loopBars, layout);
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
    decodeAll({&*file, 1});
    if (sound.loop) checkSeam(*file, file->info.loop);
  }
}

}  // namespace segue::tool
