#include "rules/formats/map/drawing_reader.hpp"

#include <map>

#include <fmt/core.h>

#include "rules/formats/map/legend.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// Spaces are skipped, so that rows can be spaced out and staggered.
std::vector<std::pair<std::string, std::uint32_t>> signs_in(std::string_view line) {
  std::vector<std::pair<std::string, std::uint32_t>> signs;
  for (std::uint32_t offset = 0; !line.empty() && signs.size() <= HexGrid::longest_side; ++offset) {
    std::size_t length = 1;
    while (length < line.size() && is_inside_a_character(line[length])) {
      ++length;
    }
    if (!trimmed(line.substr(0, length)).empty())
      signs.emplace_back(line.substr(0, length), offset);
    line.remove_prefix(length);
  }
  return signs;
}

std::map<std::string, LegendEntry> read_legend(const TomlValue& table,
                                               const Vocabulary<Terrain>& terrain) {
  std::map<std::string, LegendEntry> legend{{".", {}}};
  for (const auto& [sign, value] : table.entries()) {
    const auto signs = signs_in(sign.key());
    if (signs.size() != 1) {
      sign.fault(fmt::format("{} is not one character; give each hex of a drawing just one",
                             quote(sign.key())));
    }
    const LegendEntry entry = read_legend_entry(value, terrain);
    if (signs.size() == 1) legend[signs[0].first] = entry;
  }
  return legend;
}

}  // namespace

Drawing::Drawing(const TomlValue& map) : drawing_(map["drawing"]), legend_(map["legend"]) {
  if (legend_ && !drawing_) legend_.fault(R"(a legend explains a "drawing"; add one to [map])");
  for (const TomlValue& item : drawing_.list()) {
    const std::string text = item.text(largest_file_bytes).value_or("");
    const std::vector<std::string_view> lines = lines_of(text);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      auto signs = signs_in(lines[index]);
      if (signs.empty()) continue;
      const TomlValue line = item.line_from_its_end(lines.size() - 1 - index);
      if (signs.size() > HexGrid::longest_side || rows() == HexGrid::longest_side) {
        line.fault(fmt::format("a drawing has at most {0} rows of {0}", HexGrid::longest_side));
        return;
      }
      rows_.push_back({line, std::move(signs)});
    }
  }
  if (drawing_ && rows_.empty()) drawing_.fault("this drawing is empty; give each row a line");
}

int Drawing::columns() const {
  std::map<std::size_t, int> rows_by_width;
  std::size_t usual = 0;
  for (const Row& row : rows_) {
    const int count = ++rows_by_width[row.signs.size()];
    if (count > rows_by_width[usual]) usual = row.signs.size();
  }
  return static_cast<int>(usual);
}

void Drawing::paint(const Vocabulary<Terrain>& terrain, HexMap& map) const {
  auto legend = read_legend(legend_, terrain);
  if (!rows_.empty() && rows() != map.grid.rows) {
    drawing_.fault(fmt::format("the drawing has {} rows, but the map has {}; make them agree",
                               rows(), map.grid.rows));
  }
  for (int row = 1; row <= std::min(rows(), map.grid.rows); ++row) {
    const auto& [line, signs] = rows_[static_cast<std::size_t>(row - 1)];
    if (std::cmp_not_equal(signs.size(), map.grid.columns)) {
      line.fault(fmt::format(R"(row {} has {} hexes, but the map has {} columns; use "." for a )"
                             "hex with nothing in it",
                             row, signs.size(), map.grid.columns));
    }
    int column = 0;
    for (const auto& [sign, offset] : signs) {
      const Hex hex = map.grid.at(++column, row);
      const auto [entry, is_unknown] = legend.try_emplace(sign);
      if (is_unknown) {
        line.further_along(offset).fault(
            fmt::format("{} is not in the legend; add a line such as {} = {} to [map.legend]",
                        quote(sign), quote(sign), quote(terrain.names.back())));
      }
      if (!map.grid.contains(hex)) continue;
      const std::size_t cell = map.grid.cell_of(hex);
      map.terrain[cell] = entry->second.terrain;
      map.elevation[cell] = entry->second.elevation.value_or(map.elevation[cell]);
    }
  }
}

}  // namespace vedette
