#include "rules/scenario/unit_limit.hpp"

#include <map>

#include "rules/sight/policies/rule_judge.hpp"
#include "rules/sight/tracker/positions.hpp"

namespace vedette {
namespace {

/// The policies for hexes have short ranges of their own, and keep few pairs.
bool is_limited_by_pairs(const Scenario& scenario) {
  return scenario.board().is_table() || scenario.book().shapes_sight;
}

Length opening_reach(const Scenario& scenario) {
  return RuleJudge(scenario.book(), scenario.sight, scenario.board(), scenario.conditions).reach();
}

/// The opening position, with the units that dice will place spread evenly over their zones.
std::vector<Counter> likely_opening(const Scenario& scenario) {
  std::vector<Counter> counters = scenario.opening;
  std::map<std::string, std::vector<UnitIndex>> by_zone;
  for (const UnitIndex unit : scenario.unplaced)
    by_zone[scenario.roster.cards[unit].zone].push_back(unit);
  for (const auto& [zone, units] : by_zone) {
    const std::vector<Spot> berths =
        scenario.public_rules.find_zone(zone)->berths(scenario.board(), 0);
    for (std::size_t index = 0; index < units.size() && !berths.empty(); ++index)
      counters[units[index]].at = berths[index * berths.size() / units.size()];
  }
  return counters;
}

}  // namespace

std::size_t most_units_in_one_view_of(const Board& board) {
  if (!board.is_table()) return most_units_in_one_view;
  std::size_t corners = 0;
  for (const Area& area : board.table().areas()) corners += area.outline.size();
  return corners > most_corners_of_a_simple_table ? most_units_in_an_intricate_view
                                                  : most_units_in_one_view;
}

std::size_t most_units_for(const Scenario& scenario) {
  if (!is_limited_by_pairs(scenario)) return most_counters;
  const Board& board = scenario.board();
  const Length view = 2 * opening_reach(scenario) + board.step();
  const Length width = board.is_table() ? board.table().width : board.grid().columns * whole_length;
  const Length depth = board.is_table() ? board.table().depth : board.grid().rows * whole_length;
  const Wide views = Wide{width} * depth *
                     squared(static_cast<Length>(most_units_in_one_view_of(board))) /
                     (Wide{std::min(view, width)} * std::min(view, depth));
  return std::min(static_cast<std::size_t>(root_of(views)), most_counters);
}

bool is_too_crowded(const Scenario& scenario) {
  const std::size_t in_one_view = most_units_in_one_view_of(scenario.board());
  if (!is_limited_by_pairs(scenario) || scenario.opening.size() <= in_one_view) return false;
  const Positions positions(scenario.board(), likely_opening(scenario));
  const Length reach = opening_reach(scenario);
  std::size_t pairs = 0;
  return std::ranges::any_of(positions.counters(), [&](const Counter& unit) {
    if (unit.on_board) positions.visit_within(reach, unit.stand(), [&](UnitIndex) { ++pairs; });
    return pairs > in_one_view * in_one_view;
  });
}

}  // namespace vedette
