#include "rules/bot/special_actions.hpp"

#include "rules/bot/tactics.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::bot {
namespace {

/// A flare goes this many steps towards the middle of the board, if there is no contact to light.
constexpr int flare_steps = 6;

std::vector<v1::Place> aims_for(const Command& command, const Action& action,
                                const v1::Unit& unit) {
  std::vector<v1::Place> places = likely_targets(command, action, &unit);
  const Board& board = command.board();
  const Spot here = command.spot_of(unit.at());
  std::erase_if(places, [&](const v1::Place& place) { return same_place(place, unit.at()); });
  if (action.does == Deed::light) {
    places.push_back(place_of(
        board, board.ahead(here, board.bearing(here, board.middle()), flare_steps * board.step())));
  }
  return places;
}

template <class Suits>
std::optional<v1::Order> first_action(const Command& command, const v1::Unit& unit, Suits suits) {
  for (const Action& action : command.theatre.book.actions) {
    const bool is_open = command.phase_allows(action.during) && suits(action) &&
                         !command.counter_of(unit).markers.has(action.used);
    if (!is_open) continue;
    v1::Order order;
    order.mutable_act()->set_action(action.name);
    order.mutable_act()->add_units(unit.id());
    if (auto legal = if_legal(command, order)) return legal;
    for (const v1::Place& place :
         action.aimed ? aims_for(command, action, unit) : std::vector<v1::Place>()) {
      *order.mutable_act()->mutable_target() = place;
      if (auto legal = if_legal(command, order)) return legal;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<v1::Order> spend_a_look(const Command& command) {
  for (const Action& action : command.theatre.book.actions) {
    if (action.does != Deed::examine) continue;
    for (const auto& [id, contact] : command.knowledge.contacts()) {
      if (contact.has_contents() && !contact.contents().has_top()) continue;
      v1::Order order;
      order.mutable_act()->set_action(action.name);
      *order.mutable_act()->mutable_target() = contact.at();
      if (auto legal = if_legal(command, order)) return legal;
    }
  }
  return std::nullopt;
}

std::optional<v1::Order> look_about(const Command& command, const v1::Unit& unit) {
  return first_action(command, unit, [&](const Action& action) {
    // One flare at a time is light enough.
    const bool is_wanted =
        action.does == Deed::light
            ? command.knowledge.clouds().clouds().empty() && duty_of(unit) == Duty::scout
            : action.does == Deed::mark || action.does == Deed::search;
    return action.spends == Cost::nothing && is_wanted;
  });
}

std::optional<v1::Order> settle_in(const Command& command, const v1::Unit& unit) {
  return first_action(command, unit,
                      [](const Action& action) { return action.spends == Cost::movement; });
}

std::optional<v1::Order> lay_smoke(const Command& command, const v1::Unit& unit) {
  if (command.knowledge.contacts().empty() || !command.knowledge.clouds().clouds().empty())
    return {};
  return first_action(command, unit,
                      [](const Action& action) { return action.does == Deed::smoke; });
}

}  // namespace vedette::bot
