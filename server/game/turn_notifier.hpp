#pragma once

#include <string>
#include <vector>

#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

struct WebhookCall {
  std::string url;
  std::string body;
};

/// Records which seats a game is waiting for before a change. Afterwards, it has a call for the
/// webhook of each seat that is newly awaited.
class TurnNotifier {
 public:
  explicit TurnNotifier(const Game& before);

  /// `sender` is not notified of a new phase that its own order started.
  std::vector<WebhookCall> calls(const std::string& game_id, const Game& after, SeatIndex sender,
                                 const storage::Access& access) const;

 private:
  Moment moment_;
  bool was_over_;
  std::vector<bool> was_awaited_;
};

}  // namespace vedette::host
