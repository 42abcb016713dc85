#pragma once

// The routes about a player's games, and who sits in them. seating.proto has their bodies.

#include "server/http/routes.hpp"

namespace vedette::host {

Task<net::Response> get_my_games(const Call& call);
Task<net::Response> get_open_games(const Call& call);
Task<net::Response> get_seats(const Call& call);
Task<net::Response> join_game(const Call& call);
Task<net::Response> leave_game(const Call& call);
Task<net::Response> make_seat_link(const Call& call);
Task<net::Response> note_seen(const Call& call);

/// Has the player take the seat that it is offered. Throws Denied.
Task<> accept_offer(Shard& shard, std::string game_id, std::string player);

}  // namespace vedette::host
