#include "rules/scenario/public/movement_costs.hpp"

namespace vedette {
namespace {

/// A model that has stopped on the edge of impassable ground may be this far in, by rounding.
constexpr Length stray_margin = 8;

struct Toll {
  Movement cost;
  const std::string* barrier = nullptr;

  /// Raises it to what the ground costs these movers, if that is more.
  void raise_to(const GroundCost& ground, const std::string& name, const Mobility& mobility) {
    static constexpr std::array<TraitSet, 1> no_traits;
    using Units = std::span<const TraitSet>;
    for (const TraitSet traits : mobility.traits.empty() ? no_traits : Units(mobility.traits)) {
      const auto own = ground.for_unit(traits);
      if (!own) barrier = &name;
      cost = std::max(cost, own.value_or(cost));
    }
  }
};

Toll dearest_of(const MovementCosts& movement_costs, TerrainSet terrain, const Mobility& mobility) {
  Toll toll;
  for (; !terrain.empty(); terrain = terrain - TerrainSet{terrain.first()}) {
    toll.raise_to(movement_costs.move_costs[static_cast<std::size_t>(terrain.first())],
                  movement_costs.terrain.name(terrain.first()), mobility);
  }
  return toll;
}

/// Nothing if there are no roads, the movers keep off them, or any of them can use none.
std::optional<Movement> cost_by_road(const MovementCosts& movement_costs,
                                     const Mobility& mobility) {
  if (mobility.off_road || movement_costs.road.empty() ||
      dearest_of(movement_costs, movement_costs.under_roads(), mobility).barrier != nullptr)
    return std::nullopt;
  Toll toll;
  toll.raise_to(movement_costs.road_cost, movement_costs.terrain.name(movement_costs.road.first()),
                mobility);
  return toll.cost;
}

Leg leg_to_neighbour(const HexMap& map, const MovementCosts& movement_costs, Hex from, Hex to,
                     const Mobility& mobility) {
  if (map.road_joins(from, to)) {
    if (const auto cost = cost_by_road(movement_costs, mobility)) return {to, *cost, true};
  }
  Toll toll = dearest_of(movement_costs, map.terrain_at(to), mobility);
  const auto way = std::ranges::find(hex_directions, to - from) - hex_directions.begin();
  for (const Hexside& crossed : map.hexsides_of(from, static_cast<std::size_t>(way))) {
    const auto found = movement_costs.hexside_costs.find(crossed.feature);
    if (found == movement_costs.hexside_costs.end()) continue;
    Toll extra{{}, toll.barrier};
    extra.raise_to(found->second, found->first, mobility);
    toll = {toll.cost + extra.cost, extra.barrier};
  }
  return {to, toll.cost, false, toll.barrier};
}

/// The barrier on both sides of the point, if two pieces of impassable ground meet only there.
const std::string* pinch_at(const Tabletop& table, const MovementCosts& movement_costs, Point point,
                            const Mobility& mobility) {
  static constexpr std::array<Point, 8> ring{
      {{37, 15}, {15, 37}, {-15, 37}, {-37, 15}, {-37, -15}, {-15, -37}, {15, -37}, {37, -15}}};
  const bool uses_roads = cost_by_road(movement_costs, mobility).has_value();
  const auto barrier_at = [&](Point offset) -> const std::string* {
    const TerrainSet terrain = table.terrain_at(point + offset);
    if (uses_roads && terrain.any_of(movement_costs.road)) return nullptr;
    return dearest_of(movement_costs, terrain, mobility).barrier;
  };
  int pieces = 0;
  const std::string* last = barrier_at(ring.back());
  for (const Point offset : ring) {
    const std::string* here = barrier_at(offset);
    if (here != nullptr && last == nullptr && ++pieces == 2) return here;
    last = here;
  }
  return nullptr;
}

const std::string* pinch_between(const Tabletop& table, const MovementCosts& movement_costs,
                                 Point from, Point to, const Mobility& mobility) {
  for (const AreaId id : table.areas_near(from, to, stray_margin)) {
    const Area& area = table.areas()[id];
    if (dearest_of(movement_costs, {area.terrain}, mobility).barrier == nullptr) continue;
    for (const Point corner : area.outline) {
      if (corner == from || compare_distance(corner, from, to, stray_margin) > 0) continue;
      if (const std::string* barrier = pinch_at(table, movement_costs, corner, mobility))
        return barrier;
    }
  }
  return nullptr;
}

Leg leg_over_table(const Tabletop& table, const MovementCosts& movement_costs, Point from, Point to,
                   const Mobility& mobility) {
  Leg leg{to, {}};
  Wide cost = 0;
  const std::vector<Stretch> ground = table.ground_between(from, to);
  for (const Stretch& stretch : ground) {
    const auto& [left, right] = stretch.terrain;
    const auto by_road = (left | right).any_of(movement_costs.road)
                             ? cost_by_road(movement_costs, mobility)
                             : std::nullopt;
    const Toll easier_side = std::ranges::min(
        dearest_of(movement_costs, left, mobility), dearest_of(movement_costs, right, mobility), {},
        [](const Toll& toll) { return std::pair(toll.barrier != nullptr, toll.cost); });
    cost += Wide{stretch.length} * by_road.value_or(easier_side.cost).worth;
    leg.by_road = leg.by_road || by_road;
    const bool only_leaves_the_edge =
        &stretch == ground.data() && ground.size() > 1 && stretch.length <= stray_margin;
    if (!by_road && !only_leaves_the_edge && leg.barrier == nullptr)
      leg.barrier = easier_side.barrier;
  }
  if (leg.barrier == nullptr)
    leg.barrier = pinch_between(table, movement_costs, from, to, mobility);
  leg.cost = {static_cast<Length>((cost + whole_length - 1) / whole_length)};
  return leg;
}

struct StrideEnd {
  Spot at;
  bool is_extra = false;
};

std::vector<StrideEnd> stride_ends(Point from, Point to, Length stride, Length fine_stride) {
  std::vector<StrideEnd> ends;
  for (const Point end : strides_between(from, to, stride)) {
    if (fine_stride < stride) {
      for (const Point each : strides_between(from, end, fine_stride))
        ends.push_back({each, each != end});
    } else {
      ends.push_back({end});
    }
    from = end;
  }
  return ends;
}

}  // namespace

std::optional<Movement> GroundCost::for_unit(TraitSet traits) const {
  if (traits.any_of(impassable_to)) return std::nullopt;
  std::optional<Movement> highest;
  for (const auto& [trait, cost] : by_trait) {
    if (traits.has(trait)) highest = std::max(cost, highest.value_or(cost));
  }
  return highest ? highest : usual;
}

bool GroundCost::hinders() const {
  return usual != Movement() || !impassable_to.empty() ||
         std::ranges::any_of(by_trait, [](const auto& each) { return each.second > Movement(); });
}

void Mobility::add(TraitSet unit) {
  if (std::ranges::find(traits, unit) == traits.end()) traits.push_back(unit);
}

Leg leg_between(const Board& board, const MovementCosts& movement_costs, Spot from, Spot to,
                const Mobility& mobility) {
  return board.is_table()
             ? leg_over_table(board.table(), movement_costs, from.point(), to.point(), mobility)
             : leg_to_neighbour(board.hexes(), movement_costs, from.hex(), to.hex(), mobility);
}

Movement least_cost_of(const MovementCosts& movement_costs, Length length) {
  std::optional<Movement> rate;
  const auto lower_to = [&](const GroundCost& ground) {
    if (ground.usual) rate = std::min(*ground.usual, rate.value_or(*ground.usual));
    for (const auto& [trait, cost] : ground.by_trait) rate = std::min(cost, rate.value_or(cost));
  };
  std::ranges::for_each(movement_costs.move_costs, lower_to);
  if (!movement_costs.road.empty()) lower_to(movement_costs.road_cost);
  return {static_cast<Length>(Wide{length} * rate.value_or(Movement()).worth / whole_length)};
}

Length farthest_for(const MovementCosts& movement_costs, Movement cost) {
  const Length rate = std::max<Length>(least_cost_of(movement_costs, whole_length).worth, 1);
  return std::min(cost.worth * whole_length / rate + 1, length_of(2 * longest_measure));
}

std::vector<Stride> strides_along(const Board& board, const MovementCosts& movement_costs,
                                  Spot from, std::span<const Spot> path, const Mobility& mobility,
                                  Length stride, Length fine_stride) {
  std::vector<Stride> strides;
  Length covered = 0;
  for (const Spot to : path) {
    if (!board.is_table()) {
      strides.push_back(
          {leg_between(board, movement_costs, from, to, mobility), covered + whole_length});
    } else {
      // Each stride is costed from the start of its leg, so rounding errors do not accumulate.
      Movement spent;
      for (const auto& [end, is_extra] :
           stride_ends(from.point(), to.point(), stride, fine_stride)) {
        const Leg so_far = leg_between(board, movement_costs, from, end, mobility);
        strides.push_back({{end, so_far.cost - spent, so_far.by_road},
                           covered + board.gap({from}, {end}),
                           board.gap({from}, {to}),
                           end == to,
                           is_extra});
        spent = so_far.cost;
      }
    }
    covered += board.gap({from}, {to});
    from = to;
  }
  return strides;
}

}  // namespace vedette
