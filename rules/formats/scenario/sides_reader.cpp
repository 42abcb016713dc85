#include "rules/formats/scenario/sides_reader.hpp"

#include <set>

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/map/map_reader.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_sides = 16;
constexpr std::size_t most_commanders = 64;
constexpr std::size_t most_headquarters = 20;
constexpr std::size_t most_zones = 256;
constexpr std::size_t most_zone_hexes = 1'000'000;

void add_seat(const TomlValue& id, Seat seat, Scenario& scenario) {
  if (seat.name == referee_name || scenario.find_seat(seat.name)) {
    id.fault(fmt::format("there is already a seat {}; give this {} another id", quote(seat.name),
                         seat.name == seat.side && seat.formations.empty() ? "side" : "commander"));
  }
  scenario.public_rules.seats.push_back(std::move(seat));
}

void read_side(const TomlValue& item, Scenario& scenario) {
  const TomlValue table =
      item.table({"id", "name", "traits", "intelligence", "alliance", "breaks_at"});
  const auto id = table["id"].required(R"("blue")").identifier();
  Side side{id.value_or(""),
            table["name"].text().value_or(id.value_or("")),
            table["intelligence"].text(20'000).value_or(""),
            table["traits"].tags(scenario.rules.side_traits, "side trait"),
            read_count(table["breaks_at"], 1, 1'000'000'000).value_or(0),
            {scenario.seat_count()}};
  const std::string alliance = table["alliance"].identifier().value_or("");
  if (!id) return;
  add_seat(table["id"], {*id, *id, {}}, scenario);
  scenario.public_rules.side_ids.push_back(*id);
  scenario.public_rules.alliances[*id] = alliance;
  scenario.sides.push_back(std::move(side));
}

std::vector<std::string> read_formations(const TomlValue& listed, std::optional<SideIndex> side,
                                         const Scenario& scenario) {
  if (listed && listed.list().empty()) listed.fault("name at least one formation");
  std::vector<std::string> formations;
  for (const TomlValue& each : listed.list()) {
    const auto formation = each.text();
    if (!formation || !side) continue;
    const Seat& rival =
        scenario.public_rules.commander_of(scenario.sides[*side].id, *formation, {});
    if (rival.name != rival.side) {
      each.fault(fmt::format("{} already commands {}; give it one commander", quote(rival.name),
                             quote(*formation)));
    }
    formations.push_back(*formation);
  }
  return formations;
}

void read_commander(const TomlValue& item, Scenario& scenario) {
  const TomlValue table =
      item.table({"id", "name", "side", "formations", "headquarters", "intelligence"});
  const auto id = table["id"].required(R"("left-wing")").identifier();
  const auto side = read_side_id(table["side"], scenario);
  Commander commander{
      table["name"].text().value_or(""), table["intelligence"].text(20'000).value_or(""), {}};
  for (const TomlValue& each : at_most(most_headquarters, table["headquarters"])) {
    if (const auto unit = each.identifier()) commander.headquarters.push_back(*unit);
  }
  const bool is_the_sides_own =
      id && side && *id == scenario.sides[*side].id && !scenario.commanders.contains(*id);
  if (id) scenario.commanders.emplace(*id, std::move(commander));
  if (is_the_sides_own) {
    if (table["formations"])
      table["formations"].fault(
          "a side's own seat has every formation that no other commander has; remove this key, or "
          "give this commander another id");
    return;
  }
  std::vector<std::string> formations =
      read_formations(table["formations"].required(R"(["1st Brigade"])"), side, scenario);
  if (!id || !side) return;
  add_seat(table["id"], {*id, scenario.sides[*side].id, std::move(formations)}, scenario);
  scenario.sides[*side].seats.push_back(scenario.seat_count() - 1);
}

/// Opposite corners.
std::optional<std::pair<Spot, Spot>> read_corners(const TomlValue& table, const Board& board) {
  const auto from = read_spot(table["from"].required(example_spot(board)), board, "a corner");
  const auto to = read_spot(table["to"].required(example_spot(board)), board, "a corner");
  return from && to ? std::optional(std::pair(*from, *to)) : std::nullopt;
}

std::vector<Hex> read_zone_hexes(const TomlValue& table, const Board& board) {
  const HexGrid& grid = board.grid();
  const bool is_a_rectangle = table["from"] || table["to"];
  std::set<Hex> hexes;
  if (const auto corners = is_a_rectangle ? read_corners(table, board) : std::nullopt) {
    const Hex from = corners->first.hex();
    const Hex to = corners->second.hex();
    const auto [left, right] = std::minmax({grid.column_of(from), grid.column_of(to)});
    const auto [top, bottom] = std::minmax({grid.row_of(from), grid.row_of(to)});
    for (int column = left; column <= right; ++column) {
      for (int row = top; row <= bottom; ++row) hexes.insert(grid.at(column, row));
    }
  }
  for (const TomlValue& each : table["hexes"].list()) {
    if (const auto spot = read_spot(each, board, "a zone")) hexes.insert(spot->hex());
  }
  if (table && table["hexes"].list().empty() && !is_a_rectangle) {
    table.fault(R"(this zone is empty; list its "hexes", or give the corners "from" and "to")");
  }
  return {hexes.begin(), hexes.end()};
}

/// A place where two zones overlap, if any. Boxes may share an edge.
std::optional<Spot> place_in_both(const Zone& first, const Zone& second) {
  if (first.box && second.box) {
    if (!first.box->grown(-1).meets(*second.box)) return std::nullopt;
    return box_around(first.box->least, second.box->least).most;
  }
  const auto shared =
      std::ranges::find_if(first.hexes, [&](Hex hex) { return second.holds({hex}); });
  return shared == first.hexes.end() ? std::nullopt : std::optional<Spot>(*shared);
}

/// Reserved zones must not overlap. There is no sight during set-up, so two sides could not be told
/// to keep out of each other's way.
void check_apart(const TomlValue& table, const Zone& zone, const Scenario& scenario) {
  for (const Zone& other : scenario.public_rules.zones) {
    const bool may_overlap =
        !zone.is_reserved() || !other.is_reserved() ||
        (zone.side == other.side && (scenario.public_rules.stacking_limit == 0 || zone.box));
    const auto shared = may_overlap ? std::nullopt : place_in_both(zone, other);
    if (!shared) continue;
    table.fault(fmt::format("zones {} and {} both have {}; give each {} to one", quote(other.id),
                            quote(zone.id), scenario.board().label(*shared),
                            zone.box ? "part of the table" : "hex"));
  }
}

/// Returns the number of hexes in the zone.
std::size_t read_setup_zone(const TomlValue& item, Scenario& scenario) {
  const Board& board = scenario.board();
  const TomlValue table = board.is_table()
                              ? item.table({"id", "side", "setup", "from", "to"})
                              : item.table({"id", "side", "setup", "hexes", "from", "to"});
  const auto id = table["id"].required(R"("west")").identifier();
  const auto side = read_side_id(table["side"], scenario);
  Zone zone;
  zone.setup = table["setup"].tag(zone_setup_names(), "kind of set-up").value_or(zone.setup);
  if (!board.is_table()) {
    zone.hexes = read_zone_hexes(table, board);
  } else if (const auto corners = read_corners(table, board)) {
    zone.box = box_around(corners->first.point(), corners->second.point());
  }
  const std::size_t hexes = zone.hexes.size();
  if (!id || !side) return hexes;
  if (scenario.public_rules.find_zone(*id) != nullptr) {
    table["id"].fault(fmt::format("there is already a zone {}; give each its own id", quote(*id)));
  }
  zone.id = *id;
  zone.side = scenario.sides[*side].id;
  check_apart(table, zone, scenario);
  scenario.public_rules.zones.push_back(std::move(zone));
  return hexes;
}

}  // namespace

void read_sides(const TomlValue& root, Scenario& scenario) {
  const TomlValue sides = root["side"].required("[[side]]");
  if (sides && sides.list().empty()) sides.fault("there are no sides; add a [[side]] table");
  for (const TomlValue& item : at_most(most_sides, sides)) read_side(item, scenario);
  scenario.public_rules.seats.push_back({std::string(referee_name), "", {}});
  for (const TomlValue& item : at_most(most_commanders, root["commander"])) {
    read_commander(item, scenario);
  }
  std::size_t hexes = 0;
  for (const TomlValue& item : at_most(most_zones, root["zone"])) {
    hexes += read_setup_zone(item, scenario);
    if (hexes <= most_zone_hexes) continue;
    item.fault(fmt::format("the zones have over {} hexes between them", most_zone_hexes));
    break;
  }
}

}  // namespace vedette
