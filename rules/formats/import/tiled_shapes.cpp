#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "rules/formats/import/tiled_map.hpp"
#include "rules/formats/import/tiled_names.hpp"
#include "rules/formats/map/table_reader.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr int corners_of_an_ellipse = 24;

/// XML marks an object's shape with an element, and JSON with a flag.
bool is_shaped(pugi::xml_node object, const char* shape) {
  return !object.child(shape).empty() || object.attribute(shape).as_bool();
}

/// A box with its shorter sides rounded into half circles.
std::vector<DrawingPoint> capsule(double width, double height) {
  constexpr int steps = corners_of_an_ellipse / 4;
  const double radius = std::min(width, height) / 2;
  std::vector<DrawingPoint> rim;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const DrawingPoint centre{quarter % 3 == 0 ? width - radius : radius,
                              quarter < 2 ? height - radius : radius};
    for (int step = 0; step <= steps; ++step) {
      const double angle = std::numbers::pi / 2 * (quarter * steps + step) / steps;
      rim.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
  }
  return rim;
}

/// An object, and the template that supplies whatever it leaves out.
struct TiledObject {
  const TiledDocument& document;
  pugi::xml_node node;
  pugi::xml_node pattern;

  pugi::xml_attribute attribute(const char* key) const {
    return node.attribute(key).empty() ? pattern.attribute(key) : node.attribute(key);
  }
  double number(const char* key) const {
    return document.number(node, key, decimal_in(pattern.attribute(key).value()).value_or(0));
  }
  std::string property(std::string_view name) const {
    const std::string own = property_of(node, name);
    return own.empty() ? property_of(pattern, name) : own;
  }
  bool is(const char* shape) const { return is_shaped(node, shape) || is_shaped(pattern, shape); }

  /// Null if it has an area.
  const char* why_it_is_no_area() const {
    if (is("point")) return "points, which have no area";
    if (is("polyline")) return "open lines, which have no area";
    if (is("text")) return "pieces of text";
    return attribute("gid").empty() ? nullptr : "tile objects; draw a polygon round each";
  }

  std::vector<DrawingPoint> polygon() const {
    const pugi::xml_node drawn = (is_shaped(node, "polygon") ? node : pattern).child("polygon");
    std::vector<DrawingPoint> corners;
    for (const std::string& pair : parts_of(drawn.attribute("points").value(), " ")) {
      const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
      const auto x = decimal_in(pair.substr(0, comma));
      const auto y = decimal_in(pair.substr(comma + 1));
      if (!x || !y || pair[comma] != ',') {
        document.refuse(node, fmt::format("a polygon has {} for a corner", quote(pair)));
      }
      corners.push_back({*x, *y});
    }
    return corners;
  }

  /// Relative to its own origin, before rotation.
  std::vector<DrawingPoint> corners() const {
    if (is("polygon")) return polygon();
    const double width = number("width");
    const double height = number("height");
    if (is("capsule")) return capsule(width, height);
    if (!is("ellipse")) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
    std::vector<DrawingPoint> rim;
    for (int index = 0; index < corners_of_an_ellipse; ++index) {
      const double angle = 2 * std::numbers::pi * index / corners_of_an_ellipse;
      rim.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
    }
    return rim;
  }

  std::vector<DrawingPoint> outline(DrawingPoint offset) const {
    const double angle = number("rotation") * std::numbers::pi / 180;
    const DrawingPoint origin{offset.x + number("x"), offset.y + number("y")};
    std::vector<DrawingPoint> placed = corners();
    for (DrawingPoint& corner : placed) {
      corner = {origin.x + corner.x * std::cos(angle) - corner.y * std::sin(angle),
                origin.y + corner.x * std::sin(angle) + corner.y * std::cos(angle)};
    }
    return placed;
  }
};

