#pragma once

// The routes that give a device its key. player.proto has their bodies.

#include "server/http/routes.hpp"

namespace vedette::host {

Task<net::Response> make_player(const Call& call);
Task<net::Response> sign_in(const Call& call);
Task<net::Response> ask_for_recovery(const Call& call);

/// The address in the text. Throws Denied if it is none, if the server sends no e-mail, or if the
/// caller's address has asked for too many.
Task<std::string> address_to_mail(const Call& call, std::string text);

}  // namespace vedette::host
