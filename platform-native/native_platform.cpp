#include "platform-native/native_platform.hpp"

#include <chrono>
#include <random>
#include <utility>

#include "platform-native/os/os.hpp"

namespace segue {
namespace {

constexpr std::chrono::milliseconds kPumpInterval(50);

}  // namespace

NativePlatform::NativePlatform(Options& options) : loader_(gate_, std::exchange(options.read, {}), options.hotReload) {
  director_.post(stopPreemptingOthers);
  if (!options.settings) settings_.emplace(gate_, options);
}

void NativePlatform::start(PlatformListener& listener) {
  gate_->open(listener);
  director_.repeat(kPumpInterval, [gate = gate_] { gate->complete({}); });
}

void NativePlatform::stop() {
  gate_->close();
  loader_.stop();
  director_.abandon();
  if (settings_) settings_->stop();
}

std::int64_t NativePlatform::nowMicroseconds() const {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

std::uint64_t NativePlatform::randomSeed() {
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>()(entropy);
}

std::function<void(Job)> NativePlatform::jobRunner() {
  return [this](Job job) { gate_->post(director_, [gate = gate_, job = std::move(job)] { gate->complete(job()); }); };
}

void NativePlatform::tellCore(std::function<void(PlatformListener&)> notice) {
  director_.post([gate = gate_, notice = std::move(notice)] { gate->enter(notice); });
}

}  // namespace segue
