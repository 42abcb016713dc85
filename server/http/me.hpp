#pragma once

// The routes by which a device looks after its player. player.proto has their bodies.

#include "server/http/routes.hpp"

namespace vedette::host {

Task<net::Response> get_me(const Call& call);
Task<net::Response> change_me(const Call& call);
Task<net::Response> delete_me(const Call& call);
Task<net::Response> make_personal_link(const Call& call);
Task<net::Response> make_recovery_code(const Call& call);
Task<net::Response> sign_out_device(const Call& call);
Task<net::Response> send_test_notice(const Call& call);

}  // namespace vedette::host
