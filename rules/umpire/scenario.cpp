#include "rules/umpire/scenario.hpp"

namespace vedette {

const Vocabulary<UnobservedStacks>& unobserved_stacks_names() {
  static const Vocabulary<UnobservedStacks> vocabulary{{"absent", "top-counter", "blank-counter"}};
  return vocabulary;
}

const Conditions& Scenario::conditions_in(std::uint32_t turn) const {
  return std::prev(std::ranges::upper_bound(spells, turn, {}, &Spell::from_turn))->conditions;
}

std::optional<SideIndex> Scenario::find_side(std::string_view id) const {
  const auto found = std::ranges::find(sides, id, &Side::id);
  if (found == sides.end()) return std::nullopt;
  return static_cast<SideIndex>(found - sides.begin());
}

}  // namespace vedette
