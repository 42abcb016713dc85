#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// One update, as a binary frame.
struct EncodedUpdate {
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

  /// Encodes the updates for the connected seats, while they are still in the CPU cache. `entry` is
  /// left unchanged.
  std::vector<EncodedUpdate> encoded_updates_in(record::Entry& entry) const;
  /// Call it once the entry is committed. Only the sender gets `link`, in its answer.
  void deliver(const Game& game, std::span<const EncodedUpdate> updates, const Client* sender,
               const std::optional<v1::SeatLink>& link);
  /// Both disconnect the clients that are no longer entitled to their view.
  void check_keys(const storage::Access& access);
  void check_consents(const Game& game);
  void dismiss_all(v1::ErrorCode code, const std::string& text);

 private:
  std::vector<Client*> clients_;
};

/// Hot-seat: starts a handover if the game waits for another of the client's seats and not for its
/// current one. That depends only on the sequence of play, never on what a seat has been told.
void hand_over_if_due(Client& client, const Game& game);
/// Hot-seat: the first handover, for a client with no current seat. `at_screen` may name its last.
void begin_first_handover(Client& client, const Game& game, const std::string& at_screen);

}  // namespace vedette::host
