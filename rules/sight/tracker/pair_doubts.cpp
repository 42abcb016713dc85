// Which pairs a change may affect.

#include "rules/board/sightline.hpp"
#include "rules/board/table/table_line.hpp"
#include "rules/sight/tracker/pair_update.hpp"

namespace vedette {

void PairTracker::Update::renew_stance(UnitIndex unit) {
  if (stances_.by_unit.empty()) {
    tracker_.doubted_observers_.insert(unit);
    tracker_.doubted_targets_.insert(unit);
    return;
  }
  std::optional<Stance> now;
  if (positions_[unit].on_board) now = state_.stance_of(unit);
  const bool is_a_screen = now && state_.judge.screens(now->aspect.traits);
  if (is_a_screen)
    stances_.highest_screen = std::max(stances_.highest_screen, now->footing().eye_height());
  if (now == stances_.by_unit[unit]) return;
  if (const Footing* before = screen_of(unit)) changed_screens_.emplace_back(unit, *before);
  if (is_a_screen) changed_screens_.emplace_back(unit, now->footing());
  stances_.by_unit[unit] = std::move(now);
  tracker_.doubted_observers_.insert(unit);
  tracker_.doubted_targets_.insert(unit);
}

std::span<UnitIndex> PairTracker::Update::opponents_of(UnitIndex unit) {
  if (std::exchange(opposed_, unit) == unit) return opponents_;
  opponents_.clear();
  const Counter& counter = positions_[unit];
  if (!counter.on_board) return {};
  // Enough for most, without regrowing at every step.
  opponents_.reserve(128);
  positions_.visit_within(state_.judge.reach(), counter.stand(), [&](UnitIndex other) {
    if (state_.are_strangers(unit, other)) opponents_.push_back(other);
  });
  return opponents_;
}

void PairTracker::Update::doubt(Pair pair) {
  if (!tracker_.doubted_targets_.contains(pair.target)) doubted_.push_back(pair);
}

/// New smoke can only cut lines, so it matters only to the pairs that are kept.
void PairTracker::Update::doubt_lines_through_smoke() {
  const Length margin = positions_.largest_base() + positions_.board().step();
  std::vector<SmokeChange> near;
  for (UnitIndex target = 0; target < positions_.size() && !tracker_.smoke_.empty(); ++target) {
    const Point end = positions_[target].at.point();
    near.clear();
    std::ranges::copy_if(tracker_.smoke_, std::back_inserter(near), [&](const SmokeChange& each) {
      return each.box.grown(state_.judge.reach() + 2 * margin).contains(end);
    });
    const auto doubt_if_cut = [&](UnitIndex observer) {
      const Disc from = positions_[observer].stand().disc();
      const Length width = reach_of_lines(from, positions_[target].stand().disc());
      const auto is_in_the_way = [&](const SmokeChange& each) {
        return passes_near(each.box, from.centre, end, width);
      };
      if (std::ranges::any_of(near, is_in_the_way)) doubt({observer, target});
    };
    if (std::ranges::any_of(near, &SmokeChange::has_cleared)) {
      for (const UnitIndex observer : opponents_of(target)) doubt_if_cut(observer);
    } else if (!near.empty()) {
      for (const KeptPair& pair : kept_.on(target)) doubt_if_cut(pair.observer);
    }
  }
}

void PairTracker::Update::doubt_lines_past(UnitIndex troops, const Footing& place) {
  const Length depth =
      depth_of_dead_ground(positions_, place.eye_height(), state_.judge.troop_multipliers().back());
  positions_.visit_within(depth, {place.base.centre}, [&](UnitIndex target) {
    for (const KeptPair& pair : kept_.on(target)) {
      if (!tracker_.doubted_observers_.contains(pair.observer) && hangs_on(troops, pair, target))
        doubt({pair.observer, target});
    }
  });
}

const Footing* PairTracker::Update::screen_of(UnitIndex unit) const {
  if (stances_.by_unit.empty()) return nullptr;
  const std::optional<Stance>& stance = stances_.by_unit[unit];
  return stance && state_.judge.screens(stance->aspect.traits) ? &stance->footing() : nullptr;
}

bool PairTracker::Update::hangs_on(UnitIndex troops, const KeptPair& pair, UnitIndex target) const {
  if (pair.screen) return pair.screen == troops;
  // Which multiplier the pair has is for the rules to say, so the longest is assumed.
  const Footing* screen = screen_of(troops);
  return screen != nullptr && pair.verdict != Verdict() &&
         state_.are_opposed(pair.observer, target) &&
         is_in_dead_ground_of(*screen, state_.judge.troop_multipliers().back(),
                              stances_[pair.observer].footing(), stances_[target].footing());
}

std::vector<PairTracker::Update::Pair> PairTracker::Update::dependants_of(Pair pair) const {
  std::vector<Pair> dependants;
  if (screen_of(pair.target) == nullptr) return dependants;
  for (const UnitIndex target : kept_.targets_of(pair.observer)) {
    if (hangs_on(pair.target, *kept_.find(pair.observer, target), target))
      dependants.push_back({pair.observer, target});
  }
  return dependants;
}

}  // namespace vedette
