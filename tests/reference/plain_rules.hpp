#pragma once

// The plain version of what a rule set's rules make of one pair, as docs/rule-files.md words it. It
// reads every rule for every pair, and knows of no index, reach or cache.

#include <optional>

#include "rules/sight/verdict.hpp"
#include "tests/reference/plain_lines.hpp"
#include "tests/reference/plain_operational.hpp"

namespace vedette::test {

struct PlainPair {
  Counter observer;
  Counter target;
  /// Those that come from the group's memory, and `in_company`.
  Relations given;
  /// Under the operational policy: whether a unit of its group in its hex is scouting.
  bool has_scouts = false;
  /// The observer is taken to face the target.
  bool may_turn = false;
  /// The target is a wisp of a cloud, which a screen does not hide.
  bool is_a_wisp = false;
  /// Troops with dead ground behind them, and whether the observer heeds each.
  std::vector<std::pair<Stand, Answer>> troops;
  /// Under the operational policy: markers that no unit of the target's stack has, among those that
  /// the rules `would_show` to the observer.
  MarkerSet unheeded;
};

class PlainRules {
 public:
  /// `counters` are all that are on the board, for what their stacks do.
  PlainRules(const Scenario& scenario, const std::vector<Counter>& counters,
             const Conditions& weather, std::vector<Cloud> clouds);

  /// Each verdict that the pair may have. There are several only if the sampler is in doubt.
  std::vector<Verdict> verdicts(const PlainPair& pair) const;
  /// On hexes: whether the target would be observed if it were in the open, with a clear line.
  bool would_show(const PlainPair& pair) const;
  bool aircraft_examine(SideIndex side, const Counter& target) const;
  Answer sees(const Counter& observer, const Cloud& cloud) const;

  /// From base to base, rounded up.
  Length gap(const Counter& first, const Counter& second) const;
  /// Nothing under any other policy.
  const std::optional<PlainOperational>& operational() const { return operational_; }

 private:
  class Reading;

  const Scenario& scenario_;
  Conditions conditions_;
  std::vector<Cloud> clouds_;
  std::optional<PlainOperational> operational_;
  /// Those whose clauses about the conditions are met.
  std::vector<const Rule*> rules_;
};

}  // namespace vedette::test
