#include "rules/scenario/public/public_rules.hpp"

#include "rules/board/sightline.hpp"
#include "rules/sight/policies/line_of_fire.hpp"

namespace vedette {

Length PublicRules::stride_for(Length base) const {
  if (!board.is_table()) return whole_length;
  const Length width = std::clamp<Length>(base, usual_figure.base / 16, usual_figure.base);
  Length stride = board.table().gauge.stride;
  // On a diagonal, a stride is longer by the root of two.
  while (width > 0 && stride > 1 && stride * 1415 > width * 1000) stride /= 2;
  return stride;
}

TerrainSet PublicRules::terrain_closed_to(TraitSet unit_traits, Movement movement) const {
  const Length least_move = board.is_table() ? board.table().gauge.stride : whole_length;
  const Wide most = Wide{std::max(movement, usual_movement).worth} * whole_length;
  TerrainSet closed;
  for (std::size_t index = 0; index < movement_costs.move_costs.size(); ++index) {
    const auto cost = movement_costs.move_costs[index].for_unit(unit_traits);
    // Where units have no movement by default, that says nothing about the ground.
    const bool is_too_dear =
        cost && usual_movement > Movement() && Wide{cost->worth} * least_move > most;
    if (!cost || is_too_dear) closed.add(static_cast<Terrain>(index));
  }
  return closed;
}

std::optional<Terrain> PublicRules::barrier_at(Spot spot, TerrainSet closed) const {
  if (closed.empty()) return std::nullopt;
  const TerrainSet terrain = board.terrain_at(spot);
  const bool is_bridged =
      terrain.any_of(movement_costs.road) && !closed.any_of(movement_costs.under_roads());
  if (!terrain.any_of(closed) || is_bridged) return std::nullopt;
  return (terrain & closed).first();
}

bool PublicRules::is_hemmed_in(Spot spot, TraitSet unit_traits, Movement movement) const {
  if (board.is_table()) return false;
  return std::ranges::none_of(board.steps_from(spot), [&](Spot next) {
    const Leg step = leg(spot, next, {{unit_traits}});
    return step.barrier == nullptr && step.cost <= std::max(movement, usual_movement);
  });
}

std::vector<Spot> PublicRules::open_berths(const Zone& zone, Length base, TerrainSet closed) const {
  std::vector<Spot> berths = zone.berths(board, base);
  std::erase_if(berths, [&](Spot spot) { return barrier_at(spot, closed).has_value(); });
  return berths;
}

bool PublicRules::can_aim(const Stand& firer, const Stand& target) const {
  return !line_of_fire || has_line_of_fire(board, *line_of_fire, firer, target);
}

bool PublicRules::is_smoke_in_the_way(const CloudCover& clouds, const Stand& firer,
                                      const Stand& target) const {
  return line_of_fire && is_cut_by_smoke(board, clouds, firer, target);
}

bool PublicRules::are_friends(std::string_view first, std::string_view second) const {
  if (first == second) return true;
  const auto one = alliances.find(first);
  const auto other = alliances.find(second);
  return one != alliances.end() && other != alliances.end() && !one->second.empty() &&
         one->second == other->second;
}

const Seat& PublicRules::in_charge_for(const Seat& seat,
                                       std::span<const std::string> retired) const {
  const auto can_take_over = [&](const Seat& each) {
    return each.side == seat.side && std::ranges::count(retired, each.name) == 0;
  };
  const auto heir = std::ranges::find_if(seats, can_take_over);
  return can_take_over(seat) || heir == seats.end() ? *find_seat(seat.name) : *heir;
}

const Seat& PublicRules::commander_of(const std::string& side, const std::string& formation,
                                      std::span<const std::string> retired) const {
  const auto named = std::ranges::find_if(seats, [&](const Seat& each) {
    return each.side == side && std::ranges::count(each.formations, formation) > 0;
  });
  return in_charge_for(named != seats.end() ? *named : *find_seat(side), retired);
}

const Seat* PublicRules::find_seat(std::string_view name) const {
  const auto found = std::ranges::find(seats, name, &Seat::name);
  return found == seats.end() ? nullptr : &*found;
}

const Zone* PublicRules::find_zone(std::string_view id) const {
  const auto found = std::ranges::find(zones, id, &Zone::id);
  return found == zones.end() ? nullptr : &*found;
}

}  // namespace vedette
