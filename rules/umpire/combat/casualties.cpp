#include "rules/umpire/combat/casualties.hpp"

#include <limits>
#include <map>
#include <tuple>

#include "rules/umpire/movement/march.hpp"

namespace vedette {
namespace {

void spread(const Truth& truth, SharedLoss shared, std::map<UnitIndex, Counter>& counters) {
  std::ranges::sort(shared.units, [&](UnitIndex a, UnitIndex b) { return truth.is_above(a, b); });
  for (const UnitIndex unit : shared.units) {
    Counter& counter = counters.try_emplace(unit, truth.counter(unit)).first->second;
    if (counter.dummy && shared.exposes_dummies) counter.on_board = false;
    if (shared.points == 0 || !counter.on_board) continue;
    const auto loss =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(shared.points, counter.strength));
    shared.points -= loss;
    counter.strength -= loss;
    counter.on_board = counter.strength > 0;
  }
}

/// Sort key for a retreat step, lowest best: nearer to `refuge` if there is one, then farther from
/// known enemies, then in cover, then cheaper to enter.
auto retreat_sort_key(const SeatContext& seat_context, std::optional<Spot> refuge, Spot from,
                      Spot spot) {
  const Board& board = seat_context.board();
  Length nearest = std::numeric_limits<Length>::max();
  for (const auto& [id, contact] : seat_context.knowledge.contacts()) {
    if (seat_context.public_rules.are_friends(seat_context.seat.side, side_of(contact))) continue;
    nearest = std::min(nearest, board.gap({spot}, stand_of(board, contact)));
  }
  return std::tuple(refuge ? board.gap({spot}, {*refuge}) : 0, -nearest,
                    !board.terrain_at(spot).any_of(seat_context.public_rules.cover),
                    seat_context.public_rules.leg(from, spot).cost, spot);
}

/// Each step leads farther from the start. The path ends early if the way is known to be blocked.
std::vector<Spot> line_of_retreat(const SeatContext& seat_context, const Stand& start,
                                  std::optional<Spot> refuge, std::uint32_t steps) {
  const auto remoteness = [&](Spot spot) { return seat_context.board().gap({start.at}, {spot}); };
  std::vector<Spot> path;
  for (Spot here = start.at; path.size() < steps; here = path.back()) {
    std::vector<Spot> open = seat_context.board().steps_from(here);
    std::erase_if(open, [&](Spot spot) {
      return remoteness(spot) <= remoteness(here) ||
             seat_context.is_barred(start.moved_to(here), spot);
    });
    if (open.empty()) break;
    path.push_back(std::ranges::min(
        open, {}, [&](Spot spot) { return retreat_sort_key(seat_context, refuge, here, spot); }));
  }
  return path;
}

}  // namespace

void apply_losses(const ResolutionContext& context, std::span<const SharedLoss> losses) {
  std::map<UnitIndex, Counter> counters;
  for (const SharedLoss& shared : losses) spread(context.truth(), shared, counters);
  std::vector<Change> changes;
  for (const auto& [unit, counter] : counters) {
    if (counter == context.truth().counter(unit) || context.is_strength_pinned(unit)) continue;
    changes.push_back({unit, counter});
  }
  if (!changes.empty()) context.disclosure.change(changes);
}

void make_retreats(const ResolutionContext& context, std::span<const Retreat> retreats) {
  const Truth& truth = context.truth();
  std::map<UnitIndex, std::uint32_t> distances;
  for (const auto& [units, steps] : retreats) {
    for (const UnitIndex unit : units) {
      const bool goes = steps > 0 && truth.counter(unit).on_board && !context.is_place_pinned(unit);
      if (goes) distances[unit] = std::max(distances[unit], steps);
    }
  }
  std::map<std::tuple<Spot, std::optional<Spot>, std::uint32_t, Viewer>, std::vector<UnitIndex>>
      groups;
  for (const auto& [unit, steps] : distances) {
    groups[{truth.counter(unit).at, truth.counter(unit).standing.retreat_to, steps,
            truth.viewer_of(unit)}]
        .push_back(unit);
  }
  std::vector<Party> parties;
  for (const auto& [key, units] : groups) {
    const auto& [start, refuge, steps, viewer] = key;
    const SeatContext seat_context = context.seat_context_of(units.front());
    const std::vector<Spot> path =
        line_of_retreat(seat_context, truth.stand_of(units), refuge, steps);
    parties.push_back(party_along(truth, units, path, false));
    parties.back().retreating = true;
  }

  std::vector<SharedLoss> shortfalls;
  while (!parties.empty()) {
    for (const Party& party : come_to_rest(context, parties)) {
      shortfalls.push_back({party.units, distances[party.units.front()] - party.legs_done()});
    }
    step_together(context, parties);
  }
  apply_losses(context, shortfalls);
}

}  // namespace vedette
