#pragma once

// Authentication: what each token allows, and the orders that create or revoke tokens.

#include <optional>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/session/client.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {

inline constexpr std::string_view unknown_token = "no seat in this game has that token";

std::optional<Key> key_for(const storage::Access& access, const std::string& token);
/// For a token that a client has made for a seat. An empty one passes.
std::optional<v1::Error> check_new_token(const storage::Access& access, const std::string& token);

/// Sets the client's keys, role and seat, or returns the error. It does not consume an invitation.
std::optional<v1::Error> admit(const Game& game, const storage::Access& access,
                               const v1::Hello& hello, Client& client);

/// Exchanges the client's invitation for a seat token, and returns the updated access.
storage::Access claim_seat(storage::Access access, const v1::Hello& hello, Client& client);

bool still_holds_keys(const Client& client, const storage::Access& access);

/// The delay, in turns, after which spectators may see everything. Nothing if they may not.
std::optional<std::uint32_t> gallery_delay(const Game& game);

/// The order as it is stored. A webhook's URL may hold a secret, so it is replaced by its hash.
v1::Order for_the_journal(v1::Order order);

/// The access after an accepted order, or nothing if it is unchanged. If the order creates a link,
/// this adds a salt to `entry`. `order` is as the client sent it.
std::optional<storage::Access> access_after(const Game& game, const storage::Access& access,
                                            const Client& sender, const v1::Order& order,
                                            EncodedEntry& entry);

/// The link that the entry made, if any.
std::optional<v1::SeatLink> link_made_by(const std::string& game_id, const Game& game,
                                         const Client& sender, const record::Entry& entry);

}  // namespace vedette::host
