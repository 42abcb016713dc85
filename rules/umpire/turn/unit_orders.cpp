#include "rules/umpire/turn/unit_orders.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/movement/movement.hpp"
#include "rules/umpire/recon/acts.hpp"

namespace vedette {
namespace {

/// Orders that are carried out at the same instant.
class Round {
 public:
  explicit Round(const ResolutionContext& context) : context_(context) {}

  void add(SeatIndex seat, const v1::Order& order) {
    const std::vector<UnitIndex> units = context_.units_named(units_named_by(order));
    switch (order.kind_case()) {
      case v1::Order::kMove: moves_.push_back(order.move()); break;
      case v1::Order::kAct: acts_.push_back(act_in(context_, seat, order.act())); break;
      case v1::Order::kDeclareAttack: declare(seat, order.declare_attack()); break;
      case v1::Order::kFire: aim(v1::COMBAT_KIND_FIRE, units, order.fire().target()); break;
      case v1::Order::kBarrage:
        aim(v1::COMBAT_KIND_BARRAGE, units, order.barrage().target());
        break;
      default:
        for (const UnitIndex unit : units) {
          Counter& counter = stand_still(unit);
          if (order.has_dig_in()) counter.markers.add(Marker::digging);
        }
    }
  }

  void carry_out() && {
    if (!changes_.empty()) context_.disclosure.change(changes_);
    fight(context_, std::move(attacks_));
    carry_out_acts(context_, std::move(acts_));
    make_moves(context_, moves_);
  }

 private:
  Counter& stand_still(UnitIndex unit) {
    changes_.push_back({unit, context_.truth().counter(unit)});
    changes_.back().counter.movement_left = {};
    return changes_.back().counter;
  }

  void declare(SeatIndex seat, const v1::DeclareAttack& attack) {
    for (const v1::Unit* unit : context_.seat_context(seat).attackers_at(attack.stack())) {
      Counter& counter = stand_still(context_.truth().find_unit(unit->id()).value());
      counter.markers.add(attack.prepared() ? Marker::prepared_assault : Marker::attack);
      counter.target = context_.spot_of(attack.target());
    }
  }

  void aim(v1::CombatKind kind, const std::vector<UnitIndex>& units, const v1::Place& target) {
    Attack& attack = attacks_.emplace_back(Attack{kind, units, context_.spot_of(target), {}});
    if (kind == v1::COMBAT_KIND_FIRE) find_true_range(context_.truth(), attack);
  }

  const ResolutionContext& context_;
  std::vector<Change> changes_;
  std::vector<Attack> attacks_;
  std::vector<Act> acts_;
  std::vector<v1::Move> moves_;
};

Strings* units_of_action(v1::Order& order) {
  switch (order.kind_case()) {
    case v1::Order::kMove: return order.mutable_move()->mutable_units();
    case v1::Order::kEndMovement: return order.mutable_end_movement()->mutable_units();
    case v1::Order::kDigIn: return order.mutable_dig_in()->mutable_units();
    case v1::Order::kFire: return order.mutable_fire()->mutable_units();
    case v1::Order::kBarrage: return order.mutable_barrage()->mutable_units();
    case v1::Order::kAct: return order.mutable_act()->mutable_units();
    default: return nullptr;
  }
}

/// The whole side needs to know of moves, to keep within the stacking limit. Any other order may
/// say where the enemy is.
void tell_of_seal(const ResolutionContext& context, SeatIndex seat, bool is_move,
                  const v1::Event& event) {
  is_move ? context.outbox.to_side_and_referee(context.side_of(seat), event)
          : context.outbox.to_viewer_and_referee(context.scenario().viewer_at(seat), event);
}

/// Takes out the units that can no longer obey it. Gives why it is dropped, or nothing.
std::string bring_up_to_date(const ResolutionContext& context, SeatIndex seat, v1::Order& order) {
  if (Strings* ids = units_of_action(order)) {
    erase_from(*ids, [&](const std::string& id) { return !context.truth().find_unit(id); });
    if (ids->empty()) return "its units are lost";
    erase_from(*ids, [&](const std::string& id) {
      return order.has_move() && context.is_place_pinned(*context.truth().find_unit(id));
    });
    if (ids->empty()) return "the referee has placed its units";
  }
  const auto rejection = check_sealed_order(context.seat_context(seat), order);
  return rejection ? rejection->message() : "";
}

void carry_out_sealed(const ResolutionContext& context, bool moves) {
  Round round(context);
  std::vector<std::tuple<SeatIndex, std::string, std::string>> opened;
  for (const v1::SealedOrder& sealed : context.facts().sealed()) {
    if (sealed.order().has_move() != moves) continue;
    const SeatIndex seat = context.scenario().find_seat(sealed.seat()).value();
    v1::Order order = sealed.order();
    std::string dropped = bring_up_to_date(context, seat, order);
    if (dropped.empty()) round.add(seat, order);
    opened.emplace_back(seat, order.id(), std::move(dropped));
  }
  // Only now, since an attack takes in the units that have no other sealed order.
  for (auto& [seat, id, dropped] : opened) unseal(context, seat, id, std::move(dropped));
  std::move(round).carry_out();
}

}  // namespace

void act_or_seal(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  const bool is_free =
      order.has_act() && context.book().find_action(order.act().action())->spends == Cost::nothing;
  if (context.scenario().public_rules.seals_orders() && !is_free) {
    v1::Event event;
    event.mutable_order_sealed()->set_seat(context.scenario().seat(seat).name);
    *event.mutable_order_sealed()->mutable_order() = order;
    tell_of_seal(context, seat, order.has_move(), event);
    return;
  }
  Round round(context);
  round.add(seat, order);
  std::move(round).carry_out();
}

void unseal(const ResolutionContext& context, SeatIndex seat, const std::string& order_id,
            std::string dropped) {
  v1::Event event;
  v1::OrderUnsealed& unsealed = *event.mutable_order_unsealed();
  unsealed.set_seat(context.scenario().seat(seat).name);
  unsealed.set_order_id(order_id);
  unsealed.set_dropped(std::move(dropped));
  const auto is_the_move = [&](const v1::SealedOrder& each) {
    return each.order().has_move() && each.order().id() == order_id &&
           each.seat() == unsealed.seat();
  };
  const bool is_move = context.book().shares_by_formation &&
                       std::ranges::any_of(context.facts().sealed(), is_the_move);
  tell_of_seal(context, seat, is_move, event);
}

void carry_out_all_but_moves(const ResolutionContext& context) {
  carry_out_sealed(context, false);
}

void carry_out_moves(const ResolutionContext& context) {
  carry_out_sealed(context, true);
}

}  // namespace vedette
