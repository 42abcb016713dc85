#pragma once

#include <optional>
#include <vector>

#include "rules/seat/knowledge.hpp"
#include "rules/seat/theatre.hpp"
#include "vedette/v1/briefing.pb.h"
#include "vedette/v1/order.pb.h"

namespace vedette::bot {

/// A simple opponent. It sends its line units to the objectives, scouts with its reconnaissance,
/// and declares an attack wherever that would show it more. It remembers nothing between orders:
/// each follows from the briefing and what the seat knows.
class Player {
 public:
  explicit Player(const v1::Briefing& briefing);

  /// Nothing unless it is this side's turn.
  std::optional<v1::Order> next_order(const Knowledge& knowledge) const;

 private:
  struct Goal {
    Hex at;
    int worth;
  };

  Hex hex_of(const v1::Place& place) const;
  std::vector<Hex> assign_goals(const Knowledge& knowledge) const;
  std::optional<v1::Order> next_move(const Knowledge& knowledge) const;
  std::optional<v1::Order> march(const Knowledge& knowledge, const v1::Unit& unit, Hex goal) const;
  std::optional<v1::Order> next_attack(const Knowledge& knowledge) const;

  std::string side_;
  Theatre theatre_;
  std::vector<Goal> goals_;
};

}  // namespace vedette::bot
