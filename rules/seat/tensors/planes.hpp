#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/seat/tensors/chooser.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette::tensors {

/// Draws what a seat knows as a stack of grids, with values from 0 to 1. It is the same for every
/// seat of a game.
class Planes {
 public:
  Planes(const v1::Briefing& briefing, const PublicRules& public_rules, const ActionSpace& space);

  const std::vector<std::string>& names() const { return names_; }
  /// `values` has room for every cell of every plane.
  void draw(const ActionSpace& space, const SeatContext& context, const Choice& choice,
            std::span<float> values) const;

 private:
  std::vector<std::string> names_;
  /// The first planes, which never change.
  std::vector<float> ground_;
};

}  // namespace vedette::tensors
