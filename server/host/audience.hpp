#pragma once

#include <optional>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/host/client.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// The connections to one game, and which of them gets what.
class Audience {
 public:
  void add(Client& client) { clients_.push_back(&client); }
  void remove(const Client& client) { std::erase(clients_, &client); }
  bool has(const Client& client) const;
  std::vector<Client*> delayed() const;

  /// Sends out a committed entry. `link` goes to the sender alone, with its answer.
  void deliver(const Game& game, const record::Entry& entry, const Client* sender,
               const std::optional<v1::SeatLink>& link);
  /// Each of these dismisses those that are no longer entitled to their view.
  void check_keys(const storage::Access& access);
  void check_consents(const Game& game);
  void dismiss_all(v1::ErrorCode code, const std::string& text);

 private:
  std::vector<Client*> clients_;
};

/// Sends the client its seat's part of an entry.
void send_updates(const Client& client, const record::Entry& entry,
                  const std::optional<v1::SeatLink>& link);

/// Hot-seat: draws the curtain if the game waits for another of the client's seats and not for the
/// one in hand. That follows from the sequence of play alone, and never from news.
void hand_over_if_due(Client& client, const Game& game);
/// The same, but for a client that has no seat in hand yet. It may name the one that it last had.
void draw_first_curtain(Client& client, const Game& game, const std::string& at_screen);

}  // namespace vedette::host
