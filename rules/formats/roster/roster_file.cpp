#include "rules/formats/roster/roster_file.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "rules/formats/roster/cell_numbers.hpp"
#include "rules/formats/roster/csv.hpp"
#include "rules/formats/roster/roster_cells.hpp"
#include "rules/formats/roster/roster_text.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/scenario/scenario.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_cell = 20'000;

bool is_numeric(CellKind kind) {
  return kind == CellKind::number || kind == CellKind::coordinate;
}

std::string unknown_heading(const std::string& heading) {
  const std::string_view likely = likely_key_for(heading);
  return fmt::format(
      "unknown column {}, which a # before its heading would pass over; {}", quote(heading),
      likely.empty() ? suggestion_for(lower_case(heading), roster_column_keys())
                     : fmt::format(R"(to read it, give the roster columns = {{ {} = "{}" }})",
                                   toml_key(printable(heading)), likely));
}

class RosterTranslator {
 public:
  RosterTranslator(const std::string& name, const RosterSettings& settings, RosterLayout layout,
                   bool is_a_workbook)
      : settings_(settings), layout_(layout), habits_{settings.places, {}, is_a_workbook} {
    tables_.units.name = name;
  }

  RosterTables translate(std::string_view text) && {
    text.remove_prefix(layout_.offset);
    read_csv(text, layout_.delimiter, [&](const CsvRow& row) {
      survey(row);
      return true;
    });
    columns_.clear();
    if (decimal_marks_.size() == 1) habits_.decimal_mark = *decimal_marks_.begin();
    read_csv(text, layout_.delimiter, [&](const CsvRow& row) { return read_row(row); });
    if (unit_count_ == 0 && fault_count_ == 0) {
      fault({}, 0, "there are no units under this header; add a row for each");
    }
    return std::move(tables_);
  }

 private:
  bool starts_a_block(const CsvRow& row) const {
    return row.line == 0 || is_a_roster_header(row.cells, settings_.matches);
  }

  TextPosition position_of(const CsvRow& row, std::size_t column) const {
    return {0, layout_.line + row.line + 1, static_cast<std::uint32_t>(column + 1)};
  }

  void fault(const CsvRow& row, std::size_t column, std::string_view message) {
    if (++fault_count_ > most_faults) return;
    const TextPosition position = position_of(row, column);
    tables_.faults +=
        fmt::format("{}{}:{}:{}: {}", fault_count_ == 1 ? "" : "\n", printable(tables_.units.name),
                    position.line, position.column, message);
  }

  std::optional<std::size_t> index_of(std::string_view key) const {
    const auto found = std::ranges::find(columns_, key, &RosterColumn::key);
    if (found == columns_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - columns_.begin());
  }

  RosterColumn read_heading(const CsvRow& row, std::size_t index) {
    const std::string& heading = row.cells[index];
    const auto is_this = [&](const std::string& each) { return folded(each) == folded(heading); };
    const bool is_passed_over =
        heading.starts_with('#') && !settings_.matches.contains(folded(heading));
    if (is_passed_over || std::ranges::any_of(settings_.ignored, is_this)) return {};
    const auto column = roster_column_called(heading, settings_.matches);
    if (!column && !heading.empty()) fault(row, index, unknown_heading(heading));
    if (!column || column->kind == CellKind::unread) return {};
    const auto earlier = index_of(column->key);
    if (!earlier) return *column;
    fault(row, index,
          fmt::format("columns {} and {} both give {}; remove one", *earlier + 1, index + 1,
                      quote(column->key)));
    return {};
  }

  /// Returns whether they give each unit a place.
  bool check_place_columns(const CsvRow& row) {
    const bool has_a_point = index_of("x") || index_of("y");
    const bool has_halves = index_of("column") || index_of("row");
    if (!has_a_point && !has_halves) return index_of("at") || index_of("zone");
    const auto [first, second] = has_a_point ? std::pair("x", "y") : std::pair("column", "row");
    if (!index_of(first) || !index_of(second) || index_of("at") || (has_a_point && has_halves)) {
      fault(row, 0,
            fmt::format(
                R"(a place is in the column "at", or in both "{}" and "{}"; keep one or those)",
                first, second));
    } else if (has_a_point && !habits_.is_on_a_table()) {
      fault(
          row, 0,
          R"("x" and "y" are for a table; give each unit's hex in a column "at", or in "column" and "row")");
    } else if (has_halves && habits_.is_on_a_table()) {
      fault(row, 0, R"("column" and "row" are for hexes; give each unit's place in "x" and "y")");
    } else {
      return true;
    }
    return false;
  }

