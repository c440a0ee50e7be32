// Each takes a file that `sniff` has given to it, which must outlive the streams.
#pragma once

#include <functional>

#include "segue/decode/codec.hpp"
#include "segue/decode/decoder.hpp"

namespace segue {

Result<Streams> openOgg(ByteView file);
Result<Streams> openWav(ByteView file);
Result<Streams> openFlac(ByteView file);
Result<Streams> openMp3(ByteView file, ByteView id3, ByteView seekIndex);
Result<Streams> openTracker(ByteView file, ByteView seekIndex);

[[nodiscard]] bool oggHoldsOpus(ByteView file);

/// Gives `visit` the comments of the first stream of audio, if there is one.
void visitOggComments(ByteView file, const std::function<void(ByteView)>& visit);

/// Any of those, within the limits. There is at least one stream, and none is empty.
Result<Streams> openStreams(ByteView file, ByteView seekIndex = {});

}  // namespace segue
