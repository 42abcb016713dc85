#include "server/game/query_answers.hpp"

#include "rules/seat/checks/check_result.hpp"
#include "server/session/hot_seat.hpp"

namespace vedette::host {
namespace {

Asker asker_for(const Client& client) {
  return {client.seat, client.role == Role::holder};
}

}  // namespace

bool can_answer_from_view(const Client& client, const v1::Query& query) {
  // The view may not have caught up with the end of the game, which lets a player ask as any seat.
  return client.view && query.seat().empty() &&
         !needs_whole_game(client.view->source(), asker_for(client), query);
}

Task<> answer_from_view(const SharedGame& shared, Client& client, const v1::Query& query,
                        AsyncMutex& turns) {
  const std::shared_ptr<SeatView> view = client.view;
  const Frames updates = view->take_updates(client.outbox->begin_reply(client.start));
  const StoredHistory history = shared.store.history();
  const Asker asker = asker_for(client);
  co_await shared.shard.sleep_until(client.settled);
  const AsyncMutex::Lock turn = co_await turns.lock();
  const Time start = client.loop.now();
  std::string frame = co_await shared.shard.on_pool([&] {
    view->apply(updates);
    return encode(server_message(answer(view->source(), asker, query, {0, &history})),
                  client.encoding);
  });
  // The history has hidden entries to read past. Any other work follows from what the seat knows.
  if (reads_history(query))
    co_await shared.shard.sleep_until(client.pacer->release_time(start, client.loop.now()));
  client.reply(std::move(frame));
}

Task<> answer_from_game(SharedGame& shared, AsyncMutex::Lock& lock, Client& client,
                        const v1::Query& query, AsyncMutex& turns) {
  const Game& game = shared.game();
  const Asker asker = asker_for(client);
  const QuerySource own{game.scenario(), game.parameters(), game.knowledge(client.seat)};
  // A hot seat's view would change with each handover.
  if (!is_hot_seat(client) && !needs_whole_game(own, asker, query)) {
    if (!client.view) {
      client.view = co_await shared.shard.on_pool(
          [&] { return std::make_shared<SeatView>(game, client.seat); });
    }
    // Like any answer, the reply follows all the news so far, and must not show the wait for the
    // lock.
    client.answer([] {});
    lock.reset();
    co_return co_await answer_from_view(shared, client, query, turns);
  }
  const StoredHistory history = shared.store.history();
  const OrderContext context{wall_clock_ms(), &history};
  std::string frame = co_await shared.shard.on_pool(
      [&] { return encode(server_message(answer(game, asker, query, context)), client.encoding); });
  client.answer(std::move(frame));
}

void refuse_query(Client& client, const v1::Query& query, v1::RejectionCode code,
                  std::string text) {
  v1::Reply reply;
  reply.set_query_id(query.id());
  *reply.mutable_refusal() = refusal(code, std::move(text));
  client.reply(server_message(std::move(reply)));
}

}  // namespace vedette::host
