#include <utility>

#include <fmt/format.h>

#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

v1::Rejection cannot_act(const KnownUnit& unit, std::string_view reason) {
  return fault(v1::REJECTION_CODE_UNABLE, "{} {}", quote(unit.id()), reason);
}

/// How many of these sealed orders are this action. None while one of them is being opened.
std::ptrdiff_t sealed_uses_of(const CheckContext& context, const std::string& action,
                              const SealedOrders::List& orders) {
  if (context.unsealing) return 0;
  return std::ranges::count_if(
      orders, [&](const v1::SealedOrder* each) { return each->order().act().action() == action; });
}

CheckResult check_actor(const CheckContext& context, const Action& action, const KnownUnit& unit) {
  if (auto found = check_on_board(unit)) return found;
  const Counter counter = context.counter_of(unit);
  if (unit.dummy()) return cannot_act(unit, "is a dummy");
  if (!action.by.empty() && !counter.traits.any_of(action.by)) {
    const auto traits = Vocabulary<Trait>{context.public_rules.traits}.names_in(action.by);
    return cannot_act(unit, fmt::format("lacks the trait for {}: {}", quote(action.name),
                                        fmt::join(traits, " or ")));
  }
  if (counter.markers.has(action.used) ||
      sealed_uses_of(context, action.name, context.knowledge.sealed().naming(unit.id())) > 0) {
    return cannot_act(unit, fmt::format("has already used {} this turn", quote(action.name)));
  }
  if (action.does == ActionKind::mark && counter.markers.has(action.marks)) {
    return cannot_act(
        unit, "is already marked " + quote(context.public_rules.book.markers.name(action.marks)));
  }
  if (action.spends == Cost::movement && counter.markers.has(Marker::moved)) {
    return fault(v1::REJECTION_CODE_ALREADY_MOVED, "{} has moved, and {} takes all its movement",
                 quote(unit.id()), quote(action.name));
  }
  return action.spends == Cost::fire ? check_not_fired(unit) : CheckResult();
}

CheckResult check_examination(const CheckContext& context, const v1::Act& act) {
  const auto promised =
      sealed_uses_of(context, act.action(), context.knowledge.sealed().acts_of_the_side());
  if (std::cmp_less_equal(context.knowledge.looks_of(context.command()), promised)) {
    return fault(v1::REJECTION_CODE_UNABLE, "your side has no looks left this turn");
  }
  const KnownContact* contact = context.stranger_at(act.target());
  if (contact != nullptr && contact->observed()) return {};
  return fault(v1::REJECTION_CODE_NOT_OBSERVED, "you observe no enemy at {}",
               context.label(act.target()));
}

CheckResult check_aim(const CheckContext& context, const Action& action, const v1::Act& act) {
  if (auto found = check_place(context, act.target())) return found;
  const Board& board = context.board();
  const Spot target = context.spot_of(act.target());
  if (!action.terrain.empty() && !board.terrain_at(target).any_of(action.terrain)) {
    const auto names = context.public_rules.movement_costs.terrain.names_in(action.terrain);
    return fault(v1::REJECTION_CODE_NO_SUCH_PLACE, "{} is not in {}", context.label(act.target()),
                 fmt::to_string(fmt::join(names, " or ")));
  }
  for (const std::string& id : act.units()) {
    const Length apart = board.gap(stand_of(board, *context.knowledge.unit(id)), {target});
    if (action.range == 0 || apart <= action.range) continue;
    return fault(v1::REJECTION_CODE_OUT_OF_RANGE, "{} is {} from {}, and {} reaches {}",
                 context.label(act.target()), board.text_of(apart), quote(id), quote(action.name),
                 board.text_of(action.range));
  }
  return action.does == ActionKind::examine ? check_examination(context, act) : CheckResult();
}

}  // namespace

CheckResult check_action(const CheckContext& context, const Action& action, const v1::Act& act) {
  const auto malformed = [&](std::string_view needs) {
    return fault(v1::REJECTION_CODE_MALFORMED, "{} takes {}", quote(action.name), needs);
  };
  if (action.does == ActionKind::examine && !act.units().empty()) return malformed("no units");
  if (action.does == ActionKind::search && act.units_size() > 1) return malformed("one unit");
  if (action.aimed != act.has_target()) return malformed(action.aimed ? "a target" : "no target");
  std::uint64_t strength = 0;
  for (const std::string& id : act.units()) {
    if (auto found = check_actor(context, action, *context.knowledge.unit(id))) return found;
    strength += context.knowledge.unit(id)->strength();
  }
  if (strength < action.puffs.per_strength) {
    return fault(v1::REJECTION_CODE_UNABLE, "{} takes a strength of {}, and these units have {}",
                 quote(action.name), action.puffs.per_strength, strength);
  }
  return action.aimed ? check_aim(context, action, act) : CheckResult();
}

}  // namespace vedette
