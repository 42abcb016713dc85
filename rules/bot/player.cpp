#include "rules/bot/player.hpp"

#include "rules/bot/dispatches.hpp"
#include "rules/bot/special_actions.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::bot {
namespace {

/// Each unit already heading for a one-point goal makes that goal count as this many steps farther.
constexpr int crowding_steps = 30;
constexpr int threat_steps = 3;

/// The first order that the tactic has for any unit.
template <class Tactic>
std::optional<v1::Order> for_any_unit(const SeatContext& context, Tactic tactic) {
  for (const KnownUnit& unit : context.knowledge.units()) {
    if (!is_commandable(context, unit)) continue;
    if (auto order = tactic(context, unit)) return order;
  }
  return std::nullopt;
}

/// A unit gets only one sealed order, so with sealed orders an assault is considered before fire.
std::optional<v1::Order> next_attack(const SeatContext& context) {
  const bool can_shoot =
      context.phase_allows(Activity::fire) || context.phase_allows(Activity::barrage);
  const bool can_storm = context.phase_allows(Activity::assault);
  std::optional<v1::Order> order;
  if (can_storm && context.public_rules.seals_orders()) order = for_any_unit(context, storm);
  if (!order && can_shoot) order = for_any_unit(context, shoot);
  if (!order && can_storm) order = for_any_unit(context, storm);
  if (!order && can_shoot) order = for_any_unit(context, lay_smoke);
  return order;
}

}  // namespace

Player::Player(const v1::Briefing& briefing)
    : seat_(seat_in(briefing.seat())),
      public_rules_(read_public_rules(briefing)),
      goals_(goals_in(briefing, public_rules_.board)),
      last_turn_(briefing.turns()) {}

std::optional<v1::Order> Player::advice(const Knowledge& knowledge) const {
  const SeatContext context{public_rules_, knowledge, seat_};
  if (seat_.is_referee() || !context.is_awaited()) return std::nullopt;
  std::optional<v1::Order> order = for_any_unit(context, instruct);
  if (!order) order = spend_a_look(context);
  if (!order) order = for_any_unit(context, look_about);
  if (!order && context.phase_allows(Activity::move)) order = next_move(context);
  if (!order) order = next_attack(context);
  if (!order) order = next_dispatch(context);
  return order ? order : context.finishing_order();
}

std::optional<v1::Order> Player::next_order(const Knowledge& knowledge) const {
  std::optional<v1::Order> order = advice(knowledge);
  if (order) number_order(*order, knowledge);
  return order;
}

void number_order(v1::Order& order, const Knowledge& knowledge) {
  // Each order that is carried out raises the sequence, so these ids never repeat.
  order.set_id("bot-" + std::to_string(knowledge.sequence()));
  order.set_assumed_sequence(knowledge.sequence());
}

/// A goal for each unit: the nearest that it has time to reach and that is not too crowded for its
/// points. One unit stays on a goal that is held, or all of them while an enemy is near.
std::vector<Goal> Player::assign_goals(const SeatContext& context) const {
  const Board& board = context.board();
  const std::uint32_t moves_left = last_turn_ + 1 - context.knowledge.turn().number();
  std::vector<bool> is_threatened;
  is_threatened.reserve(goals_.size());
  for (const Goal& goal : goals_) {
    is_threatened.push_back(
        is_an_enemy_near(context, goal.at, goal.radius + threat_steps * board.step()));
  }
  std::vector<int> bound_for(goals_.size());
  std::vector<Goal> assigned;
  for (const KnownUnit& unit : context.knowledge.units()) {
    const Stand here = stand_of(board, unit);
    const auto remoteness = [&](std::size_t index) -> std::pair<bool, Length> {
      const Goal& goal = goals_[index];
      const Length gap = board.gap(here, {goal.at});
      if (gap <= goal.radius && (bound_for[index] == 0 || is_threatened[index])) return {false, -1};
      return {units_in(gap - goal.radius) > unit.movement() * moves_left,
              gap + board.step() * crowding_steps * bound_for[index] / goal.worth};
    };
    std::size_t best = 0;
    for (std::size_t goal = 1; goal < goals_.size(); ++goal) {
      if (remoteness(goal) < remoteness(best)) best = goal;
    }
    if (duty_of(unit) != Duty::support && !unit.dummy()) ++bound_for[best];
    assigned.push_back(goals_[best]);
  }
  return assigned;
}

std::optional<v1::Order> Player::next_move(const SeatContext& context) const {
  const std::vector<Goal> goals = assign_goals(context);
  for (const Duty duty : {Duty::scout, Duty::line, Duty::support}) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
      const KnownUnit& unit = context.knowledge.units()[index];
      if (duty_of(unit) != duty || !is_commandable(context, unit) || unit.dummy()) continue;
      if (auto order =
              advance(context, unit, goals[index], last_turn_ - context.knowledge.turn().number()))
        return order;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
