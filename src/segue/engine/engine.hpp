#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include "segue/base/job.hpp"
#include "segue/engine/engine_link.hpp"

namespace segue {

class Renderer;
class Stems;
struct Mailboxes;

/// Turns plans into samples. The `EngineLink` calls allocate and free, and keep everything that `render` touches alive.
/// `render` may run on another thread at the same time: it takes no lock, and neither allocates nor frees.
class Engine final : public EngineLink {
 public:
  /// Songs are opened, and large things freed, through `runJob`, or at once if there is none.
  explicit Engine(int sampleRate, std::function<void(Job)> runJob = {});
  ~Engine() override;

  void addFile(FileId id, Bytes bytes) override;
  void dropFile(FileId id) override;
  void addClip(ClipId id, Clip clip) override;
  void dropClip(ClipId id) override;
  void openPlayer(const PlayerSpec& spec) override;
  void setPlan(const Plan& plan) override;
  void send(const EffectCommand& command) override;
  std::optional<Report> pollReport() override;
  const EngineStatus& status() override;

  [[nodiscard]] int sampleRate() const { return sampleRate_; }

  /// Audio thread. The samples do not depend on how the frames are divided among calls.
  void render(float* interleavedStereo, std::size_t frames);
  /// The same, but it returns early after anything that the director may want to answer.
  Rendered renderUntilNews(float* interleavedStereo, std::size_t frames);

 private:
  struct Opening;

  void continueOpening(const std::shared_ptr<Opening>& opening);
  void afterOpeningStep(const std::shared_ptr<Opening>& opening, bool readable);
  template <typename Owners>
  void discard(Owners& owners, std::uint32_t id);

  int sampleRate_;
  std::function<void(Job)> runJob_;
  std::shared_ptr<Engine*> self_;  ///< Lets a job that outlives the engine find that out.
  std::unordered_map<FileId, std::shared_ptr<const Bytes>> files_;
  std::unordered_map<ClipId, std::shared_ptr<const Clip>> clips_;
  std::unordered_map<PlayerId, std::shared_ptr<Stems>> songs_;
  std::unordered_map<VoiceId, std::shared_ptr<const Clip>> voiceClips_;
  std::deque<Report> refusals_;  ///< The last words on what never reached the mixer.
  std::unique_ptr<Mailboxes> mailboxes_;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace segue
