#pragma once

#include <ogg/ogg.h>

#include <cstdint>
#include <string>

#include "segue/decode/decoder.hpp"

namespace segue::tool {

/// Lays the packets of one stream out in Ogg's pages.
class OggWriter {
 public:
  explicit OggWriter(int serial) { ogg_stream_init(&stream_, serial); }
  OggWriter(const OggWriter&) = delete;
  OggWriter& operator=(const OggWriter&) = delete;
  ~OggWriter() { ogg_stream_clear(&stream_); }

  void add(ByteView packet, std::int64_t granule) { put(packet, granule, /*isLast=*/false); }
  /// The next packet starts a new page.
  void endPage();
  /// Adds the last packet, and gives the file.
  [[nodiscard]] std::string finish(ByteView packet, std::int64_t granule);

 private:
  void put(ByteView packet, std::int64_t granule, bool isLast);
  void append(const ogg_page& page);

  ogg_stream_state stream_{};
  std::string file_;
};

}  // namespace segue::tool
