#include "server/game/shared_game.hpp"

#include "server/game/notifier.hpp"
#include "server/game/store_failure.hpp"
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
  std::vector<UpdateFrames> updates;
};

/// Those who are connected as a change is made.
struct Attendance {
  std::vector<Listener> listeners;
  std::vector<SeatIndex> seats_held;
};

/// When what is ready now may be shown, by a list of games or a notice, as for a frame.
std::int64_t time_to_show_ms(const SharedGame& shared, Time start) {
  return shared.shard.wall_clock_ms_at(
      coarse_time_after(start, shared.store.answer_delay(), shared.shard.loop.now()));
}

/// Returns whether there is a change.
bool prepare_change(SharedGame& shared, Time start, const Attendance& attendance,
                    const std::function<Change()>& make, Outgoing& out) {
  GameStore& store = shared.store;
  const Moment moment = shared.game().truth().moment();
  std::optional<record::Seating> before;
  if (store.seating() != nullptr || !store.access().webhooks.empty())
    before = shared.current_seating();
  Change change = make();
  if (change.entries.empty()) return false;
  for (const EncodedEntry& entry : change.entries) {
    if (entry.rest.has_rejection()) out.rejection = entry.rest.rejection();
    if (entry.has_order() && !entry.rest.has_rejection()) ++out.orders_carried_out;
    add_frames(entry, attendance.listeners, out.updates);
  }
  out.changes_access = change.access.has_value();
  out.sender = std::move(change.sender);
  out.stored = store.prepare(change.entries, std::move(change.access));
  if (!before && !change.reseat) return true;

  if (!before) before = shared.current_seating();
  record::Seating seating = *before;
  if (change.reseat) change.reseat(seating);
  const Occasion occasion{store.id(),
                          change.entries,
                          moment != shared.game().truth().moment(),
                          *before,
                          store.access(),
                          out.stored.access ? *out.stored.access : store.access(),
                          attendance.seats_held,
                          shared.shard.host.settings.away_time.count(),
                          time_to_show_ms(shared, start)};
  update_seating(seating, shared.game(), occasion.access, occasion.shown_ms);
  out.stored.notices = notices_for(occasion, shared.game(), seating);
  store.prepare_seating(std::move(seating), out.stored);
  return true;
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

record::Seating SharedGame::current_seating() {
  record::Seating seating = store.seating() != nullptr ? *store.seating() : record::Seating();
  update_seating(seating, game(), store.access(), wall_clock_ms());
  return seating;
}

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
  Attendance attendance{audience.listeners(), {}};
  // Only players' notices depend on it.
  if (store.seating() != nullptr) attendance.seats_held = audience.seats_held();
  Outgoing out;
  const bool is_changed =
      co_await shard.on_pool([&] { return prepare_change(*this, start, attendance, make, out); });
  if (!is_changed) co_return true;
  const bool has_notices = !out.stored.notices.empty();
  const bool is_kept = co_await store.commit(std::move(out.stored));
  if (!is_kept) co_return false;
  if (out.rejection) {
    out.sender.client->answer(server_message(std::move(*out.rejection)));
    co_return true;
  }
  shard.host.metrics.count_orders(out.orders_carried_out);
  if (out.changes_access) audience.check_keys(start, store.access());
  audience.check_consents(start, game());
  if (has_notices) shard.host.look_for_notices(time_to_show_ms(*this, start));
  audience.deliver(start, game(), out.updates, out.sender);
  co_return true;
}

void SharedGame::abandon(Time start, const std::exception_ptr& failure, Client* asker) {
  const auto [code, text] = report(*this, failure, asker != nullptr);
  store.start_over();
  if (asker != nullptr) asker->dismiss(start, code, text);
  audience.dismiss_all(start, code, text);
}

}  // namespace vedette::host
