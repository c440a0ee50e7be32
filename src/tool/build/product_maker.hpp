#pragma once

#include <functional>
#include <string>

#include "tool/build/build_plan.hpp"

namespace segue::tool {

/// A hash of all that the product's bytes depend on.
[[nodiscard]] std::string recipeOf(const Product& product, double quality);

/// Is told the share that is done, from 0 to 1, and gives false to stop the work.
using ProgressListener = std::function<bool(double share)>;

/// The product's bytes. A failure starts with the path of the master concerned.
Result<std::string> makeProduct(const Product& product, double quality, const ProgressListener& goesOn);

}  // namespace segue::tool
