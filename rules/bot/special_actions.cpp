#include "rules/bot/special_actions.hpp"

#include "rules/bot/tactics.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::bot {
namespace {

/// A flare goes this many steps towards the middle of the board, if there is no contact to light.
constexpr int flare_steps = 6;

std::vector<v1::Place> aims_for(const SeatContext& context, const Action& action,
                                const KnownUnit& unit) {
  std::vector<v1::Place> places;
  for (const Place place : likely_targets(context, action, &unit)) {
    if (place != unit.at()) places.push_back(place.message());
  }
  const Board& board = context.board();
  const Spot here = context.spot_of(unit.at());
  if (action.does == ActionKind::light) {
    places.push_back(place_of(
        board, board.ahead(here, board.bearing(here, board.middle()), flare_steps * board.step())));
  }
  return places;
}

bool has_sealed(const SeatContext& context, const Action& action) {
  return std::ranges::any_of(context.knowledge.sealed().all(), [&](const v1::SealedOrder& each) {
    return each.order().act().action() == action.name;
  });
}

template <class Suits>
std::optional<v1::Order> first_action(const SeatContext& context, const KnownUnit& unit,
                                      Suits suits) {
  for (const Action& action : context.public_rules.book.actions) {
    const bool is_open = context.phase_allows(action.during) && suits(action) &&
                         !context.counter_of(unit).markers.has(action.used);
    if (!is_open) continue;
    v1::Order order;
    order.mutable_act()->set_action(action.name);
    order.mutable_act()->add_units(unit.id());
    if (auto legal = if_legal(context, order)) return legal;
    for (const v1::Place& place :
         action.aimed ? aims_for(context, action, unit) : std::vector<v1::Place>()) {
      *order.mutable_act()->mutable_target() = place;
      if (auto legal = if_legal(context, order)) return legal;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<v1::Order> spend_a_look(const SeatContext& context) {
  for (const Action& action : context.public_rules.book.actions) {
    if (action.does != ActionKind::examine) continue;
    for (const KnownContact& contact : context.knowledge.contacts()) {
      if (contact.has_contents() && !contact.message().contents().has_top()) continue;
      const auto is_aimed_at_it = [&](const v1::SealedOrder& each) {
        return same_place(each.order().act().target(), contact.at());
      };
      if (std::ranges::any_of(context.knowledge.sealed().all(), is_aimed_at_it)) continue;
      v1::Order order;
      order.mutable_act()->set_action(action.name);
      *order.mutable_act()->mutable_target() = contact.at().message();
      if (auto legal = if_legal(context, order)) return legal;
    }
  }
  return std::nullopt;
}

std::optional<v1::Order> look_about(const SeatContext& context, const KnownUnit& unit) {
  return first_action(context, unit, [&](const Action& action) {
    // One flare at a time is enough.
    const bool is_wanted =
        action.does == ActionKind::light
            ? context.knowledge.clouds().clouds().empty() && !has_sealed(context, action) &&
                  duty_of(unit) == Duty::scout
            : action.does == ActionKind::mark || action.does == ActionKind::search;
    return action.spends == Cost::nothing && is_wanted;
  });
}

std::optional<v1::Order> settle_in(const SeatContext& context, const KnownUnit& unit) {
  return first_action(context, unit,
                      [](const Action& action) { return action.spends == Cost::movement; });
}

std::optional<v1::Order> lay_smoke(const SeatContext& context, const KnownUnit& unit) {
  const auto is_colleague = [&](const KnownContact& contact) {
    return context.is_colleague(contact);
  };
  if (std::ranges::all_of(context.knowledge.contacts(), is_colleague) ||
      !context.knowledge.clouds().clouds().empty())
    return {};
  return first_action(context, unit,
                      [](const Action& action) { return action.does == ActionKind::smoke; });
}

}  // namespace vedette::bot
