#pragma once

#include "rules/sight/tracker/pair_tracker.hpp"
#include "rules/sight/tracker/troop_screens.hpp"

namespace vedette {

/// One run of `PairTracker::update`.
class PairTracker::Update {
 public:
  Update(PairTracker& tracker, const SightState& state, VisibilityCounts& counts);

  void run() &&;

 private:
  struct Pair {
    UnitIndex observer;
    UnitIndex target;
  };

  /// A verdict that a witness no longer has. Another observer may have it.
  struct Loss {
    UnitIndex target;
    GroupIndex group;
    SharedVerdict verdict;
  };

  using Recent = std::optional<std::pair<UnitIndex, Stance>>;

  // In pair_doubts.cpp: which pairs a change may affect.
  void renew_stance(UnitIndex unit);
  /// Those within reach of `unit`. The list is valid until the next call.
  std::span<UnitIndex> opponents_of(UnitIndex unit);
  void doubt(Pair pair);
  void doubt_lines_through_smoke();
  void doubt_lines_past(UnitIndex troops, const Footing& place);
  /// Null unless the unit has dead ground behind it now.
  const Footing* screen_of(UnitIndex unit) const;
  /// Whether the troops hide the kept pair, or would if they were heeded.
  bool hangs_on(UnitIndex troops, const KeptPair& pair, UnitIndex target) const;
  /// The observer's kept pairs that hang on whether it observes the target.
  std::vector<Pair> dependants_of(Pair pair) const;

  // In pair_tracker.cpp: judging them.
  /// The target's opponents, in the order in which they should look for it.
  std::span<UnitIndex> seekers_of(UnitIndex target);
  void look_afresh(UnitIndex observer);
  void review(UnitIndex target);
  void judge_the_doubted();
  void replace_lost_witnesses();
  /// Whether the pair must be kept if it has this verdict, given the others that are kept.
  bool matters(Pair pair, const Verdict& verdict) const;
  /// Whether it must be kept if it has its best case. No line is traced.
  bool could_matter(Pair pair) const;
  /// Each is valid until its next call.
  const Stance& observer_in(Pair pair) const { return stance_of(pair.observer, last_observer_); }
  const Stance& target_in(Pair pair) const { return stance_of(pair.target, last_target_); }
  const Stance& stance_of(UnitIndex unit, Recent& recent) const;
  Judgement judgement_on(Pair pair, TroopScreens& screens) const;
  /// `kept` is null if the pair is not.
  void judge(Pair pair, const KeptPair* kept);
  /// Returns whether the pair is kept.
  bool record(Pair pair, const Judgement& judgement, bool is_needed);
  /// Whether a kept pair's verdict is empty, or another witness has the same.
  bool is_spare(Pair pair, const Verdict& verdict) const;
  /// Takes back what followed from a kept verdict. Returns whether other pairs hang on this one.
  bool withdraw(Pair pair, const KeptPair& was, const Verdict& now);

  PairTracker& tracker_;
  const SightState& state_;
  const Positions& positions_;
  VisibilityCounts& counts_;
  Stances& stances_;
  KeptPairs& kept_;
  bool keeps_every_pair_;
  /// For plain stances.
  mutable Recent last_observer_;
  mutable Recent last_target_;

  /// The last answer of `opponents_of`. A mover's is wanted twice, as an observer and as a target.
  UnitIndex opposed_ = Positions::nobody;
  std::vector<UnitIndex> opponents_;
  std::vector<Pair> doubted_;
  std::vector<Loss> losses_;
  /// The screens that have changed, each where it was and where it is.
  std::vector<std::pair<UnitIndex, Footing>> changed_screens_;
};

}  // namespace vedette
