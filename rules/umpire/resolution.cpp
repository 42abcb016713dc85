#include "rules/umpire/resolution.hpp"

#include "rules/seat/wire.hpp"
#include "rules/umpire/edit.hpp"
#include "rules/umpire/sequence.hpp"

namespace vedette {
namespace {

std::vector<UnitIndex> units_named(const Truth& truth, const Strings& ids) {
  std::vector<UnitIndex> units;
  for (const std::string& id : ids) units.push_back(truth.scenario().unit_by_id.at(id));
  return units;
}

Hex hex_named(const Truth& truth, const v1::Place& place) {
  return hex_at(truth.scenario().grid(), place).value();
}

bool holds_an_enemy_of(const Truth& truth, Hex hex, SideIndex side) {
  const std::optional<SideIndex> holder = truth.sight().side_at(hex);
  return holder && *holder != side;
}

/// Whether the movers reached the end of their path.
bool march(const v1::Move& move, std::span<const UnitIndex> movers, Disclosure& disclosure) {
  const Truth& truth = disclosure.truth();
  for (const v1::Place& place : move.path()) {
    const Counter& leader = truth.counter(movers.front());
    const Hex next = hex_named(truth, place);
    if (holds_an_enemy_of(truth, next, leader.side)) {
      disclosure.halt(movers, next);
      return false;
    }
    const StepCost step = step_cost(truth.scenario().theatre, leader.at, next, move.off_road());
    edit(disclosure, movers, [&](Counter& counter, UnitIndex) {
      counter.at = next;
      counter.movement_left = counter.movement_left - step.cost;
      counter.markers = counter.markers - MarkerSet{Marker::fieldwork};
      counter.markers.add(Marker::moving);
      if (step.by_road) counter.markers.add(Marker::road);
    });
  }
  return true;
}

void resolve(const v1::Move& move, Disclosure& disclosure) {
  const Truth& truth = disclosure.truth();
  const std::vector<UnitIndex> movers = units_named(truth, move.units());
  const bool arrived = march(move, movers, disclosure);
  // Whoever stops in a fieldwork shares it, so that it outlasts those who dug it.
  const MarkerSet shelter = truth.sight().stack_at(truth.counter(movers.front()).at).markers &
                            MarkerSet{Marker::fieldwork};
  edit(disclosure, movers, [&](Counter& counter, UnitIndex) {
    counter.markers = counter.markers - MarkerSet{Marker::moving, Marker::retreating};
    counter.markers = counter.markers | shelter | MarkerSet{Marker::moved};
    if (!arrived) counter.movement_left = {};
  });
}

void resolve(const v1::EndMovement& order, Disclosure& disclosure) {
  edit(disclosure, units_named(disclosure.truth(), order.units()),
       [](Counter& counter, UnitIndex) { counter.movement_left = {}; });
}

void resolve(const v1::DeclareAttack& attack, Disclosure& disclosure) {
  const Truth& truth = disclosure.truth();
  edit(disclosure, truth.sight().units_at(hex_named(truth, attack.stack())),
       [&](Counter& counter, UnitIndex) {
         counter.markers.add(attack.prepared() ? Marker::prepared_assault : Marker::attack);
         counter.target = hex_named(truth, attack.target());
         counter.movement_left = {};
       });
}

/// The new rank beats every other on the side. Lowering its neighbours' instead could reorder
/// units in the enemy's view on account of one that is hidden.
void resolve(const v1::ChooseTop& choice, Disclosure& disclosure) {
  const Truth& truth = disclosure.truth();
  const UnitIndex chosen = truth.scenario().unit_by_id.at(choice.unit());
  std::uint32_t highest = 0;
  for (const Counter& other : truth.sight().counters()) {
    const bool rival = other.on_board && other.side == truth.counter(chosen).side;
    if (rival) highest = std::max(highest, other.top_rank);
  }
  edit(disclosure, {&chosen, 1},
       [&](Counter& counter, UnitIndex) { counter.top_rank = highest + 1; });
}

/// Side by side in order of play, whatever order the referee named them in.
void resolve(const v1::Destroy& order, Disclosure& disclosure) {
  const std::vector<UnitIndex> units = units_named(disclosure.truth(), order.units());
  for (SideIndex side = 0; side < disclosure.truth().scenario().sides.size(); ++side) {
    edit(disclosure, units, [&](Counter& counter, UnitIndex) {
      if (counter.side == side) counter.on_board = false;
    });
  }
}

}  // namespace

void resolve(const v1::Order& order, const std::string& dice_secret, Disclosure& disclosure) {
  switch (order.kind_case()) {
    case v1::Order::kMove: resolve(order.move(), disclosure); break;
    case v1::Order::kEndPhase: end_phase(dice_secret, disclosure); break;
    case v1::Order::kEndMovement: resolve(order.end_movement(), disclosure); break;
    case v1::Order::kDeclareAttack: resolve(order.declare_attack(), disclosure); break;
    case v1::Order::kChooseTop: resolve(order.choose_top(), disclosure); break;
    case v1::Order::kDestroy: resolve(order.destroy(), disclosure); break;
    case v1::Order::KIND_NOT_SET: break;
  }
}

}  // namespace vedette
