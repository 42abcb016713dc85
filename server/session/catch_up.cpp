#include "server/session/catch_up.hpp"

#include "rules/umpire/history.hpp"

namespace vedette::host {
namespace {

using Updates = std::span<const v1::Update* const>;

/// More could overflow the connection's send queue, as JSON.
bool is_short_enough(Updates updates) {
  std::size_t bytes = 0;
  for (const v1::Update* update : updates) bytes += update->ByteSizeLong();
  return bytes <= 256U << 10U;
}

void send_view_after(const Client& client, const Game& game, const record::Archive& history,
                     Updates updates) {
  v1::Snapshot view = view_after(history, client.seat, updates);
  *view.mutable_briefing() = game.briefing(client.seat);
  client.send(std::move(view));
}

/// How many updates it takes for the game to reach a turn.
std::size_t updates_until(std::uint32_t turn, const v1::Turn& opening, Updates updates) {
  const auto reaches_it = [&](const v1::Event& event) {
    return event.phase_began().number() >= turn;
  };
  if (opening.number() >= turn) return 0;
  std::size_t count = 0;
  while (count < updates.size()) {
    if (std::ranges::any_of(updates[count++]->events(), reaches_it)) break;
  }
  return count;
}

}  // namespace

void send_resumed(const Client& client, std::uint64_t sequence) {
  v1::ServerMessage message;
  message.mutable_resumed()->set_sequence(sequence);
  client.send(message);
}

void resume(const Client& client, const Game& game, const record::Archive& history,
            std::uint64_t after) {
  const std::vector<const v1::Update*> updates = updates_to(history, client.seat);
  const Updates missed = Updates(updates).subspan(std::min<std::size_t>(after, updates.size()));
  if (!is_short_enough(missed)) {
    client.send(game.snapshot(client.seat));
    return;
  }
  send_resumed(client, updates.size());
  for (const v1::Update* update : missed) client.send(*update);
}

void finish_handover(Client& client, const Game& game, const record::Archive& history) {
  const std::vector<const v1::Update*> updates = updates_to(history, client.seat);
  std::size_t seen = updates.size();
  while (seen > 0 && updates[seen - 1]->order_id().empty()) --seen;
  if (!is_short_enough(Updates(updates).subspan(seen))) seen = updates.size();
  client.awaits_handover = false;
  send_view_after(client, game, history, Updates(updates).first(seen));
  for (const v1::Update* update : Updates(updates).subspan(seen)) client.send(*update);
}

void advance_gallery(Client& client, const Game& game, const record::Archive& history) {
  const std::uint32_t turn = game.truth().moment().turn;
  if (!game.is_over() && turn <= client.delay_turns) return;
  const std::vector<const v1::Update*> all = updates_to(history, client.seat);
  const Updates allowed = Updates(all).first(
      game.is_over() ? all.size()
                     : updates_until(turn - client.delay_turns,
                                     history.opening().seats(0).view().turn(), all));
  if (client.shown_up_to >= allowed.size()) return;
  if (client.shown_up_to && is_short_enough(allowed.subspan(*client.shown_up_to))) {
    for (const v1::Update* update : allowed.subspan(*client.shown_up_to)) client.send(*update);
  } else {
    send_view_after(client, game, history, allowed);
  }
  client.shown_up_to = allowed.size();
}

}  // namespace vedette::host
