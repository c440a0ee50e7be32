// ID3v2.2, 2.3 and 2.4.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "segue/decode/bytes.hpp"

namespace segue {

/// The size of the ID3v2 tag that `bytes` start with, or 0.
[[nodiscard]] std::size_t id3Bytes(ByteView bytes);

using Id3TextVisitor = std::function<void(std::string_view name, std::string_view value)>;

/// Gives `visit` each TXXX, comment and tempo frame of the tags that `bytes` start with. What is not ASCII becomes a
/// question mark. A comment without a name is called COMMENT, and the tempo BPM.
void visitId3Texts(ByteView bytes, const Id3TextVisitor& visit);

}  // namespace segue
