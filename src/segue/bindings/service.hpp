// What lies behind the C API's handle, and what the files of this folder share.
#pragma once

#include <any>
#include <cstddef>
#include <list>
#include <optional>
#include <unordered_map>
#include <utility>

#include "segue/audio_service.hpp"
#include "segue/bindings/call.hpp"
#include "segue/options.hpp"
#include "segue/segue.h"

namespace segue {

void writeFields(JsonWriter& json, const Event& event);
void writeFields(JsonWriter& json, const Problem& problem);

}  // namespace segue

namespace segue::bindings {

/// Finds a sound's handle by its id, so that neither C nor JavaScript has one to free.
class SoundNumbers {
 public:
  /// False if the sound was dropped.
  bool keep(const SoundHandle& handle);
  /// A handle that does nothing, if the number is stale or was never given.
  [[nodiscard]] SoundHandle find(segue_sound number) const;

 private:
  std::unordered_map<segue_sound, SoundHandle> handles_;
  std::size_t sweepAtSize_ = 0;
};

/// Null gives the defaults.
[[nodiscard]] Options toOptions(const segue_options* options);
[[nodiscard]] Settings toSettings(const segue_settings& settings);

/// Those that are plain values. The callbacks and `settings` are left to the caller.
[[nodiscard]] Options readOptions(Call& call);
/// Changes what the call gives. Its result is that of `Call::readBusVolumes`.
std::optional<SettingKeys> readSettings(Call& call, Settings& settings);

[[nodiscard]] std::optional<At> readAt(Call& call);
/// From a SEGUE_AT_ value.
[[nodiscard]] std::optional<At> toAt(int at);

[[nodiscard]] inline std::optional<double> toNumber(segue_number number) {
  return number.is_set != 0 ? std::optional(number.value) : std::nullopt;
}
[[nodiscard]] inline const char* textOrEmpty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace segue::bindings

struct segue_service {
  explicit segue_service(segue::AudioService service) : audio(std::move(service)) {}

  /// Where a query keeps what it has handed to C, until it is asked again. Each query has a type of its own for this.
  template <typename Answer>
  Answer& latestAnswer() {
    for (std::any& answer : answers) {
      if (auto* found = std::any_cast<Answer>(&answer)) return *found;
    }
    return answers.emplace_back().emplace<Answer>();
  }

  segue::AudioService audio;
  segue::bindings::SoundNumbers sounds;
  std::list<std::any> answers;
};
