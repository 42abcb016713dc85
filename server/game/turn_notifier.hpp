#pragma once

#include <string>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/ops/webhooks.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// Notes whom a game waits for, and later calls the webhooks of those that it has begun to wait
/// for.
class TurnNotifier {
 public:
  explicit TurnNotifier(const Game& before);

  /// `sender` is not called for a new phase that it has just brought about itself.
  void send(const std::string& game_id, const Game& after, SeatIndex sender,
            const storage::Access& access, Webhooks& webhooks) const;

 private:
  Moment moment_;
  bool was_over_;
  std::vector<bool> was_awaited_;
};

}  // namespace vedette::host
