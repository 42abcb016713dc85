#include "server/http/download.hpp"

#include "server/game/live_game.hpp"
#include "server/game/packing.hpp"
#include "server/game/store_failure.hpp"
#include "server/http/map_picture.hpp"
#include "server/http/responses.hpp"
#include "server/ops/log.hpp"
#include "server/players/accounts.hpp"
#include "server/players/cards.hpp"

namespace vedette::host {
namespace {

using JournalLength = std::optional<std::uint64_t>;

Task<> report_length(std::shared_ptr<LiveGame> game, std::function<void(JournalLength)> reply) {
  JournalLength length;
  try {
    length = co_await game->journal_length();
  } catch (const std::exception&) {
    // The download's own reads will say whether storage is failing.
    length.reset();
  }
  reply(length);
}

/// If the game is open, a download takes its place among the requests. Reading whatever had been
/// committed would show the moment of an order's commit.
Task<JournalLength> length_if_open(const Transfer& transfer) {
  Shard& home = transfer.shard.host.shard_of(transfer.game_id);
  const auto ask = [&](const std::function<void(JournalLength)>& reply) {
    home.loop.post([&home, id = transfer.game_id, reply] {
      home.games.contains(id) ? home.spawn(report_length(LiveGame::open(home, id), reply))
                              : reply(std::nullopt);
    });
  };
  co_return co_await transfer.shard.reply_to<JournalLength>(ask);
}

/// Leaves the stream null if the asker may not have it.
void open_stream(Transfer& transfer, Download::Kind kind, const storage::StoredGame& stored,
                 JournalLength length) {
  Host& host = transfer.shard.host;
  auto setup = parse_record<record::Setup>(stored.setup);
  const Game game = restore_game(setup, stored, host.scenarios);
  const bool has_the_end = transfer.asker.is_holder && game.is_over();
  if (has_the_end || setup.answers_at_once() ||
      game.scenario().seat(transfer.asker.seat).is_referee()) {
    transfer.delay = Duration::zero();
  }
  StoredHistory history(host.journal, transfer.game_id,
                        has_the_end ? stored.last_position : length.value_or(stored.last_position));
  if (kind == Download::Kind::transcripts) {
    transfer.stream = stream_transcripts(game, transfer.asker, std::move(history));
  } else if (has_the_end) {
    transfer.stream = stream_record(transfer.game_id, std::move(setup), std::move(history));
  }
}

Task<std::string> next_part(Transfer& transfer) {
  if (transfer.stream->is_finished()) co_return "";
  co_await transfer.shard.on_pool([&] {
    transfer.stream->read();
    return true;
  });
  co_await transfer.hide_work();
  co_return co_await transfer.shard.on_pool([&] { return transfer.stream->write(); });
}

Task<> send_next_part(std::shared_ptr<Transfer> transfer, net::TakePart take) {
  std::optional<std::string> part;
  const AsyncMutex::Lock turn = co_await transfer->take_turn();
  try {
    part = co_await next_part(*transfer);
  } catch (const std::exception&) {
    logging::write(logging::Level::error, "export_failed", {{"game", transfer->game_id}});
  }
  take(std::move(part));
}

Task<> begin_export(Transfer& transfer, Download::Kind kind, storage::From from,
                    JournalLength length) {
  const storage::StoredGame stored = co_await load_game(transfer, from);
  co_await transfer.shard.on_pool([&] {
    open_stream(transfer, kind, stored, length);
    return true;
  });
}

Task<net::Response> send_export(std::shared_ptr<Transfer> transfer, Download::Kind kind) {
  const AsyncMutex::Lock turn = co_await transfer->take_turn();
  const JournalLength length = co_await length_if_open(*transfer);
  bool is_checkpoint_damaged = false;
  try {
    co_await begin_export(*transfer, kind, storage::From::latest, length);
  } catch (const storage::Damage&) {
    is_checkpoint_damaged = true;
  }
  if (is_checkpoint_damaged) co_await begin_export(*transfer, kind, storage::From::opening, length);
  if (!transfer->stream) {
    co_await transfer->hide_work();
    co_return error_response(403, v1::ERROR_CODE_FORBIDDEN,
                             "the record is for the game's own seats, once the game is over");
  }
  net::Response response;
  response.content_type =
      kind == Download::Kind::record ? "application/octet-stream" : "application/json";
  response.body = co_await next_part(*transfer);
  if (!transfer->stream->is_finished()) {
    response.more = [transfer](net::TakePart take) {
      transfer->shard.spawn(send_next_part(transfer, std::move(take)));
    };
  }
  co_return response;
}

/// A seat that is not yet taken may still go to somebody else, so an invitation or an offer has
/// none.
Task<bool> has_a_view(const Shard& shard, const std::string& game_id, const Holding& holding) {
  if (holding.player.empty()) co_return holding.holder.kind != Holder::Kind::invitation;
  const std::optional<KnownGame> game = co_await known_game(shard, game_id, holding.player);
  const record::SeatRecord* const seat =
      game ? seat_record_of(game->seating, holding.player) : nullptr;
  co_return seat != nullptr&& seat == &game->seating.seats(static_cast<int>(holding.holder.seat)) &&
      state_in(game->seating, seat->name()) == v1::SEAT_STATE_TAKEN;
}

}  // namespace

Task<net::Response> serve_download(Shard& shard, Download download) {
  try {
    const std::optional<Holding> holding =
        co_await holding_in(shard, download.game_id, download.token);
    bool may_look = false;
    if (holding) may_look = co_await has_a_view(shard, download.game_id, *holding);
    if (!may_look) co_return unauthorized_response("SEAT_TOKEN");
    const auto transfer = std::make_shared<Transfer>(shard, download.game_id, holding->holder);
    if (download.kind == Download::Kind::picture)
      co_return co_await send_map_picture(*transfer, download.tile, download.if_none_match);
    co_return co_await send_export(transfer, download.kind);
  } catch (const std::exception&) {
    logging::write(logging::Level::error, "export_failed", {{"game", download.game_id}});
  }
  co_return error_response(503, v1::ERROR_CODE_UNAVAILABLE, "the server cannot read the game");
}

}  // namespace vedette::host
