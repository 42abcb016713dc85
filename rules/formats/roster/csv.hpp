#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

struct CsvRow {
  /// The line that it starts on, counted from 0.
  std::uint32_t line = 0;
  /// Trimmed, with each line break replaced by a space.
  std::vector<std::string> cells;
  /// It has an unclosed quotation mark. No later row is read.
  bool is_broken = false;
  /// The number of line breaks inside its cells.
  std::uint32_t line_ends = 0;
};

/// A longer row keeps one extra cell, so that its reader can detect and refuse it.
inline constexpr std::size_t most_cells_in_a_row = 1024;

/// Calls `take` with each row that is not blank, until it returns false.
void read_csv(std::string_view text, char delimiter, const std::function<bool(CsvRow)>& take);

}  // namespace vedette
