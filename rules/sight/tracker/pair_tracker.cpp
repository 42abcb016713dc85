#include "rules/sight/tracker/pair_update.hpp"

namespace vedette {
namespace {

/// The nearest observers are the likeliest to have a line, and to keep it.
constexpr std::size_t nearest_tried_first = 6;

}  // namespace

void PairTracker::doubt_unit(UnitIndex unit) {
  doubted_stances_.insert(unit);
  doubted_observers_.insert(unit);
  doubted_targets_.insert(unit);
}

void PairTracker::update(const SightState& state, VisibilityCounts& counts) {
  if (!state.has_plain_stances()) stances_.by_unit.resize(state.positions.size());
  kept_.resize(state.positions.size());
  if (doubted_stances_.empty() && doubted_targets_.empty() && smoke_.empty()) return;
  Update(*this, state, counts).run();
  for (UnitSet* units : {&doubted_stances_, &doubted_observers_, &doubted_targets_}) units->clear();
  smoke_.clear();
}

PairTracker::Update::Update(PairTracker& tracker, const SightState& state, VisibilityCounts& counts)
    : tracker_(tracker),
      state_(state),
      positions_(state.positions),
      counts_(counts),
      stances_(tracker.stances_),
      kept_(tracker.kept_),
      keeps_every_pair_(
          state.judge.book().has<effect::Misreports, effect::RangeErrors, effect::Warns>()) {}

void PairTracker::Update::run() && {
  for (const UnitIndex unit : tracker_.doubted_stances_) renew_stance(unit);
  const UnitSet& targets = tracker_.doubted_targets_;
  if (targets.size() < positions_.size()) {
    for (const UnitIndex observer : tracker_.doubted_observers_) look_afresh(observer);
    for (const auto& [troops, place] : changed_screens_) doubt_lines_past(troops, place);
    doubt_lines_through_smoke();
  }
  for (const UnitIndex target : targets) review(target);
  // A new witness may bring news of troops, and so new doubts.
  while (!doubted_.empty() || !losses_.empty()) {
    judge_the_doubted();
    replace_lost_witnesses();
  }
}

std::span<UnitIndex> PairTracker::Update::seekers_of(UnitIndex target) {
  const std::span<UnitIndex> seekers = opponents_of(target);
  // If most pairs will be kept, they are cheapest to add in order.
  if (keeps_every_pair_ || state_.judge.book().rolls_to_spot()) {
    std::ranges::sort(seekers);
    return seekers;
  }
  // With a witness already, few of them will trace a line.
  if (!counts_.of(target).empty()) return seekers;
  const Point centre = positions_[target].at.point();
  const auto remoteness = [&](UnitIndex unit) {
    const Point offset = positions_[unit].at.point() - centre;
    return dot(offset, offset);
  };
  const auto nearest = seekers.first(std::min(seekers.size(), nearest_tried_first));
  std::ranges::partial_sort(seekers, nearest.end(), {}, remoteness);
  return seekers;
}

/// Doubts the observer's kept pairs, and judges the rest. One that a stale witness still covers is
/// tried again when that witness is lost.
void PairTracker::Update::look_afresh(UnitIndex observer) {
  for (const UnitIndex target : kept_.targets_of(observer)) doubt({observer, target});
  for (const UnitIndex target : opponents_of(observer)) {
    if (!tracker_.doubted_targets_.contains(target) &&
        !std::ranges::binary_search(kept_.targets_of(observer), target))
      judge({observer, target}, nullptr);
  }
}

/// Judges every pair on the target, the witnesses first.
void PairTracker::Update::review(UnitIndex target) {
  counts_.affected.insert(target);
  const auto earlier_losses = std::ssize(losses_);
  // From the end, since judging a pair may remove it.
  for (std::size_t left = kept_.on(target).size(); left > 0; --left) {
    const KeptPair& kept = kept_.on(target)[left - 1];
    judge({kept.observer, target}, &kept);
  }
  const auto is_of_this_target = [&](const Loss& loss) { return loss.target == target; };
  losses_.erase(std::remove_if(losses_.begin() + earlier_losses, losses_.end(), is_of_this_target),
                losses_.end());
  for (const UnitIndex observer : seekers_of(target)) {
    if (kept_.find(observer, target) == nullptr) judge({observer, target}, nullptr);
  }
}

void PairTracker::Update::judge_the_doubted() {
  while (!doubted_.empty()) {
    for (const Pair pair : std::exchange(doubted_, {}))
      judge(pair, kept_.find(pair.observer, pair.target));
  }
}

void PairTracker::Update::replace_lost_witnesses() {
  std::vector<Loss> losses = std::exchange(losses_, {});
  std::ranges::sort(losses, {},
                    [](const Loss& loss) { return std::pair(loss.target, loss.group); });
  const Loss* last_in_vain = nullptr;
  for (const Loss& loss : losses) {
    const auto is_made_good = [&] { return counts_.covers(loss.group, loss.target, loss.verdict); };
    const bool were_all_tried = last_in_vain != nullptr && last_in_vain->target == loss.target &&
                                last_in_vain->group == loss.group;
    if (were_all_tried || is_made_good()) continue;
    const auto makes_it_good = [&](UnitIndex observer) {
      if (state_.groups.of(observer) != loss.group || kept_.find(observer, loss.target) != nullptr)
        return false;
      judge({observer, loss.target}, nullptr);
      return is_made_good();
    };
    if (std::ranges::none_of(seekers_of(loss.target), makes_it_good)) last_in_vain = &loss;
  }
}

bool PairTracker::Update::matters(Pair pair, const Verdict& verdict) const {
  if (verdict == Verdict()) return false;
  return keeps_every_pair_ || verdict.chance.is_rolled_at_once() ||
         !counts_.covers(state_.groups.of(pair.observer), pair.target, SharedVerdict(verdict));
}

bool PairTracker::Update::could_matter(Pair pair) const {
  if (!state_.are_opposed(pair.observer, pair.target)) return false;
  if (keeps_every_pair_) return true;
  const Verdict best = state_.judge.at_best(observer_in(pair), target_in(pair),
                                            state_.relations_between(pair.observer, pair.target));
  return matters(pair, state_.between(pair.observer, pair.target, best));
}

const Stance& PairTracker::Update::stance_of(UnitIndex unit, Recent& recent) const {
  if (!stances_.by_unit.empty()) return stances_[unit];
  if (!recent || recent->first != unit) recent.emplace(unit, state_.stance_of(unit));
  return recent->second;
}

Judgement PairTracker::Update::judgement_on(Pair pair, TroopScreens& screens) const {
  if (!state_.are_opposed(pair.observer, pair.target)) return {};
  const auto apparent = state_.without_hidden_stackmates(pair.observer, pair.target, stances_);
  const Stance& target = apparent ? *apparent : target_in(pair);
  std::optional<UnitIndex> troops;
  const auto screen = [&](Length multiplier) {
    return troops = screens.before(target.footing(), multiplier);
  };
  Circumstances circumstances{state_.relations_between(pair.observer, pair.target), {}};
  if (!state_.judge.troop_multipliers().empty()) circumstances.screen = std::cref(screen);
  const Verdict judged = state_.judge.judge(observer_in(pair), target, circumstances);
  return {state_.between(pair.observer, pair.target, judged), troops};
}

void PairTracker::Update::judge(Pair pair, const KeptPair* kept) {
  const bool is_needed =
      kept != nullptr && !kept->verdict.chance.is_rolled_at_once() && !dependants_of(pair).empty();
  // A witness is judged in full, since it covers its own best case.
  const bool may_be_skipped = kept == nullptr || (kept->verdict == Verdict() && !is_needed);
  if (may_be_skipped && !could_matter(pair)) {
    if (kept != nullptr) record(pair, {}, false);
    return;
  }
  TroopScreens screens(state_, stances_, pair.observer);
  if (!record(pair, judgement_on(pair, screens), is_needed)) return;
  for (const auto& [troops, judgement] : screens.consulted())
    record({pair.observer, troops}, judgement, true);
}

bool PairTracker::Update::record(Pair pair, const Judgement& judgement, bool is_needed) {
  const auto& [verdict, screen] = judgement;
  const GroupIndex group = state_.groups.of(pair.observer);
  KeptPair now{pair.observer, group, verdict, {}, screen};
  // Better scouting narrows a false report, with the same verdict.
  if (keeps_every_pair_ && verdict.perception.observed) counts_.affected.insert(pair.target);
  is_needed = is_needed || screen.has_value();
  const KeptPair* was = kept_.find(pair.observer, pair.target);
  if (was != nullptr) {
    if (was->verdict == verdict && was->group == group && was->screen == screen &&
        (is_needed || !is_spare(pair, verdict)))
      return true;
    now.last_attempt = was->last_attempt;
    is_needed = withdraw(pair, *was, verdict) || is_needed;
  }
  if (!is_needed && !matters(pair, verdict)) {
    if (was != nullptr) kept_.remove(pair.observer, pair.target);
    return false;
  }
  kept_.put(pair.target, now);
  if (verdict != Verdict()) counts_.count(group, pair.target, verdict, +1);
  if (verdict.chance.is_rolled_at_once()) counts_.affected.insert(pair.target);
  return true;
}

bool PairTracker::Update::is_spare(Pair pair, const Verdict& verdict) const {
  if (verdict == Verdict()) return true;
  return !keeps_every_pair_ && !verdict.chance.is_rolled_at_once() &&
         counts_.observers(state_.groups.of(pair.observer), pair.target, verdict) > 1;
}

bool PairTracker::Update::withdraw(Pair pair, const KeptPair& was, const Verdict& now) {
  if (was.verdict != Verdict()) {
    counts_.count(was.group, pair.target, was.verdict, -1);
    counts_.affected.insert(pair.target);
    if (!keeps_every_pair_) losses_.push_back({pair.target, was.group, SharedVerdict(was.verdict)});
  }
  const std::vector<Pair> dependants = dependants_of(pair);
  if (was.verdict.perception.observed != now.perception.observed)
    doubted_.insert(doubted_.end(), dependants.begin(), dependants.end());
  return !dependants.empty();
}

}  // namespace vedette
