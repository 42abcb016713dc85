#pragma once

// One connection that holds several players' seats in turn. Who has the screen depends only on the
// sequence of play and on what the players ask for, and never on what a seat has been told.

#include "server/session/client.hpp"

namespace vedette::host {

inline bool is_hot_seat(const Client& client) {
  return client.keys.size() > 1;
}

/// Starts the first handover, and returns its message. `at_screen` may name the client's last seat.
v1::ServerMessage begin_first_handover(Client& client, const Game& game,
                                       const std::string& at_screen);

/// Starts a handover if the game waits for another of the client's seats, and not for its own.
std::optional<v1::ServerMessage> hand_over_if_due(Client& client, const Game& game);

/// In free play, starts a handover to another of the client's seats, as for a defender to answer.
std::optional<v1::ServerMessage> hand_over_on_request(Client& client, const Game& game,
                                                      const std::string& seat_name);

/// Gives the client the seat, and returns true, if it may have that one now.
bool confirm_handover(Client& client, const Game& game, const std::string& seat_name);

/// The seat's view as of its last order, and the updates since.
Messages view_after_handover(const Game& game, const History& history, SeatIndex seat);

}  // namespace vedette::host
