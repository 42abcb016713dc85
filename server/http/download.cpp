#include "server/http/download.hpp"

#include "rules/umpire/queries.hpp"
#include "server/game/stored_game.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"
#include "server/ops/log.hpp"
#include "server/session/links.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

using Stored = storage::Lookup<storage::StoredGame>;

net::Response unreadable() {
  return error_response(503, v1::ERROR_CODE_UNAVAILABLE, "the server cannot read the game");
}

net::Response picture_of(const Scenario& scenario) {
  if (scenario.picture) return {200, scenario.picture->media_type, scenario.picture->bytes, {}};
  return error_response(404, v1::ERROR_CODE_NOT_FOUND, "this game's map has no picture");
}

net::Response download_for(const Download& download, Holder holder, const Stored& stored) try {
  if (!stored.found) return unreadable();
  const record::Archive archive = archive_of(download.game_id, *stored.found);
  if (download.kind == Download::Kind::picture) return picture_of(*scenario_of(archive.setup()));
  const Game game = restore_game(archive);
  const Asker asker{holder.seat, holder.kind == Holder::Kind::seat};
  if (download.kind == Download::Kind::transcripts) {
    return json_response(200, export_for(game, asker, archive));
  }
  if (!asker.is_holder || !game.is_over()) {
    return error_response(403, v1::ERROR_CODE_FORBIDDEN,
                          "the record is for the game's own seats, once the game is over");
  }
  return {200, "application/octet-stream", write_archive(archive), {}};
} catch (const std::exception&) {
  logging::write(logging::Level::error, "export_failed", {{"game", download.game_id}});
  return unreadable();
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot see a std::function free itself
void fetch(Shard& shard, const Download& download, Holder holder, const Respond& reply) {
  const bool needs_history = download.kind != Download::Kind::picture;
  auto answer = [&shard, download, holder, reply](Stored stored) {
    respond_from_background(
        shard,
        [download, holder, stored = std::move(stored)] {
          return download_for(download, holder, stored);
        },
        reply);
  };
  shard.host.journal.load(download.game_id,
                          needs_history ? storage::From::opening : storage::From::latest,
                          shard.here<Stored>(std::move(answer)));
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

/// Queues downloads one at a time for each game, as each holds a copy of it and a pool thread.
void fetch_in_turn(Shard& shard, const Download& download, Holder holder, const Respond& reply) {
  const auto pass_on = [&shard, id = download.game_id, reply](net::Response response) {
    auto& waiting = shard.downloads.at(id);
    waiting.pop_front();
    if (waiting.empty()) {
      shard.downloads.erase(id);
    } else {
      waiting.front()();
    }
    reply(std::move(response));
  };
  auto& waiting = shard.downloads[download.game_id];
  waiting.emplace_back(
      [&shard, download, holder, pass_on] { fetch(shard, download, holder, pass_on); });
  if (waiting.size() == 1) waiting.front()();
}

}  // namespace

void serve_download(Shard& shard, const Download& download,
                    std::function<void(net::Response)> reply) {
  using Found = storage::Lookup<std::uint32_t>;
  auto then = [&shard, download, reply = std::move(reply)](const Found& number) {
    const Holder holder = Holder::from_number(number.found.value_or(0));
    // The game's creator has seen its invitations, so an invitation cannot be used to download.
    if (!number.found || holder.kind == Holder::Kind::invitation) {
      reply(number.failed ? unreadable() : unauthorized_response("SEAT_TOKEN"));
      return;
    }
    fetch_in_turn(shard, download, holder, reply);
  };
  shard.host.journal.find_holder(download.game_id, hash_of_token(download.token),
                                 shard.here<Found>(std::move(then)));
}

}  // namespace vedette::host
