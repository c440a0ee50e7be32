#include "tool/encode/ogg_writer.hpp"

#include <new>
#include <utility>

namespace segue::tool {

void OggWriter::endPage() {
  for (ogg_page page; ogg_stream_flush(&stream_, &page) != 0;) append(page);
}

std::string OggWriter::finish(ByteView packet, std::int64_t granule) {
  put(packet, granule, /*isLast=*/true);
  endPage();
  return std::move(file_);
}

void OggWriter::put(ByteView packet, std::int64_t granule, bool isLast) {
  ogg_packet raw{};
  raw.packet = const_cast<std::uint8_t*>(packet.data());  // libogg only copies it.
  raw.bytes = static_cast<long>(packet.size());
  raw.e_o_s = isLast ? 1 : 0;
  raw.granulepos = granule;
  if (ogg_stream_packetin(&stream_, &raw) != 0) throw std::bad_alloc();
  for (ogg_page page; ogg_stream_pageout(&stream_, &page) != 0;) append(page);
}

void OggWriter::append(const ogg_page& page) {
  file_.append(reinterpret_cast<const char*>(page.header), static_cast<std::size_t>(page.header_len));
  file_.append(reinterpret_cast<const char*>(page.body), static_cast<std::size_t>(page.body_len));
}

}  // namespace segue::tool
