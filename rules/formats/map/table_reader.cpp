#include "rules/formats/map/table_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/length_parser.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

bool is_raised(const RuleSet& rules, Terrain terrain) {
  const auto* lines = std::get_if<LineRules>(&rules.sight);
  return (lines != nullptr ? lines->raised : std::get<GradedRules>(rules.sight).raised)
      .has(terrain);
}

class AreasReader {
 public:
  AreasReader(const Scenario& scenario, const Tabletop& table)
      : rules_(scenario.rules), lengths_(scenario), edges_{{}, {table.width, table.depth}} {}

  /// Returns no areas if any outline is faulty. Reports and breaks any cycle of `on` links.
  std::vector<Area> read(const TomlValue& list) && {
    const std::vector<TomlValue> items = at_most(most_areas, list);
    for (const TomlValue& item : items) read_area(item);
    for (AreaId id = 0; id < items.size(); ++id) read_support(items[id]["on"], id);
    while (const auto id = find_support_cycle(areas_)) {
      const AreaId below = std::exchange(areas_[*id].on, std::nullopt).value();
      items[*id]["on"].fault(
          fmt::format("{} stands on itself{}; name the area under it, or remove this line",
                      name_of(*id), below == id ? "" : ", by way of " + name_of(below)));
    }
    const auto is_faulty = [](const Area& area) { return area.outline.empty(); };
    return std::ranges::any_of(areas_, is_faulty) ? std::vector<Area>() : std::move(areas_);
  }

 private:
  std::string name_of(AreaId id) const { return "area " + quote(ids_[id]); }

  void read_area(const TomlValue& item) {
    const TomlValue table = item.table({"id", "terrain", "height", "on", "outline"});
    const auto id = static_cast<AreaId>(areas_.size());
    Area& area = areas_.emplace_back();
    area.id = table["id"].identifier().value_or(fmt::format("#{}", id + 1));
    if (std::ranges::count(ids_, area.id) > 0) {
      table["id"].fault(
          fmt::format("there is already an area {}; give each its own id", quote(area.id)));
    }
    ids_.push_back(area.id);
    const auto terrain =
        table["terrain"].required(R"("woods")").tag(rules_.movement_costs.terrain, "terrain");
    area.terrain = terrain.value_or(bare_ground);
    area.raised = terrain && is_raised(rules_, *terrain);
    const std::map<Terrain, Length>& heights = rules_.table->heights;
    const Length usual_height = heights.contains(area.terrain) ? heights.at(area.terrain) : 0;
    if (terrain && !table["height"] && needs_a_height(rules_, *terrain)) {
      table.fault(fmt::format("{} is a {}, and has no height; add a line such as height = 2",
                              name_of(id), rules_.movement_costs.terrain.name(*terrain)));
    }
    area.height = lengths_.length(table["height"], area.raised).value_or(usual_height);
    area.outline = read_outline(table["outline"].required("[[1, 1], [5, 1], [3, 4]]"), name_of(id));
  }

  Outline read_outline(const TomlValue& list, const std::string& name) {
    const std::vector<TomlValue> items = list.list();
    Outline corners;
    for (const TomlValue& item : items) {
      const auto corner = read_point(item, "a corner of " + name);
      if (!corner) return {};
      corners.push_back(*corner);
    }
    if (!list) return {};
    if (corners.size() > most_corners) {
      list.fault(
          fmt::format("{} has {} corners; simplify it to {}", name, corners.size(), most_corners));
      return {};
    }
    const std::size_t earlier = std::exchange(corners_read_, corners_read_ + corners.size());
    if (corners_read_ > most_corners_in_all && !list.is_stored()) {
      if (earlier <= most_corners_in_all) {
        list.fault(fmt::format("{} takes the table over {} corners in all; simplify the outlines",
                               name, most_corners_in_all));
      }
      return {};
    }
    corners = tidied(corners);
    if (corners.size() < 3) {
      list.fault(fmt::format(
          "the outline of {} has no area; give three or more corners that are not in a line",
          name));
    } else if (const auto start = self_crossing(corners)) {
      list.fault(
          fmt::format("the outline of {} crosses itself, on the edge from {}; list its corners in "
                      "order round it",
                      name, label_of(*start)));
    } else if (!box_around(corners).meets(edges_)) {
      list.fault(fmt::format("{} is off the table, which ends at {}; move it", name,
                             label_of(edges_.most)));
    } else {
      return corners;
    }
    return {};
  }

  void read_support(const TomlValue& on, AreaId id) {
    const auto name = on.identifier();
    if (!name) return;
    const auto found = std::ranges::find(ids_, *name);
    if (found == ids_.end()) {
      on.fault_unknown(*name, ids_, "area");
      return;
    }
    const auto below = static_cast<AreaId>(found - ids_.begin());
    areas_[id].on = below;
    const Outline& upper = areas_[id].outline;
    const Outline& lower = areas_[below].outline;
    if (upper.empty() || lower.empty() || outlines_meet(upper, lower)) return;
    on.fault(fmt::format("{} is nowhere over {}; move it, or remove this line", name_of(id),
                         name_of(below)));
  }

  const RuleSet& rules_;
  LengthParser lengths_;
  Box edges_;
  std::vector<Area> areas_;
  std::size_t corners_read_ = 0;
  std::vector<std::string> ids_;
};

}  // namespace

bool needs_a_height(const RuleSet& rules, Terrain terrain) {
  return is_raised(rules, terrain) && !rules.table.value().heights.contains(terrain);
}

std::optional<Tabletop> read_tabletop(const TomlValue& value, const Scenario& scenario) {
  const TomlValue keys =
      value.table({"kind", "width", "depth", "unit", "ground_scale", "area", "picture"});
  const LengthParser lengths(scenario);
  const auto width = lengths.length(keys["width"].required("72"), true);
  const auto depth = lengths.length(keys["depth"].required("48"), true);
  if (!keys) return std::nullopt;

  const Scale scale = scenario.scale.value();
  Tabletop table;
  table.width = width.value_or(length_of(longest_measure));
  table.depth = depth.value_or(length_of(longest_measure));
  table.unit = scale.unit;
  if (scale.ground_scale) {
    table.ground_scale = Measure{1, scale.unit}.text() + " = " + scale.ground_scale->text();
  }
  table.gauge = scenario.rules.table.value().gauge;
  table.lay(AreasReader(scenario, table).read(keys["area"]));
  return table;
}

std::optional<Point> read_point(const TomlValue& value, std::string_view subject) {
  if (!value) return std::nullopt;
  const std::vector<TomlValue> parts = value.list();
  if (!value.is_list() || parts.size() != 2 || !std::ranges::all_of(parts, &TomlValue::is_number)) {
    value.fault(fmt::format("{} is not at a point; write two numbers, as in [10, 4.5]", subject));
    return std::nullopt;
  }
  const double x = parts[0].as_number();
  const double y = parts[1].as_number();
  if (std::abs(x) <= longest_measure && std::abs(y) <= longest_measure) {
    return Point{length_of(x), length_of(y)};
  }
  value.fault(fmt::format("{} is at ({}, {}), which is off the table; move it", subject, x, y));
  return std::nullopt;
}

}  // namespace vedette
