#include "platform-web/page/remote_engine.hpp"

#include <cstring>

namespace segue::web {

void RemoteEngine::addFile(FileId id, Bytes bytes) { post(AddFile{id, bytes.size()}, std::as_bytes(std::span(bytes))); }

void RemoteEngine::addClip(ClipId id, Clip clip) {
  const auto samples = std::as_bytes(std::span(clip.samples));
  post(AddClip{id, samples.size(), clip.layout}, samples);
}

std::optional<Report> RemoteEngine::pollReport() {
  if (events_.empty()) return std::nullopt;
  const Report event = events_.front();
  events_.pop_front();
  return event;
}

void RemoteEngine::receiveReport(const Bytes& report) {
  std::memcpy(&status_, report.data(), sizeof status_);
  for (std::size_t offset = sizeof status_; offset < report.size(); offset += sizeof(Report)) {
    std::memcpy(&events_.emplace_back(), report.data() + offset, sizeof(Report));
  }
}

void RemoteEngine::forgetReports() {
  status_ = {};
  events_.clear();
}

void RemoteEngine::post(const Call& call, std::span<const std::byte> asset) {
  segue_host_post(platform_, &call, sizeof call, asset.data(), asset.size());
}

}  // namespace segue::web
