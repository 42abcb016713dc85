#pragma once

// What a notice says, in the form that its service takes.

#include "rules/umpire/state/record.hpp"
#include "server/notices/caller.hpp"
#include "vedette/journal/v1/players.pb.h"

namespace vedette::host {

struct Addressee {
  v1::Service service = v1::SERVICE_UNSPECIFIED;
  /// A URL, or an e-mail address.
  std::string address;
  /// The server's origin, for the link.
  std::string site;
};

/// `others` names the game's other players, if any are known.
Parcel parcel_for_notice(const record::Dispatch& notice, const std::string& others,
                         const Addressee& to, const Smtp& smtp);

/// The e-mail that confirms an address, or that signs a player in. It has no words of the player's,
/// who may have given a stranger's address.
Parcel parcel_for_code(record::SecretKind kind, const std::string& code, const Addressee& to,
                       const Smtp& smtp);

}  // namespace vedette::host
