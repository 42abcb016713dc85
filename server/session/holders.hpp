#pragma once

// Who holds each of a game's seats.

#include <optional>
#include <string>

#include "server/session/links.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

bool has_holder(const storage::Access& access, Holder holder);
bool has_invitations(const storage::Access& access);

/// The id of the player who has the seat or is offered it, or "".
std::string player_in(const storage::Access& access, std::uint32_t seat);
/// Nothing for an empty id.
std::optional<std::uint32_t> seat_of_player(const storage::Access& access,
                                            const std::string& player);

/// Whoever had the link may have set a webhook or invited spectators, so this ends those too.
void end_link(storage::Access& access, std::uint32_t seat);
/// That, and the hold of any player, invitation or bot.
void vacate_seat(storage::Access& access, std::uint32_t seat);

}  // namespace vedette::host
