#include "rules/umpire/opening.hpp"

#include "rules/umpire/dice.hpp"

namespace vedette {
namespace {

void place_by_dice(const Scenario& scenario, const std::string& secret,
                   std::vector<Counter>& counters) {
  std::map<Hex, std::size_t> crowds;
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) {
    const bool is_placed = !std::ranges::binary_search(scenario.unplaced, unit);
    if (is_placed && counters[unit].on_board) ++crowds[counters[unit].at];
  }
  for (const UnitIndex unit : scenario.unplaced) {
    const UnitCard& card = scenario.roster.cards[unit];
    const std::vector<Hex>& hexes = scenario.theatre.find_zone(card.zone)->hexes;
    std::size_t index = roll_for_one_of(secret, "set-up\n" + card.id, hexes.size());
    if (counters[unit].on_board) {
      // The reader has made sure that there is room.
      while (!scenario.theatre.has_room_for(crowds[hexes[index]] + 1)) {
        index = (index + 1) % hexes.size();
      }
      ++crowds[hexes[index]];
    }
    counters[unit].at = hexes[index];
  }
}

}  // namespace

Truth::Position opening_position(const std::shared_ptr<const Scenario>& scenario,
                                 const std::string& secret) {
  Truth::Position position{{scenario, &scenario->roster},
                           scenario->opening,
                           start_of_turn(*scenario, 1),
                           scenario->conditions};
  if (!scenario->unplaced.empty()) {
    place_by_dice(*scenario, secret.empty() ? secret_from_seed(scenario->seed.value_or(0)) : secret,
                  position.counters);
  }
  const auto is_secret = [](const Zone& zone) { return zone.setup == ZoneSetup::secret; };
  if (std::ranges::any_of(scenario->theatre.zones, is_secret)) {
    position.moment = {0, Moment::every_side, 0};
  }
  return position;
}

Moment start_of_turn(const Scenario& scenario, std::uint32_t turn) {
  return {turn, scenario.theatre.at_once ? Moment::every_side : 0, 0};
}

}  // namespace vedette
