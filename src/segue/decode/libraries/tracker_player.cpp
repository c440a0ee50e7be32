#include <xmp.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <vector>

#include "segue/decode/bytes.hpp"
#include "segue/decode/libraries/libraries.hpp"
#include "segue/decode/tracker_song.hpp"

namespace segue::libraries {
namespace {

static_assert(kMostFramesInTick >= XMP_MAX_FRAMESIZE / 4);

using Context = std::unique_ptr<std::remove_pointer_t<xmp_context>, decltype(&xmp_free_context)>;

/// Null if it cannot be read.
Context load(ByteView file, int sampleControl) {
  // libxmp's small build knows a MOD of four channels by only one of its marks.
  constexpr std::size_t kMarkOffset = 1080;
  std::vector<std::uint8_t> remarked;
  for (const std::string_view mark : {"M!K!", "M&K!", "N.T.", "FLT4"}) {
    if (!hasText(file, kMarkOffset, mark)) continue;
    remarked.assign(file.begin(), file.end());
    std::ranges::copy(std::string_view("M.K."), remarked.begin() + kMarkOffset);
    file = remarked;
  }
  Context context(xmp_create_context(), xmp_free_context);
  if (!context) return context;
  xmp_set_player(context.get(), XMP_PLAYER_SMPCTL, sampleControl);
  if (xmp_load_module_from_memory(context.get(), file.data(), static_cast<long>(file.size())) != 0) context.reset();
  return context;
}

std::span<const xmp_sample> samplesOf(const Context& context) {
  xmp_module_info info{};
  xmp_get_module_info(context.get(), &info);
  return {info.mod->xxs, static_cast<std::size_t>(info.mod->smp)};
}

class ModulePlayer final : public BlockDecoder {
 public:
  ModulePlayer(Context context, ByteView file) : context_(std::move(context)), file_(file) {}

  bool start() {
    if (xmp_start_player(context_.get(), kTrackerRate, 0) != 0) return false;
    xmp_set_player(context_.get(), XMP_PLAYER_INTERP, XMP_INTERP_SPLINE);
    // libxmp clips at 16 bits. So it mixes at half of its usual level, which `decode` makes up for.
    xmp_set_player(context_.get(), XMP_PLAYER_AMP, 0);
    return true;
  }

  int decode(ByteView block, std::span<float> out) override {
    if (const int order = fromBytes<TickRequest>(block).orderNumber; order != TickRequest::kGoOn) jumpTo(order);
    if (!playTick(/*isHeard=*/!out.empty())) return 0;
    const auto* samples = static_cast<const std::int16_t*>(tick_.buffer);
    const std::size_t count = static_cast<std::size_t>(tick_.buffer_size) / sizeof *samples;
    for (std::size_t i = 0; i < std::min(count, out.size()); ++i) out[i] = static_cast<float>(samples[i]) * 0x1p-14F;
    return static_cast<int>(count / 2);
  }

  bool survey(std::span<std::uint8_t> out) override {
    xmp_get_frame_info(context_.get(), &tick_);
    const int voices = tick_.virt_channels;
    const int voiceLimit = xmp_get_player(context_.get(), XMP_PLAYER_VOICES);
    // With one voice, in mono at 8 bits, a tick takes the least time, and has a byte for each frame.
    xmp_end_player(context_.get());
    xmp_set_player(context_.get(), XMP_PLAYER_VOICES, 1);
    if (xmp_start_player(context_.get(), kTrackerRate, XMP_FORMAT_MONO | XMP_FORMAT_8BIT) != 0) return false;
    TrackerSong song = playThrough();
    song.voices = voices;
    song.lacksSamples = lacksSamples();
    std::ranges::copy(asBytes(song), out.begin());
    xmp_end_player(context_.get());
    xmp_set_player(context_.get(), XMP_PLAYER_VOICES, voiceLimit);
    return start();
  }

 private:
  struct Row {
    std::int32_t frame;
    std::int16_t order;
    std::int16_t number;
  };

  bool playTick(bool isHeard) {
    xmp_set_player(context_.get(), XMP_PLAYER_VOLUME, isHeard ? 100 : 0);
    if (xmp_play_frame(context_.get()) != 0) return false;
    xmp_get_frame_info(context_.get(), &tick_);
    return true;
  }

  void jumpTo(int order) {
    xmp_set_position(context_.get(), 0);
    if (order == 0) return;
    // libxmp ignores a move to the order that it is in, so it is first taken to the start.
    playTick(/*isHeard=*/false);
    xmp_set_position(context_.get(), order);
  }

  TrackerSong playThrough() {
    constexpr int kMostSeconds = kMaxModuleMinutes * 60;
    TrackerSong song;
    std::vector<Row> rows;
    std::bitset<XMP_MAX_MOD_LENGTH> wasEntered;
    while (!song.isTooLong && playTick(/*isHeard=*/false)) {
      if (tick_.loop_count > 0) {
        const auto first = std::ranges::find_if(
            rows, [this](const Row& row) { return row.order == tick_.pos && row.number == tick_.row; });
        song.loopsByItself = first != rows.end();
        song.loopStart = song.loopsByItself ? first->frame : 0;
        break;
      }
      if (tick_.frame == 0) {
        rows.push_back({song.frames, static_cast<std::int16_t>(tick_.pos), static_cast<std::int16_t>(tick_.row)});
      }
      if (!wasEntered[static_cast<std::size_t>(tick_.pos)] && (tick_.row == 0 || song.frames == 0)) {
        song.orders[static_cast<std::size_t>(song.orderCount++)] = {song.frames, song.frames == 0 ? 0 : tick_.pos};
      }
      wasEntered[static_cast<std::size_t>(tick_.pos)] = true;
      song.frames += tick_.buffer_size;
      song.isTooLong = tick_.total_time / 1000 > kMostSeconds || song.frames / kTrackerRate > kMostSeconds;
    }
    return song;
  }

  /// libxmp shortens a sample that is cut short, and does not say so. Told to skip them, it gives the lengths claimed.
  [[nodiscard]] bool lacksSamples() const {
    // Many a module lacks the last few bytes, and has always played so.
    constexpr int kHarmlessFrames = 16;
    const Context headers = load(file_, XMP_SMPCTL_SKIP);
    if (!headers) return false;
    const auto claimed = samplesOf(headers);
    const auto loaded = samplesOf(context_);
    for (std::size_t i = 0; i < std::min(claimed.size(), loaded.size()); ++i) {
      if (claimed[i].len > (loaded[i].data == nullptr ? 0 : loaded[i].len) + kHarmlessFrames) return true;
    }
    return false;
  }

  Context context_;
  ByteView file_;
  xmp_frame_info tick_{};
};

}  // namespace

std::unique_ptr<BlockDecoder> tracker(ByteView setup) {
  Context context = load(setup, 0);
  if (!context) return nullptr;
  auto player = std::make_unique<ModulePlayer>(std::move(context), setup);
  if (!player->start()) return nullptr;
  return player;
}

}  // namespace segue::libraries
