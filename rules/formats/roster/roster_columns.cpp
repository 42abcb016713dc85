#include "rules/formats/roster/roster_columns.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "rules/formats/roster/csv.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

struct KnownColumn {
  RosterColumn column;
  std::array<std::string_view, 4> other_headings;
};

constexpr std::array<KnownColumn, 33> known_columns{{
    {{"id", CellKind::text}, {"unitid"}},
    {{"side", CellKind::text}, {}},
    {{"at", CellKind::place}, {"hex", "position", "location", "place"}},
    {{"x", CellKind::coordinate}, {}},
    {{"y", CellKind::coordinate}, {}},
    {{"column", CellKind::half_of_a_label}, {}},
    {{"row", CellKind::half_of_a_label}, {}},
    {{"quantity", CellKind::quantity}, {"qty"}},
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
    {{"factors", CellKind::verbatim}, {"front", "frontfactors"}},
    {{"back_factors", CellKind::verbatim}, {"backfactors", "back", "reduced"}},
    {{"picture", CellKind::text}, {"image", "frontpicture", "frontimage"}},
    {{"back_picture", CellKind::text}, {"backpicture", "backimage"}},
    {{"face", CellKind::number}, {}},
    {{"tray", CellKind::flag}, {}},
    {{"notes", CellKind::unread}, {"note", "comment", "comments", "remarks"}},
}};

std::set<std::string_view> keys_among(const std::vector<std::string>& cells,
                                      const ColumnMatches& matches) {
  std::set<std::string_view> keys;
  for (const std::string& cell : cells) {
    if (const auto column = roster_column_called(cell, matches)) keys.insert(column->key);
  }
  return keys;
}

std::vector<std::string> first_line_of(std::string_view text, char delimiter) {
  std::vector<std::string> cells;
  read_csv(text, delimiter, [&](CsvRow row) {
    if (row.line == 0) cells = std::move(row.cells);
    return false;
  });
  return cells;
}

}  // namespace

std::optional<RosterColumn> roster_column_called(std::string_view heading,
                                                 const ColumnMatches& matches) {
  const auto match = matches.empty() ? matches.end() : matches.find(folded(heading));
  if (match != matches.end()) heading = match->second;
  // A fast rejection, since this is called for every cell and few could be headings.
  if (heading.empty() || heading.size() > 20 || is_digits(heading)) return std::nullopt;
  std::string letters = folded(heading);
  std::erase(letters, '-');
  for (const auto& [column, others] : known_columns) {
    if (letters == column.key || (!letters.empty() && std::ranges::count(others, letters) > 0)) {
      return column;
    }
  }
  return std::nullopt;
}

std::string_view likely_key_for(std::string_view heading) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 13> likenesses{{
      {"side", "nation nationality country army faction force player owner team power"},
      {"quantity", "copies count number amount pieces counters"},
      {"column", "col hex-column hex-col"},
      {"row", "hex-row"},
      {"at", "start starts setup set-up start-hex setup-hex set-up-hex starting-hex deploy"},
      {"name", "designation title counter label description"},
      {"id", "code ref key counter-id"},
      {"formation", "division corps brigade parent group command"},
      {"type", "kind class branch arm"},
      {"strength", "combat cf cs sp attack steps"},
      {"movement", "ma mf mp speed movement-allowance"},
      {"factors", "values stats ratings"},
      {"arrives", "turn arrival entry entry-turn"},
  }};
  for (const auto& [key, headings] : likenesses) {
    if (std::ranges::count(parts_of(headings, " "), folded(heading)) > 0) return key;
  }
  return "";
}

std::vector<std::string> roster_column_keys() {
  std::vector<std::string> keys;
  keys.reserve(known_columns.size());
  for (const KnownColumn& known : known_columns) keys.emplace_back(known.column.key);
  return keys;
}

bool is_a_roster_header(const std::vector<std::string>& cells, const ColumnMatches& matches) {
  const std::set<std::string_view> keys = keys_among(cells, matches);
  const auto filled = std::ranges::count_if(cells, [](const auto& cell) { return !cell.empty(); });
  return (keys.size() >= 2 && std::cmp_greater(2 * keys.size(), filled)) ||
         ((keys.contains("id") || keys.contains("name")) &&
          (keys.contains("at") || keys.contains("zone") ||
           (keys.contains("column") && keys.contains("row"))));
}

std::optional<RosterLayout> find_roster_layout(std::string_view text,
                                               const ColumnMatches& matches) {
  std::optional<RosterLayout> best;
  std::size_t most_known = 0;
  for (auto& [layout, cells] : rows_near_the_top(text)) {
    layout.is_sure = is_a_roster_header(cells, matches);
    if (layout.is_sure) return layout;
    const std::size_t known = keys_among(cells, matches).size();
    if (known <= most_known) continue;
    most_known = known;
    best = layout;
  }
  return best;
}

std::vector<std::pair<RosterLayout, std::vector<std::string>>> rows_near_the_top(
    std::string_view text) {
  constexpr std::size_t longest_header = 16'384;
  std::vector<std::pair<RosterLayout, std::vector<std::string>>> rows;
  std::size_t offset = 0;
  for (std::uint32_t line = 0; line <= most_lines_above_a_header && offset < text.size(); ++line) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
      rows.emplace_back(RosterLayout{offset, line, delimiter},
                        first_line_of(text.substr(offset, longest_header), delimiter));
    }
    offset = std::min(text.find('\n', offset), text.size()) + 1;
  }
  return rows;
}

}  // namespace vedette
