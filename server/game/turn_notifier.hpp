#pragma once

#include <string>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/ops/webhooks.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// Records which seats a game is waiting for before a change. Afterwards, it calls the webhooks of
/// the seats that are newly awaited.
class TurnNotifier {
 public:
  explicit TurnNotifier(const Game& before);

  /// `sender` is not notified of a new phase that its own order started.
  void send(const std::string& game_id, const Game& after, SeatIndex sender,
            const storage::Access& access, Webhooks& webhooks) const;

 private:
  Moment moment_;
  bool was_over_;
  std::vector<bool> was_awaited_;
};

}  // namespace vedette::host
