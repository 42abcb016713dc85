#pragma once

// Elements are built as a tree, so that user text cannot inject markup.

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "rules/board/drawing_layout.hpp"

namespace vedette::print {

using Element = pugi::xml_node;

struct Attribute {
  Attribute(const char* its_name, std::string_view text) : name(its_name), value(text) {}
  Attribute(const char* its_name, double number);

  const char* name;
  std::string value;
};

Element add(Element parent, const char* name, std::initializer_list<Attribute> attributes = {});
Element add_text(Element parent, DrawingPoint at, std::string_view text,
                 std::initializer_list<Attribute> attributes = {});

/// Path data for a line through the points.
std::string line_through(std::span<const DrawingPoint> points);
/// Truncates the text to that many characters, and adds "…" if any were cut.
std::string cut_to(std::size_t characters, std::string_view text);

/// Maps a board to page coordinates.
class Layout {
 public:
  /// A counter on a hex map is this wide, and other marks are in proportion.
  static constexpr double counter_size = 34;

  explicit Layout(const Board& board);

  const Board& board() const { return board_; }
  DrawingPoint size() const { return scaled(drawing_.size()); }
  DrawingPoint at(Spot spot) const { return scaled(drawing_.at(spot)); }
  double length(double units) const { return units * scale_; }
  /// Both return SVG path data.
  std::string outline_of(Hex hex) const;
  std::string outline_of(const Outline& outline) const;
  /// The hexside between two adjacent hexes.
  std::string side_between(Hex first, Hex second) const;

 private:
  DrawingPoint scaled(DrawingPoint point) const { return {point.x * scale_, point.y * scale_}; }

  const Board& board_;
  DrawingLayout drawing_;
  double scale_;
};

}  // namespace vedette::print
