#include "server/session/hot_seat.hpp"

#include "rules/umpire/disclosure/briefing.hpp"
#include "rules/umpire/transcript.hpp"

namespace vedette::host {
namespace {

bool has_key_to(const Client& client, std::optional<SeatIndex> seat) {
  return std::ranges::any_of(client.keys, [&](const Key& key) { return key.holder.seat == seat; });
}

std::optional<SeatIndex> first_awaited(const Client& client, const Game& game) {
  for (const Key& key : client.keys) {
    if (game.seat_context(key.holder.seat).is_awaited()) return key.holder.seat;
  }
  return std::nullopt;
}

v1::ServerMessage begin_handover(Client& client, const Game& game, SeatIndex seat) {
  client.seat = seat;
  client.awaits_handover = true;
  client.lent_during.reset();
  v1::ServerMessage message;
  v1::Handover& handover = *message.mutable_handover();
  handover.set_seat(game.scenario().seat(seat).name);
  handover.set_title(game.scenario().title);
  const auto commander = game.scenario().commanders.find(handover.seat());
  if (commander != game.scenario().commanders.end())
    handover.set_display_name(commander->second.name);
  write_sides(game.scenario(), *handover.mutable_sides());
  return message;
}

}  // namespace

v1::ServerMessage begin_first_handover(Client& client, const Game& game,
                                       const std::string& at_screen) {
  const std::optional<SeatIndex> last = game.scenario().find_seat(at_screen);
  const SeatIndex seat = has_key_to(client, last) ? *last : client.seat;
  const bool keeps_it = game.seat_context(seat).is_awaited();
  return begin_handover(client, game, keeps_it ? seat : first_awaited(client, game).value_or(seat));
}

std::optional<v1::ServerMessage> hand_over_if_due(Client& client, const Game& game) {
  if (!is_hot_seat(client) || game.seat_context(client.seat).is_awaited()) return std::nullopt;
  if (client.lent_during == game.truth().moment()) return std::nullopt;
  const std::optional<SeatIndex> due = first_awaited(client, game);
  return due ? std::optional(begin_handover(client, game, *due)) : std::nullopt;
}

std::optional<v1::ServerMessage> hand_over_on_request(Client& client, const Game& game,
                                                      const std::string& seat_name) {
  const std::optional<SeatIndex> seat = game.scenario().find_seat(seat_name);
  if (!game.scenario().public_rules.free_play || game.is_over() || !has_key_to(client, seat) ||
      seat == client.seat)
    return std::nullopt;
  v1::ServerMessage message = begin_handover(client, game, *seat);
  if (!game.seat_context(*seat).is_awaited()) client.lent_during = game.truth().moment();
  return message;
}

bool confirm_handover(Client& client, const Game& game, const std::string& seat_name) {
  const std::optional<SeatIndex> seat = game.scenario().find_seat(seat_name);
  const bool is_due = client.awaits_handover && seat == client.seat;
  const bool is_free = game.is_over() && is_hot_seat(client) && has_key_to(client, seat);
  if (!is_due && !is_free) return false;
  client.seat = *seat;
  client.awaits_handover = false;
  return true;
}

Messages view_after_handover(const Game& game, const History& history, SeatIndex seat) {
  Messages messages;
  std::size_t bytes = 0;
  read_updates_backwards(history, seat, [&](const v1::Update& update, std::uint64_t /*position*/) {
    if (!update.order_id().empty()) return false;
    messages.push_back(server_message(update));
    bytes += update.ByteSizeLong();
    return bytes <= page_of_updates_bytes;
  });
  if (messages.empty() || bytes > page_of_updates_bytes)
    return {server_message(game.snapshot(seat))};
  v1::Snapshot view = view_at(history, seat, messages.back().update().sequence() - 1);
  *view.mutable_briefing() = game.briefing(seat);
  messages.push_back(server_message(std::move(view)));
  std::ranges::reverse(messages);
  return messages;
}

}  // namespace vedette::host
