#include "rules/formats/roster_columns.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "rules/formats/csv.hpp"
#include "rules/formats/plain_text.hpp"

namespace vedette {
namespace {

struct KnownColumn {
  RosterColumn column;
  std::array<std::string_view, 4> other_headings;
};

constexpr std::array<KnownColumn, 24> known_columns{{
    {{"id", CellKind::text}, {"unitid"}},
    {{"side", CellKind::text}, {}},
    {{"at", CellKind::place}, {"hex", "position", "location", "place"}},
    {{"x", CellKind::coordinate}, {}},
    {{"y", CellKind::coordinate}, {}},
    {{"name", CellKind::text}, {"unit", "unitname"}},
    {{"type", CellKind::text}, {"unittype"}},
    {{"formation", CellKind::text}, {}},
    {{"strength", CellKind::number}, {}},
    {{"movement", CellKind::number}, {"move"}},
    {{"traits", CellKind::words}, {"trait"}},
    {{"markers", CellKind::words}, {"marker"}},
    {{"top", CellKind::flag}, {}},
    {{"dummy", CellKind::flag}, {}},
    {{"zone", CellKind::text}, {}},
    {{"arrives", CellKind::number}, {}},
    {{"fire_range", CellKind::number}, {"firerange"}},
    {{"barrage_range", CellKind::number}, {"barragerange"}},
    {{"base", CellKind::number}, {}},
    {{"height", CellKind::number}, {}},
    {{"facing", CellKind::number}, {}},
    {{"awareness", CellKind::number}, {}},
    {{"patrol", CellKind::places}, {}},
    {{"notes", CellKind::unread}, {"note", "comment", "comments", "remarks"}},
}};

std::size_t known_headings_in(std::string_view text, char delimiter) {
  std::set<std::string_view> keys;
  read_csv(text, delimiter, [&](const CsvRow& row) {
    for (const std::string& cell : row.cells) {
      const auto column = row.line == 0 ? roster_column_called(cell) : std::nullopt;
      if (column) keys.insert(column->key);
    }
    return false;
  });
  return keys.size();
}

}  // namespace

std::optional<RosterColumn> roster_column_called(std::string_view heading) {
  std::string letters = folded(heading);
  std::erase(letters, '-');
  for (const auto& [column, others] : known_columns) {
    if (letters == column.key || (!letters.empty() && std::ranges::count(others, letters) > 0)) {
      return column;
    }
  }
  return std::nullopt;
}

std::vector<std::string> roster_column_keys() {
  std::vector<std::string> keys;
  keys.reserve(known_columns.size());
  for (const KnownColumn& known : known_columns) keys.emplace_back(known.column.key);
  return keys;
}

std::optional<RosterLayout> find_roster_layout(std::string_view text) {
  constexpr std::size_t longest_header = 16'384;
  std::optional<RosterLayout> best;
  std::size_t most_known = 0;
  std::size_t offset = 0;
  for (std::uint32_t line = 0; line <= most_lines_above_a_header && offset < text.size(); ++line) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
      const std::size_t known = known_headings_in(text.substr(offset, longest_header), delimiter);
      if (known <= most_known) continue;
      most_known = known;
      best = {offset, line, delimiter};
    }
    offset = std::min(text.find('\n', offset), text.size()) + 1;
  }
  return best;
}

}  // namespace vedette
