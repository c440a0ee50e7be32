#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

#include "segue/base/job.hpp"
#include "segue/engine/engine_link.hpp"
#include "segue/engine/source.hpp"

namespace segue {

class ClipStream;
class Player;
class PlayerOpener;
class Renderer;
class Reverb;
class SpeedFilter;
struct Mailboxes;
struct SharedVoice;
class EncodedFile;

/// Turns plans into samples. This class is the half that allocates and frees: it owns all that the `Renderer` touches.
/// `render` may run on another thread at the same time as the other calls. It takes no lock, and never allocates.
class Engine final : public EngineLink {
 public:
  /// Players are opened through `runJob`, or at once if there is none. Voices that are decoded as they play are opened,
  /// and large things freed, through `runUrgentJob` if there is one. It should not keep them waiting behind players.
  explicit Engine(int sampleRate, std::function<void(Job)> runJob = {}, std::function<void(Job)> runUrgentJob = {});
  ~Engine() override;

  void addToFile(const FilePart& part, Bytes bytes) override;
  void setSeekIndex(AssetId file, Bytes index) override;
  void addClip(AssetId id, Clip clip) override;
  void unloadAsset(AssetId id) override;
  void openPlayer(const PlayerSpec& spec) override;
  void setPlan(const Plan& plan) override;
  void startVoice(const VoiceSpec& spec, const VoiceControls& controls) override;
  void controlVoice(VoiceId id, const VoiceControls& controls) override;
  std::optional<Report> pollReport() override;
  const EngineStatus& status() override;

  [[nodiscard]] int sampleRate() const { return sampleRate_; }

  /// Audio thread. The samples do not depend on how the frames are divided among calls.
  void render(float* interleavedStereo, std::size_t frames);
  /// The same, but it returns early after anything that the director may want to answer.
  Rendered renderUntilReport(float* interleavedStereo, std::size_t frames);

 private:
  void onPlayerOpened(const PlayerSpec& spec, std::shared_ptr<Player> player);
  void openNextVoice();
  void onVoiceOpened(std::shared_ptr<ClipStream> stream);
  void freeInJob(std::shared_ptr<const void> owner);

  int sampleRate_;
  std::function<void(Job)> runJob_;
  std::function<void(Job)> runUrgentJob_;
  std::unordered_map<AssetId, std::shared_ptr<EncodedFile>> files_;
  std::unordered_map<AssetId, std::shared_ptr<const Clip>> clips_;
  std::unordered_map<PlayerId, std::shared_ptr<Player>> players_;
  std::unordered_map<VoiceId, std::unique_ptr<SharedVoice>> voices_;
  std::deque<std::shared_ptr<Player>> extensions_;         ///< On their way to the audio thread, in order.
  std::deque<std::pair<VoiceId, FileView>> voicesToOpen_;  ///< The first is being opened.
  std::deque<Report> refusals_;  ///< The reports on players and voices that never reached the audio thread.
  std::unique_ptr<Reverb> reverb_;
  std::unique_ptr<const SpeedFilter> speedFilter_;
  std::unique_ptr<Mailboxes> mailboxes_;
  std::unique_ptr<Renderer> renderer_;
  std::unique_ptr<PlayerOpener> opener_;
  /// Lets a job that outlives the engine find that out.
  std::shared_ptr<Engine*> self_ = std::make_shared<Engine*>(this);
};

}  // namespace segue
