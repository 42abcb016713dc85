#include "rules/seat/order_check.hpp"

#include <unordered_set>

#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

struct Fault {
  v1::RejectionCode code;
  std::string message;
};

/// Empty when the check passes.
using Finding = std::optional<Fault>;

template <class... Arguments>
Fault fault(v1::RejectionCode code, fmt::format_string<Arguments...> text,
            Arguments&&... arguments) {
  return {code, fmt::format(text, std::forward<Arguments>(arguments)...)};
}

struct Checker {
  const Theatre& theatre;
  const Knowledge& knowledge;
  std::string_view side;

  const HexGrid& grid() const { return theatre.map.grid; }

  Finding check(const v1::Order& order) const {
    if (order.has_assumed_sequence() && order.assumed_sequence() != knowledge.sequence()) {
      return fault(v1::REJECTION_CODE_STALE, "the order assumes sequence {}, but you are at {}",
                   order.assumed_sequence(), knowledge.sequence());
    }
    if (knowledge.result()) return fault(v1::REJECTION_CODE_GAME_OVER, "the game is over");
    switch (order.kind_case()) {
      case v1::Order::kMove: return check(order.move());
      case v1::Order::kEndPhase: return check_turn();
      case v1::Order::kEndMovement: return check_movers(order.end_movement().units());
      case v1::Order::kDeclareAttack: return check(order.declare_attack());
      case v1::Order::kChooseTop: return check(order.choose_top());
      case v1::Order::kDestroy: return check(order.destroy());
      case v1::Order::KIND_NOT_SET: break;
    }
    return fault(v1::REJECTION_CODE_MALFORMED, "the order is of no kind that this server knows");
  }

  Finding check(const v1::Move& move) const {
    if (auto found = check_movers(move.units())) return found;
    if (move.path().empty() || move.path_size() > longest_path) {
      return fault(v1::REJECTION_CODE_MALFORMED, "a path has 1 to {} steps, not {}", longest_path,
                   move.path_size());
    }
    const v1::Unit& leader = *knowledge.unit(move.units(0));
    Hex here = *hex_at(grid(), leader.at());
    Movement cost;
    for (const v1::Place& step : move.path()) {
      if (auto found = check_neighbour(here, step)) return found;
      if (knowledge.contact_at(step) != nullptr) {
        return fault(v1::REJECTION_CODE_OCCUPIED, "the enemy holds {}", step.hex());
      }
      const Hex next = *hex_at(grid(), step);
      cost = cost + step_cost(theatre, here, next, move.off_road()).cost;
      here = next;
    }
    for (const std::string& id : move.units()) {
      if (auto found = check_able(*knowledge.unit(id), leader, cost)) return found;
    }
    return {};
  }

