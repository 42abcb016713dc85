#pragma once

// Brings a connection up to date from the journal. Whether it gets updates or a snapshot depends on
// its own seat's transcript alone.

#include "rules/umpire/game.hpp"
#include "server/session/codec.hpp"

namespace vedette::host {

/// The seat's updates after the sequence `after`, up to `last`. Nothing if they are too many to
/// send.
std::optional<Messages> updates_between(const History& history, SeatIndex seat, std::uint64_t after,
                                        std::uint64_t last);

/// What answers a hello: the updates that it has missed, or else a snapshot.
Messages first_view(const Game& game, const History& history, SeatIndex seat,
                    const v1::Hello& hello);

}  // namespace vedette::host
