#pragma once

#include "rules/sight/policies/rule_judge.hpp"

namespace vedette {

/// Evaluates the sight rules for one pair. Play and explanations share it, so they cannot differ.
class RuleJudge::SightEvaluation {
 public:
  /// What blocks sight of a target that is in range.
  enum class Obstruction : std::uint8_t { none, arc, policy, screen, smoke, dead_ground, troops };

  /// The steps that led to the verdict, for explanations.
  struct Record {
    std::vector<const Rule*> rules;
    Length range = unlimited_range;
    Obstruction bar = Obstruction::none;
    /// The area or the troops whose dead ground it is.
    std::uint32_t screen = 0;
  };

  SightEvaluation(const RuleJudge& judge, const Stance& observer, const Stance& target,
                  const Circumstances& circumstances, Record* record = nullptr)
      : judge_(judge),
        observer_(observer),
        target_(target),
        circumstances_(circumstances),
        record_(record) {}

  Verdict verdict() const;
  Verdict at_best() const;
  /// Whether the rules leave the target in range, whatever the policy makes of the line.
  bool lets_it_be_seen() const;
  /// Whether the target would be observed now, if the policy put nothing in the way.
  bool lets_it_be_observed() const;

 private:
  /// The ways in which the target is near enough to show, given a line.
  struct Ranges {
    Length range = 0;
    bool is_in_range = false;
    bool is_in_beam = false;
    const effect::Sign* sign = nullptr;
  };

  bool fits(const Rule& rule) const;
  void note(const Rule& rule) const {
    if (record_ != nullptr) record_->rules.push_back(&rule);
  }

  /// Calls `visit(rule, effect)` for each rule of that kind that applies, in order.
  template <class Kind, class Visit>
  void each(Visit visit) const {
    for (const std::uint32_t position : judge_.in_force_.of<Kind>()) {
      const Rule& rule = judge_.book_->rules[position];
      if (fits(rule)) visit(rule, rule.effect_as<Kind>());
    }
  }

  template <class Kind>
  const Kind* last() const {
    const auto positions = judge_.in_force_.of<Kind>();
    for (std::size_t left = positions.size(); left > 0; --left) {
      const Rule& rule = judge_.book_->rules[positions[left - 1]];
      if (!fits(rule)) continue;
      // Tracking changes nothing until later, so an explanation leaves it out.
      if constexpr (!std::is_same_v<Kind, effect::Tracks>) note(rule);
      return &rule.effect_as<Kind>();
    }
    return nullptr;
  }

  template <class Kind>
  Length sum() const {
    Length total = 0;
    each<Kind>([&](const Rule& rule, const Kind& effect) {
      note(rule);
      total += effect.amount;
    });
    return total;
  }

  bool is_within(Length range) const;
  bool is(Relation relation) const { return circumstances_.given.has(relation); }
  Length lowest_cap() const;
  Length uncapped_range() const;
  Ranges ranges() const;
  bool is_in_arc() const;
  bool is_behind_troops(const effect::DeadGround* dead_ground) const;
  /// Sets `by_policy` unless something cheaper to find bars the line.
  Obstruction find_bar(Perception& by_policy) const;
  void add_chance(Length range, Verdict& verdict) const;
  void observe(Perception most, Verdict& verdict) const;
  /// The verdict, given a line along which the policy discloses that much.
  Verdict outcome(const Ranges& ranges, Perception by_policy) const;
  Verdict look() const;
  void listen(Verdict& verdict) const;

  const RuleJudge& judge_;
  const Stance& observer_;
  const Stance& target_;
  const Circumstances& circumstances_;
  Record* record_;
  /// Made when a rule first needs it, since most rule sets have none for most effects.
  mutable std::optional<Situation> situation_;
};

}  // namespace vedette
