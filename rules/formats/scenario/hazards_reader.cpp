#include "rules/formats/scenario/hazards_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/map/map_reader.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// One for each place that the table lists, or one stock.
std::vector<Hazard> hazards_in(const TomlValue& item, const Scenario& scenario) {
  const Board& board = scenario.board();
  const TomlValue table = board.is_table()
                              ? item.table({"side", "at", "name", "alarm", "stock", "radius"})
                              : item.table({"side", "at", "name", "alarm", "stock"});
  const auto side = read_side_id(table["side"], scenario);
  Hazard hazard{side.value_or(0), table["name"].identifier().value_or("Hazard"), std::nullopt};
  hazard.alarm = table["alarm"].boolean().value_or(false);
  hazard.stock = read_count(table["stock"], 1, most_hazards).value_or(0);
  if (board.is_table())
    hazard.radius = LengthParser(scenario).length(table["radius"], true).value_or(board.step());
  if (table["stock"] && table["at"])
    table["stock"].fault(R"(a stock is for the players to lay, and has no "at"; keep one)");
  if (table["stock"]) return side ? std::vector{hazard} : std::vector<Hazard>();
  const TomlValue at = table["at"].required(example_spot(board));
  std::vector<Hazard> hazards;
  for (const TomlValue& place : board.is_table() ? std::vector{at} : at.list()) {
    hazard.at = read_spot(place, board, quote(hazard.name));
    if (side && hazard.at) hazards.push_back(hazard);
  }
  return hazards;
}

}  // namespace

void read_hazards(const TomlValue& list, Scenario& scenario) {
  std::set<std::tuple<SideIndex, std::string, std::optional<Spot>>> listed;
  std::map<SideIndex, std::size_t> counts;
  for (const TomlValue& item : list.list()) {
    for (Hazard& hazard : hazards_in(item, scenario)) {
      if (!listed.emplace(hazard.side, hazard.name, hazard.at).second) {
        item.fault(
            fmt::format("{} is listed twice {}; remove one, or name them apart", quote(hazard.name),
                        hazard.at ? "at " + scenario.board().label(*hazard.at) : "as a stock"));
      } else if (++counts[hazard.side] > most_hazards) {
        item.fault(fmt::format("a side has at most {} hazards", most_hazards));
        return;
      } else {
        scenario.hazards.push_back(std::move(hazard));
      }
    }
  }
}

}  // namespace vedette
