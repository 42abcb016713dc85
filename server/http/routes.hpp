#pragma once

#include <span>
#include <string>
#include <string_view>

#include "server/http/uploads.hpp"

namespace vedette::host {

/// A request whose path matches a route.
struct Call {
  Shard& shard;
  const net::Request& request;
  /// Empty if the path has none.
  std::string game_id;
};

struct Route {
  enum class Caller : std::uint8_t { anyone, admin };

  /// It may hold {gameId}, or be {asset}.
  std::string_view path;
  /// As the Allow header lists them. Empty for any.
  std::string_view methods;
  Caller caller;
  /// Decides what to do from the headers, before any body is read.
  net::Admission (*admit)(const Call& call);
  /// Null if `admit` never asks for the body. What it throws is answered by `response_to_failure`.
  Task<net::Response> (*answer)(const Call& call) = nullptr;
};

/// Every route that the server has.
std::span<const Route> routes();

/// Empty if there is none.
std::string bearer_token(const net::Request& head);
bool is_admin(const Host& host, const net::Request& head);

}  // namespace vedette::host
