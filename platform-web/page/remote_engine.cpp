#include "platform-web/page/remote_engine.hpp"

namespace segue::web {

void RemoteEngine::addFile(AssetId id, Bytes bytes) {
  post(AddFile{id, bytes.size()}, std::as_bytes(std::span(bytes)));
}

void RemoteEngine::addClip(AssetId id, Clip clip) {
  const auto samples = std::as_bytes(std::span(clip.samples));
  post(AddClip{id, samples.size(), clip.layout}, samples);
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
  reports_.clear();
}

void RemoteEngine::post(const Call& call, std::span<const std::byte> asset) {
  segue_host_post(platform_, &call, sizeof call, asset.data(), asset.size());
}

}  // namespace segue::web
