#pragma once

#include <span>

#include "rules/seat/tensors/planes.hpp"
#include "vedette/layout.hpp"

namespace vedette {

struct Layout::State {
  State(const v1::Briefing& briefing, const PublicRules& public_rules)
      : board(public_rules.board), space(public_rules), planes(briefing, public_rules, space) {}

  Board board;
  tensors::ActionSpace space;
  tensors::Planes planes;
};

/// What `Simulation` and `Belief` do alike for a seat. Each member throws std::invalid_argument
/// for the referee, or for a span of the wrong size.
class Tensors {
 public:
  Tensors(const Layout& layout, const SeatContext& context);

  void observe(const tensors::Chooser& chooser, std::span<float> planes) const;
  void write_mask(const tensors::Chooser& chooser, std::span<std::int8_t> mask) const;
  std::optional<v1::Order> step(tensors::Chooser& chooser, std::size_t action) const {
    return chooser.step(layout_.state_->space, context_, action);
  }

 private:
  const Layout& layout_;
  SeatContext context_;
};

}  // namespace vedette
