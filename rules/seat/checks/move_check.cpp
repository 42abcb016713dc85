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
      const v1::Unit& unit = *context.knowledge.unit(id);
      if (!context.public_rules.book.faces_travel || unit.movement_left() > 0 ||
          !has_marker(unit, {Marker::moved}))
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
  if (context.public_rules.at_once || unsealing || context.knowledge.contact_at(step) == nullptr) {
    return {};
  }
  return fault(v1::REJECTION_CODE_OCCUPIED, "{} holds {}",
               context.holds_friends(step) ? "an ally" : "the enemy", step.hex());
}

CheckResult check_cost(const SeatContext& context, const Strings& ids, Movement cost) {
  for (const std::string& id : ids) {
    const Movement left = Movement::from_points(context.knowledge.unit(id)->movement_left());
    const bool is_forgiven = context.board().is_table() && left > Movement{};
    if (cost <= left + (is_forgiven ? forgiven_on_a_table : Movement{})) continue;
    return fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT, "the path costs {}, and {} has {} left",
                 cost.points(), quote(id), left.points());
  }
  return {};
}

CheckResult check_strides(const Board& board, Length length) {
  if (!board.is_table()) return {};
  const Length longest = most_strides * board.table().gauge.stride;
  if (length <= longest) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "one move covers at most {}; split this one",
               board.text_of(longest));
}

}  // namespace

CheckResult check_path(const SeatContext& context, const v1::Move& move, bool unsealing) {
  if (auto found = check_shape(context, move)) return found;
  Spot here = context.spot_of(context.knowledge.unit(move.units(0))->at());
  Movement cost;
  Length length = 0;
  for (const v1::Place& step : move.path()) {
    if (auto found = check_step(context, here, step, unsealing)) return found;
    const Spot next = context.spot_of(step);
    const Movement leg = context.public_rules.leg(here, next, move.off_road()).cost;
    // Saturate at more than any unit could pay, so that the sum cannot overflow.
    cost = std::min(cost + leg, Movement::from_points(1e12));
    length += context.board().gap({here}, {next});
    here = next;
  }
  if (auto found = check_cost(context, move.units(), cost)) return found;
  return check_strides(context.board(), length);
}

}  // namespace vedette
