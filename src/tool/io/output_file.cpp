#include "tool/io/output_file.hpp"

#include <algorithm>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "system/files.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

bool isDeviceOrPipe(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

}  // namespace

fs::path realPathOf(const std::string& path) {
  std::error_code error;
  const fs::path resolved = fs::weakly_canonical(fs::absolute(pathFromUtf8(path), error), error);
  return error ? pathFromUtf8(path) : resolved;
}

OutputFile::OutputFile(std::string path, Console& console)
    : path_(std::move(path)), console_(console), target_(pathFromUtf8(path_)) {
  std::error_code ignored;
  if (fs::is_directory(target_, ignored)) {
    fail("it is a folder");
    return;
  }
  if (!isDeviceOrPipe(target_)) {
    target_ = realPathOf(path_);  // So that a link to the output stays one.
    partial_ = target_.parent_path() / ("segue-" + std::to_string(std::random_device()()) + ".partial");
  }
  stream_.open(partial_.empty() ? target_ : partial_, std::ios::binary);
  checkStream();
}

OutputFile::~OutputFile() {
  stream_.close();
  std::error_code ignored;
  if (!partial_.empty()) fs::remove(partial_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  checkStream();
}

bool OutputFile::commit() {
  stream_.close();
  checkStream();
  if (failed_ || partial_.empty()) return good();
  std::error_code error;
  const fs::file_status old = fs::status(target_, error);
  if (fs::exists(old)) fs::permissions(partial_, old.permissions(), error);
  fs::rename(partial_, target_, error);
  if (error) fail(error.message());
  if (good()) partial_.clear();
  return good();
}

void OutputFile::checkStream() {
  if (!stream_) fail(std::generic_category().message(errno));
}

void OutputFile::fail(const std::string& cause) {
  if (!failed_) console_.error(path_ + ": cannot be written (" + cause + ")");
  failed_ = true;
}

bool writeWholeFile(const std::string& path, std::string_view bytes, Console& console) {
  if (!isDeviceOrPipe(pathFromUtf8(path))) {
    const Result<Bytes> old = readFile(path, bytes.size());
    if (old && std::string(old->begin(), old->end()) == bytes) return true;
  }
  OutputFile file(path, console);
  file.write(bytes);
  return file.commit();
}

bool wouldOverwrite(const std::string& output, const std::vector<std::string>& others, Console& console) {
  if (output.empty() || isDeviceOrPipe(pathFromUtf8(output))) return false;
  const fs::path target = realPathOf(output);
  const bool clashes = std::ranges::any_of(others, [&](const std::string& other) {
    std::error_code ignored;
    return !other.empty() && (realPathOf(other) == target || fs::equivalent(pathFromUtf8(other), target, ignored));
  });
  if (clashes) console.error(output + ": this run uses that file already; choose another to write");
  return clashes;
}

}  // namespace segue::tool
