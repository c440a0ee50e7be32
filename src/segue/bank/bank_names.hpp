#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank.hpp"

namespace segue {

enum class NameKind : std::uint8_t { music, track, sound, bus, channel, musicOrSound, group };

struct UnknownName {
  NameKind kind = NameKind::music;
  std::string name;
  std::string place;  ///< Such as `rules[3].play`.
};

/// Steps of a place such as `rules[3].play`.
[[nodiscard]] std::string placeOfMember(std::string_view parent, std::string_view key);
[[nodiscard]] std::string placeOfItem(std::string_view parent, std::size_t index);
/// Such as `channels.ambience.rules`, or plain `rules` for the game's music.
[[nodiscard]] std::string placeInChannel(std::string_view channel, std::string_view key);

using NameVisitor = std::function<void(NameKind kind, const std::string& name, const std::string& place)>;

/// Visits every use of a name, defined or not.
void forEachNameUse(const Bank& bank, const NameVisitor& visit);

[[nodiscard]] bool defines(const Bank& bank, NameKind kind, std::string_view name);

/// Every use of a name that the bank does not define.
[[nodiscard]] std::vector<UnknownName> findUnknownNames(const Bank& bank);

/// Such as `unknown sound "clik"; did you mean "click"?`.
[[nodiscard]] std::string describeUnknownName(const Bank& bank, NameKind kind, std::string_view name);

}  // namespace segue
