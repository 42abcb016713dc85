#include "rules/umpire/recon/acts.hpp"

#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/recon/scouting.hpp"
#include "rules/umpire/recon/smoke.hpp"

namespace vedette {
namespace {

void pay_for(const Truth& truth, const Action& action, UnitIndex unit, Counter& counter) {
  counter.markers.add(action.used);
  if (action.does == ActionKind::mark) counter.markers.add(action.marks);
  if (action.spends == Cost::movement) counter.movement_left = {};
  if (action.spends == Cost::fire) counter.markers = counter.markers | marks_of_firing(truth, unit);
}

void tell_of_act(const ResolutionContext& context, const Act& act) {
  if (act.units.empty() && act.action->does != ActionKind::examine) return;
  v1::Notice notice;
  v1::Acted& acted = *notice.mutable_acted();
  acted.set_action(act.action->name);
  for (const UnitIndex unit : act.units) acted.add_units(context.truth().card(unit).id);
  if (act.target) *acted.mutable_target() = place_of(context.truth().board(), *act.target);
  context.outbox.to_viewer_and_referee(context.scenario().viewer_at(act.seat),
                                       context.event_of(std::move(notice)));
}

}  // namespace

Act act_in(const ResolutionContext& context, SeatIndex seat, const v1::Act& order) {
  return {context.book().find_action(order.action()), seat, context.units_named(order.units()),
          spot_at(context.truth().board(), order.target())};
}

void carry_out_acts(const ResolutionContext& context, std::vector<Act> acts) {
  const Truth& truth = context.truth();
  std::vector<Change> changes;
  std::vector<Plume> plumes;
  for (auto& [action, seat, units, target] : acts) {
    std::erase_if(units, [&](UnitIndex unit) { return !truth.counter(unit).on_board; });
    for (const UnitIndex unit : units) {
      // A unit may have several sealed actions, if all but one are free.
      auto change = std::ranges::find(changes, unit, &Change::unit);
      if (change == changes.end()) change = changes.insert(change, {unit, truth.counter(unit)});
      pay_for(truth, *action, unit, change->counter);
    }
    const bool makes_a_cloud =
        action->does == ActionKind::smoke || action->does == ActionKind::light;
    if (makes_a_cloud && !units.empty()) add_puffs(context, *action, units, target, plumes);
  }
  for (const Act& act : acts) tell_of_act(context, act);
  if (!changes.empty()) context.disclosure.change(changes);
  context.disclosure.add_plumes(plumes);

  for (const auto& [action, seat, units, target] : acts) {
    if (action->does == ActionKind::examine) examine(context, seat, *target);
    if (action->does == ActionKind::search && !units.empty())
      search(context, *action, units.front(), *target);
  }
}

}  // namespace vedette
