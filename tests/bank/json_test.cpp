#include "segue/json/json.hpp"

#include <doctest/doctest.h>

#include <string>

#include "segue/base/limits.hpp"

namespace segue {
namespace {

using namespace std::string_literals;

std::string errorIn(const std::string& text) {
  const Result<Json> json = parseJson(text, "a.json");
  return json ? "" : json.failure().cause;
}

TEST_CASE("json: each value knows its bytes") {
  const std::string text = "\xEF\xBB\xBF{ /* , */ \"a\" // :\r\n : -1.5e1,\"b\":[true,null,7],\"c\": \"\\u00e9\"}";
  const Result<Json> json = parseJson(text, "a.json");
  REQUIRE(json);
  const auto written = [&](const Json& value) { return text.substr(value.begin, value.end - value.begin); };
  CHECK(written(*json) == text.substr(3));
  CHECK(written(json->items[0]) == "-1.5e1");
  CHECK(json->items[0].number == -15);
  CHECK(text.substr(json->items[0].keyBegin, 3) == "\"a\"");
  CHECK(written(json->items[1]) == "[true,null,7]");
  CHECK(written(json->items[1].items[2]) == "7");
  CHECK(json->items[2].text == "é");
  CHECK(parseJson("42", "")->number == 42);
  CHECK(parseJson("42 ", "")->number == 42);
}

TEST_CASE("json: text survives being written and read") {
  const std::string text = "a\"b\\c\n\x01é</script>";
  CHECK(parseJson(toJsonString(text), "")->text == text);
}

TEST_CASE("json: common slips are named, at their line and column") {
  CHECK(errorIn("{\n  \"a\": 1,\n}") == "a.json:2:9: a trailing comma; remove it");
  CHECK(errorIn("[1, // one\r\n\r\n 2, /* two */ ]") == "a.json:3:3: a trailing comma; remove it");
  CHECK(errorIn("{\"é\": 0,65}") == "a.json:1:8: a decimal comma; write numbers with a point, such as 0.5");
  CHECK(errorIn("\xEF\xBB\xBF[\"music\\map.ogg\"]") ==
        "a.json:1:8: a backslash starts an escape in JSON; write paths with /");
  CHECK(errorIn("[\"c:\\users\"]") == "a.json:1:5: a backslash starts an escape in JSON; write paths with /");
  CHECK(errorIn("{\"a\": 1\n \"b\": 2}") == "a.json:2:2: expected a comma or } before this text");
  CHECK(errorIn("[1 2]") == "a.json:1:4: expected a comma or ] before \"2\"");
  CHECK(errorIn("{\"a\" 1}") == "a.json:1:6: expected a colon before \"1\"");
  CHECK(errorIn("{a: 1}") == "a.json:1:2: expected a key in double quotes, not \"a\"");
  CHECK(errorIn("{\"a\": 1,, \"b\": 2}") == "a.json:1:9: expected a key in double quotes, not \",\"");
  CHECK(errorIn("{'a': 1}") == "a.json:1:2: text needs straight double quotes");
  CHECK(errorIn("{“a”: 1}") == "a.json:1:2: text needs straight double quotes");
  CHECK(errorIn("[\"a,\n\"b\"]") == "a.json:1:2: this text has no closing quote");
  CHECK(errorIn("[\"caf\xE9\"]") == "a.json:1:7: this text is not UTF-8; save the file as UTF-8");
  CHECK(errorIn("[\"é\ta\"]") == "a.json:1:4: a tab or other control character inside text");
  CHECK(errorIn(R"(["\ud83c\udfb5", "\ud83c!"])") == "a.json:1:18: this text has half of a \\u surrogate pair");
  CHECK(errorIn(R"([1 "é\"\ud83c\udfb5"])") == "a.json:1:4: expected a comma or ] before this text");
  CHECK(errorIn("[-01]") == "a.json:1:4: expected a comma or ] before \"1\"");
  CHECK(errorIn("[1] # no") == "a.json:1:5: a comment starts with //, not #");
  CHECK(errorIn("[1 /* ]") == "a.json:1:4: this comment is never closed");
  CHECK(errorIn("[1e999]") == "a.json:1:2: this number is too large");
  CHECK(errorIn("{}}") == "a.json:1:3: nothing may follow the last bracket, but \"}\" does");
  CHECK(errorIn("[True]").starts_with("a.json:1:2: expected a value"));
  CHECK(errorIn("{\"a\": [1,").starts_with("a.json:1:10: the file ends too soon"));
}

TEST_CASE("json: a file that is something else is called what it is") {
  CHECK(errorIn("") == "a.json:1:1: the file is empty");
  CHECK(errorIn("\xFF\xFE{\0}\0"s) == "a.json: the file is UTF-16; save it as UTF-8");
  CHECK(errorIn("\0{\0}"s) == "a.json: the file is UTF-16; save it as UTF-8");
  CHECK(errorIn(std::string(64, '\0')) == "a.json: the file holds zero bytes: it is damaged, or not text");
  CHECK(errorIn("<!DOCTYPE html><style>p {}</style>").starts_with("a.json:1:1: this is HTML"));
  CHECK(errorIn("version https://git-lfs.github.com/spec/v1").starts_with("a.json:1:1: this is a Git LFS pointer"));
}

TEST_CASE("json: no cut of a document is accepted, and each is placed") {
  const std::string text = R"({"a": [1.5, true, "x\n"], /* c */ "b": {"c": null}})";
  for (std::size_t size = 0; size < text.size(); ++size) CHECK(errorIn(text.substr(0, size)).starts_with("a.json:1:"));
}

TEST_CASE("json: limits") {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  CHECK(errorIn(nested(kMaxJsonDepth)) == "");
  CHECK(errorIn(nested(1000000)) == "a.json:1:65: nested deeper than the limit of 64 levels");
  CHECK(errorIn(std::string(kMaxJsonBytes + 1, ' ')) == "a.json: larger than the limit of 8 MB");
  std::string list = "[";
  for (std::size_t count = 0; count < kMaxJsonValues; ++count) list += "[],";
  CHECK(errorIn(list + "[]]").ends_with("more than the limit of 250000 values"));
}

}  // namespace
}  // namespace segue
