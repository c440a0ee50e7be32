// The codecs that a link of an Ogg file may be in. The file must outlive the stream.
#pragma once

#include "segue/decode/block_decoder.hpp"
#include "segue/decode/codec.hpp"
#include "segue/decode/ogg_pages.hpp"

namespace segue {

Result<Stream> openVorbis(OggLink link);
Result<Stream> openOpus(OggLink link);

}  // namespace segue
