#include "rules/bot/positioning.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::bot {
namespace {

/// Headquarters and guns stop this many steps short of where the line units go.
constexpr int support_distance = 4;
/// Larger stacks draw barrages.
constexpr std::size_t largest_stack = 2;

// Score weights, in units of one whole move towards the goal.
constexpr double worth_of_arriving = 0.5;
constexpr double worth_of_cover = 0.3;
constexpr double worth_of_cover_near_the_enemy = 0.7;
constexpr double worth_of_climbing = 0.5;
constexpr double worth_of_overlooking_every_enemy = 1;
/// A unit detours for better ground only with this many moves to spare, since enemies may delay it.
constexpr double moves_in_hand = 1;

Length height_at(const Board& board, Spot spot) {
  if (!board.is_table()) return board.hexes().elevation_at(spot.hex());
  Length height = 0;
  for (const AreaId id : board.table().areas_near(spot.point(), spot.point(), 0)) {
    const Area& area = board.table().areas()[id];
    if (encloses(area.outline, spot.point())) height = std::max(height, area.top);
  }
  return height;
}

/// On a table, the whole base must be in cover.
bool is_in_cover(const PublicRules& public_rules, const Stand& stand) {
  const auto covers = [&](Spot spot) {
    return public_rules.board.terrain_at(spot).any_of(public_rules.cover);
  };
  if (!covers(stand.at) || !public_rules.board.is_table()) return covers(stand.at);
  const Length radius = stand.base / 2;
  const std::array<Point, 4> rim{{{radius, 0}, {-radius, 0}, {0, radius}, {0, -radius}}};
  return std::ranges::all_of(rim, [&](Point edge) { return covers(stand.at.point() + edge); });
}

class Surveyor {
 public:
  Surveyor(const SeatContext& context, const KnownUnit& unit, const Goal& goal,
           std::uint32_t turns_left)
      : context_(context),
        board_(context.board()),
        unit_(unit),
        goal_(goal),
        start_(stand_of(board_, unit)),
        start_height_(height_at(board_, start_.at)),
        turns_left_(turns_left),
        nearest_(duty_of(unit) == Duty::support ? support_distance * board_.step() : 0),
        route_(route_to(context, start_, context.traits_of(unit), goal.at, goal.radius / 2)) {
    question_.add_units(unit.id());
    for (const KnownContact& contact : context.knowledge.contacts()) {
      if (context.public_rules.are_friends(context.seat.side, side_of(contact))) continue;
      enemy_heights_.push_back(height_at(board_, context.spot_of(contact.at())));
    }
    const Length watched = std::max(length_of(unit.fire_range()), 3 * board_.step());
    is_near_the_enemy_ = is_an_enemy_near(context, start_.at, watched);
  }

  std::vector<Spot> best_path() const {
    if (unit_.movement() <= 0 || route_.empty()) return {};
    std::map<Spot, Spot> previous;
    Spot best = start_.at;
    double best_worth = worth_of(best);
    const v1::Reach reach = reach_of(context_, question_);
    for (const v1::Reached& place : reach.places()) {
      const Spot spot = context_.spot_of(place.at());
      previous[spot] = context_.spot_of(place.previous());
      const double worth = worth_of(spot);
      if (worth <= best_worth || place.full() || gap_from(spot) < nearest_ ||
          context_.crowd_at(place.at(), question_.units()) >= largest_stack) {
        continue;
      }
      best = spot;
      best_worth = worth;
    }
    std::vector<Spot> path;
    for (; best != start_.at; best = previous.at(best)) path.push_back(best);
    std::ranges::reverse(path);
    if (path.size() > longest_path) path.resize(longest_path);
    return path;
  }

 private:
  Length gap_from(Spot spot) const { return board_.gap(start_.moved_to(spot), {goal_.at}); }

  /// An estimate: straight to the point a move and a half along the route, then along the route.
  double moves_to_go_from(Spot spot) const {
    const auto is_short = [&](const RouteStep& step) {
      return step.cost.points() < 1.5 * unit_.movement();
    };
    const auto found = std::ranges::partition_point(route_, is_short);
    const RouteStep& ahead = found == route_.end() ? route_.back() : *found;
    const double pace =
        ahead.cost.points() / units_in(std::max<Length>(board_.gap({start_.at}, {ahead.spot}), 1));
    const double to_it = pace * units_in(board_.gap({spot}, {ahead.spot}));
    return (to_it + route_.back().cost.points() - ahead.cost.points()) / unit_.movement();
  }

  double worth_of(Spot spot) const {
    const bool arrives = gap_from(spot) <= goal_.radius;
    const double moves = arrives ? 0 : moves_to_go_from(spot);
    double worth = (arrives ? worth_of_arriving : 0) - moves;
    if (!arrives && moves + moves_in_hand > turns_left_) return worth;
    if (is_in_cover(context_.public_rules, start_.moved_to(spot))) {
      worth += is_near_the_enemy_ ? worth_of_cover_near_the_enemy : worth_of_cover;
    }
    const Length height = height_at(board_, spot);
    if (height > start_height_) worth += worth_of_climbing;
    for (const Length other : enemy_heights_) {
      const double share =
          worth_of_overlooking_every_enemy / static_cast<double>(enemy_heights_.size());
      if (height != other) worth += height > other ? share : -share;
    }
    return worth;
  }

  const SeatContext& context_;
  const Board& board_;
  const KnownUnit& unit_;
  const Goal& goal_;
  Stand start_;
  Length start_height_;
  std::uint32_t turns_left_;
  Length nearest_;
  std::vector<RouteStep> route_;
  v1::AskReach question_;
  std::vector<Length> enemy_heights_;
  bool is_near_the_enemy_ = false;
};

}  // namespace

std::vector<Spot> path_towards(const SeatContext& context, const KnownUnit& unit, const Goal& goal,
                               std::uint32_t turns_left) {
  return Surveyor(context, unit, goal, turns_left).best_path();
}

}  // namespace vedette::bot
