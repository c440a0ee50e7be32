#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "segue/audio_service.hpp"
#include "segue/json/json_writer.hpp"

namespace segue::bindings {

/// The key of the argument that comes before the others, such as the name in `playMusic(name, options)`.
inline constexpr std::string_view kSubject;

/// One call that a script's line or JavaScript is making: its arguments, its service, and where its answer goes.
///
/// A call has a subject if its row says so. The rest is KEY=VALUE words in a script, and one more argument in
/// JavaScript. They may be read in any order. A script reports a value that is of the wrong type, and a key that
/// nothing has read. Ranges are left to the service, which treats them as it would a C++ game's.
class Call {
 public:
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  [[nodiscard]] AudioService& audio() const { return audio_; }

  /// Each of these gives nothing if the key was left out.
  virtual std::optional<double> preciseNumber(std::string_view key) = 0;
  virtual std::optional<bool> truth(std::string_view key) = 0;
  virtual std::optional<std::string> text(std::string_view key) = 0;
  std::optional<float> number(std::string_view key) {
    const std::optional<double> precise = preciseNumber(key);
    return precise ? std::optional(static_cast<float>(*precise)) : std::nullopt;
  }
  /// A number that JavaScript may give within an object, as in `{position: {x, y}}`. A script has no objects.
  virtual std::optional<float> numberWithin(std::string_view /*object*/, std::string_view key) { return number(key); }
  /// `names` spells the enumerators, in their order.
  template <typename Enum>
  std::optional<Enum> choice(std::string_view key, std::span<const std::string_view> names) {
    const std::optional<std::string> given = text(key);
    if (!given) return std::nullopt;
    const auto found = std::ranges::find(names, *given);
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    onUnknownChoice(key, *given, names);
    return std::nullopt;
  }

  /// The subject, as text.
  std::string name() { return text(kSubject).value_or(""); }
  /// The subject, as a sound: JavaScript's handle, or the latest playing of the sound that a script names.
  virtual SoundHandle sound() = 0;

  /// A number that has a key in a script, but is a plain argument in JavaScript: `stopSounds(fadeMs)`.
  virtual std::optional<float> soleNumber(std::string_view key) = 0;
  /// All that follows the subject, as facts.
  virtual Facts facts() = 0;
  /// All that follows the subject, as names in the bank: a script's words, or an array.
  virtual std::vector<std::string> names() = 0;
  /// All that follows the subject, as JSON. `what` says what a script should have there.
  virtual std::string json(std::string_view what) = 0;
  /// Puts the volumes that the call gives for the bank's buses into `settings`. Read the other settings first. Gives
  /// every key that the call names, as settings.json spells them, or nothing if the call must not go ahead.
  virtual std::optional<SettingKeys> readBusVolumes(Settings& settings) = 0;

  /// What is written here is the method's result in JavaScript.
  [[nodiscard]] JsonWriter& answer() { return answer_; }
  /// Keeps the handle for a later call's `sound`.
  virtual void answerWithSound(SoundHandle sound) = 0;
  /// A saved state is the result and the subject in JavaScript. A script keeps it in the slot that its subject names.
  virtual void answerWithState(const std::string& text) { answer_.write(text); }
  virtual std::optional<std::string> state() { return name(); }

 protected:
  explicit Call(AudioService& audio, JsonWriter answer = JsonWriter()) : audio_(audio), answer_(std::move(answer)) {}
  ~Call() = default;

  virtual void onUnknownChoice(std::string_view key, std::string_view given,
                               std::span<const std::string_view> names) = 0;

 private:
  AudioService& audio_;
  JsonWriter answer_;
};

}  // namespace segue::bindings
