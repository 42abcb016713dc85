#include "rules/seat/checks/play_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/attack_check.hpp"
#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

CheckResult check_room(const CheckContext& context, Place place, const Strings& ids) {
  if (context.public_rules.stacking_limit == 0 || context.unsealing) return {};
  return check_crowd(context, place,
                     context.crowd_at(place, ids) + static_cast<std::size_t>(ids.size()));
}

/// In free play, units move whoever's turn it is, and no rule holds them back.
CheckResult check_movers(const CheckContext& context, const Strings& ids) {
  if (!context.public_rules.free_play) return check_actors(context, ids, Activity::move);
  if (auto found = check_deployment_is_over(context)) return found;
  if (auto found = check_hand_is_free(context)) return found;
  if (auto found = check_own(context, ids)) return found;
  for (const std::string& id : ids) {
    v1::Unit unit = context.unit(id).message();
    // An attack that is only a marker binds nobody.
    if (!unit.has_target() && !has_marker(unit, {Marker::engaged})) unit.clear_markers();
    if (auto found = check_on_board(unit)) return found;
    if (auto found = check_uncommitted(context, unit)) return found;
  }
  return {};
}

/// For units that give up their movement.
CheckResult check_stopping(const CheckContext& context, const Strings& ids, Activity activity) {
  if (auto found = check_actors(context, ids, activity)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_course(context, context.unit(id), {})) return found;
  }
  return {};
}

CheckResult check_deployable(const CheckContext& context, const KnownUnit& placed,
                             const v1::Place& place) {
  if (placed.arrives() == 0 && !context.is_deploying()) {
    return fault(v1::REJECTION_CODE_WRONG_PHASE, "deployment is over, and {} is on the board",
                 quote(placed.id()));
  }
  const Zone* zone = context.public_rules.find_zone(placed.zone());
  if (zone == nullptr || zone->setup == ZoneSetup::random) {
    return fault(v1::REJECTION_CODE_WRONG_ZONE, "the scenario places {}", quote(placed.id()));
  }
  if (zone->holds({context.spot_of(place), length_of(placed.base())})) return {};
  return fault(v1::REJECTION_CODE_WRONG_ZONE, "{} {} {}, the zone of {}", context.label(place),
               zone->box ? "leaves some of its base outside" : "is outside", quote(zone->id),
               quote(placed.id()));
}

/// A unit may be shut in only if it would be so anywhere in its zone.
CheckResult check_way_out(const CheckContext& context, const KnownUnit& unit,
                          const v1::Place& place) {
  const PublicRules& public_rules = context.public_rules;
  const TraitSet traits = context.traits_of(unit);
  const Movement movement = Movement::from_points(unit.movement());
  const auto is_hemmed_in = [&](Spot spot) {
    return public_rules.is_hemmed_in(spot, traits, movement);
  };
  if (unit.movement() == 0 || !is_hemmed_in(context.spot_of(place))) return {};
  const TerrainSet closed = public_rules.terrain_closed_to(traits, movement);
  if (std::ranges::all_of(public_rules.open_berths(*public_rules.find_zone(unit.zone()), 0, closed),
                          is_hemmed_in))
    return {};
  return fault(v1::REJECTION_CODE_IMPASSABLE,
               "{} could never leave {}, since all round it is impassable", quote(unit.id()),
               context.label(place));
}

/// Checks that a sealed move can be withdrawn: other sealed moves may need the space that it frees.
CheckResult check_room_to_stay(const CheckContext& context, const v1::Move& move) {
  const KnownUnit* mover = move.path().empty() ? nullptr : context.knowledge.unit(move.units(0));
  if (mover == nullptr) return {};
  const auto takes_its_place = [&](const v1::SealedOrder* each) {
    const v1::Move& other = each->order().move();
    if (&other == &move) return false;
    const KnownUnit* leader = context.knowledge.unit(other.units(0));
    return context.public_rules.board.overlap(stand_of(context.public_rules.board, *mover),
                                              {context.spot_of(*other.path().rbegin()),
                                               leader == nullptr ? 0 : length_of(leader->base())});
  };
  const SealedOrders::List near = context.knowledge.sealed().moves_ending_near(
      context.board(), context.spot_of(mover->at()), context.knowledge.largest_base());
  if (std::ranges::none_of(near, takes_its_place)) return {};
  return check_room(context, mover->at(), move.units());
}

}  // namespace

CheckResult check_move(const CheckContext& context, const v1::Move& move) {
  if (auto found = check_movers(context, move.units())) return found;
  if (auto found = check_together(context, move.units())) return found;
  if (auto found = check_path(context, move, context.unsealing)) return found;
  for (const std::string& id : move.units()) {
    if (auto found = check_course(context, context.unit(id), move)) return found;
  }
  return move.path().empty() ? CheckResult()
                             : check_room(context, *move.path().rbegin(), move.units());
}

CheckResult check_end_movement(const CheckContext& context, const v1::EndMovement& order) {
  return check_stopping(context, order.units(), Activity::move);
}

