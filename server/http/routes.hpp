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
  /// The game's, player's or device's that the path names, if it names one.
  std::string id;
};

/// The request's body. An empty one is an empty message. Throws as `read_json_upload` does.
template <class Message>
Message form_in(const Call& call) {
  Message form;
  if (!call.request.body.empty()) read_json_upload(call.shard.host, call.request.body, form);
  return form;
}

struct Route {
  /// A starter is the admin, or a player who may start games. Other checks are the route's own.
  enum class Who : std::uint8_t { anyone, starter, admin };

  /// It may hold {id}, or be {asset}.
  std::string_view path;
  /// As the Allow header lists them. Empty for any.
  std::string_view methods;
  Who who;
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
