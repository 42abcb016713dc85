#include "server/http/routes.hpp"

#include <array>

#include <fmt/core.h>
#include <strings.h>

#include "rules/text/quoting.hpp"
#include "server/http/create_game.hpp"
#include "server/http/download.hpp"
#include "server/http/editor.hpp"
#include "server/http/imports.hpp"
#include "server/http/lobby.hpp"
#include "server/http/me.hpp"
#include "server/http/origins.hpp"
#include "server/http/pages.hpp"
#include "server/http/play_again.hpp"
#include "server/http/players.hpp"
#include "server/http/responses.hpp"
#include "server/http/seats.hpp"
#include "server/http/signing_in.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

constexpr std::string_view before_key = "before=";
constexpr std::string_view tile_key = "tile=";

net::Admission any_body(const Call& /*call*/) {
  return net::ReadBody{};
}

net::Admission module_body(const Call& /*call*/) {
  return net::ReadBody{true};
}

net::Admission form(const Call& call) {
  return net::ReadBody{
      false, net::BodyLimit{"max-form-bytes", call.shard.host.settings.limits.form_bytes}};
}

net::Admission no_body(const Call& call) {
  if (!call.request.has_body) return net::ReadBody{};
  return error_response(400, v1::ERROR_CODE_MALFORMED, "this route takes no body");
}

net::Response wrong_query(const Call& call, std::string_view right) {
  return error_response(
      400, v1::ERROR_CODE_MALFORMED,
      fmt::format("this route takes only {}, but was given {}", right, quote(call.request.query)));
}

/// For a query that is empty, or `key` and an id.
net::Admission query_of_an_id(const Call& call, std::string_view key, std::string_view right) {
  const std::string_view query = call.request.query;
  const bool is_fit =
      query.empty() || (query.starts_with(key) && is_game_id(query.substr(key.size())));
  return is_fit ? no_body(call) : wrong_query(call, right);
}

net::Admission paging_query(const Call& call) {
  return query_of_an_id(call, before_key, "?before=GAME_ID");
}

net::Admission players_query(const Call& call) {
  return query_of_an_id(call, "after=", "?after=PLAYER_ID");
}

net::Admission sides_query(const Call& call) {
  const std::string& query = call.request.query;
  return query.empty() || query == "sides=swapped" ? no_body(call)
                                                   : wrong_query(call, "?sides=swapped");
}

net::Admission game_query(const Call& call) {
  if (parse_game_request(call.request.query)) return net::ReadBody{};
  return wrong_query(
      call, "?referee=none, scenario=NAME, bot=SEAT, open=SEAT, seat=SEAT and answer_delay=none");
}

net::Admission upgrade_to_websocket(const Call& call) {
  const net::Request& head = call.request;
  if (!head.subprotocols) {
    net::Response response =
        error_response(426, v1::ERROR_CODE_MALFORMED, "this route is a WebSocket");
    response.headers = {{"Upgrade", "websocket"}, {"Connection", "Upgrade"}};
    return response;
  }
  const std::string site = site_of(head);
  if (head.subprotocols->empty()) return net::Upgrade{call.id, "", true, site};
  for (const std::string& offered : *head.subprotocols) {
    if (offered != binary_subprotocol && offered != json_subprotocol) continue;
    return net::Upgrade{call.id, offered, offered == json_subprotocol, site};
  }
  return error_response(
      400, v1::ERROR_CODE_MALFORMED,
      fmt::format("ask for the subprotocol {} or {}", binary_subprotocol, json_subprotocol));
}

net::Admission send_health(const Call& /*call*/) {
  return text_response("ok\n");
}

net::Admission send_page(const Call& /*call*/) {
  return web_page();
}

net::Admission send_asset(const Call& call) {
  return web_asset(call.request.path);
}

net::Admission send_server_facts(const Call& call) {
  return describe_server(call.shard.host);
}

net::Admission send_site(const Call& call) {
  return describe_site(call.shard.host.settings);
}

net::Admission send_metrics(const Call& call) {
  return net::Response{200, "text/plain; version=0.0.4", call.shard.host.metrics.text(), {}};
}

using Answer = Task<net::Response>;

Answer get_readiness(const Call& call) {
  const storage::Outcome outcome = co_await call.shard.reply_to<storage::Outcome>(
      [&](auto reply) { call.shard.host.journal.check_health(reply); });
  if (outcome == storage::Outcome::committed) co_return text_response("ready\n");
  co_return error_response(503, v1::ERROR_CODE_UNAVAILABLE, "the server cannot store orders");
}

Answer get_games(const Call& call) {
  const std::string& query = call.request.query;
  return list_games(call.shard, query.empty() ? "" : query.substr(before_key.size()));
}

Answer post_game(const Call& call) {
  return create_game(call, parse_game_request(call.request.query).value());
}

Answer get_scenarios(const Call& call) {
  co_return co_await call.shard.on_pool(list_scenarios);
}

Answer get_starters(const Call& call) {
  co_return co_await call.shard.on_pool(list_starters);
}

Answer post_preview(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return preview_scenario(call.shard.host, call.request.body); });
}

Answer post_trial(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return try_scenario(call.shard.host, call.request.body); });
}

Answer post_roster(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return read_roster(call.request.body, call.request.query); });
}

Answer post_headings(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return read_roster_headings(call.request.body, call.request.query); });
}

