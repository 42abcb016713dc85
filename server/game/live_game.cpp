#include "server/game/live_game.hpp"

#include "server/game/game_clock.hpp"
#include "server/game/greeting.hpp"
#include "server/game/orders.hpp"
#include "server/game/query_answers.hpp"

namespace vedette::host {

using storage::Claim;

std::shared_ptr<LiveGame> LiveGame::open(Shard& shard, const std::string& id) {
  std::shared_ptr<LiveGame> game = shard.games[id].lock();
  if (!game) shard.games[id] = game = std::make_shared<LiveGame>(shard, id);
  return game;
}

LiveGame::LiveGame(Shard& shard, std::string id) : shared_(shard, std::move(id)) {
  ++shard.host.metrics.open_games;
}

LiveGame::~LiveGame() {
  shared_.shard.games.erase(shared_.store.id());
  --shared_.shard.host.metrics.open_games;
}

Task<> LiveGame::serve(std::shared_ptr<Client> client, const v1::ClientMessage& message,
                       AsyncMutex::Lock& lock) {
  if (message.has_query()) {
    const bool is_answered = co_await answer_without_lock(*client, message.query());
    if (is_answered) co_return;
  }

  const Time earliest = client->start;
  if (message.has_order()) {
    lock = co_await lock_for_order(*client, message.order());
  } else {
    lock = co_await shared_.mutex.lock(client->start);
  }
  const Time start = client->start;
  if (client->is_dismissed) co_return;
  // An order's own commit checks the lease. Only a hello may take the game from another server.
  if (!message.has_order() || !shared_.store.is_loaded()) {
    co_await shared_.open(start, message.has_hello() ? Claim::from_anyone : Claim::if_free);
  }
  const bool can_store = co_await run_out_clock(shared_, start);
  if (can_store) follow_up(start);

  if (message.has_hello()) {
    const bool is_let_in = co_await let_in(shared_, *client, message.hello());
    if (!is_let_in) co_return;
    client->pace_with(link_of(*client).pacer);
    shared_.audience.add(client);
    co_await greet(shared_, *client, message.hello());
  } else if (message.has_confirm()) {
    co_await take_confirmation(shared_, *client, message.confirm());
  } else if (client->awaits_handover) {
    client->answer(error_message(v1::ERROR_CODE_OUT_OF_ORDER, "confirm the handover first"));
  } else if (message.has_query()) {
    co_await answer_from_game(shared_, lock, *client, message.query(), link_of(*client).reading);
  } else {
    co_await take_order(shared_, *client, link_of(*client).limiter, message.order(), can_store);
    client->pacer->note_finish(earliest, start, client->loop.now());
  }
  if (lock && can_store) follow_up(start);
}

Task<> LiveGame::take(std::shared_ptr<Client> client, const v1::ClientMessage& message) {
  AsyncMutex::Lock lock;
  co_await guarded(serve(client, message, lock), lock, client->start, client.get());
}

Task<> LiveGame::visit(Time start, std::function<Task<>(SharedGame&)> work) {
  AsyncMutex::Lock lock = co_await shared_.mutex.lock(start);
  co_await guarded(serve_visit(start, work), lock, start, nullptr);
}

Task<> LiveGame::serve_visit(Time start, const std::function<Task<>(SharedGame&)>& work) {
  co_await shared_.open(start, Claim::from_anyone);
  const bool can_store = co_await run_out_clock(shared_, start);
  if (!can_store) co_return;
  co_await work(shared_);
  follow_up(start);
}

LiveGame::Link& LiveGame::link_of(const Client& client) {
  // A seat has one pace and one allowance, whether its link or its player's key opens it.
  Holder holder = client.keys.front().holder;
  if (holder.kind == Holder::Kind::player) holder.kind = Holder::Kind::seat;
  return links_.try_emplace(holder.number(), shared_.shard.loop, shared_.store.answer_delay())
      .first->second;
}

/// Orders are booked, and then taken, in the order of times that hidden work does not change. If it
/// did, a second connection could race the first one's next order, and so time its last.
Task<AsyncMutex::Lock> LiveGame::lock_for_order(Client& client, const v1::Order& order) {
  const Time earliest = std::max(client.start, client.next_order_start);
  co_await shared_.shard.sleep_until(earliest);
  AsyncMutex::Lock lock = co_await shared_.mutex.lock(earliest);
  client.start = client.pacer->book_start(order, earliest);
  client.next_order_start = client.start + client.pacer->time_allowed_for(order, client.start);
  if (client.start == earliest) co_return lock;
  lock.reset();
  co_await shared_.shard.sleep_until(client.start);
  co_return co_await shared_.mutex.lock(client.start);
}

Task<bool> LiveGame::answer_without_lock(Client& client, const v1::Query& query) {
  Link& link = link_of(client);
  if (auto refusal = rate_limit_refusal(shared_.shard.host, link.limiter, client, query)) {
    refuse_query(client, query, v1::REJECTION_CODE_UNAVAILABLE, std::move(*refusal));
    co_return true;
  }
  if (client.delay_turns > 0) {
    // A turn that is being read for it, and is due by now, comes first.
    const AsyncMutex::Lock turn = co_await link.reading.lock();
    refuse_query(client, query, v1::REJECTION_CODE_WRONG_SEAT,
                 "a delayed view cannot ask about the present");
    co_return true;
  }
  if (!can_answer_from_view(client, query)) co_return false;
  const bool is_held = co_await shared_.store.lease().is_held();
  if (!is_held || client.is_dismissed || !client.view) co_return false;
  co_await answer_from_view(shared_, client, query, link.reading);
  co_return true;
}

Task<> LiveGame::guarded(Task<> work, AsyncMutex::Lock& lock, Time start, Client* asker) {
  std::exception_ptr failure;
  try {
    co_await work;
    co_return;
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  if (!lock) lock = co_await shared_.mutex.lock();
  shared_.abandon(start, failure, asker);
}

Task<std::optional<std::uint64_t>> LiveGame::journal_length() {
  const AsyncMutex::Lock lock = co_await shared_.mutex.lock();
  const bool is_held = co_await shared_.store.lease().is_held();
  if (!is_held || !shared_.store.is_loaded()) co_return std::nullopt;
  co_return shared_.store.history().length();
}

}  // namespace vedette::host
