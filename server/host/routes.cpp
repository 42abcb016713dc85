#include "server/host/routes.hpp"

#include <fmt/core.h>
#include <strings.h>

#include "rules/board/quoting.hpp"
#include "server/host/create_game.hpp"
#include "server/host/download.hpp"
#include "server/host/responses.hpp"
#include "server/host/seat_session.hpp"
#include "server/host/tokens.hpp"

namespace vedette::host {
namespace {

std::optional<std::string> game_id_between(std::string_view prefix, std::string_view path,
                                           std::string_view suffix) {
  if (!path.starts_with(prefix)) return std::nullopt;
  path.remove_prefix(prefix.size());
  if (!path.ends_with(suffix)) return std::nullopt;
  path.remove_suffix(suffix.size());
  return is_game_id(path) ? std::optional(std::string(path)) : std::nullopt;
}

net::Response wrong_method(std::string allowed) {
  net::Response response =
      error_response(405, v1::ERROR_CODE_NOT_FOUND, "this route takes only " + allowed);
  response.headers.emplace_back("Allow", std::move(allowed));
  return response;
}

net::Response only_for_get(const net::Request& head, net::Response response) {
  const bool is_get = head.method == "GET" || head.method == "HEAD";
  return is_get ? std::move(response) : wrong_method("GET, HEAD");
}

net::Response not_the_admin() {
  return unauthorized_response("ADMIN_TOKEN");
}

/// Empty if there is none.
std::string bearer_token(const net::Request& head) {
  constexpr std::string_view scheme = "Bearer ";
  const bool has_one = ::strncasecmp(head.authorization.c_str(), scheme.data(), scheme.size()) == 0;
  return has_one ? head.authorization.substr(scheme.size()) : "";
}

std::optional<Download> download_in(const net::Request& head) {
  if (auto id = game_id_between("/v1/games/", head.path, "/export")) {
    return Download{std::move(*id), bearer_token(head), false};
  }
  if (auto id = game_id_between("/v1/games/", head.path, "/record")) {
    return Download{std::move(*id), bearer_token(head), true};
  }
  return std::nullopt;
}

net::Admission admit_download(const net::Request& head) {
  if (head.method != "GET") return wrong_method("GET");
  if (!head.has_body) return net::ReadBody{};
  return error_response(400, v1::ERROR_CODE_MALFORMED, "this route takes no body");
}

/// The same for every id, so that it does not say which games exist.
net::Response seat_link_page(const std::string& game_id) {
  return text_response(fmt::format(
      "This link is a seat in a Vedette game. Give the whole of it to your client, or to\n"
      "`vedette bot`. A client opens the WebSocket /v1/games/{}/ws and says hello\n"
      "with the part of the link after \"#\".\n",
      game_id));
}

net::Admission admit_websocket(const net::Request& head, std::string game_id) {
  if (!head.subprotocols) {
    return error_response(426, v1::ERROR_CODE_MALFORMED, "this route is a WebSocket");
  }
  if (head.subprotocols->empty()) return net::Upgrade{std::move(game_id), "", true, head.host};
  for (const std::string& offered : *head.subprotocols) {
    if (offered != binary_subprotocol && offered != json_subprotocol) continue;
    return net::Upgrade{std::move(game_id), offered, offered == json_subprotocol, head.host};
  }
  return error_response(
      400, v1::ERROR_CODE_MALFORMED,
      fmt::format("ask for the subprotocol {} or {}", binary_subprotocol, json_subprotocol));
}

class Routes final : public net::Service {
 public:
  Routes(Host& host, net::Post post) : shard_{host, std::move(post), {}, {}} {
    host.shards.push_back(&shard_);
  }

  net::Admission admit(const net::Request& head) override {
    if (head.path == "/v1/games") return admit_new_game(head);
    if (head.path == "/healthz") return only_for_get(head, text_response("ok\n"));
    if (head.path == "/metrics") {
      // On a quiet server, its counts would betray hidden orders.
      return is_admin(head) ? only_for_get(head, metrics()) : not_the_admin();
    }
    if (auto id = game_id_between("/v1/games/", head.path, "/ws")) {
      return admit_websocket(head, std::move(*id));
    }
    if (download_in(head)) return admit_download(head);
    if (const auto id = game_id_between("/games/", head.path, "")) {
      return only_for_get(head, seat_link_page(*id));
    }
    return error_response(404, v1::ERROR_CODE_NOT_FOUND, "there is nothing at " + quote(head.path));
  }

  void answer(const net::Request& request, std::function<void(net::Response)> reply) override {
    if (const auto download = download_in(request)) {
      serve_download(shard_, *download, std::move(reply));
    } else {
      create_game(shard_, request, std::move(reply));
    }
  }

  net::Response refusal(unsigned status, std::string_view reason) override {
    const auto code = status == 400 ? v1::ERROR_CODE_MALFORMED : v1::ERROR_CODE_TOO_LARGE;
    return error_response(status, code, std::string(reason));
  }

  std::unique_ptr<net::Session> open(const net::Upgrade& upgrade, net::Peer& peer) override {
    return open_seat_session(shard_, upgrade, peer);
  }

 private:
  bool is_admin(const net::Request& head) const {
    const std::string token = bearer_token(head);
    return !token.empty() && token_matches(token, shard_.host.admin_token_hash);
  }

  net::Admission admit_new_game(const net::Request& head) const {
    if (head.method != "POST") return wrong_method("POST");
    if (!is_admin(head)) return not_the_admin();
    if (head.query.empty() || head.query == without_a_referee) return net::ReadBody{};
    // Passing over one could hand out a seat that the caller asked not to exist.
    return error_response(
        400, v1::ERROR_CODE_MALFORMED,
        "this route takes only ?referee=none, but was given " + quote(head.query));
  }

  net::Response metrics() const {
    const Host& host = shard_.host;
    return {200,
            "text/plain; version=0.0.4",
            fmt::format("# HELP vedette_orders_total Orders carried out and committed.\n"
                        "# TYPE vedette_orders_total counter\n"
                        "vedette_orders_total {}\n"
                        "# HELP vedette_open_games Games that are in memory.\n"
                        "# TYPE vedette_open_games gauge\n"
                        "vedette_open_games {}\n",
                        host.orders_applied.load(), host.games_in_memory.load()),
            {}};
  }

  Shard shard_;
};

}  // namespace

std::unique_ptr<net::Service> make_service(Host& host, net::Post post) {
  return std::make_unique<Routes>(host, std::move(post));
}

}  // namespace vedette::host
