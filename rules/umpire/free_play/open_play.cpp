#include "rules/umpire/free_play/open_play.hpp"

#include <map>

#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/state/own_view.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/table_talk.hpp"
#include "rules/umpire/turn/turn.hpp"

namespace vedette {
namespace {

/// The commanders who detect the stack, or have a unit next to it.
std::set<Viewer> witnesses_of(const Truth& truth, std::span<const UnitIndex> stack) {
  std::set<Viewer> witnesses;
  for (const UnitIndex unit :
       truth.sight().units_within(truth.board().step(), truth.stand_of(stack)))
    witnesses.insert(truth.viewer_of(unit));
  for (const Viewer viewer : truth.viewers()) {
    const auto is_revealed = [&](UnitIndex unit) {
      return truth.ruling_on(viewer, unit) == Ruling::reveal;
    };
    if (std::ranges::any_of(stack, is_revealed)) witnesses.insert(viewer);
  }
  witnesses.erase(no_viewer);
  return witnesses;
}

}  // namespace

void show(const SenderContext& context, const v1::Show& order) {
  const Scenario& scenario = context.scenario();
  const Truth& truth = context.truth();
  const SideIndex own_side = context.side_of(context.seat);
  const auto all_others =
      static_cast<std::uint16_t>(((1U << scenario.sides.size()) - 1) & ~(1U << own_side));
  const std::uint16_t sides = order.to().empty() ? all_others : side_bits_of(scenario, order.to());
  const std::vector<UnitIndex> units = context.units_named(order.units());
  context.disclosure.rearrange(context.altered(units, [&](Counter& counter, UnitIndex) {
    counter.shown_to = static_cast<std::uint16_t>(order.conceal() ? counter.shown_to & ~sides
                                                                  : counter.shown_to | sides);
  }));
  if (order.conceal()) return;
  std::map<Spot, std::vector<UnitIndex>> stacks;
  for (const UnitIndex unit : units) stacks[truth.counter(unit).at].push_back(unit);
  for (const auto& [spot, stack] : stacks) {
    v1::Notice notice;
    notice.mutable_shown()->set_seat(context.sender().name);
    *notice.mutable_shown()->mutable_at() = place_of(truth.board(), spot);
    *notice.mutable_shown()->mutable_contents() = contents_of(truth, stack);
    const v1::Event event = context.event_of(std::move(notice));
    context.outbox.to_command_and_referee(context.seat, event);
    const std::set<Viewer> witnesses =
        scenario.has_couriers() ? witnesses_of(truth, stack) : std::set<Viewer>();
    for (SideIndex side = 0; side < scenario.sides.size(); ++side) {
      if ((sides >> side & 1) == 0) continue;
      for (const SeatIndex seat : scenario.sides[side].seats) {
        if (!scenario.has_couriers() || witnesses.contains(seat))
          context.outbox.to_seat(seat, event);
      }
    }
  }
}

void declare_fire(const SenderContext& context, const v1::DeclareFire& order) {
  const Truth& truth = context.truth();
  v1::Notice notice;
  v1::FireDeclared& fire = *notice.mutable_fire_declared();
  fire.set_side(context.sender().side);
  *fire.mutable_target() = place_of(truth.board(), context.spot_of(order.target()));
  fire.set_text(order.text());
  fire.set_radius(order.radius());
  const v1::Event event = context.event_of(std::move(notice));
  context.outbox.to_viewer_and_referee(context.scenario().viewer_at(context.seat), event);

  const SideIndex side = context.side_of(context.seat);
  std::set<Viewer> under_fire;
  for (const UnitIndex unit :
       truth.sight().units_within(length_of(order.radius()), {context.spot_of(order.target())})) {
    const SideIndex theirs = truth.counter(unit).side;
    // With couriers, an ally could otherwise be written to at once.
    if (context.scenario().has_couriers() ? !context.scenario().are_friends(side, theirs)
                                          : theirs != side)
      under_fire.insert(truth.viewer_of(unit));
  }
  for (const Viewer viewer : under_fire) context.outbox.to_viewer(viewer, event);
  context.edit(context.units_named(order.units()), [&](Counter& counter, UnitIndex unit) {
    counter.markers = counter.markers | marks_of_firing(truth, unit);
  });
}

void step_turn(const SenderContext& context, const v1::StepTurn& order) {
  context.announce(order.back() ? v1::ANNOUNCEMENT_TURN_STEPPED_BACK
                                : v1::ANNOUNCEMENT_TURN_STEPPED);
  if (order.back()) {
    go_back_a_phase(context);
    return;
  }
  // A player could otherwise step on until the spectators' view has caught up, and then watch it.
  const bool skips_others =
      order.whole_turn() || context.facts().turn().side() != context.sender().side;
  if (skips_others && !context.sender().is_referee()) withdraw_delayed_consents(context);
  const std::uint32_t turn = context.truth().moment().turn;
  end_phase_for_everyone(context);
  while (order.whole_turn() && context.truth().moment().turn == turn && !context.facts().result())
    end_phase_for_everyone(context);
}

}  // namespace vedette
