#include "rules/scenario/unit_limit.hpp"

#include "rules/sight/policies/rule_judge.hpp"

namespace vedette {

std::size_t most_units_for(const Scenario& scenario) {
  const Board& board = scenario.board();
  // The policies for hexes have short ranges of their own.
  if (!board.is_table() && !scenario.book().shapes_sight) return most_counters;
  const Length reach =
      RuleJudge(scenario.book(), scenario.sight, board, scenario.conditions).reach();
  const Length view = 2 * reach + board.step();
  const Length width = board.is_table() ? board.table().width : board.grid().columns * whole_length;
  const Length depth = board.is_table() ? board.table().depth : board.grid().rows * whole_length;
  const Wide views = Wide{width} * depth * squared(most_units_in_one_view) /
                     (Wide{std::min(view, width)} * std::min(view, depth));
  return std::min(static_cast<std::size_t>(root_of(views)), most_counters);
}

}  // namespace vedette
