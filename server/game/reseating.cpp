#include "server/game/reseating.hpp"

#include "server/game/game_clock.hpp"
#include "server/game/live_game.hpp"
#include "server/session/denied.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {
namespace {

using Reseated = TaskResult<record::Seating>;

Task<bool> store_reseating(SharedGame& shared, Time start, Reseating& wanted) {
  const bool is_the_last_claim =
      has_invitations(shared.store.access()) && !has_invitations(wanted.access);
  const std::int64_t now_ms = time_for_an_order(shared, start);
  const auto make = [&] {
    Change change(shared.game().claim(*wanted.changed, is_the_last_claim, now_ms));
    change.access = wanted.access;
    change.reseat = [&](record::Seating& seating) { seating = wanted.seating; };
    return change;
  };
  co_return co_await shared.commit(start, make);
}

/// Leaves the result empty if storage refuses the change.
Task<> try_reseating(SharedGame& shared, Time start, const Reseat& change, Reseated& result) {
  Reseating wanted{shared.game(), shared.store.access(), shared.current_seating(), std::nullopt};
  try {
    change(wanted);
  } catch (const Denied&) {
    result.thrown = std::current_exception();
    co_return;
  }
  bool is_kept = true;
  if (wanted.changed) is_kept = co_await store_reseating(shared, start, wanted);
  if (is_kept) result.value = shared.current_seating();
}

Task<> reseat_at_home(Shard& home, std::string game_id, const Reseat& change,
                      std::function<void(Reseated)> reply) {
  const Time start = home.loop.now();
  const std::shared_ptr<LiveGame> game = LiveGame::open(home, game_id);
  Reseated result;
  const auto work = [&](SharedGame& shared) {
    return try_reseating(shared, start, change, result);
  };
  co_await game->visit(start, work);
  // Its wait for the game's lock may have been a wait for a hidden order.
  co_await home.sleep_until(
      coarse_time_after(start, home.host.settings.answer_delay, home.loop.now()));
  reply(std::move(result));
}

}  // namespace

Task<record::Seating> reseat(Shard& shard, std::string game_id, Reseat change) {
  Shard& home = shard.host.shard_of(game_id);
  const auto ask = [&](const std::function<void(Reseated)>& reply) {
    home.loop.post([&, reply] { home.spawn(reseat_at_home(home, game_id, change, reply)); });
  };
  Reseated result = co_await shard.reply_to<Reseated>(ask);
  if (!result.value && !result.thrown)
    throw Denied(503, "the server cannot read or store this game; try again later");
  co_return result.take();
}

}  // namespace vedette::host
