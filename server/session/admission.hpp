#pragma once

// What tokens let a connection do, and the orders that change which tokens there are.

#include <optional>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

inline constexpr std::string_view unknown_token = "no seat in this game has that token";

/// Gives the client its keys, role and seat, or says why not. An invitation is not yet used up.
std::optional<v1::Error> admit(const Game& game, const storage::Access& access,
                               const v1::Hello& hello, Client& client);

/// Swaps the client's invitation for a token, and gives the access that results.
storage::Access claim_seat(storage::Access access, const v1::Hello& hello, Client& client);

bool has_invitations(const storage::Access& access);
bool still_holds_keys(const Client& client, const storage::Access& access);

/// The delay, in turns, with which spectators may see everything. Nothing unless they may.
std::optional<std::uint32_t> gallery_delay(const Game& game);

/// The order as it is journalled. A webhook's URL may hold a secret, so only its hash is.
v1::Order for_the_journal(v1::Order order);

/// What an accepted order makes of the access, if it changes it. It salts an entry that makes a
/// link. `order` is as it was sent.
std::optional<storage::Access> access_after(const Game& game, const storage::Access& access,
                                            const Client& sender, const v1::Order& order,
                                            record::Entry& entry);

/// The link that the entry made, if any.
std::optional<v1::SeatLink> link_made_by(const std::string& game_id, const Game& game,
                                         const Client& sender, const record::Entry& entry);

}  // namespace vedette::host
