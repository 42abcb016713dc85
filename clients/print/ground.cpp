#include "clients/print/ground.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "clients/print/terrain_style.hpp"

namespace vedette::print {
namespace {

std::string_view colour_of_hexside(std::string_view feature) {
  const auto is = [&](std::string_view word) {
    return feature.find(word) != std::string_view::npos;
  };
  if (is("river") || is("stream") || is("canal")) return "#3f7fb5";
  return is("ridge") || is("cliff") || is("wall") ? "#7a5420" : "#3d5e2e";
}

class GroundPainter {
 public:
  GroundPainter(Element parent, const Layout& layout, const MovementCosts& movement_costs,
                bool is_light)
      : layout_(layout),
        movement_costs_(movement_costs),
        patterns_(add(parent, "defs")),
        fills_(add(parent, "g", {{"opacity", is_light ? 0.35 : 1.0}})),
        lines_(add(parent, "g", {{"fill", "none"}, {"stroke-linecap", "round"}})),
        labels_(add(parent, "g", {{"font-size", 8}, {"fill", "#444"}, {"text-anchor", "middle"}})) {
  }

  std::vector<Swatch> paint() && {
    const Board& board = layout_.board();
    board.is_table() ? paint_table(board.table()) : paint_hexes(board.hexes());
    std::vector<Swatch> key;
    key.reserve(used_.size() + hexsides_.size());
    for (const auto& [terrain, fill] : used_)
      key.push_back({movement_costs_.terrain.name(terrain), fill});
    for (const std::string& name : hexsides_) {
      key.push_back({name + " (hexside)", std::string(colour_of_hexside(name))});
    }
    return key;
  }

 private:
  const std::string& fill_for(Terrain terrain) {
    const auto [found, is_new] = used_.try_emplace(terrain);
    if (!is_new) return found->second;
    const auto [fill, motif] = style_of(movement_costs_.terrain.name(terrain));
    if (motif.empty()) return found->second = fill;
    const std::string id = fmt::format("terrain{}", static_cast<int>(terrain));
    const Element pattern =
        add(patterns_, "pattern",
            {{"id", id}, {"width", 16}, {"height", 16}, {"patternUnits", "userSpaceOnUse"}});
    add(pattern, "rect", {{"width", 16}, {"height", 16}, {"fill", fill}});
    add(pattern, "path",
        {{"d", motif}, {"fill", "none"}, {"stroke", "#000"}, {"stroke-opacity", 0.3}});
    return found->second = "url(#" + id + ")";
  }

  /// Several kinds of terrain in one hex are drawn as concentric rings.
  void fill_hex(Hex hex, TerrainSet terrain) {
    const TerrainSet features = terrain - movement_costs_.road - TerrainSet{bare_ground};
    const auto names =
        movement_costs_.terrain.names_in(features.empty() ? TerrainSet{bare_ground} : features);
    const auto [x, y] = layout_.at(hex);
    double share = 1;
    for (const std::string& name : names) {
      const std::string& fill = fill_for(movement_costs_.terrain.find(name).value());
      if (&name == &names.front()) {
        add(fills_, "path", {{"d", layout_.outline_of(hex)}, {"fill", fill}});
      } else {
        share *= 0.7;
        add(fills_, "circle", {{"cx", x}, {"cy", y}, {"r", layout_.length(share)}, {"fill", fill}});
      }
    }
  }

  void paint_road(const HexMap& map, Hex hex) {
    std::string path = line_through(std::array{layout_.at(hex), layout_.at(hex)});
    for (const Hex way : std::span(hex_directions).first(3)) {
      if (!map.road_joins(hex, hex + way)) continue;
      path += line_through(std::array{layout_.at(hex), layout_.at(hex + way)});
    }
    const std::string& colour = used_[movement_costs_.road.first()] = style_of("road").fill;
    add(lines_, "path", {{"d", path}, {"stroke", colour}, {"stroke-width", 6}});
  }

  void paint_contours(const HexMap& map, Hex hex) {
    std::string path;
    for (const Hex way : hex_directions) {
      if (!map.grid.contains(hex + way) || map.elevation_at(hex + way) >= map.elevation_at(hex)) {
        continue;
      }
      path += layout_.side_between(hex, hex + way);
    }
    if (!path.empty())
      add(lines_, "path", {{"d", path}, {"stroke", "#9a7440"}, {"stroke-width", 2}});
  }

  void paint_hexes(const HexMap& map) {
    const auto [lowest, highest] = std::ranges::minmax(map.elevation);
    const Element grid = add(lines_, "g", {{"stroke", "#8a8570"}, {"stroke-width", 0.6}});
    for (std::size_t cell = 0; cell < map.grid.cell_count(); ++cell) {
      const Hex hex = map.grid.hex_of(cell);
      const auto [x, y] = layout_.at(hex);
      fill_hex(hex, map.terrain[cell]);
      add(grid, "path", {{"d", layout_.outline_of(hex)}});
      add_text(labels_, {x, y - 19}, map.grid.label(hex));
      if (layout_.board().terrain_at(hex).any_of(movement_costs_.road)) paint_road(map, hex);
      if (lowest == highest) continue;
      paint_contours(map, hex);
      add_text(labels_, {x, y + 25}, fmt::format("{} m", map.elevation[cell]),
               {{"fill", "#7a5420"}});
    }
    for (const auto& [feature, first, second] : map.hexsides()) {
      hexsides_.insert(feature);
      add(lines_, "path",
          {{"d", layout_.side_between(first, second)},
           {"stroke", colour_of_hexside(feature)},
           {"stroke-width", 5}});
    }
  }

  void paint_table(const Tabletop& table) {
    const auto [width, depth] = layout_.size();
    add(fills_, "rect", {{"width", width}, {"height", depth}, {"fill", fill_for(bare_ground)}});
    std::vector<const Area*> areas;
    for (const Area& area : table.areas()) areas.push_back(&area);
    std::ranges::sort(areas, {},
                      [](const Area* area) { return std::tuple(area->top, !area->raised, area); });
    for (const Area* area : areas) {
      const std::string outline = layout_.outline_of(area->outline);
      add(fills_, "path", {{"d", outline}, {"fill", fill_for(area->terrain)}});
      add(lines_, "path",
          {{"d", outline}, {"stroke", "#6b6350"}, {"stroke-width", area->raised ? 2 : 0.8}});
      const Box box = box_around(area->outline);
      const DrawingPoint foot = layout_.at(Point{(box.least.x + box.most.x) / 2, box.most.y});
      const std::string height = area->raised ? fmt::format(", {} high", units_in(area->top)) : "";
      add_text(labels_, {foot.x, foot.y + 10}, area->id + height, {{"font-size", 10}});
    }
    add(lines_, "rect",
        {{"width", width}, {"height", depth}, {"stroke", "#333"}, {"stroke-width", 2}});
  }

  const Layout& layout_;
  const MovementCosts& movement_costs_;
  Element patterns_;
  Element fills_;
  Element lines_;
  Element labels_;
  std::map<Terrain, std::string> used_;
  std::set<std::string> hexsides_;
};

}  // namespace

std::vector<Swatch> draw_ground(Element parent, const Layout& layout,
                                const MovementCosts& movement_costs, bool is_over_a_picture) {
  return GroundPainter(parent, layout, movement_costs, is_over_a_picture).paint();
}

}  // namespace vedette::print
