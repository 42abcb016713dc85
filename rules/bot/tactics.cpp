#include "rules/bot/tactics.hpp"

#include <algorithm>
#include <tuple>

#include "rules/bot/positioning.hpp"
#include "rules/bot/special_actions.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::bot {
namespace {

/// The assumed strength of a stack that the bot cannot examine.
constexpr std::uint64_t guessed_strength = 3;

std::uint64_t strength_guessed_for(const KnownContact& contact) {
  return contact.has_estimate() || contact.has_contents() ? contact.look().strength
                                                          : guessed_strength;
}

/// Visits the enemy contacts, and then the recent last-known marks of enemies.
template <class Visit>
void each_enemy(const SeatContext& context, Visit visit) {
  const auto consider = [&](const KnownContact& contact) {
    if (!context.public_rules.are_friends(context.seat.side, side_of(contact))) visit(contact);
  };
  for (const KnownContact& contact : context.knowledge.contacts()) consider(contact);
  for (const KnownContact& mark : context.knowledge.last_known()) {
    const bool is_fresh = mark.turn() + 1 >= context.knowledge.turn().number();
    if (is_fresh && !mark.seen_leaving()) consider(mark);
  }
}

enum class Aim : std::uint8_t { longest_known, easiest };

/// Observed contacts first, then other contacts, then last-known marks. The oldest wins a tie, so
/// that all units fire on one target until it is gone.
std::vector<const KnownContact*> targets_within(const SeatContext& context, const KnownUnit& unit,
                                                double range, Aim aim) {
  const Board& board = context.board();
  std::vector<const KnownContact*> targets;
  each_enemy(context, [&](const KnownContact& enemy) {
    const Length apart = board.gap(stand_of(board, unit), stand_of(board, enemy));
    if (apart <= length_of(range)) targets.push_back(&enemy);
  });
  std::ranges::sort(targets, {}, [&](const KnownContact* target) {
    const bool is_present = !target->is_a_mark();
    const std::pair difficulty(target->look().grade, strength_guessed_for(*target));
    return std::tuple(!is_present, is_present && !target->observed(),
                      aim == Aim::easiest ? std::optional(difficulty) : std::nullopt, target->id());
  });
  return targets;
}

std::optional<v1::Order> open_fire(const SeatContext& context, const KnownUnit& unit, Aim aim) {
  if (has_marker(unit, {Marker::fired})) return std::nullopt;
  v1::Order order;
  order.mutable_barrage()->add_units(unit.id());
  for (const KnownContact* target : targets_within(context, unit, unit.barrage_range(), aim)) {
    *order.mutable_barrage()->mutable_target() = target->at().message();
    if (!check_order(context, order)) return order;
  }
  order.mutable_fire()->add_units(unit.id());
  for (const KnownContact* target : targets_within(context, unit, unit.fire_range(), aim)) {
    *order.mutable_fire()->mutable_target() = target->at().message();
    if (!check_order(context, order)) return order;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Goal> goals_in(const v1::Briefing& briefing, const Board& board) {
  std::vector<Goal> goals;
  for (const v1::Objective& objective : briefing.objectives()) {
    goals.push_back({spot_at(board, objective.at()).value(), length_of(objective.radius()),
                     std::max(static_cast<int>(objective.points()), 1)});
  }
  if (goals.empty()) goals.push_back({board.middle()});
  return goals;
}

bool is_commandable(const SeatContext& context, const KnownUnit& unit) {
  return context.commands(unit) && unit.arrives() == 0;
}

bool is_free_to_move(const SeatContext& context, const KnownUnit& unit) {
  const MarkerSet busy = attack_markers | MarkerSet{Marker::moved, Marker::fieldwork};
  return unit.movement_left() > 0 && !has_marker(unit, busy) &&
         !context.knowledge.has_sealed_order(unit.id());
}

std::optional<v1::Order> if_legal(const SeatContext& context, v1::Order order) {
  return check_order(context, order) ? std::nullopt : std::optional(std::move(order));
}

Duty duty_of(const KnownUnit& unit) {
  for (const std::string& trait : unit.traits()) {
    if (trait == "recon") return Duty::scout;
    if (trait == "hq" || trait == "artillery" || trait == "rocket") return Duty::support;
  }
  return Duty::line;
}

std::optional<v1::Order> instruct(const SeatContext& context, const KnownUnit& unit) {
  if (unit.has_standing_orders() || duty_of(unit) == Duty::support) return std::nullopt;
  v1::Order order;
  order.mutable_set_standing_orders()->add_units(unit.id());
  v1::StandingOrders& standing = *order.mutable_set_standing_orders()->mutable_orders();
  standing.set_halt_on_contact(duty_of(unit) == Duty::scout);
  if (duty_of(unit) == Duty::line) standing.set_fire(v1::FIRE_DISCIPLINE_OPPORTUNITY);
  return if_legal(context, order);
}

bool is_an_enemy_near(const SeatContext& context, Spot spot, Length range) {
  bool is_near = false;
  each_enemy(context, [&](const KnownContact& enemy) {
    is_near = is_near || context.board().gap({spot}, stand_of(context.board(), enemy)) <= range;
  });
  return is_near;
}

std::optional<v1::Order> advance(const SeatContext& context, const KnownUnit& unit,
                                 const Goal& goal, std::uint32_t turns_left) {
  if (!is_free_to_move(context, unit)) return std::nullopt;
  v1::Order order;
  const Board& board = context.board();
  if (board.gap(stand_of(board, unit), {goal.at}) <= goal.radius) {
    order.mutable_dig_in()->add_units(unit.id());
    const auto digging = if_legal(context, order);
    return digging ? digging : settle_in(context, unit);
  }
  v1::Move& move = *order.mutable_move();
  move.add_units(unit.id());
  for (const Spot spot : path_towards(context, unit, goal, turns_left)) {
    *move.add_path() = place_of(board, spot);
  }
  return if_legal(context, order);
}

std::optional<v1::Order> shoot(const SeatContext& context, const KnownUnit& unit) {
  return open_fire(context, unit, Aim::easiest);
}

std::optional<v1::Order> shoot_at_first_seen(const SeatContext& context, const KnownUnit& unit) {
  return open_fire(context, unit, Aim::longest_known);
}

std::optional<v1::Order> storm(const SeatContext& context, const KnownUnit& unit) {
  if (duty_of(unit) == Duty::support) return std::nullopt;
  for (const KnownContact* target :
       targets_within(context, unit, units_in(context.board().step()), Aim::easiest)) {
    std::uint64_t strength = 0;
    for (const KnownUnit* each : context.attackers_at(unit.at())) strength += each->strength();
    if (2 * strength < 3 * strength_guessed_for(*target)) continue;
    v1::Order order;
    *order.mutable_declare_attack()->mutable_stack() = unit.at().message();
    *order.mutable_declare_attack()->mutable_target() = target->at().message();
    for (const bool prepared : {true, false}) {
      order.mutable_declare_attack()->set_prepared(prepared);
      if (!check_order(context, order)) return order;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
