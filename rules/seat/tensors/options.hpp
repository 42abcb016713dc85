#pragma once

#include <functional>
#include <optional>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/tensors/cells.hpp"
#include "rules/seat/tensors/verbs.hpp"

namespace vedette::tensors {

/// The legal orders that one verb gives, for one unit or for the seat.
struct Options {
  const SeatContext& context;
  const Cells& cells;
  const Verb& verb;
  /// Null unless the verb is for a unit.
  const KnownUnit* unit;

  /// For `act`.
  const Action& action() const { return context.public_rules.book.actions[verb.index]; }

  bool any() const;
  /// Calls `found(cell)`, perhaps more than once, for each cell that the verb may be aimed at.
  void visit_aims(const std::function<void(Cell)>& found) const;
  /// Nothing if it is not legal. A verb that is not aimed ignores `aim`.
  std::optional<v1::Order> order(Cell aim) const;
};

}  // namespace vedette::tensors
