#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/session/codec.hpp"
#include "server/session/links.hpp"
#include "server/session/outbox.hpp"
#include "server/session/seat_view.hpp"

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

/// How far a delayed spectator has been shown the game.
struct GalleryPlace {
  std::uint64_t sequence = 0;
  std::uint32_t turn = 0;
};

/// A connection, as a game sees it. It may outlive the connection.
struct Client {
  Client(const net::EventLoop& its_loop, net::Peer& peer, const net::Upgrade& upgrade,
         Duration delay);

  /// Sends part of the answer to the request in hand, whose work may have depended on what is
  /// hidden.
  void answer(Outbox::Content content);
  void answer(const v1::ServerMessage& message) { answer(encode(message, encoding)); }
  void answer(Frames frames);
  /// Sends an answer that took only the seat's own knowledge, ahead of the news that is not yet
  /// due. The frame is for a reply that the outbox has begun.
  void reply(std::string frame);
  void reply(const v1::ServerMessage& message);
  /// Sends what another's request has caused, which started at `cause`.
  void tell(Time cause, std::string frame, std::optional<std::uint64_t> sequence = {}) const;
  /// Sends the error, and closes. Nothing is sent after it.
  void dismiss(Time cause, v1::ErrorCode code, std::string text);
  void pace_with(std::shared_ptr<Pacer> links_pacer);

  const net::EventLoop& loop;
  std::shared_ptr<Outbox> outbox;
  /// Shared by the connections of one link, once it is admitted.
  std::shared_ptr<Pacer> pacer;
  Encoding encoding;
  /// The server's origin as this client addressed it, for building links.
  std::string site;
  // None of these times shows hidden work, unless that overran the delay.
  /// When the request in hand came.
  Time arrival;
  /// When it counts as starting.
  Time start;
  /// When the last answer that may have taken hidden work leaves. Work that the client can make as
  /// long as it likes waits for this, or its end would show when that work ended.
  Time settled;
  /// When its next order may start.
  Time next_order_start;
  bool is_dismissed = false;

  /// The id of the player whose device's key it has given, if it has.
  std::string player;
  /// More than one in hot-seat play. The client is disconnected if any of them is replaced.
  std::vector<Key> keys;
  Role role = Role::holder;
  /// Whose updates it gets.
  SeatIndex seat = 0;
  /// Null until a query needs it.
  std::shared_ptr<SeatView> view;
  /// Hot-seat: it gets nothing until the player of `seat` confirms.
  bool awaits_handover = false;
  /// Hot-seat: the phase in which `seat` has the screen although the game does not wait for it.
  std::optional<Moment> lent_during;
  /// For the gallery role. With a delay, updates are sent only as turns pass.
  std::uint32_t delay_turns = 0;
  std::optional<GalleryPlace> shown;
};

}  // namespace vedette::host
