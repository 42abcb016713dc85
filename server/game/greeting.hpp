#pragma once

// The requests that begin a view. Each needs the open game's lock.

#include "server/game/shared_game.hpp"

namespace vedette::host {

/// Checks the hello, and uses up an invitation. Returns false if the client has been dismissed.
Task<bool> let_in(SharedGame& shared, Client& client, const v1::Hello& hello);

/// Sends a client that has been let in its first view.
Task<> greet(SharedGame& shared, Client& client, const v1::Hello& hello);

/// Hot-seat: sends the view of the player who is now at the screen.
Task<> take_confirmation(SharedGame& shared, Client& client, const v1::Handover& confirmation);

}  // namespace vedette::host
