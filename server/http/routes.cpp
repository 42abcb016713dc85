#include "server/http/routes.hpp"

#include <array>

#include <fmt/core.h>
#include <strings.h>

#include "rules/text/quoting.hpp"
#include "server/http/create_game.hpp"
#include "server/http/download.hpp"
#include "server/http/editor.hpp"
#include "server/http/lobby.hpp"
#include "server/http/origins.hpp"
#include "server/http/pages.hpp"
#include "server/http/responses.hpp"
#include "server/http/seat_session.hpp"
#include "server/http/uploads.hpp"
#include "server/session/links.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// On a quiet server, the counts in /metrics would betray hidden orders.
constexpr std::array<std::string_view, 8> admin_paths{
    "/metrics",      "/v1/games",  "/v1/preview",  "/v1/roster",
    "/v1/scenarios", "/v1/server", "/v1/starters", "/v1/trial"};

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
  for (const auto& [suffix, kind] : {std::pair("/export", Download::Kind::transcripts),
                                     {"/record", Download::Kind::record},
                                     {"/picture", Download::Kind::picture}}) {
    auto id = game_id_between("/v1/games/", head.path, suffix);
    if (id) return Download{std::move(*id), bearer_token(head), kind};
  }
  return std::nullopt;
}

net::Admission admit_bare_get(const net::Request& head) {
  if (head.method != "GET" && head.method != "HEAD") return wrong_method("GET, HEAD");
  if (!head.has_body) return net::ReadBody{};
  return error_response(400, v1::ERROR_CODE_MALFORMED, "this route takes no body");
}

net::Admission admit_to_games(const net::Request& head) {
  const auto wrong_query = [&](std::string_view right) {
    return error_response(
        400, v1::ERROR_CODE_MALFORMED,
        fmt::format("this route takes only {}, but was given {}", right, quote(head.query)));
  };
  if (head.method == "GET") {
    const bool is_fit = head.query.empty() || game_id_between("before=", head.query, "");
    return is_fit ? admit_bare_get(head) : wrong_query("?before=GAME_ID");
  }
  if (head.method != "POST") return wrong_method("GET, POST");
  if (parse_game_request(head.query)) return net::ReadBody{};
  return wrong_query("?referee=none, scenario=NAME and bot=SEAT");
}

net::Admission admit_websocket(const net::Request& head, std::string game_id) {
  if (!head.subprotocols) {
    return error_response(426, v1::ERROR_CODE_MALFORMED, "this route is a WebSocket");
  }
  const std::string site = site_of(head.host, head.is_secure);
  if (head.subprotocols->empty()) return net::Upgrade{std::move(game_id), "", true, site};
  for (const std::string& offered : *head.subprotocols) {
    if (offered != binary_subprotocol && offered != json_subprotocol) continue;
    return net::Upgrade{std::move(game_id), offered, offered == json_subprotocol, site};
  }
  return error_response(
      400, v1::ERROR_CODE_MALFORMED,
      fmt::format("ask for the subprotocol {} or {}", binary_subprotocol, json_subprotocol));
}

net::Response answer_author(Host& host, const net::Request& request) {
  if (request.path == "/v1/scenarios") return list_scenarios();
  if (request.path == "/v1/starters") return list_starters();
  if (request.path == "/v1/preview") return preview_scenario(host, request.body);
  if (request.path == "/v1/trial") return try_scenario(host, request.body);
  return read_roster(request.body, request.query == "board=table");
}

void report_readiness(const Shard& shard, Respond reply) {
  auto then = [reply = std::move(reply)](storage::Outcome outcome) {
    reply(outcome == storage::Outcome::committed
              ? text_response("ready\n")
              : error_response(503, v1::ERROR_CODE_UNAVAILABLE, "the server cannot store orders"));
  };
  shard.host.journal.check_health(shard.here<storage::Outcome>(std::move(then)));
}

class Routes final : public net::Service {
 public:
  Routes(Host& host, net::Post post) : shard_{host, std::move(post), {}, {}, {}, {}, {}} {
    host.shards.push_back(&shard_);
  }

  net::Admission admit(const net::Request& head) override {
    if (head.path == "/healthz") return only_for_get(head, text_response("ok\n"));
    if (head.path == "/readyz") return admit_bare_get(head);
    if (head.path.starts_with("/v1/") && is_from_another_site(head, shard_.host.settings.origins)) {
      return error_response(
          403, v1::ERROR_CODE_FORBIDDEN,
          "pages from " + quote(head.origin) +
              " may not use this server; its operator can allow them with --allow-origin");
    }
    if (std::ranges::count(admin_paths, head.path) > 0) {
      return is_admin(head) ? admit_admin(head) : not_the_admin();
    }
    if (auto id = game_id_between("/v1/games/", head.path, "/ws")) {
      return admit_websocket(head, std::move(*id));
    }
    if (download_in(head)) return admit_bare_get(head);
    if (head.path == "/" || game_id_between("/games/", head.path, "")) {
      return only_for_get(head, web_page());
    }
    if (auto asset = web_asset(head.path)) return only_for_get(head, std::move(*asset));
    return error_response(404, v1::ERROR_CODE_NOT_FOUND, "there is nothing at " + quote(head.path));
  }

  void answer(const net::Request& request, std::function<void(net::Response)> reply) override {
    if (const auto download = download_in(request)) {
      serve_download(shard_, *download, std::move(reply));
    } else if (request.path == "/readyz") {
      report_readiness(shard_, std::move(reply));
    } else if (request.path != "/v1/games") {
      respond_from_background(
          shard_, [&host = shard_.host, &request] { return answer_author(host, request); },
          std::move(reply));
    } else if (request.method == "GET") {
      list_games(shard_, game_id_between("before=", request.query, "").value_or(""),
                 std::move(reply));
    } else {
      create_game(shard_, request, parse_game_request(request.query).value(), std::move(reply));
    }
  }

  net::Response refusal(unsigned status, std::string_view reason) override {
    v1::ErrorCode code = status == 400 ? v1::ERROR_CODE_MALFORMED : v1::ERROR_CODE_TOO_LARGE;
    if (status == 429 || status == 503) code = v1::ERROR_CODE_UNAVAILABLE;
    return error_response(status, code, std::string(reason));
  }

  void note_limit(const char* name) override { shard_.host.metrics.count_limit(name); }

  std::unique_ptr<net::Session> open(const net::Upgrade& upgrade, net::Peer& peer) override {
    return open_seat_session(shard_, upgrade, peer);
  }

 private:
  bool is_admin(const net::Request& head) const {
    const std::string token = bearer_token(head);
    return !token.empty() && token_matches(token, shard_.host.admin_token_hash);
  }

  net::Admission admit_admin(const net::Request& head) const {
    if (head.path == "/v1/games") return admit_to_games(head);
    if (head.path == "/v1/scenarios" || head.path == "/v1/starters") return admit_bare_get(head);
    if (head.path == "/v1/server") return only_for_get(head, describe_server(shard_.host));
    if (head.path == "/metrics") return only_for_get(head, metrics());
    if (head.method != "POST") return wrong_method("POST");
    return net::ReadBody{};
  }

  net::Response metrics() const {
    return {200, "text/plain; version=0.0.4", shard_.host.metrics.text(), {}};
  }

  Shard shard_;
};

}  // namespace

std::unique_ptr<net::Service> make_service(Host& host, net::Post post) {
  return std::make_unique<Routes>(host, std::move(post));
}

}  // namespace vedette::host
