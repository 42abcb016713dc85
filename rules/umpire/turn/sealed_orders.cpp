#include "rules/umpire/turn/sealed_orders.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/resolution.hpp"
#include "rules/umpire/turn/round.hpp"

namespace vedette {
namespace {

/// Sealed moves go to the whole command, which needs them to respect the stacking limit. Other
/// orders go only to the seat's viewer, since they may reveal where the enemy is.
void tell_of_seal(const ResolutionContext& context, SeatIndex seat, bool is_move,
                  const v1::Event& event) {
  is_move ? context.outbox.to_command_and_referee(seat, event)
          : context.outbox.to_viewer_and_referee(context.scenario().viewer_at(seat), event);
}

/// Removes the units that can no longer obey the order. Returns the reason if the whole order is
/// dropped, and otherwise an empty string.
std::string bring_up_to_date(const ResolutionContext& context, SeatIndex seat, v1::Order& order) {
  if (Strings* ids = mutable_units_named_by(order); ids != nullptr && !ids->empty()) {
    erase_from(*ids, [&](const std::string& id) { return !context.truth().find_unit(id); });
    if (ids->empty()) return "its units are lost";
    erase_from(*ids, [&](const std::string& id) {
      return order.has_move() && context.is_place_pinned(*context.truth().find_unit(id));
    });
    if (ids->empty()) return "the referee has placed its units";
  }
  const SeatContext giver = context.seat_context(seat);
  const auto rejection = giver.public_rules.free_play
                             ? check_sealed_order(giver, with_own_ids(order, giver.command()))
                             : check_sealed_order(giver, order);
  return rejection ? rejection->message() : "";
}

void carry_out_sealed(const ResolutionContext& context, bool moves) {
  Round round;
  std::vector<std::tuple<SeatIndex, std::string, std::string>> opened;
  for (const v1::SealedOrder& sealed : context.facts().sealed().all()) {
    if (sealed.order().has_move() != moves) continue;
    const SeatIndex seat = context.scenario().find_seat(sealed.seat()).value();
    v1::Order order = sealed.order();
    std::string dropped = bring_up_to_date(context, seat, order);
    if (dropped.empty()) resolve_into(round, context, seat, order);
    opened.emplace_back(seat, order.id(), std::move(dropped));
  }
  // Unseal only now, since an attack commits every unit that has no other sealed order.
  for (auto& [seat, id, dropped] : opened) unseal(context, seat, id, std::move(dropped));
  play_round(context, std::move(round));
}

}  // namespace

void act_or_seal(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  if (context.scenario().public_rules.seals_orders()) {
    v1::Event event;
    event.mutable_order_sealed()->set_seat(context.scenario().seat(seat).name);
    *event.mutable_order_sealed()->mutable_order() = order;
    event.mutable_order_sealed()->set_free(is_free_action(context.book(), order));
    tell_of_seal(context, seat, order.has_move(), event);
    return;
  }
  Round round;
  resolve_into(round, context, seat, order);
  play_round(context, std::move(round));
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
                       std::ranges::any_of(context.facts().sealed().all(), is_the_move);
  tell_of_seal(context, seat, is_move, event);
}

void carry_out_all_but_moves(const ResolutionContext& context) {
  carry_out_sealed(context, false);
}

void carry_out_moves(const ResolutionContext& context) {
  carry_out_sealed(context, true);
}

}  // namespace vedette
