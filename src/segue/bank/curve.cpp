#include "segue/bank/curve.hpp"

#include <algorithm>
#include <cmath>

namespace segue {

float Curve::valueFor(const Facts& facts, bool inOctaves) const {
  const auto found = points.empty() ? facts.end() : facts.find(fact);
  const double* number = found != facts.end() ? std::get_if<double>(&found->second.variant()) : nullptr;
  if (number == nullptr || std::isnan(*number)) return withoutFact;

  const auto next = std::ranges::upper_bound(points, *number, {}, &Point::fact);
  if (next == points.begin()) return next->value;
  const Point& before = *(next - 1);
  if (next == points.end()) return before.value;
  const double share = (*number - before.fact) / (next->fact - before.fact);
  return static_cast<float>(inOctaves ? before.value * std::pow(double{next->value} / before.value, share)
                                      : std::lerp(double{before.value}, double{next->value}, share));
}

}  // namespace segue
