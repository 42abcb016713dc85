#include <cmath>
#include <set>

#include <fmt/core.h>

#include "rules/formats/import/conversion.hpp"
#include "rules/formats/map/table_reader.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// For a hill or structure that gets no height from the map or the rule set.
constexpr Length assumed_height = 2 * whole_length;

class TableConverter {
 public:
  TableConverter(const RuleSet& rules, double scale, DrawingPoint size)
      : rules_(rules), scale_(scale), corner_(on_table(size)) {}

  Conversion convert(const ForeignTable& table, TerrainMapping& mapping) && {
    conversion_.is_a_table = true;
    conversion_.left_out = table.left_out;
    for (const Shape& shape : table.shapes) add_shape(shape, mapping);
    for (AreaId id = 0; id < areas_.size(); ++id) stack(id);
    while (const auto id = find_support_cycle(areas_)) {
      areas_[*id].on.reset();
      ++conversion_.left_out[R"("on" properties that go round in a circle)"];
    }
    const LengthUnit unit = rules_.table->measure;
    conversion_.size = fmt::format("a table of {} by {}", units_in(corner_.x),
                                   Measure{units_in(corner_.y), unit}.text());
    conversion_.toml =
        fmt::format("[map]\nkind = \"table\"\nunit = \"{}\"\nwidth = {}\ndepth = {}\n",
                    length_unit_names().name(unit), units_in(corner_.x), units_in(corner_.y));
    for (const Area& area : areas_) conversion_.toml += area_table(area);
    return std::move(conversion_);
  }

 private:
  /// Rounded to a thousandth of a unit.
  Point on_table(DrawingPoint pixel) const {
    const auto length = [&](double pixels) { return std::llround(pixels * scale_ * 1000) * 10; };
    return {length(pixel.x), length(pixel.y)};
  }

  /// Empty if the shape cannot be an area.
  Outline outline_of(const Shape& shape) {
    Outline corners;
    for (const DrawingPoint pixel : shape.outline) {
      const bool is_near = std::abs(pixel.x) * scale_ <= longest_measure &&
                           std::abs(pixel.y) * scale_ <= longest_measure;
      if (!is_near) return leave_out(shape, "is off the table");
      corners.push_back(on_table(pixel));
    }
    if (corners.size() >= 3) corners = tidied(corners);
    if (corners.size() < 3) return leave_out(shape, "has no area");
    if (self_crossing(corners)) return leave_out(shape, "crosses itself");
    if (!box_around(corners).meets({{}, corner_})) return leave_out(shape, "is off the table");
    return corners;
  }

  Outline leave_out(const Shape& shape, std::string_view reason) {
    ++conversion_.left_out[fmt::format("{}, object {}, which {}", quote(shape.feature.label),
                                       printable(shape.number), reason)];
    return {};
  }

  std::string new_id(const Shape& shape, const std::string& terrain) {
    const std::string name(trimmed(shape.name));
    const bool is_fit = !name.empty() && name.size() <= 56 && printable(name) == name;
    const std::string stem = is_fit ? name : terrain.substr(0, 56);
    std::string id = stem;
    for (int count = 2; !ids_.insert(id).second; ++count) id = fmt::format("{}-{}", stem, count);
    return id;
  }

  void add_shape(const Shape& shape, TerrainMapping& mapping) {
    const Outline outline = outline_of(shape);
    const auto meaning =
        outline.empty() ? std::nullopt : conversion_.account_for(shape.feature, 1, mapping);
    if (!meaning) return;
    const Vocabulary<Terrain>& names = rules_.movement_costs.terrain;
    for (const std::string& name : names.names_in(meaning->terrain)) {
      Area area{new_id(shape, name), names.find(name).value(), outline, {}, 0, false, 0, {}};
      area.height = length_of(shape.height.value_or(0));
      if (area.height == 0 && needs_a_height(rules_, area.terrain)) {
        area.height = assumed_height;
        ++conversion_.placed[fmt::format(R"({} at a height of {}, for want of a "height" property)",
                                         name, units_in(assumed_height))];
      }
      areas_.push_back(std::move(area));
      shapes_.push_back(&shape);
    }
  }

  void stack(AreaId id) {
    const std::string& on = shapes_[id]->on;
    if (on.empty() || on == "0") return;
    for (AreaId below = 0; below < areas_.size(); ++below) {
      const bool is_named = shapes_[below]->name == on || shapes_[below]->number == on;
      if (below == id || !is_named || !outlines_meet(areas_[id].outline, areas_[below].outline)) {
        continue;
      }
      areas_[id].on = below;
      return;
    }
    ++conversion_.left_out[R"("on" properties that name no area underneath)"];
  }

  std::string area_table(const Area& area) const {
    std::string toml = fmt::format("\n[[map.area]]\nid = {}\nterrain = {}\n", toml_text(area.id),
                                   toml_text(rules_.movement_costs.terrain.name(area.terrain)));
    if (area.height > 0) toml += fmt::format("height = {}\n", units_in(area.height));
    if (area.on) toml += fmt::format("on = {}\n", toml_text(areas_[*area.on].id));
    std::vector<std::string> corners;
    corners.reserve(area.outline.size());
    for (const auto [x, y] : area.outline) {
      corners.push_back(fmt::format("[{}, {}]", units_in(x), units_in(y)));
    }
    return toml + toml_list("outline", corners);
  }

  const RuleSet& rules_;
  /// Table units per pixel.
  double scale_;
  Point corner_;
  std::vector<Area> areas_;
  /// By area.
  std::vector<const Shape*> shapes_;
  std::set<std::string> ids_;
  Conversion conversion_;
};

}  // namespace

Conversion convert(const ForeignTable& table, const RuleSet& rules, TerrainMapping& mapping,
                   const ImportSettings& settings, const std::string& where) {
  const double scale = settings.width ? *settings.width / table.size.x : 1 / table.tile_width;
  const auto fits = [&](double pixels) {
    return pixels * scale >= 0.01 && pixels * scale <= longest_measure;
  };
  if (!fits(table.size.x) || !fits(table.size.y)) {
    throw InputError(
        fmt::format("{}: the table would be {:.6g} by {:.6g}, and a side is from 0.01 to {}; give "
                    "another --width",
                    where, table.size.x * scale, table.size.y * scale, longest_measure));
  }
  return TableConverter(rules, scale, table.size).convert(table, mapping);
}

}  // namespace vedette
