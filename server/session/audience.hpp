#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// A seat that has a connection, and whether any of those takes JSON.
struct Listener {
  SeatIndex seat;
  bool takes_json;
};

struct UpdateFrames {
  SeatIndex seat;
  std::uint64_t sequence;
  std::string binary;
  /// Empty if no listener takes it.
  std::string json;
};

/// Adds the frames that the listeners need of the entry.
void add_frames(const EncodedEntry& entry, std::span<const Listener> listeners,
                std::vector<UpdateFrames>& updates);

/// Who gave an order, and the link that only they get in their answer.
struct Sender {
  Client* client = nullptr;
  std::optional<v1::SeatLink> link = std::nullopt;
};

/// The connections to one game, and which of them gets what. A `cause` is the start of the request
/// that has changed the game.
class Audience {
 public:
  void add(std::shared_ptr<Client> client) { clients_.push_back(std::move(client)); }
  void remove(const Client& client);
  std::vector<Listener> listeners() const;
  std::vector<std::shared_ptr<Client>> delayed() const;
  /// The seats that some connection could give orders for.
  std::vector<SeatIndex> seats_held() const;

  /// Call it once the updates are committed.
  void deliver(Time cause, const Game& game, std::span<const UpdateFrames> updates,
               const Sender& sender);
  /// Both disconnect the clients that are no longer entitled to their view.
  void check_keys(Time cause, const storage::Access& access);
  void check_consents(Time cause, const Game& game);
  void dismiss_all(Time cause, v1::ErrorCode code, const std::string& text);

 private:
  std::vector<std::shared_ptr<Client>> clients_;
};

}  // namespace vedette::host
