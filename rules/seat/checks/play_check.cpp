#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

bool is_among(const v1::Place& place, const std::vector<v1::Place>& places) {
  return std::ranges::any_of(places,
                             [&](const v1::Place& each) { return same_place(each, place); });
}

struct PlayChecker {
  const SeatContext& context;
  bool unsealing;
  const PublicRules& public_rules = context.public_rules;
  const Knowledge& knowledge = context.knowledge;

  const v1::Unit& unit(const std::string& id) const { return *knowledge.unit(id); }

  CheckResult check(const v1::Order& order) const {
    if (knowledge.turn().paused() && !unsealing && !order.has_concede()) {
      return fault(v1::REJECTION_CODE_PAUSED, "the game is paused");
    }
    if (auto found = check_by_kind(order)) return found;
    return check_attackers_remain(order);
  }

  CheckResult check_by_kind(const v1::Order& order) const {
    switch (order.kind_case()) {
      case v1::Order::kMove: return check(order.move());
      case v1::Order::kEndPhase: return check_end_of_phase();
      case v1::Order::kEndMovement:
        return check_stopping(order.end_movement().units(), Activity::move);
      case v1::Order::kAct: return check(order.act());
      case v1::Order::kDeclareAttack: return check(order.declare_attack());
      case v1::Order::kChooseTop: return check(order.choose_top());
      case v1::Order::kDeploy: return check(order.deploy());
      case v1::Order::kDigIn: return check(order.dig_in());
      case v1::Order::kFire: return check(order.fire());
      case v1::Order::kBarrage: return check(order.barrage());
      case v1::Order::kAssault: return check(order.assault());
      case v1::Order::kSetStandingOrders: return check(order.set_standing_orders());
      case v1::Order::kWithdraw: return check(order.withdraw());
      case v1::Order::kConcede: return check_concession();
      default: return {};
    }
  }

  CheckResult check(const v1::Move& move) const {
    if (auto found = check_actors(move.units(), Activity::move)) return found;
    if (auto found = check_together(context, move.units())) return found;
    if (auto found = check_path(context, move, unsealing)) return found;
    for (const std::string& id : move.units()) {
      if (auto found = check_course(context, unit(id), move)) return found;
    }
    return move.path().empty() ? CheckResult() : check_room(*move.path().rbegin(), move.units());
  }

  /// For units that give up their movement.
  CheckResult check_stopping(const Strings& ids, Activity activity) const {
    if (auto found = check_actors(ids, activity)) return found;
    for (const std::string& id : ids) {
      if (auto found = check_course(context, unit(id), {})) return found;
    }
    return {};
  }

  CheckResult check(const v1::Act& act) const {
    const Action* action = public_rules.book.find_action(act.action());
    if (action == nullptr) {
      return fault(v1::REJECTION_CODE_NOT_FOUND, "these rules have no action {}",
                   quote(act.action()));
    }
    if (auto found = check_phase(action->during)) return found;
    CheckResult found;
    if (action->spends == Cost::movement) {
      found = check_stopping(act.units(), action->during);
    } else if (action->spends == Cost::fire) {
      found = check_actors(act.units(), action->during);
    } else if (action->does != ActionKind::examine) {
      found = check_own(act.units());
    }
    return found ? found : check_act(context, *action, act);
  }

  CheckResult check_end_of_phase() const {
    if (auto found = check_turn()) return found;
    const std::vector<v1::DeclareAttack> owed = context.mandatory_attacks();
    if (owed.empty()) return {};
    return must_attack(owed.front().stack(), owed.front().target());
  }

  static v1::Rejection must_attack(const v1::Place& stack, const v1::Place& target) {
    return fault(v1::REJECTION_CODE_MUST_ATTACK,
                 "the stack at {} must attack: it is next to an enemy in the open at {}",
                 label_of(stack), label_of(target));
  }

  /// An attack on some other hex would be a way out of mandatory combat.
  CheckResult check_not_a_feint(const v1::DeclareAttack& attack) const {
    const std::vector<v1::Place> owed = context.mandatory_targets(attack.stack());
    if (unsealing || owed.empty() || is_among(attack.target(), owed)) return {};
    return must_attack(attack.stack(), owed.front());
  }

