#include "rules/sight/policies/longest_range.hpp"

#include <utility>

namespace vedette {
namespace {

/// From the lowest footing on the board to the highest.
Length relief_of(const Board& board) {
  if (!board.is_table()) {
    const auto [lowest, highest] = std::ranges::minmax(board.hexes().elevation);
    return (highest - lowest) * whole_length;
  }
  Length highest = 0;
  for (const Area& area : board.table().areas()) highest = std::max(highest, area.top);
  return highest;
}

/// The rule applies to no pair that is farther apart than this.
Length applies_only_within(const Rule& rule) {
  return std::min(rule.when.within.value_or(unlimited_range),
                  rule.unless.beyond.value_or(unlimited_range));
}

/// The rule applies to every pair that is farther apart than this.
Length applies_always_beyond(Rule rule) {
  const Length gap = std::max(std::exchange(rule.when.beyond, {}).value_or(0),
                              std::exchange(rule.unless.within, {}).value_or(0));
  return rule.when.asks_about_units() || rule.unless.asks_about_units() ? unlimited_range : gap;
}

class RangeFinder {
 public:
  RangeFinder(const Rulebook& book, const Board& board, const Conditions& conditions)
      : book_(book),
        board_(board),
        conditions_(conditions),
        in_force_(book.rules.in_force_under(conditions)) {}

  /// Of whatever needs a line.
  Length of_sight() const {
    Length cap = unlimited_range;
    each<effect::Cap>([&](const Rule& rule, const effect::Cap& effect) {
      const Length length = effect.under(conditions_).value_or(unlimited_range);
      cap = std::min(cap, std::max(length, applies_always_beyond(rule)));
    });
    Length longest = std::min(uncapped(), cap);
    each<effect::Sign>([&](const Rule& /*rule*/, const effect::Sign& sign) {
      longest = std::max(longest, std::min(sign.range, cap));
    });
    each<effect::Beam>([&](const Rule& /*rule*/, const effect::Beam& beam) {
      longest = std::max(longest, beam.range);
    });
    each<effect::Hides>([&](const Rule& rule, effect::Hides /*hides*/) {
      longest = std::min(longest, applies_always_beyond(rule));
    });
    return longest;
  }

  Length of_warnings() const {
    Length longest = 0;
    each<effect::Warns>([&](const Rule& rule, effect::Warns /*warns*/) {
      longest = std::max(longest, applies_only_within(rule));
    });
    return longest;
  }

 private:
  template <class Kind, class Visit>
  void each(Visit visit) const {
    for (const std::uint32_t position : in_force_.of<Kind>())
      visit(book_.rules[position], book_.rules[position].effect_as<Kind>());
  }

  template <class Kind>
  Wide most_added() const {
    Wide total = 0;
    each<Kind>([&](const Rule& /*rule*/, Kind adds) { total += std::max<Length>(adds.amount, 0); });
    return total;
  }

  /// The last range that applies counts, so one that always does overrides those before it.
  Length uncapped() const {
    Length longest = unlimited_range;
    each<effect::Range>([&](const Rule& rule, const effect::Range& range) {
      if (const auto length = range.under(conditions_))
        longest = std::max(*length, std::min(longest, applies_always_beyond(rule)));
    });
    const Wide per_level = most_added<effect::AddsPerLevel>();
    const Wide by_height = per_level == 0 ? 0 : per_level * (relief_of(board_) / book_.level);
    return static_cast<Length>(
        std::min<Wide>(longest + most_added<effect::Adds>() + by_height, unlimited_range));
  }

  const Rulebook& book_;
  const Board& board_;
  const Conditions& conditions_;
  EffectIndex in_force_;
};

}  // namespace

Length longest_range(const Rulebook& book, const Board& board, const Conditions& conditions,
                     Length policy_reach) {
  const RangeFinder finder(book, board, conditions);
  return std::max(std::min(finder.of_sight(), policy_reach), finder.of_warnings());
}

}  // namespace vedette
