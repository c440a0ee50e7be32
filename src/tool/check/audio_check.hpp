// What `segue check` learns by decoding a bank's files.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/director/track_layout.hpp"
#include "system/files.hpp"
#include "tool/check/findings.hpp"
#include "tool/check/footprint.hpp"
#include "tool/check/measures.hpp"

namespace segue::tool {

struct TrackFigures {
  std::string name;
  TrackLayout layout;
  std::vector<Marker> markers;
  std::optional<double> loopBars;
  Levels levels;
  float gainDb = 0;
  int channels = 0;  ///< Of the stem that has most.
  double bpm = 0;    ///< The bank's or the file's, or 0.
};

class AudioCheck {
 public:
  explicit AudioCheck(Findings& findings) : findings_(findings) {}

  /// Nothing if its first file or its first intro cannot be played.
  std::optional<TrackFigures> checkTrack(const std::string& name, const TrackDefinition& track, bool loops);
  void checkSound(const std::string& name, const SoundDefinition& sound);

  [[nodiscard]] const FileSizes& sizes() const { return sizes_; }

 private:
  struct OpenFile {
    std::string path;
    Bytes bytes;
    AudioFileInfo info{};
    std::unique_ptr<Decoder> decoder{};
  };

  struct OpenStem {
    std::optional<OpenFile> intro;
    OpenFile file;
  };

  std::optional<OpenFile> open(const std::string& path);
  /// Those that can be played. Empty if the track cannot.
  std::vector<OpenStem> openStems(const TrackDefinition& track);
  bool hasRateOf(const OpenFile& first, const OpenFile& file, const std::string& what);
  void checkLength(const OpenFile& first, const OpenFile& file, const std::string& what);
  void checkLoopEnd(const TrackDefinition& track, const TrackLayout& layout);
  void checkDamage(const OpenFile& file);
  /// True if it has warned.
  bool checkPadding(const OpenFile& file, FrameRange loop, Frames introFrames);
  void checkSeam(const std::string& path, Decoder& decoder, FrameRange loop);
  void checkGap(const std::string& path, std::span<Decoder* const> stems, FrameRange loop, double longestMs);
  /// True if the loop is whole bars.
  bool checkBars(double bars, const TrackLayout& layout);
  void add(Severity severity, const std::string& cause, Subject subject) {
    findings_.add(severity, place_, cause, std::move(subject));
  }
  /// The message starts with the file's path.
  void addForFile(Severity severity, const Subject& subject, const std::string& cause) {
    add(severity, subject.path + ": " + cause, subject);
  }

  Findings& findings_;
  std::string place_;  ///< Of the entry being checked.
  FileSizes sizes_;
};

}  // namespace segue::tool
