#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "server/net/service.hpp"
#include "server/session/codec.hpp"
#include "server/session/links.hpp"

namespace vedette::host {

inline constexpr const char* storage_failed =
    "the server's storage failed; connect again, and resend any order that had no answer";

/// A token that a connection has presented.
struct Key {
  Holder holder;
  std::string token;
};

enum class Role : std::uint8_t {
  /// It may give the seat's orders.
  holder,
  /// It is told what the seat is told: a side's spectator, or the referee looking in.
  follower,
  /// A spectator that every side has agreed may see everything.
  gallery,
};

/// A connection, as a game sees it.
struct Client {
  net::Peer& peer;
  Encoding encoding;
  /// The server's origin as this client addressed it, for building links.
  std::string site;
  /// More than one in hot-seat play. The client is disconnected if any of them is replaced.
  std::vector<Key> keys;
  Role role = Role::holder;
  /// Whose updates it gets.
  SeatIndex seat = 0;
  /// Hot-seat: it gets nothing until the player of `seat` confirms.
  bool awaits_handover = false;
  /// For the gallery role. With a delay, updates are sent only as turns pass.
  std::uint32_t delay_turns = 0;
  std::optional<std::uint64_t> shown_up_to = std::nullopt;

  void send(v1::Snapshot snapshot) const {
    v1::ServerMessage message;
    *message.mutable_snapshot() = std::move(snapshot);
    send(message);
  }

  void send(const v1::ServerMessage& message) const { peer.send(encode(message, encoding)); }

  void send(const v1::Update& update) const {
    v1::ServerMessage message;
    *message.mutable_update() = update;
    send(message);
  }

  void send(const v1::Rejection& rejection) const {
    v1::ServerMessage message;
    *message.mutable_rejection() = rejection;
    send(message);
  }

  void dismiss(v1::ErrorCode code, std::string text) const {
    send(error_message(code, std::move(text)));
    peer.close(code == v1::ERROR_CODE_UNAVAILABLE ? net::CloseCode::try_again
                                                  : net::CloseCode::policy);
  }

  void dismiss_as_unavailable() const { dismiss(v1::ERROR_CODE_UNAVAILABLE, storage_failed); }
};

}  // namespace vedette::host
