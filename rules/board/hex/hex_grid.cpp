#include "rules/board/hex/hex_grid.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::optional<int> number_in(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return number;
}

}  // namespace

std::string HexGrid::code(Hex hex) const {
  const std::size_t digits = code_digits();
  if (!contains(hex)) return fmt::format("{0:0{2}}{1:0{2}}", column_of(hex), row_of(hex), digits);
  // Not fmt: an order names dozens of hexes, and formatting would be a third of its cost.
  std::string text(2 * digits, '0');
  int number = column_of(hex) * (digits == 2 ? 100 : 1000) + row_of(hex);
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, number /= 10) {
    *digit = static_cast<char>('0' + number % 10);
  }
  return text;
}

std::string HexGrid::label(Hex hex) const {
  return numbering && contains(hex) ? numbering->label({column_of(hex), row_of(hex)}) : code(hex);
}

std::optional<Hex> HexGrid::parse(std::string_view code) const {
  if (code.size() != 2 * code_digits()) return std::nullopt;
  const auto column = number_in(code.substr(0, code_digits()));
  const auto row = number_in(code.substr(code_digits()));
  if (!column || !row) return std::nullopt;
  return at(*column, *row);
}

std::string HexGrid::edge_before(Hex hex) const {
  if (column_of(hex) > columns) return fmt::format("the map ends at column {}", columns);
  if (row_of(hex) > rows) return fmt::format("the map ends at row {}", rows);
  return fmt::format("the map starts at {}", code(at(1, 1)));
}

}  // namespace vedette
