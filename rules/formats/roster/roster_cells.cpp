#include "rules/formats/roster/roster_cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "rules/formats/roster/cell_numbers.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/formats/workbook/workbook.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

template <class Convert>
std::string list_cell(const std::vector<std::string>& parts, Convert convert) {
  std::vector<std::string> items;
  items.reserve(parts.size());
  for (const std::string& part : parts) items.push_back(convert(part));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

/// Such as 4,5E+00.
std::optional<double> scientific_number(std::string_view cell) {
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] =
      std::from_chars(text.data(), last, number, std::chars_format::scientific);
  const bool is_one = error == std::errc{} && end == last && std::isfinite(number);
  return is_one ? std::optional(number) : std::nullopt;
}

/// A length such as "50 paces" stays text.
std::string number_cell(std::string_view cell, std::optional<char> decimal_mark) {
  if (const auto number = scientific_number(cell)) return fmt::format("{}", *number);
  if (!decimal_mark && needs_decimal_mark(cell)) {
    const char mark = cell[cell.find_first_of(".,")];
    throw CellFault(
        fmt::format("{} could be {} or {}; write it with no mark for thousands, or "
                    "with other than three decimals",
                    quote(cell), with_plain_number(cell, mark), with_plain_number(cell, ' ')));
  }
  const std::string plain = with_plain_number(cell, decimal_mark.value_or('.'));
  return is_plain_number(plain) ? plain : toml_text(plain);
}

std::string flag_cell(std::string_view cell) {
  // Spreadsheets save a truth value in their user's language.
  constexpr std::array<std::string_view, 13> yes{"true", "yes",  "y",     "x",   "1",
                                                 "wahr", "ja",   "vrai",  "oui", "verdadero",
                                                 "vero", "waar", "\u2713"};
  constexpr std::array<std::string_view, 11> no{"false", "no",   "n",   "0",     "falsch", "nein",
                                                "nee",   "faux", "non", "falso", "onwaar"};
  const std::string word = lower_case(with_plain_number(cell, '.'));
  if (std::ranges::count(yes, word) > 0) return "true";
  if (std::ranges::count(no, word) > 0) return "false";
  throw CellFault(fmt::format(R"({} is neither "yes" nor "no"; write one of those)", quote(cell)));
}

std::string quantity_cell(std::string_view cell) {
  constexpr int most_copies = 10'000;
  // As in "3x" and "x3".
  const std::vector<std::string> parts = parts_of(cell, "xX");
  std::string plain = parts.size() == 1 ? number_cell(parts[0], '.') : "";
  if (!needs_decimal_mark(cell) && whole_number_in(plain, 0, most_copies)) return plain;
  throw CellFault(
      fmt::format("{} is not a quantity; write a whole number from 0 to {}, in digits alone",
                  quote(cell), most_copies));
}

void check_result(std::string_view cell) {
  if (cell == uncalculated_cell) {
    throw CellFault(
        "this formula was saved without its result; open the workbook in a spreadsheet, and save "
        "it again");
  }
  constexpr std::array<std::string_view, 7> errors{"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                                   "#NAME?", "#NUM!", "#NULL!"};
  if (std::ranges::count(errors, cell) > 0 || cell.starts_with("Err:5"))
    throw CellFault(fmt::format("this cell's formula gives {}; mend it", quote(cell)));
}

bool looks_like_a_date(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         (cell.find_first_of("/-") != std::string_view::npos ||
          cell.find(". ") != std::string_view::npos || std::ranges::count(cell, '.') > 1);
}

std::string hex_cell(std::string_view cell) {
  if (looks_like_a_date(cell)) {
    throw CellFault(
        fmt::format("{} is not a hex, but a spreadsheet makes such dates of hexes with "
                    "a point in them; write it as 0304",
                    quote(cell)));
  }
  std::string label(cell);
  std::ranges::replace(label, ',', '.');
  // 304.00 and 1203.0 are whole numbers, since no hex is in row 0.
  const std::size_t point = label.find('.');
  if (point != std::string::npos && label.find_first_not_of('0', point + 1) == std::string::npos) {
    label.erase(point);
  }
  return is_digits(label) && is_plain_number(label) ? label : toml_text(label);
}

std::string point_cell(std::string_view cell, const CellFormat& habits) {
  for (const char* separators : {"()[];/|", "()[] ", "()[],"}) {
    std::vector<std::string> parts = parts_of(cell, separators);
    if (parts.size() != 2) continue;
    if (parts[0].ends_with(',')) parts[0].pop_back();
    return list_cell(
        parts, [&](const std::string& part) { return number_cell(part, habits.decimal_mark); });
  }
  throw CellFault(fmt::format(R"({} is not a point; write two numbers, as in "10 4.5", or give )"
                              R"(the columns "x" and "y")",
                              quote(cell)));
}

/// Whether a spreadsheet could have made it by dropping a zero, as from 3.10.
bool is_a_short_decimal(std::string_view text) {
  const std::size_t point = text.find('.');
  return point != std::string_view::npos && point > 0 && point + 2 == text.size() &&
         is_digits(text.substr(0, point)) && is_digits(text.substr(point + 1)) &&
         text.back() != '0' && (text.front() != '0' || point == 1);
}

}  // namespace

std::string_view bare_cell(std::string_view cell) {
  if (cell == "-" || cell == "\u2013" || cell == "\u2014") return "";
  if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
    return cell.substr(2, cell.size() - 3);
  }
  const bool is_guarded = cell.starts_with('\'') && cell.find_first_of("=+-@#\t ", 1) == 1;
  return cell.substr(is_guarded ? 1 : 0);
}

std::string toml_for_cell(std::string_view cell, CellKind kind, const CellFormat& habits) {
  if (habits.is_from_a_workbook && kind != CellKind::unread) check_result(cell);
  // A leading apostrophe protects a hex's first zero, but is part of a name such as '44.
  const bool is_guarded = kind != CellKind::text && cell.starts_with('\'');
  if (is_guarded) cell.remove_prefix(1);
  const auto place = [&](std::string_view text) {
    if (habits.places == PlaceForm::printed_label)
      return is_a_short_decimal(cell) && !is_guarded ? std::string(text) : toml_text(text);
    return habits.is_on_a_table() ? point_cell(text, habits) : hex_cell(text);
  };
  switch (kind) {
    case CellKind::number:
    case CellKind::coordinate: return number_cell(cell, habits.decimal_mark);
    case CellKind::flag: return flag_cell(cell);
    case CellKind::words: {
      const bool has_marks = cell.find_first_of(",;|/+") != std::string_view::npos;
      return list_cell(parts_of(cell, has_marks ? ",;|/+" : " "), toml_text);
    }
    case CellKind::place: return place(cell);
    case CellKind::places:
      return list_cell(parts_of(cell == "[]" ? "" : cell, habits.is_on_a_table() ? ";|" : ";|, "),
                       place);
    case CellKind::quantity: return quantity_cell(cell);
    // A spreadsheet may write a whole number as 3.00.
    case CellKind::half_of_a_label: return toml_text(with_plain_number(cell, '.'));
    case CellKind::text:
    case CellKind::verbatim:
    case CellKind::unread: break;
  }
  return toml_text(cell);
}

}  // namespace vedette
