#include "segue/director/transitions.hpp"

#include <algorithm>

#include "segue/bank/condition.hpp"
#include "segue/base/gain.hpp"

namespace segue {

static_assert(static_cast<Moment>(At::end) == Moment::loopEnd);

ResolvedTransition resolveTransition(const std::deque<TransitionRule>& transitions, const std::string& from,
                                     const std::string& to, const Transition& asked) {
  const auto rule = std::ranges::find_if(
      transitions, [&](const TransitionRule& each) { return admits(each.from, from) && admits(each.to, to); });
  Transition written = rule != transitions.end() ? rule->transition : Transition();
  if (asked.fadeMs) {
    written.fadeMs = asked.fadeMs;
    written.fadeOutMs = written.fadeInMs = std::nullopt;
  }
  const float fadeMs = written.fadeMs.value_or(kDefaultFadeMs);
  return {{.trigger = {static_cast<Moment>(asked.at.value_or(written.at.value_or(At::now)))},
           .fadesInFromSilence = asked.fadeInMs || written.fadeInMs,
           .fadeOutMs = safeDurationMs(asked.fadeOutMs.value_or(written.fadeOutMs.value_or(fadeMs))),
           .fadeInMs = safeDurationMs(asked.fadeInMs.value_or(written.fadeInMs.value_or(fadeMs))),
           .delayMs = safeDurationMs(asked.delayMs.value_or(written.delayMs.value_or(0)))},
          asked.via.value_or(written.via.value_or(""))};
}

}  // namespace segue
