#pragma once

// Finds the header of a roster, and what each of its columns holds.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// `verbatim` is text that an apostrophe may guard from being read as a date.
enum class CellKind : std::uint8_t {
  text,
  verbatim,
  number,
  flag,
  words,
  place,
  places,
  coordinate,
  half_of_a_label,
  quantity,
  unread
};

struct RosterColumn {
  /// A key of `[[unit]]`, or one that only rosters have, such as "x" or "quantity".
  std::string_view key;
  CellKind kind = CellKind::unread;
};

/// For a roster's own headings, folded: which of our keys each stands for.
using ColumnMatches = std::map<std::string, std::string>;

/// Nothing if the heading is unknown.
std::optional<RosterColumn> roster_column_called(std::string_view heading,
                                                 const ColumnMatches& matches);
/// What an unknown heading may well mean, though not surely enough to go by unasked. Or empty.
std::string_view likely_key_for(std::string_view heading);
std::vector<std::string> roster_column_keys();

/// Whether most of the cells are known headings, or they include a name column and a place column.
bool is_a_roster_header(const std::vector<std::string>& cells, const ColumnMatches& matches);

struct RosterLayout {
  /// The header's position: its byte offset, and its line counted from 0.
  std::size_t offset = 0;
  std::uint32_t line = 0;
  char delimiter = ',';
  /// It is a header by `is_a_roster_header`.
  bool is_sure = false;
};

inline constexpr std::uint32_t most_lines_above_a_header = 50;

/// The first header, or else the row near the top that has the most known headings.
std::optional<RosterLayout> find_roster_layout(std::string_view text, const ColumnMatches& matches);

/// Each line that could be the header, with its cells under each delimiter.
std::vector<std::pair<RosterLayout, std::vector<std::string>>> rows_near_the_top(
    std::string_view text);

}  // namespace vedette
