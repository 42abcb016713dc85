#include "server/game/greeting.hpp"

#include "server/game/game_clock.hpp"
#include "server/session/admission.hpp"
#include "server/session/catch_up.hpp"
#include "server/session/gallery.hpp"
#include "server/session/hot_seat.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// Answers with `make(history)`, which is built and encoded on the pool.
template <class Make>
Task<> answer_from_history(SharedGame& shared, Client& client, Make make) {
  const StoredHistory history = shared.store.history();
  Frames frames =
      co_await shared.shard.on_pool([&] { return encode(make(history), client.encoding); });
  client.answer(std::move(frames));
}

}  // namespace

Task<bool> let_in(SharedGame& shared, Client& client, const v1::Hello& hello) {
  if (const auto error = admit(shared.game(), shared.store.access(), hello, client)) {
    if (error->code() == v1::ERROR_CODE_UNAUTHORIZED) client.outbox->note_wrong_token();
    client.dismiss(client.start, error->code(), error->message());
    co_return false;
  }
  if (client.keys.front().holder.kind != Holder::Kind::invitation) co_return true;
  const storage::Access access = claim_seat(shared.store.access(), hello, client);
  const std::int64_t now_ms = time_for_an_order(shared, client.start);
  const auto claim = [&] {
    Change change(shared.game().claim(client.seat, !has_invitations(access), now_ms));
    change.access = access;
    return change;
  };
  const bool is_kept = co_await shared.commit(client.start, claim);
  if (!is_kept) client.dismiss(client.start, v1::ERROR_CODE_UNAVAILABLE, storage_failed);
  co_return is_kept;
}

Task<> greet(SharedGame& shared, Client& client, const v1::Hello& hello) {
  const Game& game = shared.game();
  if (is_invitation(hello.token())) {
    const Key& key = client.keys.front();
    v1::ServerMessage claimed;
    *claimed.mutable_claimed() = link_to(client.site, shared.store.id(),
                                         game.scenario().seat(key.holder.seat).name, key.token);
    client.answer(claimed);
  }
  if (is_hot_seat(client))
    co_return client.answer(begin_first_handover(client, game, hello.at_screen()));
  // With no view of its own yet, a player's first query would wait for the others' orders.
  const bool needs_a_view =
      client.pacer->is_on() && !game.scenario().seat(client.seat).is_referee();
  co_await answer_from_history(shared, client, [&](const History& history) {
    if (needs_a_view) client.view = std::make_shared<SeatView>(game, client.seat);
    if (client.delay_turns == 0) return first_view(game, history, client.seat, hello);
    Messages messages =
        advance_gallery(GalleryScene(game), history, client.delay_turns, client.shown);
    if (messages.empty()) messages.push_back(server_message(v1::Snapshot()));
    return messages;
  });
}

Task<> take_confirmation(SharedGame& shared, Client& client, const v1::Handover& confirmation) {
  const Game& game = shared.game();
  if (const auto asked_for = hand_over_on_request(client, game, confirmation.seat()))
    co_return client.answer(*asked_for);
  if (!confirm_handover(client, game, confirmation.seat())) {
    co_return client.answer(
        error_message(v1::ERROR_CODE_OUT_OF_ORDER, "no handover waits for that seat"));
  }
  co_await answer_from_history(shared, client, [&](const History& history) {
    return view_after_handover(game, history, client.seat);
  });
  if (const auto next = hand_over_if_due(client, game)) client.answer(*next);
}

}  // namespace vedette::host
