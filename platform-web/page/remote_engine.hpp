#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>

#include "platform-web/page/host.hpp"
#include "platform-web/worklet/protocol.hpp"
#include "segue/engine/engine_link.hpp"

namespace segue::web {

/// Stands in the page for an engine at the far end of a port.
class RemoteEngine final : public EngineLink {
 public:
  explicit RemoteEngine(SeguePlatform platform) : platform_(platform) {}

  void addToFile(const FilePart& part, Bytes bytes) override;
  void setSeekIndex(AssetId file, Bytes index) override;
  void addClip(AssetId id, Clip clip) override;
  void unloadAsset(AssetId id) override { post(UnloadAsset{id}); }
  void openPlayer(const PlayerSpec& spec) override { post(spec); }
  void setPlan(const Plan& plan) override;
  void startVoice(const VoiceSpec& spec, const VoiceControls& controls) override { post(StartVoice{spec, controls}); }
  void controlVoice(VoiceId id, const VoiceControls& controls) override { post(ControlVoice{id, controls}); }
  std::optional<Report> pollReport() override;
  const EngineStatus& status() override { return status_; }

  void receiveReport(const Bytes& report);
  /// There is a new engine at the far end.
  void forgetReports();

 private:
  void post(const Call& call, std::span<const std::byte> asset = {});

  SeguePlatform platform_;
  EngineStatus status_;
  std::deque<Report> reports_;
  std::uint32_t attachmentsSent_ = 0;
};

}  // namespace segue::web
