#pragma once

// Shared by the HTTP requests that upload a file or download a whole game.

#include <functional>
#include <memory>

#include "rules/scenario/scenario.hpp"
#include "server/game/shard.hpp"

namespace vedette::host {

using Respond = std::function<void(net::Response)>;

struct OverLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws InputError or OverLimit.
std::shared_ptr<const Scenario> read_upload(Host& host, const SourceFile& source);

net::Response response_to_failure(const std::exception_ptr& thrown);

void respond_from_background(const Shard& shard, std::function<net::Response()> work,
                             Respond reply);

}  // namespace vedette::host
