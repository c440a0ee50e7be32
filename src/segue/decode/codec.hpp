// What each format supplies. Keeping time across damage, mixing down and chaining are done once, above this.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/result.hpp"
#include "segue/decode/downmix.hpp"

namespace segue {

/// Decoded frames and their place in the stream. They last until the codec's next call.
struct DecodedBlock {
  Frames start = 0;
  Frames frames = 0;
  std::array<const float*, kMaxChannels> channels{};
  std::size_t stride = 1;  ///< From one of a channel's samples to the next.

  [[nodiscard]] Frames end() const { return start + frames; }

  [[nodiscard]] static DecodedBlock interleaved(Frames start, Frames frames, const float* samples, int channels);
  /// Says that there is nothing to play until `frame`.
  [[nodiscard]] static DecodedBlock nothingUntil(Frames frame) { return {.start = frame}; }
};

struct OpusHistory;

class Codec {
 public:
  Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  virtual ~Codec() = default;

  /// The block that holds `frame` or, where that was lost, a later one. Without a seek, `frame` only grows.
  [[nodiscard]] virtual DecodedBlock decode(Frames frame) = 0;
  /// Prepares for `decode(frame)`.
  virtual void seek(Frames frame) = 0;

  // As in `Decoder`. Each gives true if the codec has lost its place by it, and so needs a `seek`.
  virtual bool expectLoopTo(Frames /*frame*/) { return false; }
  virtual bool takeOver(Codec& /*earlier*/) { return false; }
  /// What `takeOver` takes. No other format has anything.
  [[nodiscard]] virtual OpusHistory* opusHistory() { return nullptr; }
};

/// Audio in one format throughout. Most files hold one stream, and a chain several.
struct Stream {
  std::unique_ptr<Codec> codec;
  int sampleRate = 0;
  Frames frames = 0;  ///< Judged by the data, not only by what a header claims.
  Speakers speakers;
  bool cutShort = false;  ///< The file ends before the stream says that it does, or the next cannot be read.
  /// If the file's end has yet to arrive, this many of the last frames may be wrong, or turn out to be padding.
  Frames unsureFrames = 0;
  std::vector<std::uint8_t> seekIndex{};  ///< As in `AudioFileInfo`.
  bool keepsPadding = false;              ///< Likewise.
  Frames loopStart = 0;                   ///< Where its own song goes back to, if it is a module.
};

using Streams = std::vector<Stream>;

[[nodiscard]] Result<Streams> oneStream(Stream stream);

/// Why a stream of this format is refused, if it is.
[[nodiscard]] std::optional<Failure> checkFormat(std::int64_t sampleRate, int channels);

[[nodiscard]] Failure tooManyStreams();

}  // namespace segue
