#include "native/harness.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <random>
#include <thread>

#include "support/signals.hpp"
#include "system/files.hpp"

namespace segue::test::native {

namespace fs = std::filesystem;

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

Scratch::Scratch() : folder_(fs::temp_directory_path() / ("segue-test-" + std::to_string(std::random_device()()))) {
  fs::create_directory(folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return utf8FromPath(folder_ / pathFromUtf8(name)); }

bool Scratch::has(std::string_view name) const { return fs::exists(pathFromUtf8(path(name))); }

std::string Scratch::read(std::string_view name) const {
  const Result<Bytes> bytes = readFile(path(name), SIZE_MAX);
  return bytes ? std::string(bytes->begin(), bytes->end()) : "";
}

void Scratch::write(std::string_view name, std::string_view text) const {
  const fs::path file = pathFromUtf8(path(name));
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
}

void Scratch::write(std::string_view name, const Bytes& bytes) const {
  write(name, std::string(bytes.begin(), bytes.end()));
}

Bytes steadyFile(float level, double seconds) { return wavOf(constant(level, framesIn(seconds * 1000, kRate))); }

Game::Game() {
  files.write("low.wav", steadyFile(0.25F));
  files.write("high.wav", steadyFile(0.5F));
  files.write("tick.wav", steadyFile(0.125F, 0.1));
  files.write("audio.json", R"({
    "version": 1, "musicLevel": 1,
    "tracks": {"low": "low.wav", "high": "high.wav"},
    "sounds": {"tick": "tick.wav"},
    "rules": [{"when": {"screen": "low"}, "play": "low"}, {"when": {"screen": "high"}, "play": "high"}],
    "transitions": [{"fadeMs": 20}]
  })");
}

Options Game::options() {
  return {.bank = files.path("audio.json"),
          .settingsFile = files.path("settings.json"),
          .onEvent = [this](const Event& event) { events.push_back(event); },
          .onProblem = [this](const Problem& problem) { problems.push_back(problem); }};
}

bool Game::runUntil(const std::function<bool()>& condition) {
  return eventually([&] {
    audio.update();
    return condition();
  });
}

bool Game::finishesLoading() {
  return runUntil([&] { return audio.status() != Status::loading; });
}

bool Game::reports(std::string_view text) {
  const bool found = runUntil([&] { return allProblems().find(text) != std::string::npos; });
  if (!found) MESSAGE("the problems were: " << allProblems());
  return found;
}

namespace {

using Block = std::array<float, 2 * 256>;

Block renderBlock(AudioService& audio) {
  Block block{};
  audio.render(block.data(), block.size() / 2);
  return block;
}

}  // namespace

float Game::nextLevel() { return renderBlock(audio).back(); }

bool Game::settlesAt(float level) {
  return eventually([&] {
    return std::ranges::all_of(renderBlock(audio), [&](float sample) { return std::abs(sample - level) < 1e-5F; });
  });
}

int Game::count(EventType type) const { return static_cast<int>(std::ranges::count(events, type, &Event::type)); }

std::string Game::allProblems() const {
  std::string text;
  for (const Problem& problem : problems) text += problem.message + "\n";
  return text;
}

void Latch::wait() {
  std::unique_lock lock(mutex_);
  hasHeld_ = true;
  opened_.wait(lock, [this] { return isOpen_; });
}

void Latch::open() {
  const std::lock_guard lock(mutex_);
  isOpen_ = true;
  opened_.notify_all();
}

bool Latch::hasHeldAThread() {
  const std::lock_guard lock(mutex_);
  return hasHeld_;
}

}  // namespace segue::test::native
