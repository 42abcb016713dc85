#include "rules/seat/checks/open_play_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

CheckResult check_own_on_board(const CheckContext& context, const Strings& ids) {
  if (auto found = check_own(context, ids)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_on_board(context.unit(id))) return found;
  }
  return {};
}

CheckResult check_sides(const SeatContext& context, const Strings& ids) {
  for (const std::string& id : ids) {
    if (auto found = check_side(context, id)) return found;
    if (std::ranges::count(ids, id) > 1)
      return fault(v1::REJECTION_CODE_MALFORMED, "the order names {} twice", quote(id));
  }
  return {};
}

/// Whether no side that is still playing comes before, or after, the one whose turn it is.
bool is_outermost_side(const SeatContext& context, bool is_first_wanted) {
  std::vector<std::string> playing = context.public_rules.side_ids;
  std::erase_if(playing, [&](const std::string& id) { return context.knowledge.has_resigned(id); });
  return context.knowledge.turn().side() == (is_first_wanted ? playing.front() : playing.back());
}

}  // namespace

CheckResult check_show(const CheckContext& context, const v1::Show& order) {
  if (auto found = check_own_on_board(context, order.units())) return found;
  if (auto found = check_sides(context, order.to())) return found;
  if (std::ranges::count(order.to(), context.seat.side) == 0) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is your own side", quote(context.seat.side));
}

CheckResult check_declare_fire(const CheckContext& context, const v1::DeclareFire& order) {
  if (auto found = check_deployment_is_over(context)) return found;
  if (auto found = check_place(context, order.target())) return found;
  if (auto found = check_length("a note", order.text(), 0, 200)) return found;
  if (auto found = check_radius(context, order.radius())) return found;
  return order.units().empty() ? CheckResult() : check_own_on_board(context, order.units());
}

CheckResult check_step_turn(const SeatContext& context, const v1::StepTurn& order) {
  const PublicRules& public_rules = context.public_rules;
  if (auto found = check_deployment_is_over(context)) return found;
  if (public_rules.seals_orders() || public_rules.referee_combat) {
    return fault(v1::REJECTION_CODE_WRONG_PHASE, "in this game, each side ends its own phase");
  }
  const v1::Turn& turn = context.knowledge.turn();
  if (order.back()) {
    if (order.whole_turn())
      return fault(v1::REJECTION_CODE_MALFORMED, "the marker goes back one phase at a time");
    if (turn.number() > 1 || turn.phase_index() > 0 || !is_outermost_side(context, true)) return {};
    return fault(v1::REJECTION_CODE_WRONG_PHASE, "this is the first phase of the game");
  }
  const bool ends_the_turn =
      order.whole_turn() ||
      (turn.phase_index() + 1 == public_rules.phases.size() && is_outermost_side(context, false));
  if (!ends_the_turn || turn.number() < public_rules.turns) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE,
               "that would end the game; agree on a result, or let {} end its phase",
               quote(turn.side()));
}

CheckResult check_end_game(const SeatContext& context, const v1::EndGame& order) {
  if (!context.seat.is_referee()) {
    const Seat& senior = context.public_rules.in_charge_for(
        *context.public_rules.find_seat(context.seat.side), context.knowledge.retired());
    if (senior.name != context.seat.name) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the seat {} may end the game for the side",
                   quote(senior.name));
    }
  }
  if (order.decline() && !context.knowledge.turn().has_offer())
    return fault(v1::REJECTION_CODE_NOT_FOUND, "nobody has offered to end the game");
  if (auto found = check_length("a result", order.text(), 0, 200)) return found;
  return check_sides(context, order.winners());
}

}  // namespace vedette
