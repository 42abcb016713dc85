#include "server/http/lobby.hpp"

#include "rules/formats/scenario/scenario_file.hpp"
#include "server/http/addresses.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t games_per_page = 100;

net::Response page_of(const storage::Lookup<storage::Summaries>& stored) {
  if (!stored.found) {
    return error_response(503, v1::ERROR_CODE_UNAVAILABLE, "the server cannot read its games");
  }
  v1::GameList list;
  list.set_more(stored.found->size() > games_per_page);
  for (const auto& [id, bytes] : *stored.found) {
    if (std::cmp_equal(list.games_size(), games_per_page)) break;
    v1::GameSummary& game = *list.add_games();
    // A damaged summary blanks only its own game in the list.
    if (!game.ParseFromString(bytes)) game.Clear();
    game.set_game_id(id);
  }
  return json_response(200, list);
}

}  // namespace

net::Response list_scenarios() {
  static const net::Response response = [] {
    v1::ScenarioList list;
    for (const BundledFile& file : bundled_scenarios()) {
      v1::ScenarioPreview& preview = *list.add_scenarios();
      preview.set_name(std::string(file.name));
      *preview.mutable_briefing() = public_briefing(*read_scenario(file.source()));
    }
    return json_response(200, list);
  }();
  return response;
}

net::Response preview_scenario(Host& host, const std::string& text) {
  v1::ScenarioPreview preview;
  *preview.mutable_briefing() = public_briefing(*read_upload(host, {"scenario.toml", text}));
  return json_response(200, preview);
}

net::Response describe_server(const Host& host) {
  v1::ServerFacts facts;
  facts.set_version(std::string(engine_version()));
  for (std::string& address : addresses_behind(host.listens_on)) {
    facts.add_addresses(std::move(address));
  }
  return json_response(200, facts);
}

net::Response describe_site(const Settings& settings) {
  v1::Site site;
  site.set_version(std::string(engine_version()));
  site.set_who_may_start(settings.who_may_start);
  site.set_sends_email(!settings.smtp.url.empty());
  site.set_has_webhook_hosts(!settings.webhook_hosts.empty());
  site.set_games_per_player(static_cast<std::uint32_t>(settings.limits.games_per_player));
  site.set_upload_bytes(static_cast<std::uint32_t>(settings.limits.player_upload_bytes));
  return json_response(200, site);
}

Task<net::Response> list_games(const Shard& shard, std::string before) {
  const auto stored = co_await shard.look_up<storage::Summaries>(
      [&](auto reply) { shard.host.journal.list_games(before, games_per_page + 1, reply); });
  co_return page_of(stored);
}

}  // namespace vedette::host
