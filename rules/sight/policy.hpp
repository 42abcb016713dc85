#pragma once

#include <variant>

#include "rules/sight/graded.hpp"
#include "rules/sight/operational.hpp"
#include "rules/sight/tactical.hpp"

namespace vedette {

/// A rule file picks one of the three, and gives its numbers. The last is for tables.
using SightRules = std::variant<OperationalRules, TacticalRules, GradedRules>;

/// One visitor from a lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace vedette
