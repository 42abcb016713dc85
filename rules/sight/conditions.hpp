#pragma once

#include <algorithm>
#include <string>
#include <vector>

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
};

inline bool all_hold(const Conditions& required, const Conditions& actual) {
  return std::ranges::all_of(required, [&](const Condition& condition) {
    return std::ranges::find(actual, condition) != actual.end();
  });
}

/// `conditions`, with the values that `changes` gives.
inline Conditions overlaid(Conditions conditions, const Conditions& changes) {
  for (Condition& condition : conditions) {
    const auto change = std::ranges::find(changes, condition.name, &Condition::name);
    if (change != changes.end()) condition.value = change->value;
  }
  return conditions;
}

}  // namespace vedette
