#pragma once

// Who a token belongs to, and the links that carry tokens.

#include <cstdint>
#include <string>

#include "vedette/v1/admin.pb.h"

namespace vedette::host {

struct Holder {
  /// The server's bot holds its seat under a token that nobody was given. For a player, what is
  /// stored in place of a hash is the player's id, which no token matches. If the seat has an
  /// invitation too, it is only offered to that player.
  enum class Kind : std::uint8_t { seat, invitation, spectators, bot, player };

  Kind kind = Kind::seat;
  /// For spectators, their side's own seat.
  std::uint32_t seat = 0;

  /// The holder's number in storage.
  std::uint32_t number() const { return static_cast<std::uint32_t>(kind) * 1000 + seat; }
  static Holder from_number(std::uint32_t number) {
    return {static_cast<Kind>(number / 1000), number % 1000};
  }
};

v1::SeatLink link_to(const std::string& site, const std::string& game_id, const std::string& name,
                     const std::string& token);

}  // namespace vedette::host
