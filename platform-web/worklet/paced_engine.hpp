#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "platform-web/worklet/protocol.hpp"
#include "segue/engine/engine.hpp"

namespace segue::web {

/// An engine that has only the audio thread to live on. What would be a loader thread's work, copying assets in and
/// opening files, is done a little after each quantum. Plans do not wait for it, music does not wait for sounds, and a
/// voice waits only for its own file.
class PacedEngine {
 public:
  /// Copies the next bytes of an attachment that is still outside the module's memory.
  using TakeAttachment = std::function<void(std::uint32_t number, void* destination, std::size_t size)>;

  PacedEngine(int sampleRate, TakeAttachment takeAttachment);

  /// A `Call`, and what follows it.
  void receive(std::span<const std::uint8_t> message);
  void render(float* interleavedStereo, std::size_t frames);
  /// Does all the work that is waiting, however long it takes.
  void catchUp();
  /// Empty unless something has happened, or the last status has grown old. Valid until the next call.
  [[nodiscard]] std::span<const std::uint8_t> takeReport();

 private:
  /// Calls that are carried out in order, and what has been copied for the first.
  struct Queue {
    std::deque<Call> calls;
    Bytes bytes;
    std::vector<float> samples;
  };

  void enqueue(const Call& call);
  static void runNext(std::deque<Job>& jobs);
  /// Carries out waiting calls until `bytesLeft` have been copied.
  void workThrough(Queue& queue, std::size_t& bytesLeft);
  /// True once `into` has all of the attachment.
  template <typename Element>
  bool fill(std::vector<Element>& into, const Attachment& attachment, std::size_t& bytesLeft);
  bool finish(Queue& queue, std::size_t& bytesLeft);
  void startVoice(const StartVoice& start);
  void controlVoice(const ControlVoice& control);
  void startWaitingVoices();

  TakeAttachment takeAttachment_;
  std::deque<Job> jobs_;
  std::deque<Job> urgentJobs_;
  Engine engine_;
  Queue music_;
  Queue sounds_;
  std::map<AssetId, int> queuedCallsBySound_;
  std::vector<StartVoice> waitingVoices_;  ///< Their assets are still being copied in.
  Plan plan_;
  Frames framesSinceJob_ = 0;
  bool hasRunUrgentJob_ = false;  ///< Since the last quantum began.
  Frames framesSinceReport_ = kForever;
  std::uint32_t planReported_ = 0;
  Bytes report_;
};

}  // namespace segue::web
