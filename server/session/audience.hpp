#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// One update, as a binary frame.
struct Dispatch {
  SeatIndex seat;
  std::string frame;
};

/// The connections to one game, and which of them gets what.
class Audience {
 public:
  void add(Client& client) { clients_.push_back(&client); }
  void remove(const Client& client) { std::erase(clients_, &client); }
  bool has(const Client& client) const;
  std::vector<Client*> delayed() const;

  /// The updates that those now here are to get, encoded while they are still in the cache. It
  /// leaves the entry as it was.
  std::vector<Dispatch> dispatches_in(record::Entry& entry) const;
  /// Once their entry is committed. `link` goes to the sender alone, with its answer.
  void deliver(const Game& game, std::span<const Dispatch> dispatches, const Client* sender,
               const std::optional<v1::SeatLink>& link);
  /// Each of these dismisses those that are no longer entitled to their view.
  void check_keys(const storage::Access& access);
  void check_consents(const Game& game);
  void dismiss_all(v1::ErrorCode code, const std::string& text);

 private:
  std::vector<Client*> clients_;
};

/// Hot-seat: draws the curtain if the game waits for another of the client's seats and not for the
/// one in hand. That follows from the sequence of play alone, and never from news.
void hand_over_if_due(Client& client, const Game& game);
/// The same, but for a client that has no seat in hand yet. It may name the one that it last had.
void draw_first_curtain(Client& client, const Game& game, const std::string& at_screen);

}  // namespace vedette::host
