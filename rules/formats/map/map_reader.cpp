#include "rules/formats/map/map_reader.hpp"

#include <charconv>
#include <set>

#include <fmt/core.h>

#include "rules/formats/map/drawing_reader.hpp"
#include "rules/formats/map/legend.hpp"
#include "rules/formats/map/numbering_reader.hpp"
#include "rules/formats/map/road_reader.hpp"
#include "rules/formats/map/table_reader.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// Restores a column's lost leading zero, if that is unambiguous. "3.1" is not: it may be 03.10.
std::string as_a_label(std::string_view written, const HexGrid& grid) {
  const std::size_t digits = grid.code_digits();
  std::string label(written);
  const std::size_t point = label.find('.');
  const bool has_a_point = point > 0 && point < label.size() && label.size() - point - 1 == digits;
  if (has_a_point) label.erase(point, 1);
  const bool has_lost_a_zero = digits == 2 && label.size() == 3 && !label.starts_with('0');
  return has_a_point || has_lost_a_zero ? fmt::format("{:0>{}}", label, 2 * digits) : label;
}

std::optional<Hex> parse_hex(std::string_view written, const TomlValue& source, const HexGrid& grid,
                             std::string_view subject) {
  if (grid.numbering) return parse_printed_label(written, source, grid, subject);
  const std::string label = as_a_label(trimmed(written), grid);
  const auto hex = grid.parse(label);
  const auto parts = parts_of(label, ".");
  if (parts.size() == 2 && is_digits(parts[0]) && is_digits(parts[1]) &&
      parts[1].size() < grid.code_digits()) {
    source.fault(fmt::format(
        R"({0} is at {1}, which could be "{2:0>{4}}{3:0>{4}}" or "{2:0>{4}}{3:0<{4}}", since a )"
        "number loses its last zeros; write one of those",
        subject, label, parts[0], parts[1], grid.code_digits()));
  } else if (!hex) {
    source.fault(fmt::format(
        "{} is at {}, which is not a hex; write the column and then the row, {} digits each, as "
        "in \"{}\"",
        subject, quote(written), grid.code_digits(), grid.label(grid.at(3, 4))));
  } else if (!grid.contains(*hex)) {
    source.fault(fmt::format("{} is at {}, but {}", subject, label, grid.edge_before(*hex)));
  } else {
    return hex;
  }
  return std::nullopt;
}

std::optional<Hex> read_column_and_row(const TomlValue& value, const HexGrid& grid,
                                       std::string_view subject) {
  const TomlValue table = value.table({"column", "row"});
  const auto column = table["column"].required("3").word();
  const auto row = table["row"].required("4").word();
  if (!column || !row) return std::nullopt;
  std::vector<ColumnAndRow> found;
  if (grid.numbering) {
    found = grid.numbering->hexes_in(*column, *row);
  } else if (const auto across = whole_number_in(*column, 1, grid.columns)) {
    if (const auto down = whole_number_in(*row, 1, grid.rows)) found.push_back({*across, *down});
  }
  if (found.size() == 1) return grid.at(found[0].column, found[0].row);
  value.fault(fmt::format("{} is in column {} and row {}, {}", subject, quote(*column), quote(*row),
                          found.empty()
                              ? "where this map has no hex; check them against its labels"
                              : "as a hex on each of two sheets is; give its whole label"));
  return std::nullopt;
}

void read_terrain(const TomlValue& table, const MovementCosts& movement_costs, HexMap& map) {
  for (const auto& [name, hexes] : table.entries()) {
    const auto terrain = name.tag(movement_costs.terrain, "terrain");
    for (const TomlValue& item : hexes.list()) {
      const auto hex = read_hex(item, map.grid, quote(name.key()));
      if (terrain && hex) map.terrain[map.grid.cell_of(*hex)].add(*terrain);
    }
  }
  for (TerrainSet& unlisted : map.terrain) {
    if (unlisted.empty()) unlisted.add(bare_ground);
  }
}

