#include "segue/bank/rule_readers.hpp"

#include <cmath>
#include <utility>

#include "segue/base/text.hpp"

namespace segue {
namespace {

Condition never() { return {FactTest{}}; }

NumberRange readRange(const Field& field) {
  NumberRange range;
  if (!field.isObjectOf({"min", "max"})) return range;
  if (field.json().items.empty()) field.report(R"(a range needs "min", "max" or both)");
  range.min = field["min"].number(-HUGE_VAL, HUGE_VAL).value_or(range.min);
  range.max = field["max"].number(-HUGE_VAL, HUGE_VAL).value_or(range.max);
  if (range.min > range.max) field.report(R"("min" is above "max", so nothing matches)");
  return range;
}

FactTest readFactTest(const Field& field) {
  FactTest test{field.json().key, {}, {}};
  const std::vector<Field> choices = field.oneOrMore();
  if (choices.empty()) field.report("an empty list matches nothing");
  for (const Field& choice : choices) {
    const Json& json = choice.json();
    switch (json.type) {
      case JsonType::null:
        test.values.emplace_back();
        break;
      case JsonType::truth:
        test.values.emplace_back(json.truth);
        break;
      case JsonType::number:
        test.values.emplace_back(json.number);
        break;
      case JsonType::text:
        test.values.emplace_back(json.text);
        break;
      case JsonType::object:
        test.ranges.push_back(readRange(choice));
        break;
      case JsonType::list:
        choice.reportExpected("a value or a range");
        break;
    }
  }
  return test;
}

NameFilter readMusicFilter(const Field& field, bool mayBeMisspelt) {
  if (!field.present() && !mayBeMisspelt) return std::nullopt;
  std::vector<std::string> names;
  for (const Field& item : field.oneOrMore()) {
    if (auto name = item.is(JsonType::null) ? std::string() : item.name()) names.push_back(std::move(*name));
  }
  return names;
}

std::vector<std::string> readNames(const std::vector<Field>& fields) {
  std::vector<std::string> names;
  for (const Field& field : fields) {
    if (auto name = field.name()) names.push_back(std::move(*name));
  }
  return names;
}

/// Text may be a marker's name, and only the track can tell.
std::optional<std::string> readEnter(const Field& field) {
  if (field.is(JsonType::text)) return field.name();
  const std::optional<FilePoint> frames = field.point();
  return frames ? std::optional(formatNumber(frames->value)) : std::nullopt;
}

Rule readRule(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  const bool wellFormed =
      field.isObjectOf({"when", "play", "stop", "sound", "minPlayMs"}) && field.problemCount() == problemsBefore;
  Rule rule;
  rule.when = readCondition(field["when"], !wellFormed);
  rule.play = field["play"].name().value_or("");
  rule.stop = field["stop"].truth().value_or(rule.stop);
  rule.sound = field["sound"].name().value_or("");
  rule.minPlayMs = field["minPlayMs"].milliseconds().value_or(rule.minPlayMs);
  if (rule.stop && !rule.play.empty()) {
    field["stop"].report(R"(a rule cannot both "play" and "stop")");
    rule.stop = false;
  }
  return rule;
}

TransitionRule readTransition(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  const bool wellFormed =
      field.isObjectOf({"from", "to", "at", "fadeMs", "fadeOutMs", "fadeInMs", "delayMs", "via", "enter", "curve"}) &&
      field.problemCount() == problemsBefore;
  return {.from = readMusicFilter(field["from"], !wellFormed),
          .to = readMusicFilter(field["to"], !wellFormed),
          .transition = {.at = readAt(field["at"]),
                         .fadeMs = field["fadeMs"].milliseconds(),
                         .fadeOutMs = field["fadeOutMs"].milliseconds(),
                         .fadeInMs = field["fadeInMs"].milliseconds(),
                         .delayMs = field["delayMs"].milliseconds(),
                         .via = field["via"].name(),
                         .enter = readEnter(field["enter"]),
                         .curve = field["curve"].choice<FadeCurve>(kCurveNames)}};
}

}  // namespace

Condition readCondition(const Field& field, bool mayBeMisspelt) {
  if (!field.present() && mayBeMisspelt) return never();
  const std::size_t problemsBefore = field.problemCount();
  Condition condition;
  for (const Field& member : field.members()) condition.push_back(readFactTest(member));
  return field.problemCount() == problemsBefore ? condition : never();
}

std::optional<At> readAt(const Field& field) { return field.choice<At>(kAtNames); }

ChannelDefinition readRulesAndTransitions(const Field& field) {
  ChannelDefinition channel;
  for (const Field& rule : field["rules"].items()) channel.rules.push_back(readRule(rule));
  for (const Field& item : field["transitions"].items()) channel.transitions.push_back(readTransition(item));
  return channel;
}

std::optional<ChannelDefinition> readChannel(const Field& field) {
  if (!field.isObjectOf({"bus", "pausesWithGame", "rules", "transitions"})) return std::nullopt;
  ChannelDefinition channel = readRulesAndTransitions(field);
  channel.bus = field["bus"].name();
  channel.pausesWithGame = field["pausesWithGame"].truth();
  return channel;
}

std::optional<ButtonsDefinition> readButtons(const Field& field) {
  if (!field.isObjectOf({"sound", "screens"})) return std::nullopt;
  auto sound = field.required("sound").name();
  NameFilter screens;
  if (field["screens"].present()) screens = readNames(field["screens"].oneOrMore());
  if (!sound) return std::nullopt;
  return ButtonsDefinition{std::move(*sound), std::move(screens)};
}

}  // namespace segue
