#include "rules/seat/tensors/chooser.hpp"

#include <stdexcept>

#include <fmt/core.h>

namespace vedette::tensors {
namespace {

constexpr std::size_t orders_for_each_unit = 16;

bool can_be_chosen(const SeatContext& context, const KnownUnit& unit) {
  return !unit.in_tray() && context.commands(unit);
}

/// The first unit in the cell, from this index on.
std::optional<std::size_t> unit_in(Cell cell, std::size_t from, const Cells& cells,
                                   const SeatContext& context) {
  const auto& units = context.knowledge.units();
  for (std::size_t index = from; index < units.size(); ++index) {
    if (can_be_chosen(context, units[index]) &&
        cells.of(context.spot_of(units[index].at())) == cell)
      return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> unit_after(std::size_t unit, const Cells& cells,
                                      const SeatContext& context) {
  const Cell cell = cells.of(context.spot_of(context.knowledge.units()[unit].at()));
  return unit_in(cell, unit + 1, cells, context);
}

Options options_of(const ActionSpace& space, const SeatContext& context, const Choice& choice) {
  return {context, space.cells, space.verbs[choice.verb.value()],
          choice.unit ? &context.knowledge.units()[*choice.unit] : nullptr};
}

bool can_take(const ActionSpace& space, const SeatContext& context, const Choice& choice) {
  const Verb& verb = space.verbs[choice.verb.value()];
  if (verb.is_for_a_unit != choice.unit.has_value()) return false;
  if (verb.kind == Verb::Kind::next_unit)
    return unit_after(choice.unit.value(), space.cells, context).has_value();
  return options_of(space, context, choice).any();
}

/// The choice with one more action, or the order that it completes. Neither if it is masked.
std::pair<std::optional<Choice>, std::optional<v1::Order>> after(const ActionSpace& space,
                                                                 const SeatContext& context,
                                                                 Choice choice,
                                                                 std::size_t action) {
  if (action < space.cells.size()) {
    if (choice.verb) return {{}, options_of(space, context, choice).order(action)};
    if (choice.unit) return {};
    choice.unit = unit_in(action, 0, space.cells, context);
    return {choice.unit ? std::optional(choice) : std::nullopt, {}};
  }
  if (choice.verb) return {};
  choice.verb = action - space.cells.size();
  if (!can_take(space, context, choice)) return {};
  const Verb& verb = space.verbs[*choice.verb];
  if (verb.kind == Verb::Kind::next_unit)
    return {Choice{unit_after(choice.unit.value(), space.cells, context), {}}, {}};
  if (verb.is_aimed) return {choice, {}};
  return {{}, options_of(space, context, choice).order(0)};
}

std::size_t action_to_finish(const ActionSpace& space) {
  const auto found = std::ranges::find(space.verbs, Verb::Kind::end_phase, &Verb::kind);
  return space.cells.size() + static_cast<std::size_t>(found - space.verbs.begin());
}

}  // namespace

Chooser::Phase Chooser::phase_of(const v1::Turn& turn) {
  return {turn.number(), turn.phase_index(), turn.elapsed()};
}

bool Chooser::must_finish(const Knowledge& knowledge) const {
  return phase_ == phase_of(knowledge.turn()) &&
         orders_in_phase_ >= orders_for_each_unit * (knowledge.units().size() + 1);
}

void Chooser::write_mask(const ActionSpace& space, const SeatContext& context,
                         std::span<std::int8_t> mask) const {
  std::ranges::fill(mask, 0);
  if (!context.is_awaited()) return;
  if (must_finish(context.knowledge)) {
    mask[action_to_finish(space)] = 1;
    return;
  }
  const Choice chosen = choice(context.knowledge);
  if (chosen.verb) {
    options_of(space, context, chosen).visit_aims([&](Cell cell) { mask[cell] = 1; });
    return;
  }
  for (std::size_t verb = 0; verb < space.verbs.size(); ++verb)
    mask[space.cells.size() + verb] = can_take(space, context, {chosen.unit, verb}) ? 1 : 0;
  if (chosen.unit) return;
  // Any unit can be given standing orders, so none is a dead end.
  for (const KnownUnit& unit : context.knowledge.units()) {
    if (can_be_chosen(context, unit)) mask[space.cells.of(context.spot_of(unit.at()))] = 1;
  }
}

std::optional<v1::Order> Chooser::step(const ActionSpace& space, const SeatContext& context,
                                       std::size_t action) {
  const Knowledge& knowledge = context.knowledge;
  if (action >= space.size())
    throw std::invalid_argument(fmt::format("actions go from 0 to {}", space.size() - 1));
  if (!context.is_awaited())
    throw std::invalid_argument("the game is not waiting for " + context.seat.name);
  auto [next, order] = after(space, context, choice(knowledge), action);
  if ((!next && !order) || (must_finish(knowledge) && action != action_to_finish(space)))
    throw std::invalid_argument(fmt::format("action {} is masked", action));
  choice_ = next.value_or(Choice());
  sequence_ = knowledge.sequence();
  if (std::exchange(phase_, phase_of(knowledge.turn())) != phase_) orders_in_phase_ = 0;
  if (order) ++orders_in_phase_;
  return std::move(order);
}

}  // namespace vedette::tensors
