#pragma once

// What a seat has been told, for replays and exports.

#include "rules/umpire/queries.hpp"

namespace vedette {

/// So that it fits a connection's send queue, even as JSON.
inline constexpr std::size_t page_of_updates_bytes = 256U << 10U;

/// A page of the seat's transcript, which ends at the sequence `last` or with the history.
v1::Transcript transcript_page(const Scenario& scenario, const GameParameters& parameters,
                               const History& history, SeatIndex seat,
                               const v1::AskReplay& question, std::uint64_t last);

/// The asker's own seat, or every seat if the asker holds one and the game is over.
std::vector<SeatIndex> seats_in_export(const Game& game, Asker asker);

}  // namespace vedette