  Finding check(const v1::DeclareAttack& attack) const {
    if (auto found = check_turn()) return found;
    if (auto found = check_place(attack.stack())) return found;
    const auto stack = knowledge.units_at(attack.stack());
    if (stack.empty()) {
      return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have no units at {}",
                   attack.stack().hex());
    }
    if (auto found = check_neighbour(*hex_at(grid(), attack.stack()), attack.target()))
      return found;
    if (!knowledge.units_at(attack.target()).empty()) {
      return fault(v1::REJECTION_CODE_OCCUPIED, "your own units hold {}", attack.target().hex());
    }
    for (const v1::Unit* unit : stack) {
      if (auto found = check_uncommitted(*unit)) return found;
      if (attack.prepared() && has_marker(*unit, {Marker::moved})) {
        return fault(v1::REJECTION_CODE_ALREADY_MOVED,
                     "{} has moved this turn, so it can attack but not make a prepared assault",
                     quote(unit->id()));
      }
    }
    return {};
  }

  Finding check(const v1::ChooseTop& choice) const {
    if (auto found = check_player()) return found;
    if (auto found = check_unit(choice.unit())) return found;
    const v1::Unit& chosen = *knowledge.unit(choice.unit());
    const auto belongs_below = [&](const v1::Unit* unit) {
      return std::ranges::find_first_of(unit->traits(), theatre.never_on_top) !=
             unit->traits().end();
    };
    if (belongs_below(&chosen) &&
        !std::ranges::all_of(knowledge.units_at(chosen.at()), belongs_below)) {
      return fault(v1::REJECTION_CODE_NOT_ALLOWED_ON_TOP,
                   "{} can be on top only in a stack of its own kind", quote(chosen.id()));
    }
    return {};
  }

  Finding check(const v1::Destroy& destroy) const {
    if (!side.empty()) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may destroy units");
    }
    return check_units(destroy.units());
  }

  Finding check_player() const {
    if (!side.empty()) return {};
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only a player may give this order");
  }

  Finding check_turn() const {
    if (auto found = check_player()) return found;
    if (knowledge.turn().side() == side) return {};
    return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "it is the turn of {}",
                 quote(knowledge.turn().side()));
  }

  Finding check_movers(const Strings& ids) const {
    if (auto found = check_turn()) return found;
    if (knowledge.turn().phase() != movement_phase) {
      return fault(v1::REJECTION_CODE_WRONG_PHASE,
                   "units move in the movement phase, and this is the {} phase",
                   knowledge.turn().phase());
    }
    return check_units(ids);
  }

  Finding check_units(const Strings& ids) const {
    if (ids.empty()) return fault(v1::REJECTION_CODE_MALFORMED, "the order names no units");
    std::unordered_set<std::string_view> named;
    for (const std::string& id : ids) {
      if (auto found = check_unit(id)) return found;
      if (!named.insert(id).second) {
        return fault(v1::REJECTION_CODE_MALFORMED, "the order names {} twice", quote(id));
      }
    }
    return {};
  }

  Finding check_unit(const std::string& id) const {
    if (knowledge.unit(id) != nullptr) return {};
    return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have no unit {}", quote(id));
  }

  Finding check_place(const v1::Place& place) const {
    const auto hex = grid().parse(place.hex());
    if (!hex) {
      return fault(v1::REJECTION_CODE_NO_SUCH_PLACE,
                   "{} is not a hex; a hex is its column and then its row, as in {}",
                   place.has_point() ? "a point" : quote(place.hex()), grid().label({}));
    }
    if (grid().contains(*hex)) return {};
    return fault(v1::REJECTION_CODE_NO_SUCH_PLACE, "there is no hex {}: {}", place.hex(),
                 grid().edge_before(*hex));
  }

  Finding check_neighbour(Hex from, const v1::Place& place) const {
    if (auto found = check_place(place)) return found;
    if (adjacent(from, *hex_at(grid(), place))) return {};
    return fault(v1::REJECTION_CODE_NOT_ADJACENT, "{} is not next to {}", place.hex(),
                 grid().label(from));
  }

  static Finding check_uncommitted(const v1::Unit& unit) {
    if (!has_marker(unit, attack_markers)) return {};
    return fault(v1::REJECTION_CODE_COMMITTED, "{} is committed to an attack for this turn",
                 quote(unit.id()));
  }

  static Finding check_able(const v1::Unit& unit, const v1::Unit& leader, Movement cost) {
    if (unit.at().hex() != leader.at().hex()) {
      return fault(v1::REJECTION_CODE_NOT_TOGETHER, "{} is at {}, but {} is at {}",
                   quote(leader.id()), leader.at().hex(), quote(unit.id()), unit.at().hex());
    }
    if (auto found = check_uncommitted(unit)) return found;
    if (cost <= Movement::from_points(unit.movement_left())) return {};
    return fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT, "the path costs {}, and {} has {} left",
                 cost.points(), quote(unit.id()), unit.movement_left());
  }
};

}  // namespace

v1::Rejection rejection_of(const v1::Order& order, v1::RejectionCode code, std::string message) {
  v1::Rejection rejection;
  rejection.set_order_id(order.id());
  rejection.set_code(code);
  rejection.set_message(std::move(message));
  return rejection;
}

std::optional<v1::Rejection> check_order_id(const v1::Order& order) {
  if (!order.id().empty() && order.id().size() <= longest_order_id) return std::nullopt;
  return rejection_of(order, v1::REJECTION_CODE_MALFORMED,
                      fmt::format("an order needs an id of 1 to {} bytes", longest_order_id));
}

std::optional<v1::Rejection> check_order(const Theatre& theatre, const Knowledge& knowledge,
                                         std::string_view side, const v1::Order& order) {
  Finding found = Checker{theatre, knowledge, side}.check(order);
  if (!found) return std::nullopt;
  return rejection_of(order, found->code, std::move(found->message));
}

bool has_marker(const v1::Unit& unit, MarkerSet markers) {
  return marker_names().set_of(unit.markers()).any_of(markers);
}

}  // namespace vedette
