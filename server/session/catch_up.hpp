#pragma once

// Brings a connection up to date from the journal. Whether it gets updates or a snapshot depends on
// its own seat's transcript alone.

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"

namespace vedette::host {

/// Sends the updates since `after`, which must be below the seat's sequence number.
void resume(const Client& client, const Game& game, const record::Archive& history,
            std::uint64_t after);

/// Hot-seat: ends a handover. Sends the view as of the seat's last order, then the updates since.
void finish_handover(Client& client, const Game& game, const record::Archive& history);

/// Shows a delayed spectator the game up to the start of the current turn minus its delay.
void advance_gallery(Client& client, const Game& game, const record::Archive& history);

void send_resumed(const Client& client, std::uint64_t sequence);

}  // namespace vedette::host