  /// So would a sealed order for the last units that can attack, unless it takes them away.
  CheckResult check_attackers_remain(const v1::Order& order) const {
    if (unsealing || order.has_move() || !public_rules.seals_orders() ||
        !context.owes_attacks_now())
      return {};
    const Strings& ids = units_named_by(order);
    const auto is_named = [&](const v1::Unit* each) {
      return std::ranges::count(ids, each->id()) > 0;
    };
    for (const std::string& id : ids) {
      const v1::Place& stack = unit(id).at();
      const std::vector<v1::Place> owed = context.mandatory_targets(stack);
      const auto attackers = context.attackers_at(stack);
      if (owed.empty() || attackers.empty() || !std::ranges::all_of(attackers, is_named)) continue;
      return must_attack(stack, owed.front());
    }
    return {};
  }

  CheckResult check(const v1::DeclareAttack& attack) const {
    if (auto found = check_phase(Activity::declare_attack)) return found;
    if (auto found = check_place(context, attack.stack())) return found;
    const auto stack = knowledge.units_at(attack.stack());
    if (stack.empty()) {
      return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have no units at {}",
                   label_of(attack.stack()));
    }
    if (auto found = check_within_reach(attack)) return found;
    if (auto found = check_hostile(attack.target())) return found;
    const auto attackers = context.attackers_at(attack.stack());
    if (attackers.empty()) return why_it_cannot_attack(*stack.front());
    for (const v1::Unit* each : attackers) {
      if (auto found = check_uncommitted(*each)) return found;

      if (attack.prepared() && has_marker(*each, {Marker::moved})) {
        return fault(v1::REJECTION_CODE_ALREADY_MOVED,
                     "{} has moved this turn, so it can attack but not make a prepared assault",
                     quote(each->id()));
      }
    }
    return check_not_a_feint(attack);
  }

  v1::Rejection why_it_cannot_attack(const v1::Unit& first) const {
    if (auto found = check_commanded(first)) return *found;
    if (auto found = check_real(first)) return *found;
    if (auto found = check_uncommitted(first)) return *found;
    if (auto found = check_allowed(context, first, Activity::declare_attack)) return *found;
    return fault(v1::REJECTION_CODE_UNABLE, "{} has already fought this turn", quote(first.id()));
  }

  CheckResult check(const v1::ChooseTop& choice) const {
    if (auto found = check_unit(context, choice.unit())) return found;
    const v1::Unit& chosen = unit(choice.unit());
    if (auto found = check_commanded(chosen)) return found;
    if (auto found = check_on_board(chosen)) return found;
    const auto belongs_below = [&](const v1::Unit* each) {
      return std::ranges::find_first_of(each->traits(), public_rules.never_on_top) !=
             each->traits().end();
    };
    if (belongs_below(&chosen) &&
        !std::ranges::all_of(knowledge.units_at(chosen.at()), belongs_below)) {
      return fault(v1::REJECTION_CODE_NOT_ALLOWED_ON_TOP,
                   "{} can be on top only in a stack of its own kind", quote(chosen.id()));
    }
    return {};
  }

  CheckResult check(const v1::Deploy& deploy) const {
    if (auto found = check_own(deploy.units())) return found;
    if (auto found = check_place(context, deploy.at())) return found;
    for (const std::string& id : deploy.units()) {
      if (auto found = check_deployable(unit(id), deploy.at())) return found;
    }
    const auto is_on_board = [&](const std::string& id) { return unit(id).arrives() == 0; };
    if (std::ranges::none_of(deploy.units(), is_on_board)) return {};
    if (auto found = check_turn()) return found;
    return check_room(deploy.at(), deploy.units());
  }

  CheckResult check_deployable(const v1::Unit& placed, const v1::Place& place) const {
    if (placed.arrives() == 0 && !context.is_deploying()) {
      return fault(v1::REJECTION_CODE_WRONG_PHASE, "deployment is over, and {} is on the board",
                   quote(placed.id()));
    }
    const Zone* zone = public_rules.find_zone(placed.zone());
    if (zone == nullptr || zone->setup == ZoneSetup::random) {
      return fault(v1::REJECTION_CODE_WRONG_ZONE, "the scenario places {}", quote(placed.id()));
    }
    if (zone->holds({context.spot_of(place), length_of(placed.base())})) return {};
    return fault(v1::REJECTION_CODE_WRONG_ZONE, "{} {} {}, the zone of {}", label_of(place),
                 zone->box ? "leaves some of its base outside" : "is outside", quote(zone->id),
                 quote(placed.id()));
  }

  CheckResult check(const v1::DigIn& order) const {
    if (auto found = check_stopping(order.units(), Activity::dig_in)) return found;
    for (const std::string& id : order.units()) {
      if (auto found = check_real(unit(id))) return found;
      if (has_marker(unit(id), {Marker::moved})) {
        return fault(v1::REJECTION_CODE_ALREADY_MOVED, "{} has moved, so it cannot dig this turn",
                     quote(id));
      }
      if (has_marker(unit(id), {Marker::fieldwork, Marker::digging})) {
        return fault(v1::REJECTION_CODE_UNABLE, "{} is already dug in, or digging", quote(id));
      }
    }
    return {};
  }

  CheckResult check(const v1::Fire& fire) const {
    if (auto found = check_shot(fire.units(), fire.target(), Activity::fire)) return found;
    return check_view_of_target(context, fire);
  }

  CheckResult check(const v1::Barrage& barrage) const {
    return check_shot(barrage.units(), barrage.target(), Activity::barrage);
  }

  CheckResult check_shot(const Strings& ids, const v1::Place& target, Activity activity) const {
    if (auto found = check_actors(ids, activity)) return found;
    if (auto found = check_place(context, target)) return found;
    for (const std::string& id : ids) {
      if (auto found = check_real(unit(id))) return found;
      if (auto found = check_firer(context, unit(id), target, activity)) return found;
    }
    return check_hostile(target);
  }

  CheckResult check(const v1::Assault& assault) const {
    if (auto found = check_phase(Activity::assault)) return found;
    if (public_rules.seals_orders()) {
      return fault(v1::REJECTION_CODE_WRONG_PHASE,
                   "in this game, declared attacks are resolved when the phase ends");
    }
    if (auto found = check_place(context, assault.target())) return found;
    const auto takes_part = [&](const v1::Unit& each) {
      return same_place(each.target(), assault.target()) && context.commands(each) &&
             !has_marker(each, {Marker::engaged});
    };
    if (std::ranges::any_of(knowledge.units(), takes_part)) return {};
    return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have declared no attack on {}",
                 label_of(assault.target()));
  }

  CheckResult check(const v1::SetStandingOrders& order) const {
    if (auto found = check_own(order.units())) return found;
    if (!v1::FireDiscipline_IsValid(order.orders().fire())) {
      return fault(v1::REJECTION_CODE_MALFORMED, "this server knows no such fire discipline");
    }
    if (!order.orders().has_retreat_to()) return {};
    return check_place(context, order.orders().retreat_to());
  }

  CheckResult check(const v1::Withdraw& withdrawal) const {
    if (auto found = check_turn()) return found;
    const std::string& name = context.seat.name;
    if (!withdrawal.seat().empty() && withdrawal.seat() != name) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "you can withdraw only your own orders");
    }
    const auto is_the_one = [&](const v1::SealedOrder& each) {
      return each.seat() == name && each.order().id() == withdrawal.order_id();
    };
    const auto sealed = std::ranges::find_if(knowledge.sealed(), is_the_one);
    if (sealed != knowledge.sealed().end()) return check_room_to_stay(sealed->order().move());
    return fault(v1::REJECTION_CODE_NOT_FOUND, "you have no sealed order {}",
                 quote(withdrawal.order_id()));
  }

  /// Other sealed moves may count on the room that this one makes.
  CheckResult check_room_to_stay(const v1::Move& move) const {
    const v1::Unit* mover = move.path().empty() ? nullptr : knowledge.unit(move.units(0));
    if (mover == nullptr) return {};
    const auto takes_its_place = [&](const v1::SealedOrder& each) {
      const v1::Move& other = each.order().move();
      if (&other == &move || other.path().empty()) return false;
      const v1::Unit* leader = knowledge.unit(other.units(0));
      return public_rules.board.overlap(stand_of(public_rules.board, *mover),
                                        {context.spot_of(*other.path().rbegin()),
                                         leader == nullptr ? 0 : length_of(leader->base())});
    };
    if (std::ranges::none_of(knowledge.sealed(), takes_its_place)) return {};
    return check_room(mover->at(), move.units());
  }

  CheckResult check_concession() const {
    if (context.seat.name == context.seat.side) return {};
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the seat {} may concede for the side",
                 quote(context.seat.side));
  }

  CheckResult check_turn() const {
    if (!context.plays_this_phase()) {
      return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "it is the turn of {}",
                   quote(knowledge.turn().side()));
    }
    if (unsealing || !knowledge.is_ready(context.seat.name)) return {};
    return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "you have ended this phase");
  }

  CheckResult check_phase(Activity activity) const {
    if (auto found = check_turn()) return found;
    if (context.phase_allows(activity)) return {};
    return fault(v1::REJECTION_CODE_WRONG_PHASE, "the {} phase does not allow {}",
                 knowledge.turn().phase(), quote(activity_names().name(activity)));
  }

  CheckResult check_own(const Strings& ids) const {
    if (auto found = check_units(context, ids)) return found;
    for (const std::string& id : ids) {
      if (auto found = check_commanded(unit(id))) return found;
    }
    return {};
  }

  /// The seat's own units, free to do this now.
  CheckResult check_actors(const Strings& ids, Activity activity) const {
    if (auto found = check_phase(activity)) return found;
    if (auto found = check_own(ids)) return found;
    for (const std::string& id : ids) {
      if (auto found = check_on_board(unit(id))) return found;
      if (auto found = check_uncommitted(unit(id))) return found;
      if (auto found = check_allowed(context, unit(id), activity)) return found;
    }
    return {};
  }

  CheckResult check_commanded(const v1::Unit& each) const {
    if (context.commands(each)) return {};
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "{} takes its orders from {}", quote(each.id()),
                 quote(each.commander().empty() ? each.side() : each.commander()));
  }

  static CheckResult check_real(const v1::Unit& each) {
    if (!each.dummy()) return {};
    return fault(v1::REJECTION_CODE_UNABLE, "{} is a dummy", quote(each.id()));
  }

  CheckResult check_uncommitted(const v1::Unit& each) const {
    const auto committed = [&](std::string_view reason) {
      return fault(v1::REJECTION_CODE_COMMITTED, "{} {}", quote(each.id()), reason);
    };
    if (has_marker(each, {Marker::engaged})) return committed("waits for the referee's result");
    if (has_marker(each, attack_markers)) return committed("is committed to an attack");
    const bool sealed = knowledge.has_sealed_order(each.id()) ||
                        (!each.dummy() && context.has_sealed_attack_from(each.at()));
    if (sealed && !unsealing) return committed("has a sealed order; withdraw that first");
    return {};
  }

  CheckResult check_within_reach(const v1::DeclareAttack& attack) const {
    if (!public_rules.board.is_table()) {
      return check_neighbour(context, context.spot_of(attack.stack()), attack.target());
    }
    if (auto found = check_place(context, attack.target())) return found;
    if (is_among(attack.target(), context.neighbours_of(attack.stack()))) return {};
    return fault(v1::REJECTION_CODE_NOT_ADJACENT,
                 "you observe no model at {} whose base is in contact with yours at {}",
                 label_of(attack.target()), label_of(attack.stack()));
  }

  CheckResult check_hostile(const v1::Place& target) const {
    if (!context.holds_friends(target)) return {};
    return fault(v1::REJECTION_CODE_OCCUPIED, "your {} units hold {}",
                 knowledge.contact_at(target) == nullptr ? "own" : "ally's", label_of(target));
  }

  CheckResult check_room(const v1::Place& place, const Strings& ids) const {
    if (public_rules.stacking_limit == 0 || unsealing) return {};
    const std::size_t crowd = context.crowd_at(place, ids) + static_cast<std::size_t>(ids.size());
    if (public_rules.has_room_for(crowd)) return {};
    if (public_rules.board.is_table() && public_rules.stacking_limit == 1) {
      return fault(v1::REJECTION_CODE_OVERSTACKED, "at {}, two of your bases would overlap",
                   label_of(place));
    }
    return fault(v1::REJECTION_CODE_OVERSTACKED, "{} would hold {} units, and the limit is {}",
                 label_of(place), crowd, public_rules.stacking_limit);
  }
};

}  // namespace

CheckResult check_play(const SeatContext& context, const v1::Order& order, bool unsealing) {
  return PlayChecker{context, unsealing}.check(order);
}

}  // namespace vedette