  void read_header(const CsvRow& row) {
    const std::size_t earlier_faults = fault_count_;
    headings_ = row.cells;
    columns_.clear();
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      columns_.push_back(read_heading(row, index));
    }
    const bool has_a_place = check_place_columns(row);
    if (!index_of("id") && !index_of("name")) fault(row, 0, R"(there is no column "id"; add one)");
    // Without these columns, every row would repeat the header's fault.
    is_header_usable_ =
        fault_count_ == earlier_faults || (has_a_place && (index_of("id") || index_of("name")) &&
                                           (index_of("side") || !settings_.side.empty()));
  }

  /// The first pass: collects whole-file facts, such as the decimal mark and the shortest row.
  void survey(const CsvRow& row) {
    if (starts_a_block(row)) {
      columns_.clear();
      for (const std::string& heading : row.cells) {
        columns_.push_back(
            roster_column_called(heading, settings_.matches).value_or(RosterColumn{}));
      }
      return;
    }
    fewest_cells_ = std::min(fewest_cells_, row.cells.size());
    for (std::size_t index = 0; index < std::min(row.cells.size(), columns_.size()); ++index) {
      if (!is_numeric(columns_[index].kind)) continue;
      if (const auto mark = decimal_mark_shown_by(row.cells[index])) decimal_marks_.insert(*mark);
    }
  }

  bool is_a_comment(const CsvRow& row) const {
    const bool is_alone = std::all_of(row.cells.begin() + 1, row.cells.end(),
                                      [](const std::string& cell) { return cell.empty(); });
    return row.cells[0].starts_with(is_alone ? "#" : "# ") &&
           (is_alone || columns_[0].kind != CellKind::unread);
  }

  /// Records a fault and returns true if the row may have been parsed differently than intended.
  bool is_in_doubt(const CsvRow& row) {
    const std::vector<std::string>& cells = row.cells;
    const bool is_overlong = cells.size() > std::max(headings_.size(), fewest_cells_);
    for (std::size_t index = 0; index < std::min(cells.size(), columns_.size()); ++index) {
      const std::string& cell = cells[index];
      const CellKind kind = columns_[index].kind;
      std::string doubt;
      if (kind != CellKind::unread && cell.size() > longest_cell) {
        doubt = fmt::format("a cell has at most {} bytes", longest_cell);
      } else if (index == 0 && kind != CellKind::unread && cell.starts_with('#')) {
        doubt =
            "this may be a comment or a unit; put a space after the # for a comment, or an "
            "apostrophe before it for a unit";
      } else if (row.line_ends > 0 && cells.size() > 2 &&
                 std::cmp_equal(std::ranges::count(cell, layout_.delimiter),
                                (cells.size() - 1) * row.line_ends)) {
        doubt = "this cell seems to have swallowed the rows below; close its quotation mark";
      } else if (is_overlong && layout_.delimiter == ',' && is_numeric(kind) && is_digits(cell) &&
                 is_digits(cells[index + 1])) {
        doubt = fmt::format(
            "this row has more cells than the others; if {},{} is one number, put "
            "quotation marks round it",
            cell, cells[index + 1]);
      }
      if (doubt.empty()) continue;
      fault(row, index, doubt);
      return true;
    }
    return false;
  }

  bool read_row(const CsvRow& row) {
    if (row.is_broken) {
      fault(row, row.cells.size(),
            "this cell opens a quotation mark, and does not end with one; close it, and double "
            "any within it");
    } else if (row.cells.size() > most_cells_in_a_row) {
      fault(row, 0, fmt::format("a row has at most {} cells", most_cells_in_a_row));
    } else if (starts_a_block(row)) {
      read_header(row);
    } else if (columns_.empty() || is_a_comment(row)) {
      return true;
    } else if (++unit_count_ <= most_counters && !is_in_doubt(row)) {
      read_unit(row);
    }
    if (unit_count_ > most_counters || tables_.units.toml.size() > 4 * largest_file_bytes) {
      fault(row, 0,
            fmt::format("a roster has at most {} units, with {} MiB of text among them",
                        most_counters, largest_file_bytes >> 20U));
      return false;
    }
    return fault_count_ < most_faults;
  }

  /// Empty for an empty cell, and after a fault.
  std::string value_at(const CsvRow& row, std::size_t index) {
    const std::string_view cell = index < row.cells.size() ? bare_cell(row.cells[index]) : "";
    if (cell.empty()) return "";
    if (index >= columns_.size() || headings_[index].empty()) {
      fault(row, index,
            fmt::format("{} is under no heading; give its column one, or put quotation marks "
                        "round any cell before it that has a {} in it",
                        quote(cell), quote(std::string(1, layout_.delimiter))));
      return "";
    }
    CellFormat habits = habits_;
    // In a comma-delimited file, assume that a point is not a thousands separator.
    if (decimal_marks_.empty() && layout_.delimiter == ',' && cell.find(',') == std::string::npos) {
      habits.decimal_mark = '.';
    }
    try {
      return toml_for_cell(cell, columns_[index].kind, habits);
    } catch (const CellFault& error) {
      fault(row, index, error.what());
      return "";
    }
  }

  /// A faulty cell is omitted and the unit is still written, so that its other faults are found. If
  /// that cell is its place, the unit is skipped.
  void read_unit(const CsvRow& row) {
    bool is_usable = is_header_usable_;
    std::vector<std::string> values;
    values.reserve(columns_.size());
    for (std::size_t index = 0; index < std::max(row.cells.size(), columns_.size()); ++index) {
      const std::size_t earlier_faults = fault_count_;
      values.push_back(value_at(row, index));
      const CellKind kind = index < columns_.size() ? columns_[index].kind : CellKind::unread;
      const bool is_needed =
          kind == CellKind::place || kind == CellKind::coordinate || kind == CellKind::unread;
      is_usable = is_usable && (fault_count_ == earlier_faults || !is_needed);
    }
    if (!is_usable) return;
    const auto quantity = index_of("quantity");
    const std::size_t copies =
        quantity && !values[*quantity].empty() ? std::stoul(values[*quantity]) : 1;
    unit_count_ += std::max<std::size_t>(copies, 1) - 1;
    for (std::size_t copy = 1;
         copy <= copies && tables_.units.toml.size() <= 4 * largest_file_bytes; ++copy)
      write_unit(row, values, copies > 1);
  }

  /// Copies are numbered on through the file, since several rows may have the same name.
  std::string numbered(const std::string& id) {
    if (id.empty()) return id;
    return fmt::format("{}-{}\"", id.substr(0, id.size() - 1), ++copies_[id]);
  }

  /// A place that is given in two columns, or an empty string.
  std::pair<std::string, std::size_t> place_in_two(const std::vector<std::string>& values) const {
    const auto x = index_of("x");
    const auto first = x ? x : index_of("column");
    if (!first) return {};
    std::vector<std::string> parts;
    for (const std::size_t index : {*first, index_of(x ? "y" : "row").value()}) {
      if (!values[index].empty())
        parts.push_back(x ? values[index]
                          : fmt::format("{} = {}", columns_[index].key, values[index]));
    }
    if (parts.empty()) return {};
    const std::string joined = fmt::to_string(fmt::join(parts, ", "));
    return {x ? "[" + joined + "]" : "{ " + joined + " }", *first};
  }

  void write_unit(const CsvRow& row, const std::vector<std::string>& values, bool is_a_copy) {
    const auto write = [&](std::string_view key, const std::string& value, std::size_t index) {
      if (value.empty()) return;
      tables_.units.toml += fmt::format("{} = {}\n", key, value);
      tables_.units.origins.push_back(position_of(row, index));
    };
    tables_.units.toml += "[[unit]]\n";
    tables_.units.origins.push_back(position_of(row, 0));
    const bool names_are_ids = !index_of("id") && !settings_.makes_no_ids;
    // With quantities, one name is likely to be on several rows.
    const bool is_numbered = is_a_copy || (names_are_ids && index_of("quantity"));
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const auto [key, kind] = columns_[index];
      const bool is_a_unit_key = kind != CellKind::unread && kind != CellKind::coordinate &&
                                 kind != CellKind::half_of_a_label && kind != CellKind::quantity;
      if (is_a_unit_key && key != "id") write(key, values[index], index);
      if (key == "id" || (key == "name" && names_are_ids))
        write("id", is_numbered ? numbered(values[index]) : values[index], index);
    }
    const auto [place, first_column] = place_in_two(values);
    write("at", place, first_column);
    const auto side = index_of("side");
    if (!settings_.side.empty() && (!side || values[*side].empty())) {
      write("side", toml_text(settings_.side), 0);
    }
  }

  const RosterSettings& settings_;
  RosterLayout layout_;
  CellFormat habits_;
  std::vector<std::string> headings_;
  std::vector<RosterColumn> columns_;
  std::set<char> decimal_marks_;
  std::map<std::string, std::size_t> copies_;
  std::size_t fewest_cells_ = most_cells_in_a_row;
  bool is_header_usable_ = true;
  std::size_t unit_count_ = 0;
  std::size_t fault_count_ = 0;
  RosterTables tables_;
};

}  // namespace

RosterTables translate_roster(const SourceFile& source, const RosterSettings& settings) try {
  const auto [text, sheet, sheets, rivals] =
      roster_text_in(source, settings.sheet, settings.matches);
  if (!rivals.empty()) {
    throw InputError(fmt::format(
        "{}:1:1: the sheets {} and {} both list units; name the workbook once for each that you "
        "want, as in roster = [{{ file = {}, sheet = {} }}]",
        printable(source.name), quote(sheet), quote(rivals[0]), quote(source.name), quote(sheet)));
  }
  const auto layout = find_roster_layout(text, settings.matches);
  if (layout)
    return RosterTranslator(source.name, settings, *layout, !sheets.empty()).translate(text);
  return {{},
          fmt::format("{}:1:1: there is no header in the first {} lines; add a row that names the "
                      "columns, such as id,side,name,at",
                      printable(source.name), most_lines_above_a_header + 1)};
} catch (const InputError& error) {
  return {{}, error.what()};
}

}  // namespace vedette
