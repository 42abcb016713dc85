#include <fmt/format.h>

#include "rules/text/quoting.hpp"
#include "rules/umpire/state/truth.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

struct SightRow {
  std::string id;
  Spot at;
  Perception perception;
  std::vector<std::string> seen_by;
};

/// With couriers, a commander's name will do too.
SeatIndex viewer_named(const Scenario& scenario, const std::string& name) {
  const std::optional<SeatIndex> seat = scenario.find_seat(name);
  if (scenario.has_couriers() && seat && !scenario.seat(*seat).is_referee()) return *seat;
  return scenario.sides[side_named(scenario, name)].seats.front();
}

std::vector<SightRow> sightings_by(const Truth& truth, SeatIndex seat) {
  const SideIndex side = truth.scenario().side_of(seat);
  const bool is_alone = truth.scenario().has_couriers();
  const auto is_own = [&](UnitIndex unit) {
    return is_alone ? truth.commander_of(unit) == seat : truth.counter(unit).side == side;
  };
  std::vector<SightRow> sightings;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (is_own(unit) || !truth.counter(unit).on_board) continue;
    SightRow sighting{truth.card(unit).id,
                      truth.counter(unit).at,
                      is_alone ? truth.sight().perception(seat, unit)
                               : truth.observations().look_of_side(side, unit),
                      {}};
    for (const UnitIndex observer : truth.observations().observers(side, unit)) {
      if (!is_own(observer)) continue;
      sighting.seen_by.push_back(truth.card(observer).id);
    }
    sightings.push_back(std::move(sighting));
  }
  return sightings;
}

void print_as_json(const Board& board, const std::vector<SightRow>& sightings) {
  json::array units;
  for (const auto& [id, at, perception, seen_by] : sightings) {
    units.push_back(json::object{{"id", id},
                                 {"at", board.label(at)},
                                 {"observed", perception.observed},
                                 {"examined", perception.examined},
                                 {"seen_by", json::value_from(seen_by)}});
    json::object& added = units.back().as_object();
    if (board.is_table()) added["at"] = json::array{units_in(at.point().x), units_in(at.point().y)};
    if (perception.located) added["located"] = true;
    if (perception.grade != Grade::none) added["grade"] = grade_names().name(perception.grade);
  }
  print_json(json::object{{"units", std::move(units)}});
}

void print_as_text(const Scenario& scenario, const std::string& side,
                   const std::vector<SightRow>& sightings) {
  const Board& board = scenario.board();
  const bool is_graded = std::holds_alternative<GradedRules>(scenario.sight);
  std::vector<std::vector<std::string>> rows{{"unit", "at", "observed", "examined", "seen by"}};
  if (is_graded) rows[0].insert(rows[0].end() - 1, "grade");
  std::size_t observed = 0;
  std::size_t examined = 0;
  for (const auto& [id, at, perception, seen_by] : sightings) {
    const char* otherwise = perception.located ? "located" : "no";
    rows.push_back({id, board.label(at), perception.observed ? "yes" : otherwise,
                    perception.examined ? "yes" : "no", fmt::to_string(fmt::join(seen_by, ", "))});
    if (is_graded) rows.back().insert(rows.back().end() - 1, grade_names().name(perception.grade));
    observed += perception.observed ? 1 : 0;
    examined += perception.examined ? 1 : 0;
  }
  print_table(rows);
  fmt::print("\nOf {}, {} observes {} and may examine {}.\n",
             count_of(sightings.size(), scenario.has_couriers() ? "other unit" : "enemy unit"),
             printable(side), observed, examined);
}

}  // namespace

int run(const ShowSight& command) {
  const Truth truth(load_scenario(command.scenario));
  const auto sightings = sightings_by(truth, viewer_named(truth.scenario(), command.side));
  if (command.json) {
    print_as_json(truth.board(), sightings);
  } else {
    print_as_text(truth.scenario(), command.side, sightings);
  }
  return 0;
}

}  // namespace vedette::cli
