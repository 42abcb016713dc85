#include "rules/board/measure.hpp"

#include <array>

#include <fmt/core.h>

namespace vedette {
namespace {

struct UnitFacts {
  double micrometres;
  /// The plural first.
  std::array<std::string_view, 5> other_names;
};

/// A pace is the military one of 30 inches.
constexpr std::array<UnitFacts, 7> unit_facts{{
    {25'400, {"inches", "in", "\""}},
    {10'000, {"cm", "centimetre", "centimetres", "centimeter", "centimeters"}},
    {1'000, {"mm", "millimetre", "millimetres", "millimeter", "millimeters"}},
    {762'000, {"paces"}},
    {914'400, {"yards", "yd", "yds"}},
    {1'000'000, {"metres", "meter", "meters", "m"}},
    {1'609'344'000, {"miles", "mi"}},
}};

const UnitFacts& facts_about(LengthUnit unit) {
  return unit_facts.at(static_cast<std::size_t>(unit));
}

}  // namespace

const Vocabulary<LengthUnit>& length_unit_names() {
  static const Vocabulary<LengthUnit> vocabulary{
      {"inch", "cm", "mm", "pace", "yard", "metre", "mile"}};
  return vocabulary;
}

std::string_view plural_of(LengthUnit unit) {
  return facts_about(unit).other_names.front();
}

std::optional<LengthUnit> length_unit_called(std::string_view word) {
  for (std::size_t index = 0; index < unit_facts.size() && !word.empty(); ++index) {
    if (std::ranges::count(unit_facts[index].other_names, word) > 0) {
      return static_cast<LengthUnit>(index);
    }
  }
  return length_unit_names().find(word);
}

std::string Measure::text() const {
  if (amount == 1) return "1 " + length_unit_names().name(unit);
  return fmt::format("{} {}", amount, plural_of(unit));
}

std::optional<double> Scale::convert(Measure measure) const {
  const bool is_same_kind = measures_ground(measure.unit) == measures_ground(unit);
  if (!is_same_kind && !ground_scale) return std::nullopt;
  const Measure one = is_same_kind ? Measure{1, unit} : *ground_scale;
  return measure.amount * facts_about(measure.unit).micrometres /
         (one.amount * facts_about(one.unit).micrometres);
}

}  // namespace vedette
