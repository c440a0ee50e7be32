#include "tool/render/svg.hpp"

#include "tool/io/printable.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

std::string coordinate(double value) {
  const std::string text = withDecimals(value, 1);
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string attribute(std::string_view name, double value) {
  return std::string(name) + "=\"" + coordinate(value) + "\" ";
}

std::string escaped(std::string_view text) {
  std::string xml;
  for (const char letter : text) {
    if (letter == '&' || letter == '<' || letter == '>') {
      xml += "&#" + std::to_string(int{letter}) + ';';
    } else {
      xml += letter;
    }
  }
  return xml;
}

std::string_view firstLetters(std::string_view text, std::size_t count) {
  std::size_t bytes = 0;
  while (bytes < text.size() && letterCount(text.substr(0, bytes + 1)) <= count) ++bytes;
  return text.substr(0, bytes);
}

}  // namespace

void Svg::rect(Point corner, double width, double height, std::string_view style) {
  body_ += "<rect " + attribute("x", corner.x) + attribute("y", corner.y) + attribute("width", width) +
           attribute("height", height) + std::string(style) + "/>\n";
}

void Svg::line(Point from, Point to, std::string_view style) {
  body_ += "<line " + attribute("x1", from.x) + attribute("y1", from.y) + attribute("x2", to.x) +
           attribute("y2", to.y) + std::string(style) + "/>\n";
}

void Svg::polygon(const std::vector<Point>& corners, std::string_view style) {
  body_ += "<polygon points=\"";
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point& corner = corners[index];
    const bool isLevel =
        index > 0 && index + 1 < corners.size() && corners[index - 1].y == corner.y && corners[index + 1].y == corner.y;
    if (!isLevel) body_ += coordinate(corner.x) + ',' + coordinate(corner.y) + ' ';
  }
  body_ += "\" " + std::string(style) + "/>\n";
}

void Svg::text(Point baseline, std::string_view words, std::size_t maxLetters, std::string_view style) {
  body_ += "<text " + attribute("x", baseline.x) + attribute("y", baseline.y) + std::string(style) + '>';
  const std::string shown = printable(words);
  if (letterCount(shown) > maxLetters) {
    body_ += escaped(firstLetters(shown, maxLetters - 1)) + "&#8230;<title>" + escaped(shown) + "</title>";
  } else {
    body_ += escaped(shown);
  }
  body_ += "</text>\n";
}

std::string Svg::finish(double width, double height, std::string_view style) const {
  return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + attribute("width", width) + attribute("height", height) +
         "viewBox=\"0 0 " + coordinate(width) + ' ' + coordinate(height) + "\" " + std::string(style) + ">\n" +
         "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n" + body_ + "</svg>\n";
}

}  // namespace segue::tool
