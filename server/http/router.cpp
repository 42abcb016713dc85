#include "server/http/router.hpp"

#include <fmt/format.h>

#include "rules/text/quoting.hpp"
#include "server/http/origins.hpp"
#include "server/http/pages.hpp"
#include "server/http/responses.hpp"
#include "server/http/routes.hpp"
#include "server/http/seat_session.hpp"
#include "server/http/starters.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// Nothing if the path does not match the route. Otherwise its id, or "" if it has none.
std::optional<std::string> match_path(const Route& route, std::string_view path) {
  if (route.path == "{asset}") return is_web_asset(path) ? std::optional("") : std::nullopt;
  constexpr std::string_view slot = "{id}";
  const std::size_t start = route.path.find(slot);
  if (start == std::string_view::npos) return route.path == path ? std::optional("") : std::nullopt;
  const std::string_view suffix = route.path.substr(start + slot.size());
  if (!path.starts_with(route.path.substr(0, start))) return std::nullopt;
  path.remove_prefix(start);
  if (!path.ends_with(suffix)) return std::nullopt;
  path.remove_suffix(suffix.size());
  return is_game_id(path) ? std::optional(std::string(path)) : std::nullopt;
}

bool takes_method(const Route& route, const std::string& method) {
  return route.methods.empty() ||
         fmt::format(" {},", route.methods).find(" " + method + ",") != std::string::npos;
}

net::Response wrong_method(const std::string& allowed) {
  net::Response response =
      error_response(405, v1::ERROR_CODE_NOT_FOUND, "this route takes only " + allowed);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

net::Admission admit_to(const Route& route, const Call& call) {
  if (route.who == Route::Who::anyone || is_admin(call.shard.host, call.request))
    return route.admit(call);
  if (route.who == Route::Who::admin || !is_device_key(bearer_token(call.request)))
    return unauthorized_response("ADMIN_TOKEN");
  net::Admission admission = route.admit(call);
  if (auto* const body = std::get_if<net::ReadBody>(&admission)) vet_as_starter(call, *body);
  return admission;
}

Task<> respond(const Route& route, Call call, std::function<void(net::Response)> reply) {
  net::Response response;
  try {
    response = co_await route.answer(call);
  } catch (const std::exception&) {
    response = response_to_failure(std::current_exception());
  }
  reply(std::move(response));
}

class Router final : public net::Service {
 public:
  Router(Host& host, net::EventLoop loop) : shard_(host, std::move(loop)) {
    host.shards.push_back(&shard_);
  }

  net::Admission admit(const net::Request& head) override {
    if (head.path.starts_with("/v1/") && is_from_another_site(head, shard_.host.settings.origins)) {
      return error_response(
          403, v1::ERROR_CODE_FORBIDDEN,
          "pages from " + quote(head.origin) +
              " may not use this server; its operator can allow them with --allow-origin");
    }
    std::vector<std::string_view> allowed;
    bool is_for_anyone = false;
    for (const Route& route : routes()) {
      auto id = match_path(route, head.path);
      if (!id) continue;
      if (takes_method(route, head.method)) return admit_to(route, {shard_, head, std::move(*id)});
      allowed.push_back(route.methods);
      is_for_anyone = is_for_anyone || route.who == Route::Who::anyone;
    }
    if (allowed.empty()) {
      return error_response(404, v1::ERROR_CODE_NOT_FOUND,
                            "there is nothing at " + quote(head.path));
    }
    if (!is_for_anyone && !is_admin(shard_.host, head)) return unauthorized_response("ADMIN_TOKEN");
    return wrong_method(fmt::to_string(fmt::join(allowed, ", ")));
  }

  void answer(const net::Request& request, std::function<void(net::Response)> reply) override {
    for (const Route& route : routes()) {
      auto id = match_path(route, request.path);
      if (!id || !takes_method(route, request.method)) continue;
      shard_.spawn(respond(route, {shard_, request, std::move(*id)}, std::move(reply)));
      return;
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
  Shard shard_;
};

}  // namespace

std::unique_ptr<net::Service> make_service(Host& host, net::EventLoop loop) {
  return std::make_unique<Router>(host, std::move(loop));
}

}  // namespace vedette::host
