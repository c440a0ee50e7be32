// Walks the codebooks as section 3.2.1 of the Vorbis I specification lays them out, only to measure them.
#include "segue/decode/vorbis_books.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

namespace segue {
namespace {

constexpr long kMaxUsedEntries = 8192;        // In one book. The largest in libvorbis's encoder has 6,561.
constexpr std::int64_t kMaxValues = 1 << 20;  // In all of them.

long countUsedEntries(oggpack_buffer& bits, long entries) {
  const bool ordered = oggpack_read(&bits, 1) == 1;
  if (ordered) {
    oggpack_adv(&bits, 5);
    for (long left = entries; left > 0;) {
      const long run = oggpack_read(&bits, static_cast<int>(std::bit_width(static_cast<std::uint32_t>(left))));
      if (run < 0) break;
      left -= run;
    }
    return entries;
  }
  const bool sparse = oggpack_read(&bits, 1) == 1;
  long used = 0;
  for (long entry = 0; entry < entries; ++entry) {
    if (sparse && oggpack_read(&bits, 1) != 1) continue;
    oggpack_adv(&bits, 5);
    ++used;
  }
  return used;
}

void skipLookupTable(oggpack_buffer& bits, long entries, long dimensions) {
  const long type = oggpack_read(&bits, 4);
  if (type <= 0) return;
  oggpack_adv(&bits, 64);
  const long bitsPerValue = oggpack_read(&bits, 4) + 1;
  // The half keeps an exact root from being rounded down.
  const auto root =
      static_cast<long>(std::pow(static_cast<double>(entries) + 0.5, 1 / static_cast<double>(dimensions)));
  oggpack_adv(&bits, static_cast<int>(1 + bitsPerValue * (type == 1 ? root : entries * dimensions)));
}

}  // namespace

bool codebooksAreModest(const ogg_packet& setupHeader) {
  oggpack_buffer bits{};
  oggpack_readinit(&bits, setupHeader.packet, static_cast<int>(setupHeader.bytes));
  oggpack_adv(&bits, 7 * 8);
  std::int64_t values = 0;
  for (long books = oggpack_read(&bits, 8) + 1; books > 0; --books) {
    oggpack_adv(&bits, 24);
    const long dimensions = oggpack_read(&bits, 16);
    const long entries = oggpack_read(&bits, 24);
    values += std::int64_t{entries} * dimensions;
    if (dimensions < 1 || entries < 0 || values > kMaxValues) return false;
    if (countUsedEntries(bits, entries) > kMaxUsedEntries) return false;
    skipLookupTable(bits, entries, dimensions);
  }
  return true;
}

}  // namespace segue