std::optional<std::int16_t> metres_in(const TomlValue& name) {
  const std::string& key = name.key();
  std::int16_t metres = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), metres);
  if (error == std::errc{} && end == key.data() + key.size() && std::abs(metres) <= most_metres) {
    return metres;
  }
  name.fault(fmt::format(
      R"({0} is not an elevation; use whole metres from -{1} to {1}, as in 100 = ["0304"])",
      quote(key), most_metres));
  return std::nullopt;
}

void read_elevation(const TomlValue& table, HexMap& map) {
  std::vector<bool> listed(map.grid.cell_count());
  for (const auto& [name, hexes] : table["elevation"].entries()) {
    const auto metres = metres_in(name);
    for (const TomlValue& item : hexes.list()) {
      const auto hex = read_hex(item, map.grid, "elevation " + quote(name.key()));
      if (!metres || !hex) continue;
      const std::size_t cell = map.grid.cell_of(*hex);
      if (listed[cell] && map.elevation[cell] != *metres) {
        item.fault(fmt::format("{} is already at {} metres; give each hex one elevation",
                               map.grid.label(*hex), map.elevation[cell]));
      }
      listed[cell] = true;
      map.elevation[cell] = *metres;
    }
  }
}

std::optional<std::pair<Hex, Hex>> read_hexside(const TomlValue& item, const HexGrid& grid) {
  const auto text = item.identifier();
  if (!text) return std::nullopt;
  const std::size_t slash = text->find('/');
  if (slash == std::string::npos) {
    item.fault(fmt::format(R"({} is not a hexside; name its two hexes, as in "{}/{}")",
                           quote(*text), grid.label(grid.at(3, 4)), grid.label(grid.at(3, 5))));
    return std::nullopt;
  }
  const auto first = parse_hex(text->substr(0, slash), item, grid, "a hexside");
  const auto second = parse_hex(text->substr(slash + 1), item, grid, "a hexside");
  if (!first || !second) return std::nullopt;
  if (adjacent(*first, *second)) return std::minmax(*first, *second);
  item.fault(fmt::format("{} is not next to {}; a hexside lies between two neighbours",
                         grid.label(*first), grid.label(*second)));
  return std::nullopt;
}

void read_hexsides(const TomlValue& table, const RuleSet& rules, HexMap& map) {
  std::vector<Hexside> hexsides;
  for (const auto& [name, items] : table.entries()) {
    const auto feature = name.one_of(rules.hexside_features, "hexside feature");
    std::set<std::pair<Hex, Hex>> sides;
    for (const TomlValue& item : items.list()) {
      const auto side = read_hexside(item, map.grid);
      if (!feature || !side || !sides.insert(*side).second) continue;
      hexsides.push_back({rules.hexside_features[*feature], side->first, side->second});
    }
  }
  map.set_hexsides(std::move(hexsides));
}

/// `right_rows` is enough to make a map pointy-topped.
Stagger read_stagger(const TomlValue& table) {
  const std::array<std::string, 2> tops{"flat", "pointy"};
  const std::array<std::string, 2> lines{"even", "odd"};
  const bool is_pointy =
      table["orientation"].one_of(tops, "orientation").value_or(table["right_rows"] ? 1 : 0) == 1;
  if (const TomlValue other = table[is_pointy ? "low_columns" : "right_rows"]) {
    other.fault(is_pointy ? "pointy-topped hexes are staggered by rows; use right_rows instead"
                          : "flat-topped hexes are staggered by columns; use low_columns instead");
  }
  const bool is_odd = table[is_pointy ? "right_rows" : "low_columns"].one_of(lines, "stagger") == 1;
  if (is_pointy) return is_odd ? Stagger::odd_rows : Stagger::even_rows;
  return is_odd ? Stagger::odd_columns : Stagger::even_columns;
}

/// A fallback for an invalid column or row count, so that the rest can still be checked: the
/// largest that keeps the label width that the file seems to use.
int stand_in_side(const TomlValue& table) {
  for (const auto& [name, hexes] : table["terrain"].entries()) {
    for (const TomlValue& item : hexes.list()) {
      if (item.as_shown().size() >= 6) return HexGrid::longest_side;
    }
  }
  return 99;
}

