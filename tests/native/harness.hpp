// What the tests of real threads and files share.
#pragma once

#include <doctest/doctest.h>

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "segue/segue.hpp"

namespace segue::test::native {

inline constexpr int kRate = 48000;

/// Whether the condition comes true. It gives up only after far longer than a busy machine needs.
bool eventually(const std::function<bool()>& condition);

/// A folder that lasts as long as the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const;
  /// Empty if there is no such file.
  [[nodiscard]] std::string read(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;
  void write(std::string_view name, const Bytes& bytes) const;

 private:
  std::filesystem::path folder_;
};

/// A WAV file that holds one level, so that any sample tells which file is playing and how loud.
Bytes steadyFile(float level, double seconds = 1);

/// A game with a bank on disk. The screens "low" and "high" play tracks at 0.25 and 0.5; the sound "tick" is 0.125.
struct Game {
  Game();

  /// With the callbacks that fill the lists below.
  Options options();
  /// `eventually`, calling `update` as a game would.
  bool runUntil(const std::function<bool()>& condition);
  bool finishesLoading();
  /// Whether a problem with this text is reported.
  bool reports(std::string_view text);
  /// Renders a block, for a service from `openForMixer`, and gives its last sample.
  float nextLevel();
  /// Renders until the output has stayed at this level for a block.
  bool settlesAt(float level);
  [[nodiscard]] int count(EventType type) const;
  /// Every problem so far, a line each.
  [[nodiscard]] std::string allProblems() const;

  Scratch files;
  std::vector<Problem> problems;
  std::vector<Event> events;
  AudioService audio;
};

/// Holds other threads until it is opened.
class Latch {
 public:
  void wait();
  void open();
  [[nodiscard]] bool hasHeldAThread();

 private:
  std::mutex mutex_;
  std::condition_variable opened_;
  bool isOpen_ = false;
  bool hasHeld_ = false;
};

}  // namespace segue::test::native
