#pragma once

// Table units (inch to mm) and ground units (pace to mile).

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
/// Accepts plurals, abbreviations, and British and American spellings.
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

/// Converts measures to the unit of one table.
struct Scale {
  LengthUnit unit = LengthUnit::inch;
  /// What one `unit` equals: a ground measure if `unit` is a table unit, and vice versa.
  std::optional<Measure> ground_scale;

  /// Converts to `unit`. Nothing if that is between table and ground units with no ground scale.
  std::optional<double> convert(Measure measure) const;
};

}  // namespace vedette
