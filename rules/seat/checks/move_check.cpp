#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// Rounding allowance: on a table, a path measured to use all of a model's movement may cost
/// slightly more.
constexpr Movement forgiven_on_a_table{10};
constexpr Length most_strides = 10'000;

CheckResult check_shape(const SeatContext& context, const v1::Move& move) {
  if (move.has_facing()) {
    if (!context.board().is_table()) {
      return fault(v1::REJECTION_CODE_MALFORMED, "only a model on a table has a facing");
    }
    if (auto found = check_facing(move.facing())) return found;
    for (const std::string& id : move.units()) {
      const KnownUnit& unit = *context.knowledge.unit(id);
      if (context.public_rules.free_play || !context.public_rules.book.faces_travel ||
          unit.movement_left() > 0 || !has_marker(unit, {Marker::moved}))
        continue;
      return fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT,
                   "{} has finished moving, and cannot turn", quote(id));
    }
  }
  if ((!move.path().empty() || move.has_facing()) && move.path_size() <= longest_path) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "a path has 1 to {} steps, not {}", longest_path,
               move.path_size());
}

CheckResult check_step(const SeatContext& context, Spot from, const v1::Place& step,
                       bool unsealing) {
  if (context.board().is_table()) return check_place(context, step);
  if (auto found = check_neighbour(context, from, step)) return found;
  // With simultaneous moves, a contact may have left before the movers arrive.
  if (context.public_rules.at_once || unsealing || context.stranger_at(step) == nullptr) {
    return {};
  }
  return fault(v1::REJECTION_CODE_OCCUPIED, "{} holds {}",
               context.holds_friends(step) ? "an ally" : "the enemy", context.label(step));
}

CheckResult check_cost(const SeatContext& context, const Strings& ids, Movement cost) {
  if (context.public_rules.free_play) return {};
  for (const std::string& id : ids) {
    const Movement left = Movement::from_points(context.knowledge.unit(id)->movement_left());
    const bool is_forgiven = context.board().is_table() && left > Movement{};
    if (cost <= left + (is_forgiven ? forgiven_on_a_table : Movement{})) continue;
    return fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT, "the path costs {}, and {} has {} left",
                 cost.points(), quote(id), left.points());
  }
  return {};
}

CheckResult check_strides(const SeatContext& context, const Strings& ids, Length length) {
  if (!context.board().is_table()) return {};
  for (const std::string& id : ids) {
    const Length base = length_of(context.knowledge.unit(id)->base());
    const Length longest = most_strides * context.public_rules.stride_for(base);
    if (length <= longest) continue;
    return fault(v1::REJECTION_CODE_MALFORMED, "one move covers at most {}; split this one",
                 context.board().text_of(longest));
  }
  return {};
}

/// Names the first of the units that cannot make this leg.
v1::Rejection why_it_is_impassable(const SeatContext& context, const v1::Move& move, Spot from,
                                   Spot to) {
  for (const std::string& id : move.units()) {
    const Mobility alone{{context.traits_of(*context.knowledge.unit(id))}, move.off_road()};
    const std::string* barrier = context.public_rules.leg(from, to, alone).barrier;
    if (barrier == nullptr) continue;
    return fault(v1::REJECTION_CODE_IMPASSABLE, "the {} on the way to {} is impassable to {}",
                 *barrier, context.board().label(to), quote(id));
  }
  return fault(v1::REJECTION_CODE_IMPASSABLE, "these units have no way to {} that all can take",
               context.board().label(to));
}

}  // namespace

CheckResult check_path(const SeatContext& context, const v1::Move& move, bool unsealing) {
  if (auto found = check_shape(context, move)) return found;
  Spot here = context.spot_of(context.knowledge.unit(move.units(0))->at());
  const Mobility mobility = context.mobility_of(move.units(), move.off_road());
  Movement cost;
  Length length = 0;
  for (const v1::Place& step : move.path()) {
    if (auto found = check_step(context, here, step, unsealing)) return found;
    const Spot next = context.spot_of(step);
    const Leg leg = context.public_rules.leg(here, next, mobility);
    if (leg.barrier != nullptr) return why_it_is_impassable(context, move, here, next);
    // Saturate at more than any unit could pay, so that the sum cannot overflow.
    cost = std::min(cost + leg.cost, Movement::from_points(1e12));
    length += context.board().gap({here}, {next});
    here = next;
  }
  if (auto found = check_cost(context, move.units(), cost)) return found;
  return check_strides(context, move.units(), length);
}

}  // namespace vedette
