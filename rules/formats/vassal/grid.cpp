#include "rules/formats/vassal/grid.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace vedette::vassal {
namespace {

int rounded(double value) {
  return static_cast<int>(std::floor(std::clamp(value, -1e8, 1e8) + 0.5));
}

bool is_odd(int number) {
  return number % 2 != 0;
}

}  // namespace

std::string Numerals::name_of(int number) const {
  constexpr int letters = 26;
  constexpr int most_repeats = 16;
  const int size = std::abs(number);
  const std::string sign = number < 0 ? "-" : "";
  if (!are_letters) return fmt::format("{}{:0{}}", sign, size, leading_zeros + 1);
  return sign + std::string(static_cast<std::size_t>(std::min(size / letters + 1, most_repeats)),
                            static_cast<char>('A' + size % letters));
}

std::string GridNumbering::pattern() const {
  return with_value(
      format, "gridLocation",
      is_row_first ? "$row$" + separator + "$column$" : "$column$" + separator + "$row$");
}

Pixel Grid::centre_of(Cell cell) const {
  const double u = x0 + cell.column * dx;
  const double v = y0 + cell.row * dy + (has_hexes && is_odd(cell.column) ? dy / 2 : 0);
  return is_sideways ? Pixel{v, u} : Pixel{u, v};
}

Cell Grid::cell_at(Pixel pixel) const {
  const auto [u, v] = is_sideways ? Pixel{pixel.y, pixel.x} : pixel;
  const auto nearest_in = [&, down = v](int column) {
    return Cell{column, rounded((down - y0 - (has_hexes && is_odd(column) ? dy / 2 : 0)) / dy)};
  };
  const auto distance_to = [&](Cell cell) {
    const Pixel centre = centre_of(cell);
    return std::hypot(centre.x - pixel.x, centre.y - pixel.y);
  };
  const int left = rounded((u - x0) / dx - 0.5);
  return std::ranges::min({nearest_in(left + 1), nearest_in(left)}, {}, distance_to);
}

Cell Grid::numbers_of(Cell cell, Pixel size) const {
  const GridNumbering& rule = numbering.value();
  // A hex grid divides by the other spacing than one would think, in both orientations.
  const int most_across = rounded(size.x / (has_hexes ? dy : dx));
  const int most_down = rounded(size.y / (has_hexes ? dx : dy));
  const bool columns_descend = is_sideways ? rule.descends_down : rule.descends_across;
  const bool rows_descend = is_sideways ? rule.descends_across : rule.descends_down;
  auto [column, row] = cell;
  if (columns_descend) column = (is_sideways ? most_down : most_across) - column;
  if (rows_descend) row = (is_sideways ? most_across : most_down) - row;
  if (has_hexes && rule.is_staggered && is_odd(cell.column)) row += rows_descend ? -1 : 1;
  if (rule.is_oblique) row += rule.is_staggered ? column / 2 : 1 - column / 2;
  return {column + rule.columns.offset, row + rule.rows.offset};
}

std::string Grid::label_of(Cell cell, Pixel size, const std::string& pattern) const {
  const auto [column, row] = numbers_of(cell, size);
  return with_value(with_value(pattern, "column", numbering.value().columns.name_of(column)), "row",
                    numbering.value().rows.name_of(row));
}

}  // namespace vedette::vassal
