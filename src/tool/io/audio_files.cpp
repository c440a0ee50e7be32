#include "tool/io/audio_files.hpp"

#include <algorithm>
#include <array>

#include "segue/base/limits.hpp"
#include "segue/decode/sniff.hpp"
#include "segue/decode/wav_header.hpp"
#include "system/files.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {

bool hasAudioExtension(std::string_view path) {
  constexpr std::array kExtensions{".wav", ".wave", ".bwf", ".rf64", ".flac", ".ogg", ".oga",  ".opus", ".mp3",
                                   ".mp2", ".mod",  ".xm",  ".s3m",  ".it",   ".aif", ".aiff", ".aifc", ".m4a",
                                   ".aac", ".wma",  ".caf", ".wv",   ".w64",  ".mid", ".midi"};
  const std::string lower = inLowerCase(path);
  return std::ranges::any_of(kExtensions, [&](const char* extension) { return lower.ends_with(extension); });
}

bool isAudioFile(const std::string& path) {
  std::error_code ignored;
  // A pipe can be read only once.
  if (!std::filesystem::is_regular_file(pathFromUtf8(path), ignored)) return false;
  if (hasAudioExtension(path)) return true;
  if (path.ends_with(".json") || path.ends_with(".jsonc")) return false;
  const Result<Bytes> bytes = readAudioFile(path);
  return bytes && sniff(*bytes);
}

Result<Bytes> readAudioFile(const std::string& path) { return readFile(path, kMaxFileBytes); }

bool isLossless(ByteView file) {
  const Result<SniffedFile> sniffed = sniff(file);
  if (!sniffed) return false;
  if (sniffed->container != Container::wav) return sniffed->container == Container::flac;
  return !readWavHeader(sniffed->wav).value_or(WavHeader{}).isCompressed();
}

}  // namespace segue::tool
