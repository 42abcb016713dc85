#include "rules/sight/tracker/kept_pairs.hpp"

#include <algorithm>

namespace vedette {

const KeptPair* KeptPairs::find(UnitIndex observer, UnitIndex target) const {
  const std::span<const KeptPair> pairs = by_target_[target];
  const auto found = std::ranges::lower_bound(pairs, observer, {}, &KeptPair::observer);
  return found != pairs.end() && found->observer == observer ? &*found : nullptr;
}

void KeptPairs::put(UnitIndex target, const KeptPair& pair) {
  const std::span<KeptPair> pairs = by_target_[target];
  const auto found = std::ranges::lower_bound(pairs, pair.observer, {}, &KeptPair::observer);
  if (found != pairs.end() && found->observer == pair.observer) {
    *found = pair;
    return;
  }
  by_target_.insert(target, found - pairs.begin(), pair);
  const std::span<const UnitIndex> targets = targets_[pair.observer];
  targets_.insert(pair.observer, std::ranges::lower_bound(targets, target) - targets.begin(),
                  target);
}

void KeptPairs::remove(UnitIndex observer, UnitIndex target) {
  by_target_.erase(target, find(observer, target) - by_target_[target].data());
  const std::span<const UnitIndex> targets = targets_[observer];
  targets_.erase(observer, std::ranges::lower_bound(targets, target) - targets.begin());
}

}  // namespace vedette
