#include "server/game/turn_notifier.hpp"

#include <fmt/core.h>

#include "server/session/codec.hpp"

namespace vedette::host {
namespace {

v1::YourTurn call_for(const std::string& game_id, const SeatContext& context) {
  v1::YourTurn call;
  call.set_game_id(game_id);
  call.set_seat(context.seat.name);
  call.set_turn(context.knowledge.turn().number());
  call.set_phase(context.knowledge.turn().phase());
  call.set_game_over(context.knowledge.result().has_value());
  call.set_text(call.game_over() ? fmt::format("Vedette: game {} is over.", game_id)
                                 : fmt::format("Vedette: game {} waits for {} (turn {}, {}).",
                                               game_id, call.seat(), call.turn(), call.phase()));
  return call;
}

}  // namespace

TurnNotifier::TurnNotifier(const Game& before)
    : moment_(before.truth().moment()), was_over_(before.is_over()) {
  for (SeatIndex seat = 0; seat < before.seat_count(); ++seat) {
    was_awaited_.push_back(before.seat_context(seat).is_awaited());
  }
}

std::vector<WebhookCall> TurnNotifier::calls(const std::string& game_id, const Game& after,
                                             SeatIndex sender,
                                             const storage::Access& access) const {
  std::vector<WebhookCall> due;
  for (const auto& [seat, url] : access.webhooks) {
    const SeatContext context = after.seat_context(seat);
    const bool is_news =
        !was_awaited_[seat] || (after.truth().moment() != moment_ && seat != sender);
    if (after.is_over() == was_over_ && !(context.is_awaited() && is_news)) continue;
    due.push_back({url, encode(call_for(game_id, context), Encoding::json)});
  }
  return due;
}

}  // namespace vedette::host
