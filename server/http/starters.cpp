#include "server/http/starters.hpp"

#include "server/players/accounts.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t most_uploads_by_a_player = 4;
constexpr std::size_t most_uploads_by_players = 32;

Task<> vet_starter(Shard& shard, std::string key, bool has_body,
                   std::function<void(net::Vetted)> reply) {
  net::Vetted vetted;
  try {
    const Account account = co_await signed_in(shard, std::move(key));
    check_may_start(account, shard.host.settings);
    if (has_body) {
      vetted.slot =
          shard.host.uploads.take(account.id, most_uploads_by_a_player, most_uploads_by_players);
      if (!vetted.slot) throw Denied(429, "too many uploads are under way; try again in a moment");
    }
  } catch (const std::exception&) {
    vetted.refusal = response_to_failure(std::current_exception());
  }
  reply(std::move(vetted));
}

}  // namespace

void check_may_start(const Account& account, const Settings& settings) {
  if (account.may_start(settings)) return;
  throw Denied(403, settings.who_may_start == v1::WHO_MAY_START_INVITED
                        ? "to start games here, ask whoever runs this server for an invitation"
                        : "only whoever runs this server can start games");
}

void vet_as_starter(const Call& call, net::ReadBody& body) {
  body.own_limit = {"max-player-upload-bytes", call.shard.host.settings.limits.player_upload_bytes};
  body.vet = [&shard = call.shard, key = bearer_token(call.request),
              has_body = call.request.has_body](std::function<void(net::Vetted)> reply) {
    shard.spawn(vet_starter(shard, key, has_body, std::move(reply)));
  };
}

Task<Slots::Slot> use_quota(const Call& call, const Account& account) {
  Host& host = call.shard.host;
  const Limits& limits = host.settings.limits;
  check_may_start(account, host.settings);
  Slots::Slot slot = host.new_games.take(account.id, 1, limits.players);
  if (!slot) throw Denied(429, "you are starting another game; try again in a moment");
  const std::int64_t unfinished = co_await read_players(
      call.shard,
      [&](storage::PlayerTables& tables) { return tables.count_unfinished_games_by(account.id); });
  if (std::cmp_greater_equal(unfinished, limits.games_per_player)) {
    throw Denied(429, host.enforce("max-games-per-player", limits.games_per_player,
                                   "finish or withdraw one of the games that you have started"));
  }
  const bool has_room =
      co_await is_allowed(call.shard, "games", call.request.client, limits.new_games_per_hour);
  if (has_room) co_return slot;
  throw Denied(429, host.enforce("max-new-games-per-hour", limits.new_games_per_hour,
                                 "your address has started too many games; try again in an hour"));
}

}  // namespace vedette::host
