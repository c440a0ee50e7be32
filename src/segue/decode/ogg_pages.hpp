// Ogg's pages, found in place. libvorbisfile is not used: it cannot tell how much a hole has swallowed, it loses links
// that share a serial number, it keeps a copy of cover art, and some cut files make it search for ever.
#pragma once

#include <ogg/ogg.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "segue/decode/bytes.hpp"

namespace segue {

struct OggPage {
  static constexpr std::size_t kFixedHeaderBytes = 27;

  std::size_t offset = 0;
  ByteView header;
  ByteView body;
  /// It has the flag that says so, and is not followed by the stream's next page. Some encoders flag several.
  bool endsStream = false;

  [[nodiscard]] std::size_t end() const { return offset + header.size() + body.size(); }
  [[nodiscard]] bool continuesPacket() const { return (header[5] & 1) != 0; }
  [[nodiscard]] bool beginsStream() const { return (header[5] & 2) != 0; }
  [[nodiscard]] std::uint32_t serial() const { return littleEndian(header, 14); }
  [[nodiscard]] std::uint32_t sequence() const { return littleEndian(header, 18); }
  /// The frame at which the last packet that ends here ends, if the page gives a believable one.
  [[nodiscard]] std::optional<Frames> granule() const;
  [[nodiscard]] int packetsEnded() const;
  /// Whether its checksum holds. This reads all of it.
  [[nodiscard]] bool intact() const;
};

/// The first whole page at or after `offset`. Only one that another does not follow has had its checksum tried.
[[nodiscard]] std::optional<OggPage> findOggPage(ByteView file, std::size_t offset);

/// One link of a chain; most files are a single link. Pages of other streams, such as a picture's, may be among them.
struct OggLink {
  ByteView pages;  ///< From the first of the stream of audio.
  std::uint32_t serial = 0;
  bool isOpus = false;  ///< Otherwise it is Vorbis.
};

/// The links that hold Vorbis or Opus. It stops once it has more than `kMaxChainedStreams`.
[[nodiscard]] std::vector<OggLink> findAudioLinks(ByteView file);

/// Puts one stream's packets together from its intact pages.
class OggPacketReader {
 public:
  explicit OggPacketReader(OggLink link);
  OggPacketReader(const OggPacketReader&) = delete;
  OggPacketReader& operator=(const OggPacketReader&) = delete;
  ~OggPacketReader();

  void restartAt(std::size_t offset);
  /// Takes in the next page, which ends the life of all earlier packets. False at the stream's end.
  bool nextPage();
  /// The next of those that end on this page.
  std::optional<ogg_packet> packetOfPage();
  /// The next, from however many pages.
  std::optional<ogg_packet> nextPacket();

  [[nodiscard]] const OggPage& page() const { return page_; }
  /// Whether pages are missing between this one and the last.
  [[nodiscard]] bool afterHole() const { return afterHole_; }

 private:
  OggLink link_;
  ogg_stream_state stream_{};
  OggPage page_;
  std::size_t nextOffset_ = 0;
  bool afterHole_ = false;
};

[[nodiscard]] inline ByteView bytesOf(const ogg_packet& packet) {
  return {packet.packet, static_cast<std::size_t>(packet.bytes)};
}

}  // namespace segue
