#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board/length.hpp"

namespace vedette {

/// Such as weather = overcast.
struct Condition {
  std::string name;
  std::string value;

  friend bool operator==(const Condition&, const Condition&) = default;
};

using Conditions = std::vector<Condition>;

/// A condition and the values that it can take, its default first.
struct ConditionKind {
  std::string name;
  std::vector<std::string> values;
  /// If true, the value is any length or `no_length`, and `values` holds only the default.
  bool is_length = false;
};

inline constexpr std::string_view no_length = "none";

/// Parses a length condition's value. Nothing unless it is a number in the board's units.
inline std::optional<Length> length_set_by(std::string_view value) {
  double units = 0;
  const auto [end, error] = std::from_chars(value.begin(), value.end(), units);
  const bool is_in_range = units >= 0 && units <= longest_measure;
  if (error != std::errc{} || end != value.end() || !is_in_range) return std::nullopt;
  return length_of(units);
}

/// Empty if there is no such condition.
inline std::string_view value_of(const Conditions& conditions, std::string_view name) {
  const auto found = std::ranges::find(conditions, name, &Condition::name);
  return found == conditions.end() ? std::string_view() : found->value;
}

inline bool all_hold(const Conditions& required, const Conditions& actual) {
  return std::ranges::all_of(required, [&](const Condition& condition) {
    return std::ranges::find(actual, condition) != actual.end();
  });
}

/// `conditions`, with the values in `changes` overriding theirs.
inline Conditions overlaid(Conditions conditions, const Conditions& changes) {
  for (Condition& condition : conditions) {
    const auto change = std::ranges::find(changes, condition.name, &Condition::name);
    if (change != changes.end()) condition.value = change->value;
  }
  return conditions;
}

}  // namespace vedette
