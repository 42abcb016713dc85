#pragma once

// Shared by the HTTP requests that upload a file.

#include <memory>

#include "rules/scenario/scenario.hpp"
#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

struct OverLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws Malformed or OverLimit.
void read_json_upload(Host& host, const std::string& body, google::protobuf::Message& message);

/// Throws InputError or OverLimit.
std::shared_ptr<const Scenario> read_upload(Host& host, const SourceFile& source);

net::Response response_to_failure(const std::exception_ptr& thrown);

}  // namespace vedette::host
