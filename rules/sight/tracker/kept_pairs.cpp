#include "rules/sight/tracker/kept_pairs.hpp"

#include <algorithm>

namespace vedette {

const KeptPair* KeptPairs::find(UnitIndex observer, UnitIndex target) const {
  const std::vector<KeptPair>& pairs = by_target_[target];
  const auto found = std::ranges::lower_bound(pairs, observer, {}, &KeptPair::observer);
  return found != pairs.end() && found->observer == observer ? &*found : nullptr;
}

void KeptPairs::put(UnitIndex target, const KeptPair& pair) {
  std::vector<KeptPair>& pairs = by_target_[target];
  const auto found = std::ranges::lower_bound(pairs, pair.observer, {}, &KeptPair::observer);
  if (found != pairs.end() && found->observer == pair.observer) {
    *found = pair;
    return;
  }
  pairs.insert(found, pair);
  std::vector<UnitIndex>& targets = targets_[pair.observer];
  targets.insert(std::ranges::lower_bound(targets, target), target);
}

void KeptPairs::remove(UnitIndex observer, UnitIndex target) {
  std::vector<KeptPair>& pairs = by_target_[target];
  pairs.erase(std::ranges::lower_bound(pairs, observer, {}, &KeptPair::observer));
  targets_[observer].erase(std::ranges::lower_bound(targets_[observer], target));
}

}  // namespace vedette
