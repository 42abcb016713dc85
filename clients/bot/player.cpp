#include "clients/bot/player.hpp"

#include "rules/seat/order_check.hpp"
#include "rules/seat/route.hpp"
#include "rules/seat/wire.hpp"

namespace vedette::bot {
namespace {

/// Headquarters and guns stop this many hexes short of where the line units go.
constexpr int support_distance = 4;
/// Each unit already bound for a one-point goal makes it seem this many hexes farther off.
constexpr int crowding_hexes = 8;

/// In order of march, so that scouts find the enemy before anyone runs into it.
enum class Role : std::uint8_t { scout, line, support };

Role role_of(const v1::Unit& unit) {
  for (const std::string& trait : unit.traits()) {
    if (trait == "recon") return Role::scout;
    if (trait == "hq" || trait == "artillery" || trait == "rocket") return Role::support;
  }
  return Role::line;
}

bool is_support(const v1::Unit& unit) {
  return role_of(unit) == Role::support;
}

bool is_free_to_move(const v1::Unit& unit) {
  const MarkerSet busy = attack_markers | MarkerSet{Marker::moved, Marker::fieldwork};
  return unit.movement_left() > 0 && !has_marker(unit, busy);
}

/// Whether the seat has reason to think that an attack on the place would show it something.
bool is_worth_probing(const Knowledge& knowledge, const v1::Place& place) {
  if (const v1::Contact* contact = knowledge.contact_at(place)) return !contact->observed();
  return knowledge.units_at(place).empty() &&
         std::ranges::any_of(knowledge.last_known_at(place), [&](ContactId id) {
           return !knowledge.last_known().at(id).seen_leaving();
         });
}

}  // namespace

Player::Player(const v1::Briefing& briefing)
    : side_(briefing.seat().side()), theatre_(read_theatre(briefing)) {
  for (const v1::Objective& objective : briefing.objectives()) {
    goals_.push_back({hex_of(objective.at()), std::max(static_cast<int>(objective.points()), 1)});
  }
  const HexGrid& grid = theatre_.map.grid;
  if (goals_.empty()) goals_.push_back({grid.at((grid.columns + 1) / 2, (grid.rows + 1) / 2), 1});
}

std::optional<v1::Order> Player::next_order(const Knowledge& knowledge) const {
  if (knowledge.result() || knowledge.turn().side() != side_) return std::nullopt;
  std::optional<v1::Order> order =
      knowledge.turn().phase() == movement_phase ? next_move(knowledge) : next_attack(knowledge);
  if (!order) order.emplace().mutable_end_phase();
  // Each order that is carried out raises the sequence, so these ids never repeat.
  order->set_id("bot-" + std::to_string(knowledge.sequence()));
  order->set_assumed_sequence(knowledge.sequence());
  return order;
}

Hex Player::hex_of(const v1::Place& place) const {
  return hex_at(theatre_.map.grid, place).value();
}

/// By unit. Each takes the nearest goal that is not crowded for its worth, or stays on the one
/// that it holds.
std::vector<Hex> Player::assign_goals(const Knowledge& knowledge) const {
  std::vector<int> bound_for(goals_.size());
  std::vector<Hex> assigned;
  for (const v1::Unit& unit : knowledge.units()) {
    const auto remoteness = [&](std::size_t goal) {
      const int hexes = distance(hex_of(unit.at()), goals_[goal].at);
      return hexes == 0 ? -1 : hexes + crowding_hexes * bound_for[goal] / goals_[goal].worth;
    };
    std::size_t best = 0;
    for (std::size_t goal = 1; goal < goals_.size(); ++goal) {
      if (remoteness(goal) < remoteness(best)) best = goal;
    }
    if (!is_support(unit)) ++bound_for[best];
    assigned.push_back(goals_[best].at);
  }
  return assigned;
}

std::optional<v1::Order> Player::next_move(const Knowledge& knowledge) const {
  const std::vector<Hex> goals = assign_goals(knowledge);
  for (const Role role : {Role::scout, Role::line, Role::support}) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
      const v1::Unit& unit = knowledge.units()[index];
      if (role_of(unit) != role || !is_free_to_move(unit)) continue;
      if (auto order = march(knowledge, unit, goals[index])) return order;
    }
  }
  return std::nullopt;
}

std::optional<v1::Order> Player::march(const Knowledge& knowledge, const v1::Unit& unit,
                                       Hex goal) const {
  const HexGrid& grid = theatre_.map.grid;
  const int nearest = is_support(unit) ? support_distance : 0;
  if (distance(hex_of(unit.at()), goal) <= nearest) return std::nullopt;
  std::vector<RouteStep> route = route_to(theatre_, knowledge, hex_of(unit.at()), goal);
  const auto is_a_bad_stop = [&](const RouteStep& step) {
    return step.cost > Movement::from_points(unit.movement_left()) ||
           distance(step.hex, goal) < nearest ||
           knowledge.units_at(place_of(grid, step.hex)).size() >= 2;
  };
  while (!route.empty() && (route.size() > longest_path || is_a_bad_stop(route.back()))) {
    route.pop_back();
  }
  if (route.empty()) return std::nullopt;
  v1::Order order;
  order.mutable_move()->add_units(unit.id());
  for (const RouteStep& step : route) *order.mutable_move()->add_path() = place_of(grid, step.hex);
  return order;
}

std::optional<v1::Order> Player::next_attack(const Knowledge& knowledge) const {
  const HexGrid& grid = theatre_.map.grid;
  const auto is_committed = [](const v1::Unit* unit) { return has_marker(*unit, attack_markers); };
  for (const v1::Unit& unit : knowledge.units()) {
    if (is_support(unit) || std::ranges::any_of(knowledge.units_at(unit.at()), is_committed))
      continue;
    for (const Hex direction : hex_directions) {
      const Hex target = hex_of(unit.at()) + direction;
      if (!grid.contains(target) || !is_worth_probing(knowledge, place_of(grid, target))) continue;
      v1::Order order;
      *order.mutable_declare_attack()->mutable_stack() = unit.at();
      *order.mutable_declare_attack()->mutable_target() = place_of(grid, target);
      return order;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
