#include "rules/formats/map/numbering_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_sheets = 64;
constexpr std::size_t longest_pattern = 32;
constexpr std::size_t most_label_digits = 5;
constexpr std::size_t most_letters = 8;
constexpr int longest_step = 10;

/// Turns the numbers of an axis into its names: digits, or letters from A as 0.
struct Numerals {
  /// Empty for digits.
  std::string alphabet;
  /// After Z come AA, BB and CC. Otherwise AA, AB and AC.
  bool doubles = true;
  std::size_t width = 1;

  std::string name_of(int number) const {
    return (number < 0 ? "-" : "") + unsigned_name_of(std::abs(number));
  }

  std::string unsigned_name_of(int number) const {
    if (alphabet.empty()) return fmt::format("{:0{}}", number, width);
    auto left = static_cast<std::size_t>(number);
    std::string name(doubles ? left / alphabet.size() + 1 : 1, alphabet[left % alphabet.size()]);
    while (!doubles && left >= alphabet.size()) {
      left = left / alphabet.size() - 1;
      name.insert(name.begin(), alphabet[left % alphabet.size()]);
    }
    return name;
  }

  std::optional<int> number_of(std::string_view name) const {
    if (alphabet.empty()) return whole_number_in(name, 0, 99'999);
    for (int number = 0; name_of(number).size() <= std::min<std::size_t>(name.size(), 3);
         ++number) {
      if (name_of(number) == name) return number;
    }
    return std::nullopt;
  }
};

Numerals read_numerals(const TomlValue& table, const std::string& from) {
  if (is_digits(from) && from.size() <= most_label_digits) {
    for (const char* key : {"skip", "after_z"}) {
      if (table[key]) table[key].fault("this is for letters, and these are numbers; remove it");
    }
    return {"", true, from.size()};
  }
  Numerals numerals{"ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
  for (const TomlValue& item : table["skip"].list()) {
    const std::string skipped = item.keyword().value_or("i");
    const auto is_skipped = [&](char letter) { return lower_case({&letter, 1}) == skipped; };
    if (numerals.alphabet.size() <= 2 || std::erase_if(numerals.alphabet, is_skipped) == 0)
      item.fault(R"(name each letter that is left out once, as in skip = ["I", "O"])");
  }
  if (lower_case(from) == from) numerals.alphabet = lower_case(numerals.alphabet);
  const std::array<std::string, 2> ways{"aa", "ab"};
  numerals.doubles = table["after_z"].one_of(ways, "way to go on after Z") != 1;
  return numerals;
}

/// A lone name stands for `{ from = NAME }`.
TomlValue first_name_in(const TomlValue& axis) {
  return axis.is_table() ? axis["from"] : axis;
}

/// Reads `columns` or `rows`, for one sheet.
class AxisReader {
 public:
  AxisReader(const TomlValue& value, const TomlValue& other, const HexGrid& grid,
             const NumberedSheet& sheet, bool is_rows)
      : table_(value.is_table() ? value.table({"from", "step", "digits", "stagger", "slant", "skip",
                                               "after_z", "negative"})
                                : value),
        first_(first_name_in(value)),
        grid_(grid),
        sheet_(sheet),
        is_rows_(is_rows),
        is_beside_letters_(first_name_in(other).is_text() &&
                           first_name_in(other).as_shown().find_first_not_of("-0123456789") !=
                               std::string::npos) {}

  std::optional<NumberedAxis> read() const {
    const TomlValue& first = first_;
    std::string from = fmt::format("{:0{}}", 1, grid_.code_digits());
    if (first) from = first.is_integer() ? first.as_shown() : first.identifier().value_or("1");
    const bool starts_below_zero = may_be_negative() && from.starts_with('-');
    if (starts_below_zero) from.erase(0, 1);
    Numerals numerals = read_numerals(table_, from);
    // Numbers keep their width, as in 1209 or B12.09, except beside letters, as in K9.
    if (is_beside_letters_ && !from.starts_with('0')) numerals.width = 1;
    numerals.width = read_count(table_["digits"], 1, most_label_digits).value_or(numerals.width);
    const auto start = numerals.number_of(from);
    if (!start) {
      first.fault(fmt::format(R"({} is not a number or a letter; write the first {} as it is )"
                              R"(printed, as in "01", "A" or "AA")",
                              quote(from), is_rows_ ? "row" : "column"));
      return std::nullopt;
    }
    NumberedAxis axis{{}, starts_below_zero ? -*start : *start, read_step(), {}};
    axis.shifts = read_shifts(axis.step);
    return named(std::move(axis), numerals);
  }

 private:
  bool may_be_negative() const { return table_["negative"].boolean().value_or(false); }
  int along() const { return is_rows_ ? sheet_.rows : sheet_.columns; }
  int across() const { return is_rows_ ? sheet_.columns : sheet_.rows; }

  int read_step() const {
    const auto step = table_["step"].integer(-longest_step, longest_step).value_or(1);
    if (step == 0) table_["step"].fault("a step of 0 gives every hex one label; use 1 or -1");
    return step == 0 ? 1 : static_cast<int>(step);
  }

  std::vector<int> read_shifts(int step) const {
    const TomlValue given = table_["slant"] ? table_["slant"] : table_["stagger"];
    if (!given) return {};
    if (is_rows_ == grid_.is_pointy()) {
      given.fault(fmt::format("on {}-topped hexes it is the {} that zigzag; move this there",
                              is_rows_ ? "pointy" : "flat", is_rows_ ? "columns" : "rows"));
      return {};
    }
    const std::array<std::string, 2> ways{is_rows_ ? "down" : "right", is_rows_ ? "up" : "left"};
    const auto slant = table_["slant"].one_of(ways, "slant");
    const auto stagger = table_["stagger"].integer(-longest_step, longest_step).value_or(0);
    const Hex corner = grid_.at(sheet_.first.column, sheet_.first.row);
    std::vector<int> shifts;
    for (int line = 0; line < across(); ++line) {
      const auto [q, r] = grid_.at(sheet_.first.column + (is_rows_ ? line : 0),
                                   sheet_.first.row + (is_rows_ ? 0 : line)) -
                          corner;
      const int slanted = !slant ? 0 : r + (slant == 1 ? q : 0);
      shifts.push_back(step * slanted + static_cast<int>(stagger) * (line % 2));
    }
    return shifts;
  }

  std::optional<NumberedAxis> named(NumberedAxis axis, const Numerals& numerals) const {
    int least = axis.first;
    int most = axis.first;
    for (int line = 0; line < across(); ++line) {
      for (const int end : {0, along() - 1}) {
        least = std::min(least, axis.index_at(end, line));
        most = std::max(most, axis.index_at(end, line));
      }
    }
    if (!may_be_negative() && least < 0) {
      table_.fault(
          fmt::format("the {} would run {} past {}; check \"from\", which is that of the "
                      "top left hex, and the map's size",
                      is_rows_ ? "rows" : "columns", -least, numerals.name_of(0)));
      return std::nullopt;
    }
    if (numerals.name_of(std::max(most, -least)).size() > most_letters) {
      table_.fault(R"(the letters would run to over eight of each; try after_z = "AB")");
      return std::nullopt;
    }
    for (int number = least; number <= most; ++number)
      axis.names.push_back(numerals.name_of(number));
    axis.first -= least;
    return axis;
  }

  TomlValue table_;
  TomlValue first_;
  const HexGrid& grid_;
  const NumberedSheet& sheet_;
  bool is_rows_;
  bool is_beside_letters_;
};

std::optional<std::string> read_pattern(const TomlValue& value) {
  if (!value) return "{column}{row}";
  auto pattern = value.text(longest_pattern);
  if (!pattern) return std::nullopt;
  std::string rest = *pattern;
  for (const std::string_view field : {NumberedSheet::column_field, NumberedSheet::row_field}) {
    const std::size_t at = rest.find(field);
    at == std::string::npos ? rest += '{' : rest.erase(at, field.size());
  }
  if (rest.find_first_of("{}") != std::string::npos || printable(rest) != rest ||
      trimmed(*pattern) != *pattern) {
    value.fault(R"(a pattern has {column} and {row} once each, as in "B{column}.{row}")");
  } else if (rest.find('/') != std::string::npos) {
    value.fault(R"(a "/" stands between the two hexes of a hexside; use "." or "-" here)");
  } else {
    return pattern;
  }
  return std::nullopt;
}

std::optional<ColumnAndRow> read_pair(const TomlValue& value, ColumnAndRow usual,
                                      ColumnAndRow most) {
  if (!value) return usual;
  const std::vector<TomlValue> parts = value.list();
  if (parts.size() != 2) {
    value.fault("write a number for the columns and one for the rows, as in [21, 1]");
    return std::nullopt;
  }
  const auto column = parts[0].integer(1, most.column);
  const auto row = parts[1].integer(1, most.row);
  if (!column || !row) return std::nullopt;
  return ColumnAndRow{static_cast<int>(*column), static_cast<int>(*row)};
}

/// What `own` leaves out comes from `common`.
std::optional<NumberedSheet> read_sheet(const TomlValue& own, const TomlValue& common,
                                        const HexGrid& grid) {
  const auto given = [&](const char* key) { return own[key] ? own[key] : common[key]; };
  auto pattern = read_pattern(given("pattern"));
  const auto first = read_pair(own["first"], {}, {grid.columns, grid.rows});
  if (!first) return std::nullopt;
  const ColumnAndRow room{grid.columns + 1 - first->column, grid.rows + 1 - first->row};
  const auto size = read_pair(own["size"], room, room);
  if (!size) return std::nullopt;
  NumberedSheet sheet{"", *first, size->column, size->row, {}, {}};
  auto columns = AxisReader(given("columns"), given("rows"), grid, sheet, false).read();
  auto rows = AxisReader(given("rows"), given("columns"), grid, sheet, true).read();
  if (!pattern || !columns || !rows) return std::nullopt;
  sheet.pattern = std::move(*pattern);
  sheet.column_names = std::move(*columns);
  sheet.row_names = std::move(*rows);
  return sheet;
}

std::string describe(ColumnAndRow hex) {
  return fmt::format("column {}, row {}", hex.column, hex.row);
}

/// Why some hex does not have a label of its own, if one does not.
std::optional<std::string> fault_in(const Numbering& numbering, const HexGrid& grid) {
  for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
    const ColumnAndRow hex{cell % grid.columns + 1, cell / grid.columns + 1};
    const auto sheets = std::ranges::count_if(
        numbering.sheets(), [&](const NumberedSheet& sheet) { return sheet.contains(hex); });
    if (sheets != 1) {
      return fmt::format(R"(the hex in {} is on {}; set each sheet's "first" and "size" so that )"
                         "they cover the map once",
                         describe(hex), sheets == 0 ? "no sheet" : "more than one sheet");
    }
    const std::string label = numbering.label(hex);
    for (const ColumnAndRow other : numbering.hexes_labelled(label)) {
      if (other == hex) continue;
      return fmt::format(
          "two hexes would be labelled {}: those in {} and in {}; put a separator in the "
          "pattern, write \"from\" with its zeros, or give each sheet its own prefix",
          quote(label), describe(hex), describe(other));
    }
  }
  return std::nullopt;
}

bool is_a_decimal(std::string_view label) {
  const std::vector<std::string> parts = parts_of(label, ".");
  return parts.size() == 2 && is_digits(parts[0]) && is_digits(parts[1]);
}

std::vector<ColumnAndRow> hexes_meant_by(std::string label, bool is_a_number,
                                         const Numbering& numbering) {
  std::vector<ColumnAndRow> found = numbering.hexes_labelled(label);
  if (!found.empty() && !is_a_number) return found;
  // A spreadsheet may have taken it for a number, and written it in its user's way.
  if (found.empty()) std::ranges::replace(label, ',', '.');
  if (found.empty()) found = numbering.hexes_resembling(label);
  const bool is_whole = is_digits(label);
  const bool may_have_lost_a_zero = is_a_decimal(label) && label[label.find('.') + 1] != '0';
  if (may_have_lost_a_zero || (is_whole && found.empty())) {
    std::ranges::copy(numbering.hexes_resembling(label + (is_whole ? ".0" : "0")),
                      std::back_inserter(found));
  }
  if (found.empty() && is_a_decimal(label) && label.find_last_not_of('0') == label.find('.'))
    found = numbering.hexes_resembling(label.substr(0, label.find('.')));
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace

std::shared_ptr<const Numbering> read_numbering(const TomlValue& value, const HexGrid& grid) {
  const TomlValue table = value.table({"pattern", "columns", "rows", "sheet"});
  if (!table) return nullptr;
  std::vector<TomlValue> tables;
  for (const TomlValue& item : at_most(most_sheets, table["sheet"]))
    tables.push_back(item.table({"first", "size", "pattern", "columns", "rows"}));
  if (tables.empty()) tables.push_back(table);
  std::vector<NumberedSheet> sheets;
  for (const TomlValue& own : tables) {
    if (auto sheet = read_sheet(own, table, grid)) sheets.push_back(std::move(*sheet));
  }
  if (sheets.size() < tables.size()) return nullptr;
  auto numbering = std::make_shared<const Numbering>(std::move(sheets));
  const auto fault = table.is_stored() ? std::nullopt : fault_in(*numbering, grid);
  if (fault) table.fault(*fault);
  return fault ? nullptr : numbering;
}

std::optional<Hex> parse_printed_label(std::string_view written, const TomlValue& source,
                                       const HexGrid& grid, std::string_view subject) {
  const Numbering& numbering = *grid.numbering;
  const std::vector<ColumnAndRow> found =
      hexes_meant_by(std::string(trimmed(written)), source.is_number(), numbering);
  if (found.size() == 1) return grid.at(found[0].column, found[0].row);
  if (found.empty()) {
    source.fault(
        fmt::format("{} is at {}, which is not a hex of this map; its labels run from {} to {}",
                    subject, quote(written), quote(numbering.label({})),
                    quote(numbering.label({grid.columns, grid.rows}))));
  } else {
    source.fault(
        fmt::format("{} is at {}, which could be {} or {}; write one of those in quotes, or in a "
                    "roster after an apostrophe",
                    subject, printable(written), quote(numbering.label(found[0])),
                    quote(numbering.label(found[1]))));
  }
  return std::nullopt;
}

}  // namespace vedette