std::optional<HexMap> read_hex_map(const TomlValue& value, const RuleSet& rules) {
  const TomlValue table =
      value.table({"kind", "columns", "rows", "orientation", "low_columns", "right_rows",
                   "default_elevation", "terrain", "elevation", "hexsides", "drawing", "legend",
                   "picture", "roads", "elevation_blocks", "numbering"});
  const Drawing drawing(table);
  const auto read_side = [&](const TomlValue& count, const char* example, int drawn) {
    if (count || !table["drawing"])
      return count.required(example).integer(1, HexGrid::longest_side);
    return drawn > 0 ? std::optional<std::int64_t>(drawn) : std::nullopt;
  };
  const auto columns = read_side(table["columns"], "12", drawing.columns());
  const auto rows = read_side(table["rows"], "10", drawing.rows());
  const auto level = table["default_elevation"].integer(-most_metres, most_metres).value_or(0);
  const Stagger stagger = read_stagger(table);
  if (!table) return std::nullopt;
  const int unknown = columns && rows ? 0 : stand_in_side(table);

  HexMap map;
  map.grid = {static_cast<int>(columns.value_or(unknown)), static_cast<int>(rows.value_or(unknown)),
              stagger};
  if (table["numbering"]) {
    // With no numbering to read them by, every label in the file would be a fault too.
    map.grid.numbering = columns && rows ? read_numbering(table["numbering"], map.grid) : nullptr;
    if (!map.grid.numbering) return std::nullopt;
  }
  map.terrain.resize(map.grid.cell_count());
  map.elevation.assign(map.grid.cell_count(), static_cast<std::int16_t>(level));
  if (columns && rows) drawing.paint(rules.movement_costs.terrain, map);
  read_terrain(table["terrain"], rules.movement_costs, map);
  read_elevation(table, map);
  map.elevation_blocks = table["elevation_blocks"].boolean().value_or(false);
  read_hexsides(table["hexsides"], rules, map);
  read_roads(table, rules, map);
  return map;
}

}  // namespace

bool is_right_kind_of_map(const TomlValue& value, const RuleSet& rules) {
  const std::string wanted = rules.table ? "table" : "hex";
  const std::string kind = value["kind"].keyword().value_or(wanted);
  if (kind == wanted) return true;
  value["kind"].fault(fmt::format(R"({} is not played on a map of kind {}; use kind = "{}")",
                                  rules.name, quote(kind), wanted));
  return false;
}

std::optional<Board> read_map(const TomlValue& value, const Scenario& scenario) {
  const auto board_of = [](auto ground) {
    return ground ? std::optional(Board(std::move(*ground))) : std::nullopt;
  };
  return scenario.rules.table ? board_of(read_tabletop(value, scenario))
                              : board_of(read_hex_map(value, scenario.rules));
}

std::optional<Hex> read_hex(const TomlValue& value, const HexGrid& grid, std::string_view subject) {
  if (value.is_table()) return read_column_and_row(value, grid, subject);
  if (value.is_integer() && !grid.numbering) {
    const auto label = fmt::format("{:0>{}}", value.as_shown(), 2 * grid.code_digits());
    return parse_hex(label, value, grid, subject);
  }
  const auto label = value.is_number() ? value.as_shown() : value.identifier();
  return label ? parse_hex(*label, value, grid, subject) : std::nullopt;
}

std::optional<Spot> read_spot(const TomlValue& value, const Board& board,
                              std::string_view subject) {
  if (!board.is_table()) return read_hex(value, board.grid(), subject);
  const auto point = read_point(value, subject);
  if (!point || board.contains(*point)) return point;
  value.fault(fmt::format("{} is at {}, off the table, which is {} by {}; move it", subject,
                          label_of(*point), units_in(board.table().width),
                          board.text_of(board.table().depth)));
  return std::nullopt;
}

std::string example_spot(const Board& board) {
  return board.is_table() ? "[10, 4.5]" : quote(board.label({}));
}

}  // namespace vedette
