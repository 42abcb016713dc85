#include "rules/umpire/turn/instant_orders.hpp"

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {

/// The new rank beats every other in the command. Lowering the other units' ranks instead could
/// reorder them in the enemy's view, and so reveal a hidden unit.
void choose_top(const ResolutionContext& context, const v1::ChooseTop& choice) {
  const Truth& truth = context.truth();
  const UnitIndex chosen = truth.find_unit(choice.unit()).value();
  std::uint32_t highest = 0;
  for (UnitIndex other = 0; other < truth.unit_count(); ++other) {
    const bool rival =
        truth.counter(other).is_in_the_game() && truth.are_in_one_command(chosen, other);
    if (rival) highest = std::max(highest, truth.counter(other).top_rank);
  }
  context.edit({&chosen, 1}, [&](Counter& counter, UnitIndex) { counter.top_rank = highest + 1; });
}

void deploy(const ResolutionContext& context, const v1::Deploy& order) {
  context.disclosure.rearrange(context.altered(
      context.units_named(order.units()),
      [&](Counter& counter, UnitIndex) { counter.at = context.spot_of(order.at()); }));
}

void set_standing_orders(const ResolutionContext& context, const v1::SetStandingOrders& order) {
  const StandingOrders standing = standing_orders_in(context.scenario().board(), order.orders());
  context.disclosure.rearrange(
      context.altered(context.units_named(order.units()),
                      [&](Counter& counter, UnitIndex) { counter.standing = standing; }));
}

void assault(const SenderContext& context, const v1::Assault& order) {
  const SideIndex side = context.side_of(context.seat);
  const Spot target = context.spot_of(order.target());
  const bool is_joint = holds_an_enemy_of(context.truth(), side, target);
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < context.truth().unit_count(); ++unit) {
    const Counter& counter = context.truth().counter(unit);
    if (counter.side == side && counter.target == target &&
        (is_joint || context.truth().is_in_command_of(context.seat, unit)))
      units.push_back(unit);
  }
  fight(context, declared_assaults(context.truth(), units));
}

}  // namespace vedette