Answer post_import(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return import_foreign_map(call.shard.host, call.request.body); });
}

Answer post_module(const Call& call) {
  co_return co_await call.shard.on_pool(
      [&] { return import_vassal_module(call.request.body, call.request.query); });
}

Answer get_scenario(const Call& call) {
  co_return send_bundled_scenario(call.request.query);
}

/// A download checks the seat's token itself, against the stored game.
template <Download::Kind kind>
Answer download(const Call& call) {
  const std::string& query = call.request.query;
  return serve_download(call.shard,
                        {call.id, bearer_token(call.request), kind, call.request.if_none_match,
                         query.starts_with(tile_key) ? query.substr(tile_key.size()) : ""});
}

}  // namespace

std::span<const Route> routes() {
  using enum Route::Who;
  using enum Download::Kind;
  // clang-format off
  static constexpr auto table = std::to_array<Route>({
    {"/v1/games/{id}/ws",      "",          anyone,  upgrade_to_websocket},
    {"/v1/games/{id}/export",  "GET, HEAD", anyone,  no_body,       download<transcripts>},
    {"/v1/games/{id}/record",  "GET, HEAD", anyone,  no_body,       download<record>},
    {"/v1/games/{id}/picture", "GET, HEAD", anyone,  no_body,       download<picture>},
    {"/v1/games/{id}/again",   "POST",      anyone,  sides_query,   play_again},
    {"/v1/games/{id}/seats",   "GET, HEAD", anyone,  no_body,       get_seats},
    {"/v1/games/{id}/join",    "POST",      anyone,  form,          join_game},
    {"/v1/games/{id}/leave",   "POST",      anyone,  no_body,       leave_game},
    {"/v1/games/{id}/link",    "POST",      anyone,  form,          make_seat_link},
    {"/v1/games/{id}/seen",    "POST",      anyone,  form,          note_seen},
    {"/v1/games",              "GET, HEAD", admin,   paging_query,  get_games},
    {"/v1/games",              "POST",      starter, game_query,    post_game},
    {"/v1/scenarios",          "GET, HEAD", starter, no_body,       get_scenarios},
    {"/v1/scenario",           "GET, HEAD", starter, no_body,       get_scenario},
    {"/v1/starters",           "GET, HEAD", starter, no_body,       get_starters},
    {"/v1/preview",            "POST",      starter, any_body,      post_preview},
    {"/v1/trial",              "POST",      starter, any_body,      post_trial},
    {"/v1/roster",             "POST",      starter, any_body,      post_roster},
    {"/v1/roster/headings",    "POST",      starter, any_body,      post_headings},
    {"/v1/import",             "POST",      starter, any_body,      post_import},
    {"/v1/module",             "POST",      starter, module_body,   post_module},
    {"/v1/server",             "GET, HEAD", admin,   send_server_facts},
    {"/v1/site",               "GET, HEAD", anyone,  send_site},
    {"/v1/players",            "POST",      anyone,  form,          make_player},
    {"/v1/sign-in",            "POST",      anyone,  form,          sign_in},
    {"/v1/recovery",           "POST",      anyone,  form,          ask_for_recovery},
    {"/v1/me",                 "GET, HEAD", anyone,  no_body,       get_me},
    {"/v1/me",                 "POST",      anyone,  form,          change_me},
    {"/v1/me",                 "DELETE",    anyone,  no_body,       delete_me},
    {"/v1/me/games",           "GET, HEAD", anyone,  no_body,       get_my_games},
    {"/v1/me/link",            "POST",      anyone,  no_body,       make_personal_link},
    {"/v1/me/recovery-code",   "POST",      anyone,  no_body,       make_recovery_code},
    {"/v1/me/devices/{id}",    "DELETE",    anyone,  no_body,       sign_out_device},
    {"/v1/me/test-notice",     "POST",      anyone,  no_body,       send_test_notice},
    {"/v1/open-games",         "GET, HEAD", anyone,  no_body,       get_open_games},
    {"/v1/players",            "GET, HEAD", admin,   players_query, list_players},
    {"/v1/players/{id}",       "POST",      admin,   form,          change_player},
    {"/v1/players/{id}",       "DELETE",    admin,   no_body,       delete_player},
    {"/v1/invitations",        "POST",      admin,   no_body,       invite_to_start},
    // Admin only: on a quiet server, the counts would reveal hidden orders.
    {"/metrics",               "GET, HEAD", admin,   send_metrics},
    {"/healthz",               "GET, HEAD", anyone,  send_health},
    {"/readyz",                "GET, HEAD", anyone,  no_body,       get_readiness},
    {"/",                      "GET, HEAD", anyone,  send_page},
    {"/games/{id}",            "GET, HEAD", anyone,  send_page},
    {"{asset}",                "GET, HEAD", anyone,  send_asset},
  });
  // clang-format on
  return table;
}

std::string bearer_token(const net::Request& head) {
  constexpr std::string_view scheme = "Bearer ";
  const bool has_one = ::strncasecmp(head.authorization.c_str(), scheme.data(), scheme.size()) == 0;
  return has_one ? head.authorization.substr(scheme.size()) : "";
}

bool is_admin(const Host& host, const net::Request& head) {
  const std::string token = bearer_token(head);
  return !token.empty() && token_matches(token, host.admin_token_hash);
}

}  // namespace vedette::host
