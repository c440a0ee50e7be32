#include "segue/decode/ogg_pages.hpp"

#include <array>
#include <numeric>

#include "segue/base/limits.hpp"

namespace segue {
namespace {

constexpr std::string_view kCapturePattern{"OggS\0", 5};
constexpr std::size_t kChecksumOffset = 22;
constexpr std::uint8_t kFullSegment = 255;

ogg_page forLibogg(ByteView header, ByteView body) {
  // NOLINTBEGIN(*-const-cast): libogg has no const, but writes only a checksum, and only when asked to.
  return {const_cast<std::uint8_t*>(header.data()), static_cast<long>(header.size()),
          const_cast<std::uint8_t*>(body.data()), static_cast<long>(body.size())};
  // NOLINTEND(*-const-cast)
}

std::optional<OggPage> pageAt(ByteView file, std::size_t offset) {
  const std::size_t headerBytes = OggPage::kFixedHeaderBytes + byteAt(file, offset + OggPage::kFixedHeaderBytes - 1);
  const ByteView header = slice(file, offset, headerBytes);
  const ByteView segments = slice(header, OggPage::kFixedHeaderBytes);
  const std::size_t bodyBytes = std::accumulate(segments.begin(), segments.end(), std::size_t{0});
  if (headerBytes + bodyBytes > file.size() - offset) return std::nullopt;
  OggPage page{offset, header, file.subspan(offset + headerBytes, bodyBytes)};
  const ByteView next = file.subspan(page.end());
  const bool goesOn = hasText(next, 0, kCapturePattern) && littleEndian(next, 14) == page.serial() &&
                      littleEndian(next, 18) == page.sequence() + 1;
  page.endsStream = (header[5] & 4) != 0 && !goesOn;
  return page;
}

}  // namespace

std::optional<Frames> OggPage::granule() const {
  const std::uint64_t value = littleEndian64(header, 6);
  if (value >= kForever) return std::nullopt;
  return static_cast<Frames>(value);
}

int OggPage::packetsEnded() const {
  const ByteView segments = header.subspan(kFixedHeaderBytes);
  return static_cast<int>(std::ssize(segments) - std::ranges::count(segments, kFullSegment));
}

bool OggPage::intact() const {
  std::array<std::uint8_t, kFixedHeaderBytes + 255> copy{};
  std::ranges::copy(header, copy.begin());
  ogg_page page = forLibogg({copy.data(), header.size()}, body);
  ogg_page_checksum_set(&page);
  return littleEndian(copy, kChecksumOffset) == littleEndian(header, kChecksumOffset);
}

std::optional<OggPage> findOggPage(ByteView file, std::size_t offset) {
  while ((offset = findText(file, offset, kCapturePattern)) < file.size()) {
    const auto page = pageAt(file, offset);
    if (page && (hasText(file, page->end(), kCapturePattern) || page->intact())) return page;
    // Trying every false start within it could sum the same bytes thousands of times.
    offset += page ? std::max<std::size_t>(page->body.size() / 16, 1) : 1;
  }
  return std::nullopt;
}

std::vector<OggLink> findAudioLinks(ByteView file) {
  std::vector<OggLink> links;
  bool justBegun = false;  // Streams that begin together play together, and then only the first is wanted.
  for (auto page = findOggPage(file, 0); page && links.size() <= kMaxChainedStreams;
       page = findOggPage(file, page->end())) {
    const bool isOpus = hasText(page->body, 0, "OpusHead");
    if (!page->beginsStream()) {
      justBegun = false;
    } else if (!justBegun && (isOpus || hasText(page->body, 0, "\1vorbis"))) {
      const ByteView rest = file.subspan(page->offset);
      if (!links.empty()) links.back().pages = links.back().pages.first(links.back().pages.size() - rest.size());
      links.push_back({rest, page->serial(), isOpus});
      justBegun = true;
    }
  }
  return links;
}

OggPacketReader::OggPacketReader(OggLink link) : link_(link) {
  ogg_stream_init(&stream_, static_cast<int>(link.serial));
}

OggPacketReader::~OggPacketReader() { ogg_stream_clear(&stream_); }

void OggPacketReader::restartAt(std::size_t offset) {
  ogg_stream_reset(&stream_);
  page_ = {};
  nextOffset_ = offset;
}

bool OggPacketReader::nextPage() {
  while (const auto page = findOggPage(link_.pages, nextOffset_)) {
    nextOffset_ = page->end();
    if (page->serial() != link_.serial || !page->intact()) continue;
    afterHole_ = !page_.header.empty() && page->sequence() != page_.sequence() + 1;
    page_ = *page;
    ogg_page raw = forLibogg(page_.header, page_.body);
    if (ogg_stream_pagein(&stream_, &raw) == 0) return true;
  }
  nextOffset_ = link_.pages.size();
  return false;
}

std::optional<ogg_packet> OggPacketReader::packetOfPage() {
  ogg_packet packet{};
  int result = -1;  // Marks a hole, which `afterHole` tells of.
  while (result < 0) result = ogg_stream_packetout(&stream_, &packet);
  if (result == 0) return std::nullopt;
  return packet;
}

std::optional<ogg_packet> OggPacketReader::nextPacket() {
  auto packet = packetOfPage();
  while (!packet && nextPage()) packet = packetOfPage();
  return packet;
}

}  // namespace segue
