#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

struct CsvRow {
  /// Where it starts, counted from 0.
  std::uint32_t line = 0;
  /// Trimmed, with a space for each line end.
  std::vector<std::string> cells;
  /// A quotation mark in it is never closed. No row is read after such a one.
  bool is_broken = false;
  /// Within its cells.
  std::uint32_t line_ends = 0;
};

/// A row keeps one more than this, for its reader to refuse.
inline constexpr std::size_t most_cells_in_a_row = 1024;

/// Calls `take` with each row that is not blank, until it gives false.
void read_csv(std::string_view text, char delimiter, const std::function<bool(CsvRow)>& take);

}  // namespace vedette
