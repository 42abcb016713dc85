#include "rules/rulebook/rule_list.hpp"

#include <numeric>

namespace vedette {

EffectIndex::EffectIndex(std::span<const Rule> rules, const Conditions* conditions) {
  for (std::uint32_t position = 0; position < rules.size(); ++position) {
    if (conditions != nullptr && !rules[position].is_in_force(*conditions)) continue;
    positions_.push_back(position);
    ++starts_.at(rules[position].effect.index() + 1);
  }
  std::ranges::sort(positions_, {}, [&](std::uint32_t position) {
    return std::pair(rules[position].effect.index(), position);
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

}  // namespace vedette
