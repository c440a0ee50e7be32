#include "segue/settings/json_edit.hpp"

#include <cstddef>

namespace segue {
namespace {

/// What goes before a new member: a line break and the indent of the last one, or a space in a one-line object.
std::string separatorFor(std::string_view text, const Json& object) {
  const std::string_view body = text.substr(object.begin, object.end - object.begin);
  if (body.find_first_of("\r\n") == std::string_view::npos) return object.items.empty() ? "" : " ";
  std::string lineBreak = body.find('\r') != std::string_view::npos ? "\r\n" : "\n";
  if (object.items.empty()) return lineBreak + "  ";
  const std::size_t key = object.items.back().keyBegin;
  const std::size_t indent = text.find_last_not_of(" \t", key - 1) + 1;
  return lineBreak.append(text.substr(indent, key - indent));
}

}  // namespace

std::string withMember(std::string text, const Json& object, std::string_view key, std::string_view value) {
  if (const Json* old = object.find(key)) return text.replace(old->begin, old->end - old->begin, value);
  // After any comment that follows the last member, so that the comment stays with it.
  const std::size_t contentEnd = text.find_last_not_of(" \t\r\n", object.end - 2) + 1;
  text.insert(contentEnd, (separatorFor(text, object) + toJsonString(key) + ": ").append(value));
  if (!object.items.empty()) text.insert(object.items.back().end, ",");
  return text;
}

}  // namespace segue
