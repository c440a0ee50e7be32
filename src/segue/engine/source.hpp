#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/options.hpp"

namespace segue {

/// The samples of the left side and the right. A mono file fills only the left.
using StereoSamples = std::array<std::vector<float>, 2>;

/// A file's bytes, or as many as have arrived.
struct FileView {
  ByteView bytes{};
  ByteView seekIndex{};
  std::array<std::shared_ptr<const Bytes>, 2> owners{};  ///< They keep those two alive.
};

/// A stretch of a file that is kept decoded.
struct Excerpt {
  FileRange frames;
  StereoSamples samples;
  AudioFormat format;  ///< Of the whole file.
  bool isDamaged = false;
};

/// Gives any frames of one file, to one player. It decodes them as they are asked for, but keeps a short file or a
/// short loop decoded. Opened off the audio thread, and read on it.
class Source {
 public:
  /// Slow. Nothing if the file cannot be decoded. `loop` is the part that will be read again and again, if any.
  [[nodiscard]] static std::optional<Source> open(FileView file, FileRange loop);
  /// Quick: it shares another source's `wholeFile`.
  explicit Source(std::shared_ptr<const Excerpt> wholeFile);

  /// Writes these frames from `into[...][offset]` on, and zeros past the file's end. Reading on from the last read
  /// costs no seek.
  void read(FileRange frames, StereoSamples& into, std::size_t offset);

  /// Does the seek that a read from this frame would need, which for some formats is slow.
  void moveTo(FileFrames frame);
  /// For a source that has not been read yet. `earlier` has the start of the same file, and is not read again.
  void takeOver(Source& earlier) {
    if (decoder_ && earlier.decoder_) decoder_->takeOver(*earlier.decoder_);
  }

  /// Null unless all of the file is kept decoded.
  [[nodiscard]] std::shared_ptr<const Excerpt> wholeFile() const { return decoder_ ? nullptr : excerpt_; }
  [[nodiscard]] const AudioFormat& format() const { return format_; }
  [[nodiscard]] bool hasMetDamage() const { return decoder_ ? decoder_->damaged() : excerpt_->isDamaged; }

 private:
  Source(FileView file, std::unique_ptr<Decoder> decoder);
  void keepDecoded(FileRange frames);
  void decode(FileRange frames, StereoSamples& into, std::size_t offset);

  FileView file_;
  std::unique_ptr<Decoder> decoder_;
  AudioFormat format_;
  FileFrames decoderPosition_;
  std::shared_ptr<const Excerpt> excerpt_;
};

}  // namespace segue
