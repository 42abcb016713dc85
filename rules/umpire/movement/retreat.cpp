#include "rules/umpire/movement/retreat.hpp"

#include <limits>
#include <set>

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/combat/casualties.hpp"
#include "rules/umpire/movement/march.hpp"

namespace vedette {
namespace {

/// Finds one unit's way back, from what its side knows. Each step leads farther from the start.
class RetreatPlanner {
 public:
  RetreatPlanner(const ResolutionContext& context, UnitIndex unit, const Stand& start)
      : seat_context_(context.seat_context_of(unit)),
        board_(seat_context_.board()),
        start_(start),
        refuge_(context.truth().counter(unit).standing.retreat_to),
        mobility_{{context.truth().counter(unit).traits}},
        movement_(context.truth().card(unit).movement) {
    // On a table even a slow unit gets across costly ground, in the end.
    if (board_.is_table() && movement_ > Movement())
      movement_ = std::max(movement_, seat_context_.public_rules.usual_movement);
  }

  /// The path that it likes best, of those that go as far as any can.
  std::vector<Spot> path_of(std::uint32_t steps) const {
    std::vector<Spot> longest;
    std::vector<Spot> path;
    std::set<std::pair<Spot, std::size_t>> tried;
    // By depth: the steps that are left to try, the best last.
    std::vector<std::vector<Spot>> choices{steps_from(start_.at)};
    while (!choices.empty() && longest.size() < steps) {
      if (choices.back().empty()) {
        choices.pop_back();
        if (!path.empty()) path.pop_back();
        continue;
      }
      const Spot next = choices.back().back();
      choices.back().pop_back();
      if (!tried.emplace(next, path.size()).second) continue;
      path.push_back(next);
      if (path.size() > longest.size()) longest = path;
      choices.push_back(steps_from(next));
    }
    return longest;
  }

 private:
  Leg leg(Spot from, Spot to) const { return seat_context_.public_rules.leg(from, to, mobility_); }

  std::vector<Spot> steps_from(Spot here) const {
    const auto remoteness = [&](Spot spot) { return board_.gap({start_.at}, {spot}); };
    std::vector<Spot> open = board_.steps_from(here);
    std::erase_if(open, [&](Spot spot) {
      if (remoteness(spot) <= remoteness(here)) return true;
      const Leg step = leg(here, spot);
      return step.barrier != nullptr || step.cost > movement_ ||
             seat_context_.is_barred(start_.moved_to(here), spot);
    });
    std::ranges::sort(open, std::greater<>(), [&](Spot spot) { return drawbacks_of(here, spot); });
    return open;
  }

  /// Lowest best: nearer to its refuge if it has one, then farther from known enemies, then in
  /// cover, then cheaper to enter.
  std::tuple<Length, Length, bool, Movement, Spot> drawbacks_of(Spot from, Spot spot) const {
    const PublicRules& public_rules = seat_context_.public_rules;
    Length nearest = std::numeric_limits<Length>::max();
    for (const KnownContact& contact : seat_context_.knowledge.contacts()) {
      if (public_rules.are_friends(seat_context_.seat.side, side_of(contact))) continue;
      nearest = std::min(nearest, board_.gap({spot}, stand_of(board_, contact)));
    }
    return {refuge_ ? board_.gap({spot}, {*refuge_}) : 0, -nearest,
            !board_.terrain_at(spot).any_of(public_rules.cover), leg(from, spot).cost, spot};
  }

  SeatContext seat_context_;
  const Board& board_;
  Stand start_;
  std::optional<Spot> refuge_;
  Mobility mobility_;
  /// The most that a step may cost.
  Movement movement_;
};

/// Units of one stack that take one path go together, and share any loss for falling short.
std::vector<Party> parties_for(const ResolutionContext& context,
                               const std::map<UnitIndex, std::uint32_t>& distances) {
  const Truth& truth = context.truth();
  std::map<std::tuple<Spot, std::optional<Spot>, std::uint32_t, Viewer>, std::vector<UnitIndex>>
      groups;
  for (const auto& [unit, steps] : distances) {
    const Counter& counter = truth.counter(unit);
    groups[{counter.at, counter.standing.retreat_to, steps, truth.viewer_of(unit)}].push_back(unit);
  }
  std::vector<Party> parties;
  for (const auto& [key, units] : groups) {
    const Stand start = truth.stand_of(units);
    std::map<std::pair<TraitSet, Movement>, std::vector<Spot>> paths;
    std::map<std::vector<Spot>, std::vector<UnitIndex>> by_path;
    for (const UnitIndex unit : units) {
      const auto [entry, is_new] =
          paths.try_emplace({truth.counter(unit).traits, truth.card(unit).movement});
      if (is_new) entry->second = RetreatPlanner(context, unit, start).path_of(distances.at(unit));
      by_path[entry->second].push_back(unit);
    }
    for (const auto& [path, together] : by_path)
      parties.emplace_back(party_along(truth, together, path, false)).retreating = true;
  }
  return parties;
}

}  // namespace

void make_retreats(const ResolutionContext& context, std::span<const Retreat> retreats) {
  const Truth& truth = context.truth();
  std::map<UnitIndex, std::uint32_t> distances;
  for (const auto& [units, steps] : retreats) {
    for (const UnitIndex unit : units) {
      const bool goes = steps > 0 && truth.counter(unit).on_board && !context.is_place_pinned(unit);
      if (goes) distances[unit] = std::max(distances[unit], steps);
    }
  }
  std::vector<Party> parties = parties_for(context, distances);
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