CheckResult check_act(const CheckContext& context, const v1::Act& act) {
  const Action* action = context.public_rules.book.find_action(act.action());
  if (action == nullptr) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "these rules have no action {}",
                 quote(act.action()));
  }
  if (auto found = check_phase(context, action->during)) return found;
  CheckResult found;
  if (action->spends == Cost::movement) {
    found = check_stopping(context, act.units(), action->during);
  } else if (action->spends == Cost::fire) {
    found = check_actors(context, act.units(), action->during);
  } else if (action->does != ActionKind::examine) {
    found = check_own(context, act.units());
  }
  return found ? found : check_action(context, *action, act);
}

CheckResult check_choose_top(const CheckContext& context, const v1::ChooseTop& choice) {
  if (auto found = check_unit(context, choice.unit())) return found;
  const KnownUnit& chosen = context.unit(choice.unit());
  if (auto found = check_commanded(context, chosen)) return found;
  if (auto found = check_on_board(chosen)) return found;
  const auto belongs_below = [&](const KnownUnit* each) {
    return std::ranges::find_first_of(each->traits(), context.public_rules.never_on_top) !=
           each->traits().end();
  };
  if (belongs_below(&chosen) &&
      !std::ranges::all_of(context.knowledge.units_at(chosen.at()), belongs_below)) {
    return fault(v1::REJECTION_CODE_NOT_ALLOWED_ON_TOP,
                 "{} can be on top only in a stack of its own kind", quote(chosen.id()));
  }
  return {};
}

CheckResult check_deploy(const CheckContext& context, const v1::Deploy& deploy) {
  if (auto found = check_own(context, deploy.units())) return found;
  if (auto found = check_place(context, deploy.at())) return found;
  for (const std::string& id : deploy.units()) {
    if (auto found = check_deployable(context, context.unit(id), deploy.at())) return found;
  }
  const auto is_on_board = [&](const std::string& id) { return context.unit(id).arrives() == 0; };
  const bool are_all_to_come = std::ranges::none_of(deploy.units(), is_on_board);
  if (auto found = are_all_to_come ? CheckResult() : check_turn(context)) return found;
  for (const std::string& id : deploy.units()) {
    if (auto found = check_footing(context, context.unit(id), deploy.at())) return found;
    if (auto found = check_way_out(context, context.unit(id), deploy.at())) return found;
  }
  return are_all_to_come ? CheckResult() : check_room(context, deploy.at(), deploy.units());
}

CheckResult check_dig_in(const CheckContext& context, const v1::DigIn& order) {
  if (auto found = check_stopping(context, order.units(), Activity::dig_in)) return found;
  for (const std::string& id : order.units()) {
    if (auto found = check_real(context.unit(id))) return found;
    if (has_marker(context.unit(id), {Marker::moved})) {
      return fault(v1::REJECTION_CODE_ALREADY_MOVED, "{} has moved, so it cannot dig this turn",
                   quote(id));
    }
    if (has_marker(context.unit(id), {Marker::fieldwork, Marker::digging})) {
      return fault(v1::REJECTION_CODE_UNABLE, "{} is already dug in, or digging", quote(id));
    }
  }
  return {};
}

CheckResult check_set_standing_orders(const CheckContext& context,
                                      const v1::SetStandingOrders& order) {
  if (auto found = check_own(context, order.units())) return found;
  if (!v1::FireDiscipline_IsValid(order.orders().fire())) {
    return fault(v1::REJECTION_CODE_MALFORMED, "this server knows no such fire discipline");
  }
  if (!order.orders().has_retreat_to()) return {};
  return check_place(context, order.orders().retreat_to());
}

CheckResult check_players_withdrawal(const CheckContext& context, const v1::Withdraw& withdrawal) {
  if (auto found =
          context.public_rules.free_play ? check_hand_is_free(context) : check_turn(context))
    return found;
  const std::string& name = context.seat.name;
  if (!withdrawal.seat().empty() && withdrawal.seat() != name) {
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "you can withdraw only your own orders");
  }
  if (const v1::SealedOrder* sealed = context.knowledge.sealed().find(name, withdrawal.order_id()))
    return check_room_to_stay(context, sealed->order().move());
  return fault(v1::REJECTION_CODE_NOT_FOUND, "you have no sealed order {}",
               quote(withdrawal.order_id()));
}

CheckResult check_wait(const CheckContext& context, const v1::Wait& order) {
  if (order.stop()) return {};
  const std::uint32_t turn = context.knowledge.turn().number();
  if (order.until() != 0 && (order.until() <= turn || order.until() > turn + longest_wait)) {
    return fault(v1::REJECTION_CODE_MALFORMED, "you can wait until a turn from {} to {}, not {}",
                 turn + 1, turn + longest_wait, order.until());
  }
  return context.is_awaited() ? check_players_end_of_phase(context) : CheckResult();
}

CheckResult check_concede(const CheckContext& context, const v1::Concede& /*order*/) {
  if (context.seat.name == context.seat.side || context.public_rules.couriers) return {};
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the seat {} may concede for the side",
               quote(context.seat.side));
}

}  // namespace vedette
