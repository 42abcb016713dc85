#pragma once

#include <memory>
#include <optional>
#include <string>

#include "rules/umpire/game.hpp"

namespace vedette {

struct Audit {
  std::uint64_t orders = 0;
  std::uint64_t combats = 0;
  std::uint64_t rewinds = 0;
  /// The combats and open rolls whose dice or outcome the referee entered.
  std::uint64_t by_hand = 0;
  bool finished = false;
  /// The first discrepancy found. The counts above stop there.
  std::optional<std::string> fault;
};

/// Checks the dice secret against its commitment, replays every order from the start, and compares
/// everything that each seat was told.
Audit audit(const std::shared_ptr<const Scenario>& scenario, const record::Archive& archive);

}  // namespace vedette
