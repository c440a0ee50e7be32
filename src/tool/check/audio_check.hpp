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
#include "segue/director/track_loader.hpp"
#include "segue/options.hpp"
#include "tool/check/footprint.hpp"
#include "tool/check/measures.hpp"

namespace segue::tool {

struct TrackFigures {
  std::string name;
  AudioFormat format;
  FrameRange loop;
  std::optional<double> loopBars;
  Levels levels;
  float gainDb = 0;
};

class AudioCheck {
 public:
  explicit AudioCheck(std::string bankPath) : bankPath_(std::move(bankPath)) {}

  /// Nothing if its first file cannot be played.
  std::optional<TrackFigures> checkTrack(const std::string& name, const TrackDefinition& track, bool loops);
  void checkSound(const std::string& name, const SoundDefinition& sound);

  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
  [[nodiscard]] const FileSizes& sizes() const { return sizes_; }

 private:
  struct OpenFile {
    std::string path;
    Bytes bytes;
    AudioFileInfo info{};
    std::unique_ptr<Decoder> decoder{};
  };

  std::optional<OpenFile> open(const std::string& path);
  bool fitsFirstStem(const OpenFile& stem, const OpenFile& first);
  Levels decodeAll(std::span<const OpenFile> files);
  void checkSeam(const OpenFile& file, FrameRange loop);
  void checkBars(double bars, const TrackLayout& layout);
  void add(Severity severity, const std::string& cause);

  std::string bankPath_;
  std::string place_;  ///< Of the entry being checked.
  std::vector<Problem> problems_;
  FileSizes sizes_;
};

}  // namespace segue::tool
