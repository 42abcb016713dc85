#pragma once

#include "tests/reference/plain_rules.hpp"

namespace vedette::test {

/// Settles the sampler's doubts one way in one reading of the rules, and another way in the next,
/// until every combination has been tried.
class Guesses {
 public:
  bool holds(Answer answer) {
    if (answer != Answer::perhaps) return answer == Answer::yes;
    if (next_ == made_.size()) made_.push_back(false);
    return made_[next_++];
  }

  /// Returns false once there is no other reading.
  bool start_again() {
    while (!made_.empty() && made_.back()) made_.pop_back();
    if (!made_.empty()) made_.back() = true;
    next_ = 0;
    return !made_.empty();
  }

 private:
  std::vector<bool> made_;
  std::size_t next_ = 0;
};

/// One reading of the rules for one pair.
class PlainRules::Reading {
 public:
  /// With `from_the_air`, there is no unit that looks.
  Reading(const PlainRules& rules, const PlainPair& pair, Guesses& guesses,
          bool from_the_air = false);

  /// The policy is taken to disclose everything.
  void grant_a_line() { is_granted_a_line_ = true; }

  // In plain_rules.cpp.
  Verdict verdict();
  bool is_hidden() { return last<effect::Hides>() != nullptr; }
  /// Whether the policy discloses the target, and no smoke is between them.
  bool has_a_bare_line() { return by_policy().is_disclosed() && !has_smoke_between(); }

 private:
  template <class Kind>
  std::vector<const Kind*> all() {
    std::vector<const Kind*> effects;
    for (const Rule* rule : rules_.rules_) {
      const auto* effect = std::get_if<Kind>(&rule->effect);
      if (effect != nullptr && agrees(rule->when, true) && agrees(rule->unless, false))
        effects.push_back(effect);
    }
    return effects;
  }

  template <class Kind>
  const Kind* last() {
    const std::vector<const Kind*> effects = all<Kind>();
    return effects.empty() ? nullptr : effects.back();
  }

  template <class Kind>
  Length total() {
    Length sum = 0;
    for (const Kind* effect : all<Kind>()) sum += effect->amount;
    return sum;
  }

  std::optional<Length> length_of(const effect::Distance& distance) const;
  Length range();
  Length cap();
  Perception by_policy();
  bool is_outside_the_arc();
  bool has_smoke_between();
  bool is_cut_off();
  void add_the_roll(Length range, Verdict& verdict);
  void show(Perception most, Verdict& verdict);
  Verdict by_sight();

  // In plain_clauses.cpp.
  /// Whether each clause that is there, other than those about conditions, comes out as `wanted`.
  bool agrees(const Clauses& clauses, bool wanted);
  bool agrees_on_the_pair(const Clauses& clauses, bool wanted);
  TerrainSet terrain_of(const Counter& unit) const;
  /// How much higher the observer stands.
  Length rise() const;
  bool are_adjacent() const;
  bool is_in(const Model& model, bool (*counts)(const Cloud&)) const;
  bool is_at_home(const Counter& unit) const;
  bool are_neighbours() const;
  bool share_a_road() const;
  bool is_related_by(Relation relation) const;
  bool goes_through(const Clauses& clauses);

  const PlainRules& rules_;
  const Scenario& scenario_;
  const Board& board_;
  const PlainPair& pair_;
  const Counter& observer_;
  const Counter& target_;
  Guesses& guesses_;
  bool from_the_air_;
  bool is_granted_a_line_ = false;
  Length gap_;
  /// On a table.
  std::optional<Model> here_;
  std::optional<Model> there_;
};

}  // namespace vedette::test
