#pragma once

// Units of length. Some measure the table, and the others the ground that it stands for.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board/length.hpp"
#include "rules/board/tags.hpp"

namespace vedette {

enum class LengthUnit : std::uint8_t { inch, cm, mm, pace, yard, metre, mile };
const Vocabulary<LengthUnit>& length_unit_names();
std::string_view plural_of(LengthUnit unit);
/// It knows plurals, short forms and both spellings.
std::optional<LengthUnit> length_unit_called(std::string_view word);

constexpr bool measures_ground(LengthUnit unit) {
  return unit >= LengthUnit::pace;
}

struct Measure {
  double amount = 0;
  LengthUnit unit = LengthUnit::inch;

  /// "1 inch", "25 paces".
  std::string text() const;
};

/// How measures come out on one table.
struct Scale {
  LengthUnit unit = LengthUnit::inch;
  /// What one `unit` stands for, or is drawn as: a measure of the other kind.
  std::optional<Measure> ground_scale;

  /// In the table's unit. Nothing for a measure of the other kind, unless there is a ground scale.
  std::optional<double> convert(Measure measure) const;
};

}  // namespace vedette
