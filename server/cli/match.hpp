#pragma once

// One game between bots, in memory.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "rules/bot/kinds.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette::v1 {
class ServerMessage;
}  // namespace vedette::v1

namespace vedette::cli {

struct Match {
  std::shared_ptr<const Scenario> scenario;
  /// By side. A side's commanders use the same kind of bot.
  std::vector<bot::Kind> bots;
  /// For the dice, and for bots that choose at random.
  std::string secret;
  /// If set, it is given each seat's opening snapshot, and then its updates.
  std::function<void(SeatIndex, const v1::ServerMessage&)> overhear;
};

struct MatchOutcome {
  /// Why it did not finish. Empty if it did.
  std::string failure;
  std::uint64_t orders = 0;
  std::vector<std::string> winners;
  /// A hash of all that any seat was told.
  std::string fingerprint;
};

MatchOutcome play_match(const Match& match);

}  // namespace vedette::cli
