#include "rules/formats/roster/cell_numbers.hpp"

#include <algorithm>
#include <vector>

#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

/// Runs of digits, and the separators between them: '.', ',', or ' ' for any other kind.
struct Numeral {
  bool is_negative = false;
  std::vector<std::string_view> runs;
  std::string marks;
  std::string_view rest;
};

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// The length of the mark that the text starts with, if a digit follows it.
std::size_t mark_length(std::string_view text) {
  for (const std::string_view mark : {".", ",", " ", "'", "\u2019", "\u00a0", "\u202f"}) {
    if (text.starts_with(mark) && is_digits(text.substr(mark.size(), 1))) return mark.size();
  }
  return 0;
}

Numeral numeral_in(std::string_view text) {
  Numeral numeral;
  for (const std::string_view sign : {"+", "-", "\u2212"}) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    numeral.is_negative = sign != "+";
    break;
  }
  numeral.runs.push_back(take_digits(text));
  while (const std::size_t length = mark_length(text)) {
    numeral.marks += text[0] == '.' || text[0] == ',' ? text[0] : ' ';
    text.remove_prefix(length);
    numeral.runs.push_back(take_digits(text));
  }
  numeral.rest = text;
  return numeral;
}

/// Whether the first `count` marks could all be thousands separators.
bool is_grouped(const Numeral& numeral, std::size_t count) {
  const std::string_view first = numeral.runs.front();
  if (count > 0 && (first.empty() || first.size() > 3 || first.starts_with('0'))) return false;
  for (std::size_t index = 0; index < count; ++index) {
    if (numeral.marks[index] != numeral.marks[0] || numeral.runs[index + 1].size() != 3) {
      return false;
    }
  }
  return true;
}

bool could_be_whole(const Numeral& numeral) {
  return !numeral.runs.front().empty() && is_grouped(numeral, numeral.marks.size());
}

bool could_have_a_fraction(const Numeral& numeral) {
  const std::string& marks = numeral.marks;
  return !marks.empty() && marks.back() != ' ' && marks.find(marks.back()) == marks.size() - 1 &&
         is_grouped(numeral, marks.size() - 1);
}

}  // namespace

std::optional<char> decimal_mark_shown_by(std::string_view cell) {
  const Numeral numeral = numeral_in(cell);
  if (!could_have_a_fraction(numeral) || could_be_whole(numeral)) return std::nullopt;
  return numeral.marks.back();
}

bool needs_decimal_mark(std::string_view cell) {
  const Numeral numeral = numeral_in(cell);
  return could_have_a_fraction(numeral) && could_be_whole(numeral);
}

std::string with_plain_number(std::string_view cell, char mark) {
  Numeral numeral = numeral_in(cell);
  const bool is_whole = could_be_whole(numeral);
  std::string_view fraction;
  if (could_have_a_fraction(numeral) && (!is_whole || numeral.marks.back() == mark)) {
    fraction = numeral.runs.back().substr(0, numeral.runs.back().find_last_not_of('0') + 1);
    numeral.runs.pop_back();
  } else if (!is_whole) {
    return std::string(cell);
  }
  std::string plain = "0";
  for (const std::string_view run : numeral.runs) plain += run;
  plain.erase(0, std::min(plain.find_first_not_of('0'), plain.size() - 1));
  if (!fraction.empty()) plain.append(".").append(fraction);
  return (numeral.is_negative ? "-" : "") + plain.append(numeral.rest);
}

bool is_plain_number(std::string_view text) {
  constexpr std::size_t most_digits = 18;
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t point = text.find('.');
  const std::string_view whole = text.substr(0, point);
  return is_digits(whole) && whole.size() <= most_digits && text.size() <= 2 * most_digits &&
         (whole == "0" || !whole.starts_with('0')) &&
         (point == std::string_view::npos || is_digits(text.substr(point + 1)));
}

}  // namespace vedette
