#include "segue/decode/sniff.hpp"

#include <array>
#include <optional>
#include <string>

#include "segue/decode/bytes.hpp"
#include "segue/decode/id3.hpp"
#include "segue/decode/mp3_frames.hpp"
#include "segue/decode/wav_header.hpp"

namespace segue {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kPlayable = "Ogg Vorbis, Opus, WAV, FLAC, MP3 or a tracker module";

struct Signature {
  std::size_t offset;
  std::string_view text;
  std::string_view name;
};

constexpr auto kOtherAudio = std::to_array<Signature>({
    {4, "ftyp", "MP4 or M4A (AAC)"},
    {0, "\xFF\xF1", "AAC"},
    {0, "\xFF\xF9", "AAC"},
    {0, "\x1A\x45\xDF\xA3", "WebM or Matroska"},
    {0, "\x30\x26\xB2\x75", "Windows Media (WMA)"},
    {8, "AIFF", "AIFF"},
    {8, "AIFC", "AIFF"},
    {0, "caff", "Core Audio (CAF)"},
    {0, ".snd", "Sun audio (AU)"},
    {0, "RIFX", "big-endian WAV"},
    {0, "riff", "Wave64"},
    {0, "wvpk", "WavPack"},
    {0, "MAC ", "Monkey's Audio"},
    {8, "AVI ", "AVI video"},
});

constexpr auto kNotAudio = std::to_array<Signature>({
    {0, "version https://git-lfs", "a Git LFS pointer, not the audio itself; fetch that with `git lfs pull`"},
    {0, "MThd", "MIDI, which holds notes but no sound; render it with a synthesizer"},
    {0, "PK\3\4", "a ZIP archive; unpack it"},
    {0, "\x1F\x8B", "compressed with gzip; unpack it"},
    {0, "\x89PNG", "a PNG picture, not audio"},
    {0, "\xFF\xD8\xFF", "a JPEG picture, not audio"},
    {0, "\0\5\x16\7"sv, "a macOS resource fork (a ._ file), not the audio itself"},
});

std::optional<std::string_view> nameOf(ByteView file, std::span<const Signature> signatures) {
  for (const Signature& signature : signatures) {
    if (hasText(file, signature.offset, signature.text)) return signature.name;
  }
  return std::nullopt;
}

std::string describeUnknown(ByteView file) {
  if (file.empty()) return "empty";
  if (std::ranges::all_of(file, [](std::uint8_t byte) { return byte == 0; })) {
    return "nothing but zeros, as after a failed copy";
  }
  std::string start(asText(slice(file, 0, 1024)));
  for (char& letter : start) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (static_cast<unsigned char>(letter) < '\t') return "not " + std::string(kPlayable);
  }
  const bool html = start.find("<html") != std::string::npos || start.find("<!doctype html") != std::string::npos;
  return html ? "an HTML page, not audio; a server may have sent its error page" : "text, not audio";
}

bool isTrackerModule(ByteView file) {
  if (hasText(file, 0, "Extended Module:") || hasText(file, 0, "IMPM") || hasText(file, 44, "SCRM")) return true;
  // A MOD's mark may count its channels.
  std::string mark(asText(slice(file, 1080, 4)));
  for (char& letter : mark) {
    if (letter >= '0' && letter <= '9') letter = '#';
  }
  constexpr std::array kMarks{"M.K."sv, "M!K!"sv, "M&K!"sv, "N.T."sv, "#CHN"sv, "##CH"sv};
  return std::ranges::count(kMarks, mark) > 0 || hasText(file, 1080, "FLT4");
}

/// Some programs put a whole Ogg or MP3 file where the samples would be.
SniffedFile sniffWav(ByteView id3, ByteView wav) {
  const int encoding = readWavHeader(wav).value_or(WavHeader{}).encoding;
  const ByteView data = findWavData(wav).value_or(WavData{}).bytes;
  if (encoding == wav_encoding::kMp3 || encoding == wav_encoding::kMp2) return {Container::mp3, id3, data, wav};
  if (encoding != wav_encoding::kPcm && hasText(data, 0, "OggS")) return {Container::ogg, id3, data, wav};
  return {Container::wav, id3, wav, wav};
}

}  // namespace

Result<SniffedFile> sniff(ByteView file) {
  std::size_t start = 0;
  while (const std::size_t tagBytes = id3Bytes(file.subspan(start))) {
    start += tagBytes;
    while (start < file.size() && file[start] == 0) ++start;  // Padding that the tag's size leaves out.
  }
  const ByteView id3 = file.first(start);
  const ByteView audio = file.subspan(start);

  if (hasText(audio, 0, "OggS")) return SniffedFile{Container::ogg, id3, audio};
  if (hasText(audio, 0, "fLaC")) return SniffedFile{Container::flac, id3, audio};
  if ((hasText(audio, 0, "RIFF") || hasText(audio, 0, "RF64")) && hasText(audio, 8, "WAVE")) {
    return sniffWav(id3, audio);
  }
  if (const auto name = nameOf(audio, kOtherAudio)) return unplayableFormat(*name);
  if (const auto name = nameOf(audio, kNotAudio)) return Failure{"it is " + std::string(*name)};
  if (isTrackerModule(audio)) return SniffedFile{Container::tracker, id3, audio};
  // Last, because MP3 has no signature, and other formats can hold its frames.
  if (looksLikeMp3(audio)) return SniffedFile{Container::mp3, id3, audio};
  if (audio.empty() && !id3.empty()) return Failure{"it is empty but for an ID3 tag"};
  return Failure{"it is " + describeUnknown(audio)};
}

Failure describeOggWithoutAudio(ByteView file) {
  // Every stream names its codec on a short page at the very start.
  const std::string_view start = asText(slice(file, 0, 1024));
  const auto has = [start](std::string_view text) { return start.find(text) != std::string_view::npos; };
  if (has("Speex   ")) return unplayableFormat("Speex");
  if (has("\177FLAC")) return unplayableFormat("FLAC in an Ogg container");
  if (has("\200theora") && !has("\1vorbis") && !has("OpusHead")) return {"it is Theora video with no sound"};
  return {"it is Ogg, but holds no Vorbis or Opus audio, or its start is damaged"};
}

Failure unplayableFormat(std::string_view name) {
  return {"it is " + std::string(name) + ", not " + std::string(kPlayable) +
          "; convert it with `ffmpeg -i FILE -vn -c:a libvorbis NEW.ogg`"};
}

}  // namespace segue
