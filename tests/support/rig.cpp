#include "support/rig.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "segue/service/open_on.hpp"
#include "support/fake_platform.hpp"

namespace segue::test {

Rig::Rig(const std::string& bank, Files someFiles, RigOptions options)
    : files(std::move(someFiles)), block_(options.block) {
  writeBank(bank);
  Options open{
      .bank = "audio.json",
      .read =
          [this](const std::string& path) { return files.contains(path) ? std::optional(files[path]) : std::nullopt; },
      .onEvent = [this](const Event& event) { events.push_back(event); },
      .onProblem = [this](const Problem& problem) { problems.push_back(problem); },
      .seed = options.seed,
      .trackCacheBytes = options.trackCacheBytes,
      .soundCacheBytes = options.soundCacheBytes};
  if (options.world == World::offline) {
    audio = openOffline(std::move(open), options.rate);
    return;
  }
  auto platform = std::make_unique<FakePlatform>(options.rate, open.read);
  world = platform.get();
  audio = openOn(std::move(platform), std::move(open));
  if (options.world == World::untouched) return;
  world->answerSettings();
  world->finishAll();
}

void Rig::writeBank(const std::string& bank) {
  const bool hasLevel = bank.find("musicLevel") != std::string::npos;
  const std::string text = std::string(R"({"version": 1, )") + (hasLevel ? "" : R"("musicLevel": 1, )") + bank + "}";
  files["audio.json"] = Bytes(text.begin(), text.end());
}

void Rig::run(Frames frames) {
  for (const auto block = static_cast<Frames>(block_); frames > 0; frames -= block) {
    runWithoutUpdate(std::min(frames, block));
    audio.update();
  }
}

void Rig::runLive(Frames frames) {
  for (const auto block = static_cast<Frames>(block_); frames > 0; frames -= block) {
    if (world != nullptr) world->finishAll();
    run(std::min(frames, block));
  }
}

void Rig::runWithoutUpdate(Frames frames) {
  std::vector<float> samples(2 * block_);
  for (auto remaining = static_cast<std::size_t>(frames); remaining > 0;) {
    const std::size_t count = std::min(remaining, block_);
    audio.render(samples.data(), count);
    for (std::size_t frame = 0; frame < count; ++frame) {
      left_.push_back(samples[2 * frame]);
      right_.push_back(samples[2 * frame + 1]);
    }
    remaining -= count;
  }
}

Samples Rig::slice(const std::vector<float>& channel, Frames first, Frames end) {
  const Frames available = static_cast<Frames>(channel.size()) - kRenderDelayFrames;
  const float* begin = &channel.at(static_cast<std::size_t>(first + kRenderDelayFrames));
  return {begin, static_cast<std::size_t>(std::min(end, available) - first)};
}

Names Rig::names(EventType type) const {
  Names found;
  for (const Event& event : events) {
    if (event.type == type) found.push_back(event.track + event.sound);
  }
  return found;
}

std::vector<Frames> Rig::frames(EventType type) const {
  std::vector<Frames> found;
  for (const Event& event : events) {
    if (event.type == type) found.push_back(event.frame);
  }
  return found;
}

std::string Rig::problemText() const {
  std::string text;
  for (const Problem& problem : problems) text += problem.message + "\n";
  return text;
}

Frames firstMiscount(const Rig& rig, Frames first, Frames end, const std::function<Frames(Frames)>& expected) {
  for (Frames frame = first; frame < end; ++frame) {
    if (countOf(rig.leftAt(frame)) != expected(frame)) return frame;
  }
  return -1;
}

}  // namespace segue::test
