#include "rules/formats/roster/roster_survey.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/roster/csv.hpp"
#include "rules/formats/roster/roster_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_samples = 4;
constexpr std::size_t rows_sampled = 200;
constexpr std::size_t longest_sample = 200;

/// The first row near the top that has nearly as many filled cells as any: titles have fewer.
RosterLayout first_full_row(std::string_view text) {
  std::vector<std::pair<RosterLayout, std::ptrdiff_t>> rows;
  for (const auto& [layout, cells] : rows_near_the_top(text))
    rows.emplace_back(layout, std::ssize(cells) - std::ranges::count(cells, ""));
  if (rows.empty()) return {};
  const auto fullest =
      *std::ranges::max_element(rows, {}, [](const auto& row) { return row.second; });
  return std::ranges::find_if(rows,
                              [&](const auto& row) {
                                return row.first.delimiter == fullest.first.delimiter &&
                                       4 * row.second >= 3 * fullest.second;
                              })
      ->first;
}

void add_samples(const CsvRow& row, std::vector<RosterSurvey::Column>& columns) {
  for (std::size_t index = 0; index < std::min(row.cells.size(), columns.size()); ++index) {
    const std::string& cell = row.cells[index];
    std::vector<std::string>& samples = columns[index].samples;
    if (!cell.empty() && cell.size() <= longest_sample && samples.size() < most_samples &&
        std::ranges::count(samples, cell) == 0)
      samples.push_back(cell);
  }
}

}  // namespace

RosterSurvey survey_roster(const SourceFile& source, const std::string& sheet) {
  RosterText roster = roster_text_in(source, sheet, {});
  const auto known = find_roster_layout(roster.text, {});
  const RosterLayout layout = known && known->is_sure ? *known : first_full_row(roster.text);
  RosterSurvey survey{{}, std::move(roster.sheets), std::move(roster.sheet)};
  std::size_t rows = 0;
  read_csv(std::string_view(roster.text).substr(layout.offset), layout.delimiter,
           [&](const CsvRow& row) {
             if (rows++ > 0) {
               add_samples(row, survey.columns);
               return rows < rows_sampled;
             }
             for (const std::string& heading : row.cells)
               survey.columns.push_back({heading, "", "", {}});
             return true;
           });
  std::erase_if(survey.columns, [](const auto& column) { return column.heading.empty(); });
  if (survey.columns.empty())
    throw InputError(
        printable(source.name) +
        ":1:1: this is empty; a roster has a row of headings, and a row for each unit");
  for (RosterSurvey::Column& column : survey.columns) {
    const auto ours =
        roster_column_called(column.heading.starts_with('#') ? "notes" : column.heading, {});
    if (ours) column.key = ours->key;
  }
  for (RosterSurvey::Column& column : survey.columns) {
    const std::string_view key = column.key.empty() ? likely_key_for(column.heading) : "";
    const auto has_it = [&](const auto& other) {
      return other.key == key || other.likely_key == key;
    };
    if (!key.empty() && std::ranges::none_of(survey.columns, has_it)) column.likely_key = key;
  }
  return survey;
}

}  // namespace vedette
