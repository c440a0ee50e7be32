#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "tool/build/build_plan.hpp"

namespace segue::tool {

/// Gives each product its master's path within `bankFolder`, with its codec's extension. A master from elsewhere goes
/// to `external`. No two names, those in `reserved` included, differ only in letter case.
void nameProducts(std::deque<Product>& products, std::string_view bankFolder, const std::vector<std::string>& reserved);

/// Such as `music/boss.0123456789abcdef.ogg`.
[[nodiscard]] std::string withHash(const std::string& name, const std::string& hash);

}  // namespace segue::tool
