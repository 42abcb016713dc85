#include "clients/print/svg.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::print {
namespace {

constexpr double hex_side = 32;
constexpr double longer_side_of_a_table = 1200;

double rounded(double number) {
  return std::round(number * 100) / 100;
}

/// XML has no way to write control characters, nor U+FFFE and U+FFFF.
std::string fit_for_xml(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  line = printable(line);
  for (const char* barred : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
    for (std::size_t at = 0; (at = line.find(barred, at)) != std::string::npos;) {
      line.replace(at, 3, "\ufffd");
    }
  }
  return line;
}

}  // namespace

Attribute::Attribute(const char* its_name, double number)
    : name(its_name), value(fmt::format("{}", rounded(number))) {}

Element add(Element parent, const char* name, std::initializer_list<Attribute> attributes) {
  Element element = parent.append_child(name);
  for (const Attribute& each : attributes) element.append_attribute(each.name) = each.value.c_str();
  return element;
}

Element add_text(Element parent, DrawingPoint at, std::string_view text,
                 std::initializer_list<Attribute> attributes) {
  Element element = add(parent, "text", attributes);
  element.prepend_attribute("y") = Attribute("y", at.y).value.c_str();
  element.prepend_attribute("x") = Attribute("x", at.x).value.c_str();
  element.text() = fit_for_xml(text).c_str();
  return element;
}

std::string line_through(std::span<const DrawingPoint> points) {
  std::string path;
  for (const auto [x, y] : points) {
    path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', rounded(x), rounded(y));
  }
  return path;
}

std::string cut_to(std::size_t characters, std::string_view text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool starts_one = !is_inside_a_character(text[index]);
    if (starts_one && characters-- == 0) return std::string(text.substr(0, index)) + "…";
  }
  return std::string(text);
}

Layout::Layout(const Board& board)
    : board_(board),
      drawing_(board),
      scale_(board.is_table()
                 ? longer_side_of_a_table / std::max(drawing_.size().x, drawing_.size().y)
                 : hex_side) {}

std::string Layout::outline_of(Hex hex) const {
  auto corners = drawing_.corners_of(hex);
  for (DrawingPoint& corner : corners) corner = scaled(corner);
  return line_through(corners) + 'Z';
}

std::string Layout::outline_of(const Outline& outline) const {
  std::vector<DrawingPoint> corners;
  corners.reserve(outline.size());
  for (const Point corner : outline) corners.push_back(at(corner));
  return line_through(corners) + 'Z';
}

std::string Layout::side_between(Hex first, Hex second) const {
  const DrawingPoint from = at(first);
  const DrawingPoint to = at(second);
  const DrawingPoint middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  constexpr double reach = 0.5 / std::numbers::sqrt3;
  const DrawingPoint along{(from.y - to.y) * reach, (to.x - from.x) * reach};
  return line_through(std::array<DrawingPoint, 2>{
      {{middle.x - along.x, middle.y - along.y}, {middle.x + along.x, middle.y + along.y}}});
}

}  // namespace vedette::print
