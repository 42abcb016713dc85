#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "vedette/v1/board.pb.h"
#include "vedette/v1/briefing.pb.h"

namespace vedette {

/// The shapes of a game's observations and actions, which are the same for all its players.
///
/// A cell is `row * columns() + column`: a hex, or a square of a table. An observation has a value
/// from 0 to 1 for each cell of each plane. The actions are the cells, and then the verbs. An order
/// takes up to three: the cell of a unit, a verb, and a cell to aim at.
class Layout {
 public:
  explicit Layout(const v1::Briefing& briefing);

  const std::vector<std::string>& planes() const;
  std::vector<std::string> verbs() const;
  std::size_t rows() const;
  std::size_t columns() const;
  std::size_t observation_size() const { return planes().size() * rows() * columns(); }
  std::size_t action_count() const;

  // These two throw std::invalid_argument for what is not on the board.
  /// On a table, the middle of the cell.
  v1::Place place_of(std::size_t cell) const;
  std::size_t cell_of(const v1::Place& place) const;

 private:
  friend class Tensors;
  struct State;

  std::shared_ptr<const State> state_;
};

}  // namespace vedette
