#include "server/game/shared_game.hpp"

#include "server/game/store_failure.hpp"
#include "server/game/turn_notifier.hpp"
#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

/// A change as it is stored and sent. Making this is costly in a large game, and so is freeing the
/// change.
struct Outgoing {
  storage::Entry stored;
  bool changes_access = false;
  std::size_t orders_carried_out = 0;
  Sender sender;
  std::optional<v1::Rejection> rejection;
  std::vector<EncodedUpdate> updates;
  std::vector<WebhookCall> calls;
};

std::optional<Outgoing> prepare_change(GameStore& store, std::span<const Listener> listeners,
                                       const std::function<Change()>& make) {
  const TurnNotifier notifier(store.game());
  Change change = make();
  if (change.entries.empty()) return std::nullopt;
  Outgoing out;
  for (record::Entry& entry : change.entries) {
    if (entry.has_rejection()) out.rejection = entry.rejection();
    if (entry.has_order() && !entry.has_rejection()) ++out.orders_carried_out;
    encode_updates(entry, listeners, out.updates);
  }
  out.calls = notifier.calls(store.id(), store.game(), change.entries.back().seat(),
                             change.access ? *change.access : store.access());
  out.changes_access = change.access.has_value();
  out.sender = std::move(change.sender);
  out.stored = store.prepare(change.entries, std::move(change.access));
  return out;
}

void call_webhooks(const SharedGame& shared, Time start, std::vector<WebhookCall> calls) {
  if (calls.empty()) return;
  const net::EventLoop& loop = shared.shard.loop;
  auto call = [&webhooks = shared.shard.host.webhooks, id = shared.store.id(),
               calls = std::move(calls)] {
    for (const auto& [url, body] : calls) webhooks.post(url, body, id);
  };
  const Time due = coarse_time_after(start, shared.store.answer_delay(), loop.now());
  due > loop.now() ? loop.post_at(due, {}, std::move(call)) : call();
}

/// Logs the failure, and returns what the clients are told of it.
std::pair<v1::ErrorCode, const char*> report(SharedGame& shared, const std::exception_ptr& failure,
                                             bool was_asked_for) {
  const std::string& id = shared.store.id();
  Host& host = shared.shard.host;
  try {
    std::rethrow_exception(failure);
  } catch (const GameDeleted&) {
    return {v1::ERROR_CODE_UNAUTHORIZED, "the operator has removed this game"};
  } catch (const GameMoved&) {
    if (shared.store.is_loaded()) {
      host.metrics.count_move();
      logging::write(logging::Level::info, "game_moved", {{"game", id}});
    }
    return {v1::ERROR_CODE_UNAVAILABLE,
            "this game has moved to another server; connect again, and resend any order that had "
            "no answer"};
  } catch (const storage::Damage& damage) {
    if (shared.shard.set_aside.insert(id).second) {
      ++host.metrics.games_set_aside;
      logging::write(logging::Level::error, "game_set_aside",
                     {{"game", id}, {"reason", damage.what()}});
    }
    return {v1::ERROR_CODE_UNAVAILABLE,
            "this game's record is damaged, so it is set aside; ask the operator to restore it"};
  } catch (const std::exception& error) {
    logging::write(logging::Level::error, "game_interrupted",
                   {{"game", id}, {"reason", error.what()}});
    const bool has_clock = shared.store.is_loaded() && shared.game().scenario().clock_seconds > 0;
    if (has_clock || !was_asked_for) host.alarms.set(id, wall_clock_ms() + retry_ms);
    return {v1::ERROR_CODE_UNAVAILABLE, storage_failed};
  }
}

}  // namespace

Task<> SharedGame::open(Time start, storage::Claim how) {
  if (store.is_loaded()) {
    const bool is_held = co_await store.lease().is_held();
    if (is_held) co_return;
    if (how == storage::Claim::if_free) throw GameMoved();
    abandon(start, std::make_exception_ptr(GameMoved()), nullptr);
  }
  co_await store.load(how);
}

Task<bool> SharedGame::commit(Time start, std::function<Change()> make) {
  const std::vector<Listener> listeners = audience.listeners();
  std::optional<Outgoing> out =
      co_await shard.on_pool([&] { return prepare_change(store, listeners, make); });
  if (!out) co_return true;
  const bool is_kept = co_await store.commit(std::move(out->stored));
  if (!is_kept) co_return false;
  if (out->rejection) {
    out->sender.client->answer(server_message(std::move(*out->rejection)));
    co_return true;
  }
  shard.host.metrics.count_orders(out->orders_carried_out);
  if (out->changes_access) audience.check_keys(start, store.access());
  audience.check_consents(start, game());
  call_webhooks(*this, start, std::move(out->calls));
  audience.deliver(start, game(), out->updates, out->sender);
  co_return true;
}

void SharedGame::abandon(Time start, const std::exception_ptr& failure, Client* asker) {
  const auto [code, text] = report(*this, failure, asker != nullptr);
  store.start_over();
  if (asker != nullptr) asker->dismiss(start, code, text);
  audience.dismiss_all(start, code, text);
}

}  // namespace vedette::host
