#pragma once

#include "server/http/routes.hpp"

namespace vedette::host {

/// Answers POST /v1/games/{gameId}/again with a new game that is set up as a finished one was.
Task<net::Response> play_again(const Call& call);

}  // namespace vedette::host