Shape shape_of(const TiledObject& object, const TiledMap::Layer& layer) {
  Shape shape{{},
              object.attribute("name").value(),
              object.node.attribute("id").value(),
              object.outline(layer.offset),
              {},
              object.property("on")};
  if (shape.outline.size() > most_corners) {
    object.document.refuse(object.node, fmt::format("the limit is {} corners", most_corners));
  }
  std::vector<std::string>& names = shape.feature.names;
  for (const pugi::xml_node source :
       {object.node, object.pattern, property_owner_of(layer.node, "terrain")}) {
    for (std::string& name : names_given_by(source)) names.push_back(std::move(name));
    if (!property_of(source, "terrain").empty()) break;
  }
  shape.feature.numbers = {"object:" + shape.number};
  shape.feature.label = names.empty() ? shape.feature.numbers[0] : names[0];
  std::string height = object.property("height");
  if (height.empty()) height = property_of(property_owner_of(layer.node, "height"), "height");
  if (height.empty()) return shape;
  shape.height = decimal_in(height);
  if (!shape.height || *shape.height < 0 || *shape.height > longest_measure) {
    object.document.refuse(object.node, fmt::format("the height {} should be a number from 0 to {}",
                                                    quote(height), longest_measure));
  }
  return shape;
}

DrawingPoint size_in_pixels(const TiledMap& map) {
  const TiledDocument& document = map.document();
  const auto count = [&](const char* key) {
    return static_cast<double>(document.integer(document.root(), key, 1, 1'000'000));
  };
  const DrawingPoint tile{count("tilewidth"), count("tileheight")};
  const DrawingPoint size{count("width") * tile.x, count("height") * tile.y};
  if (map.orientation() != "hexagonal") return size;
  const double side = std::max(document.number(document.root(), "hexsidelength", 0), 0.0);
  if (std::string_view(document.root().attribute("staggeraxis").value()) == "x") {
    return {(size.x + (count("width") - 1) * side + tile.x) / 2, size.y + tile.y / 2};
  }
  return {size.x + tile.x / 2, (size.y + (count("height") - 1) * side + tile.y) / 2};
}

void count_corners(const TiledObject& object, const Shape& shape, std::size_t& corners) {
  corners += shape.outline.size();
  if (corners <= most_corners_in_all) return;
  object.document.refuse(object.node,
                         fmt::format("the limit is {} corners in all", most_corners_in_all));
}

/// An infinite map's stated size is only its initial one, so shapes may lie outside it.
void grow_to_hold_shapes(ForeignTable& table) {
  DrawingPoint least;
  for (const Shape& shape : table.shapes) {
    for (const auto [x, y] : shape.outline) {
      least = {std::min(least.x, x), std::min(least.y, y)};
      table.size = {std::max(table.size.x, x), std::max(table.size.y, y)};
    }
  }
  table.size = {table.size.x - least.x, table.size.y - least.y};
  for (Shape& shape : table.shapes) {
    for (DrawingPoint& corner : shape.outline) corner = {corner.x - least.x, corner.y - least.y};
  }
}

}  // namespace

ForeignTable read_tiled_table(TiledMap& map) {
  const TiledDocument& document = map.document();
  ForeignTable table{size_in_pixels(map), document.number(document.root(), "tilewidth"), {}, {}};
  std::size_t corners = 0;
  for (const TiledMap::Layer& layer : map.layers(table.left_out)) {
    if (std::string_view(layer.node.name()) == "layer") {
      ++table.left_out["tile layers; a table takes only objects"];
    }
    for (const pugi::xml_node node : layer.node.children("object")) {
      const std::string path = node.attribute("template").value();
      const TiledDocument* pattern =
          path.empty() ? nullptr : map.open(path, "template", table.left_out);
      const TiledObject object{
          document, node, pattern != nullptr ? pattern->root().child("object") : pugi::xml_node()};
      if (!object.attribute("visible").as_bool(true)) {
        ++table.left_out["hidden objects; show them in Tiled to import them"];
      } else if (const char* reason = object.why_it_is_no_area()) {
        ++table.left_out[reason];
      } else if (table.shapes.size() == most_areas) {
        document.refuse(node, fmt::format("the limit is {} shapes", most_areas));
      } else {
        table.shapes.push_back(shape_of(object, layer));
        count_corners(object, table.shapes.back(), corners);
        if (!object.property("elevation").empty()) ++table.left_out[elevation_on_a_table];
      }
    }
  }
  if (map.is_infinite()) grow_to_hold_shapes(table);
  return table;
}

}  // namespace vedette
