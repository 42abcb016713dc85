#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

void VisibilityCounts::count(GroupIndex group, UnitIndex target, const Verdict& verdict, int sign) {
  const SharedVerdict shared(verdict);
  const std::span<Tally> tallies = tallies_[target];
  const auto found = std::ranges::find_if(
      tallies, [&](const Tally& tally) { return tally.group == group && tally.verdict == shared; });
  if (found == tallies.end()) {
    tallies_.push_back(target, {group, sign, shared});
    affected.insert(target);
    return;
  }
  found->observers += sign;
  if (found->observers > 0) return;
  tallies_.erase(target, found - tallies.begin());
  affected.insert(target);
}

void VisibilityCounts::clear() {
  for (UnitIndex target = 0; target < tallies_.size(); ++target) {
    tallies_.clear(target);
    affected.insert(target);
  }
}

int VisibilityCounts::observers(GroupIndex group, UnitIndex target, const Verdict& verdict) const {
  const SharedVerdict shared(verdict);
  for (const Tally& tally : tallies_[target]) {
    if (tally.group == group && tally.verdict == shared) return tally.observers;
  }
  return 0;
}

SharedVerdict VisibilityCounts::shared(GroupIndex group, UnitIndex target) const {
  SharedVerdict all;
  for (const Tally& tally : tallies_[target]) {
    if (tally.group == group) all.add(tally.verdict);
  }
  return all;
}

bool VisibilityCounts::covers(GroupIndex group, UnitIndex target,
                              const SharedVerdict& verdict) const {
  // One witness usually does, which saves merging them.
  const auto does_alone = [&](const Tally& tally) {
    return tally.group == group && tally.verdict.covers(verdict);
  };
  return std::ranges::any_of(tallies_[target], does_alone) || shared(group, target).covers(verdict);
}

}  // namespace vedette
