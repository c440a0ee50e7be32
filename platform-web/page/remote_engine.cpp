#include "platform-web/page/remote_engine.hpp"

#include <algorithm>

namespace segue::web {

void RemoteEngine::addToFile(const FilePart& part, Bytes bytes) {
  for (auto rest = std::as_bytes(std::span(bytes)); !rest.empty();) {
    const auto piece = rest.first(std::min(rest.size(), kMaxPartBytes));
    post(AddToFile{part, {attachmentsSent_++, piece.size()}}, piece);
    rest = rest.subspan(piece.size());
  }
}

void RemoteEngine::setSeekIndex(AssetId file, Bytes index) {
  post(SetSeekIndex{file, {attachmentsSent_++, index.size()}}, std::as_bytes(std::span(index)));
}

void RemoteEngine::addClip(AssetId id, Clip clip) {
  const auto samples = std::as_bytes(std::span(clip.samples));
  post(AddClip{id, {attachmentsSent_++, samples.size()}, clip.layout}, samples);
}

void RemoteEngine::setPlan(const Plan& plan) {
  Bytes message;
  MessageWriter write{message};
  write(Call(SetPlan()));
  carryPlan(plan, write);
  segue_host_post(platform_, message.data(), message.size(), nullptr, 0);
}

std::optional<Report> RemoteEngine::pollReport() {
  if (reports_.empty()) return std::nullopt;
  const Report report = reports_.front();
  reports_.pop_front();
  return report;
}

void RemoteEngine::receiveReport(const Bytes& report) {
  MessageReader read{report};
  carryStatus(status_, read);
  while (!read.bytes.empty()) read(reports_.emplace_back());
}

void RemoteEngine::forgetReports() {
  status_ = {};
  attachmentsSent_ = 0;
  reports_.clear();
}

void RemoteEngine::post(const Call& call, std::span<const std::byte> asset) {
  segue_host_post(platform_, &call, sizeof call, asset.data(), asset.size());
}

}  // namespace segue::web
