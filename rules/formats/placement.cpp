#include "rules/formats/placement.hpp"

#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/formats/map_reader.hpp"

namespace vedette {

std::optional<Hex> Placement::read(const TomlValue& unit, const UnitCard& card,
                                   std::optional<SideIndex> side, bool is_reinforcement) {
  const HexGrid& grid = scenario_.grid();
  const TomlValue at = unit["zone"] ? unit["at"] : unit["at"].required(quote(grid.label({})));
  const auto hex = read_hex(at, grid, "unit " + quote(card.id));
  if (!side) return hex;
  const Zone* zone = read_zone(unit, card, *side, is_reinforcement);
  if (hex && !is_reinforcement) check_start(at, card, *side, *hex);
  if (zone == nullptr || zone->hexes.empty()) return hex;
  if (!at) {
    if (!is_reinforcement)
      ++demands_.try_emplace(zone->id, Demand{0, unit["zone"]}).first->second.units;
    return zone->hexes.front();
  }
  if (zone->setup == ZoneSetup::random) {
    at.fault(fmt::format("the dice place the units of zone {}; remove this line", quote(zone->id)));
  } else if (hex && !zone->contains(*hex)) {
    at.fault(fmt::format("unit {} is at {}, outside its zone {}; move it, or leave this line out",
                         quote(card.id), grid.label(*hex), quote(zone->id)));
  }
  return hex;
}

const Zone* Placement::read_zone(const TomlValue& unit, const UnitCard& card, SideIndex side,
                                 bool is_reinforcement) const {
  if (card.zone.empty()) return nullptr;
  const Zone* zone = scenario_.theatre.find_zone(card.zone);
  const std::string& owner = scenario_.sides[side].id;
  if (zone == nullptr || zone->side != owner) {
    std::vector<std::string> own;
    for (const Zone& each : scenario_.theatre.zones) {
      if (each.side == owner) own.push_back(each.id);
    }
    unit["zone"].fault_unknown(card.zone, own, "zone of its side called");
    return nullptr;
  }
  if (is_reinforcement == (zone->setup == ZoneSetup::entry)) return zone;
  unit["zone"].fault(
      is_reinforcement
          ? fmt::format(R"(a reinforcement needs a zone with setup = "entry", and {} is not one)",
                        quote(zone->id))
          : fmt::format("zone {} is for reinforcements; add a line such as arrives = 2",
                        quote(zone->id)));
  return nullptr;
}

void Placement::check_start(const TomlValue& at, const UnitCard& card, SideIndex side, Hex hex) {
  const Theatre& theatre = scenario_.theatre;
  const std::string label = scenario_.grid().label(hex);
  if (!theatre.has_room_for(++crowds_[hex])) {
    at.fault(fmt::format("unit {} takes {} over the stacking limit of {}; move it", quote(card.id),
                         label, theatre.stacking_limit));
  }
  for (const Zone& zone : theatre.zones) {
    if (zone.setup == ZoneSetup::entry || zone.side == scenario_.sides[side].id) continue;
    if (!zone.contains(hex)) continue;
    at.fault(fmt::format("unit {} is at {}, in another side's zone {}; move it", quote(card.id),
                         label, quote(zone.id)));
  }
}

void Placement::check_room() const {
  const std::size_t limit = scenario_.theatre.stacking_limit;
  if (limit == 0) return;
  for (const auto& [id, demand] : demands_) {
    std::size_t room = 0;
    for (const Hex hex : scenario_.theatre.find_zone(id)->hexes) {
      room += limit - std::min(limit, crowds_.contains(hex) ? crowds_.at(hex) : 0);
    }
    if (demand.units <= room) continue;
    demand.where.fault(fmt::format("zone {} has room for {} of its {} units; give it more hexes",
                                   quote(id), room, demand.units));
  }
}

}  // namespace vedette
