#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <random>

#include "inputs.hpp"
#include "measure.hpp"
#include "rows.hpp"
#include "segue/decode/decoder.hpp"

namespace segue::bench {
namespace {

constexpr int kSongRate = 44100;
constexpr std::size_t kQuantumFrames = 128;

Options oneSong(const Bytes& file) { return optionsFor(R"("tracks": {"song": "a"})", {{"a", file}}); }

/// libvorbisfile reading from memory, and handing its samples to nobody.
class BareVorbis {
 public:
  explicit BareVorbis(Bytes& file) {
    require(ov_open(fmemopen(file.data(), file.size(), "rb"), &vorbis_, nullptr, 0) == 0, "libvorbisfile opens");
  }
  BareVorbis(const BareVorbis&) = delete;
  BareVorbis& operator=(const BareVorbis&) = delete;
  ~BareVorbis() { ov_clear(&vorbis_); }

  void decode(int frames) {
    while (frames > 0) {
      float** channels = nullptr;
      const long read = ov_read_float(&vorbis_, &channels, frames, nullptr);
      require(read > 0, "the song is long enough");
      frames -= static_cast<int>(read);
    }
  }

 private:
  OggVorbis_File vorbis_{};
};

/// Two tracks of four stems at 44.1 kHz, each with a loop of 2 s, which a fade of 4 s must cross.
Options twoLayeredTracks() {
  Files files{{"effect", wavOf(noise(kRate))}};
  for (int i = 0; i < 8; ++i) files[std::to_string(i)] = encodedFile("stem" + std::to_string(i) + ".ogg");
  const std::string tracks = listOf(2, [](const std::string& track) {
    const auto stem = [&track](int i) { return R"("file": ")" + std::to_string(4 * std::stoi(track) + i) + '"'; };
    const std::string layers = listOf(3, [&](const std::string& i) { return '{' + stem(std::stoi(i) + 1) + '}'; });
    return '"' + track + "\": {" + stem(0) + R"(, "loop": {"start": "1.3s", "end": "3.3s"}, "layers": [)" + layers +
           "]}";
  });
  return optionsFor(R"("sounds": {"effect": {"file": "effect", "loop": true, "maxVoices": 64}},
                       "transitions": [{"fadeMs": 4000}], "tracks": {)" +
                        tracks + "}",
                    files);
}

struct CrossfadePass {
  std::vector<double> quanta;
  std::vector<double> openings;
};

CrossfadePass crossfadeBackAndForth() {
  AudioService audio = openOffline(twoLayeredTracks(), kRate);
  for (int i = 0; i < 64; ++i) audio.playSound("effect", {.volume = 0.1F, .pitch = 0.9F + static_cast<float>(i) / 315});
  CrossfadePass pass;
  std::array<float, 2 * kQuantumFrames> quantum{};
  for (int change = 0; change <= 8; ++change) {
    pass.openings.push_back(busySeconds([&] { audio.playMusic(std::to_string(change % 2)); }));
    // Only quanta of the crossfades count, and the first track starts without one.
    for (std::size_t frame = 0; frame < kRate * 399 / 100; frame += kQuantumFrames) {
      const double seconds = busySeconds([&] { audio.render(quantum.data(), kQuantumFrames); });
      if (change > 0) pass.quanta.push_back(seconds);
    }
    const Inspection state = audio.inspect();
    const auto heard = [](const LayerView& layer) { return layer.gain > 0; };
    const auto fourStems = [&](const TrackView& track) { return std::ranges::count_if(track.layers, heard) == 4; };
    require(change == 0 || (std::ranges::count_if(state.tracks, fourStems) == 2 && state.voices == 64), "all sound");
    renderSeconds(audio, 0.1);
  }
  return pass;
}

}  // namespace

void song() {
  Bytes file = encodedFile("song.ogg");
  // Each stretch of the song is timed for all three in turn, several times over, and its best times are summed.
  constexpr int kStretches = 60;
  constexpr int kStretchFrames = 147 * kBlockFrames;  // A whole number of blocks at both rates.
  std::vector<std::vector<double>> best(kStretches, std::vector<double>(3, INFINITY));
  for (int pass = 0; pass < 7; ++pass) {
    BareVorbis bare(file);
    AudioService same = openOffline(oneSong(file), kSongRate);
    AudioService resampled = openOffline(oneSong(file), kRate);
    same.playMusic("song");
    resampled.playMusic("song");
    for (std::vector<double>& stretch : best) {
      const auto seconds =
          bestOf(1, {[&] { bare.decode(kStretchFrames); }, [&] { renderSeconds(same, 1.0 * kStretchFrames / kRate); },
                     [&] { renderSeconds(resampled, 1.0 * kStretchFrames / kSongRate); }});
      for (std::size_t i = 0; i < stretch.size(); ++i) stretch[i] = std::min(stretch[i], seconds[i]);
    }
    require(renderSeconds(same, 0.1) > 0 && renderSeconds(resampled, 0.1) > 0, "the song sounds");
  }
  const std::array names{"bare", "sameRate", "resampled"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    double sum = 0;
    for (const std::vector<double>& stretch : best) sum += stretch[i];
    report(names[i], sum * kSongRate / (kStretches * kStretchFrames));
  }
}

void memory() {
  const Bytes file = encodedFile("song.ogg");
  Options options = oneSong(file);
  const double before = heapBytes();
  AudioService audio = openOffline(options, kRate);
  const double idle = heapBytes();
  audio.playMusic("song");
  double most = 0;
  for (int second = 0; second < 280; ++second) {
    renderSeconds(audio, 1);
    most = std::max(most, heapBytes());
  }
  require(audio.nowPlaying().lengthSeconds == 272, "the song lasts 4:32");
  report("file", static_cast<double>(file.size()));
  report("service", idle - before);
  report("song", most - idle);
}

void codecs() {
  for (const std::string format : {"ogg", "opus", "mp3", "flac", "wav", "mod"}) {
    const Bytes file = encodedFile("song." + format);
    report(format + ".open", bestOf(20, {[&] { require(static_cast<bool>(openDecoder(file)), "it opens"); }})[0]);

    const auto decoder = std::move(*openDecoder(file));
    std::array<std::array<float, kQuantumFrames>, 2> out{};
    const auto read = [&] { decoder->read(out[0].data(), out[1].data(), kQuantumFrames); };
    const auto readFrom = [&](Frames frame, int quanta) {
      decoder->seek(frame);
      for (int i = 0; i < quanta; ++i) read();
    };
    const int rate = decoder->format().sampleRate;
    report(format + ".decode",
           bestOf(20, {[&] { readFrom(Frames{rate} * 20, 1000); }})[0] * rate / 1000 / kQuantumFrames);

    std::mt19937 random(1);
    std::vector<double> seeks;
    for (int i = 0; i < 300; ++i) {
      const Frames frame = static_cast<Frames>(random()) % decoder->format().frames;
      seeks.push_back(bestOf(3, {[&] { readFrom(0, 1); }, [&] { readFrom(frame, 1); }})[1]);
    }
    reportSpread(format + ".seek", seeks);
    require(!decoder->damaged(), "it decodes");
  }
}

void worstCase() {
  // The work is the same in every pass, so a quantum's least time is its own, without what else the machine was doing.
  CrossfadePass best = crossfadeBackAndForth();
  reportSpread("firstPass", best.quanta);
  report("firstOpening", best.openings[0]);
  for (int again = 0; again < 4; ++again) {
    const CrossfadePass pass = crossfadeBackAndForth();
    const auto least = [](double a, double b) { return std::min(a, b); };
    std::ranges::transform(best.quanta, pass.quanta, best.quanta.begin(), least);
    std::ranges::transform(best.openings, pass.openings, best.openings.begin(), least);
  }
  reportSpread("quantum", best.quanta);
  reportSpread("opening", best.openings);
}

}  // namespace segue::bench
