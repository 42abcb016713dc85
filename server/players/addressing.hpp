#pragma once

// Turns a stored notice into what is sent, as things stand when it falls due.

#include "server/notices/wording.hpp"
#include "server/players/accounts.hpp"

namespace vedette::host {

struct Addressed {
  Addressee to;
  /// The names of the game's other players.
  std::string others;
};

/// Where the player's notices go. The service is unspecified if they go nowhere.
Addressee addressee_of(const Account& account, const Settings& settings,
                       const std::string& own_site);

/// Nothing if it is no longer wanted, or no longer true. `own_site` is where the server listens.
Task<std::optional<Addressed>> address_notice(const Shard& shard, const record::Dispatch& notice,
                                              const std::string& own_site);

/// It goes by the address that was given, since ntfy's parcels go to another path on that host.
bool may_send_to(const Addressee& to, const Settings& settings);
/// Makes the call, unless the operator's settings no longer allow it.
Task<Receipt> send_parcel(const Shard& shard, const Addressee& to, Parcel parcel);

/// What the player is shown of it.
v1::Delivery delivery_of(const Receipt& receipt, v1::Service service);
/// Keeps a failure for the player to see, until that service next works.
Task<> note_delivery(Shard& shard, std::string player, v1::Delivery delivery);

}  // namespace vedette::host
