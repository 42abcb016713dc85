#pragma once

// Brings a connection up to date from the journal. Whether it gets updates or a snapshot depends on
// its own seat's transcript alone.

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"

namespace vedette::host {

/// `after` is below the seat's sequence.
void resume(const Client& client, const Game& game, const record::Archive& history,
            std::uint64_t after);

/// Hot-seat: the view as of the seat's last order, and all that has happened since.
void lift_curtain(Client& client, const Game& game, const record::Archive& history);

/// Shows a delayed gallery the game up to the start of the turn that is its delay behind.
void advance_gallery(Client& client, const Game& game, const record::Archive& history);

void send_resumed(const Client& client, std::uint64_t sequence);

}  // namespace vedette::host
