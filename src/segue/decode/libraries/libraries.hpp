// Each codec's library behind `BlockDecoder`. Nothing outside this folder includes one of those libraries.
#pragma once

#include <memory>

#include "segue/decode/block_decoder.hpp"

namespace segue::libraries {

/// ADPCM, A-law and µ-law. `setup` is a `WavHeader`. A block fills all of `out`.
[[nodiscard]] std::unique_ptr<BlockDecoder> wav(ByteView setup);

/// `setup` is a `FlacSetup`. A block is one FLAC frame, with no other after it, and fills all of `out`.
[[nodiscard]] std::unique_ptr<BlockDecoder> flac(ByteView setup);

/// There is no `setup`. A block is one MP3 frame. With an empty `out`, only what later frames may borrow is kept.
[[nodiscard]] std::unique_ptr<BlockDecoder> mp3(ByteView setup);

/// `setup` is an `OpusSetup`, and a block is a packet.
[[nodiscard]] std::unique_ptr<BlockDecoder> opus(ByteView setup);

/// `setup` is the whole module. A block is a `TickRequest`, and with an empty `out` the tick passes unheard.
/// Its survey is a `TrackerSong`.
[[nodiscard]] std::unique_ptr<BlockDecoder> tracker(ByteView setup);

}  // namespace segue::libraries
