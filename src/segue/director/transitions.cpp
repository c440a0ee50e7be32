#include "segue/director/transitions.hpp"

#include <algorithm>

#include "segue/bank/condition.hpp"
#include "segue/base/gain.hpp"

namespace segue {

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
  const std::string enter = asked.enter.value_or(written.enter.value_or(""));
  const bool isSamePosition = enter == kSamePosition;
  return {{.trigger = {static_cast<Moment>(asked.at.value_or(written.at.value_or(At::now)))},
           .fadesInFromSilence = asked.fadeInMs || written.fadeInMs,
           .namesFadeOut = asked.fadeOutMs || written.fadeOutMs || written.fadeMs,
           .namesFadeIn = asked.fadeInMs || written.fadeInMs || written.fadeMs,
           .fadeOutMs = safeDurationMs(asked.fadeOutMs.value_or(written.fadeOutMs.value_or(fadeMs))),
           .fadeInMs = safeDurationMs(asked.fadeInMs.value_or(written.fadeInMs.value_or(fadeMs))),
           .curve =
               asked.curve.value_or(written.curve.value_or(isSamePosition ? FadeCurve::linear : FadeCurve::equalPower)),
           .delayMs = safeDurationMs(asked.delayMs.value_or(written.delayMs.value_or(0))),
           .entersAtSamePosition = isSamePosition},
          asked.via.value_or(written.via.value_or("")),
          isSamePosition ? "" : enter};
}

}  // namespace segue
