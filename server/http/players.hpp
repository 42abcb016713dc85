#pragma once

// The admin's routes for players. player.proto has their bodies.

#include "server/http/routes.hpp"

namespace vedette::host {

Task<net::Response> list_players(const Call& call);
Task<net::Response> change_player(const Call& call);
Task<net::Response> delete_player(const Call& call);
Task<net::Response> invite_to_start(const Call& call);

}  // namespace vedette::host
