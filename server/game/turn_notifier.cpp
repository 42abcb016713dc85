#include "server/game/turn_notifier.hpp"

#include <fmt/core.h>

#include "server/session/codec.hpp"

namespace vedette::host {
namespace {

v1::YourTurn call_for(const std::string& game_id, const Command& command) {
  v1::YourTurn call;
  call.set_game_id(game_id);
  call.set_seat(command.seat.name);
  call.set_turn(command.knowledge.turn().number());
  call.set_phase(command.knowledge.turn().phase());
  call.set_game_over(command.knowledge.result().has_value());
  call.set_text(call.game_over() ? fmt::format("Vedette: game {} is over.", game_id)
                                 : fmt::format("Vedette: game {} waits for {} (turn {}, {}).",
                                               game_id, call.seat(), call.turn(), call.phase()));
  return call;
}

}  // namespace

Summons::Summons(const Game& before)
    : moment_(before.truth().moment()), was_over_(before.is_over()) {
  for (SeatIndex seat = 0; seat < before.seat_count(); ++seat) {
    was_awaited_.push_back(before.command(seat).is_awaited());
  }
}

void Summons::send(const std::string& game_id, const Game& after, SeatIndex sender,
                   const storage::Access& access, Webhooks& webhooks) const {
  for (const auto& [seat, url] : access.webhooks) {
    const Command command = after.command(seat);
    const bool is_news =
        !was_awaited_[seat] || (after.truth().moment() != moment_ && seat != sender);
    if (after.is_over() == was_over_ && !(command.is_awaited() && is_news)) continue;
    webhooks.post(url, encode(call_for(game_id, command), Encoding::json), game_id);
  }
}

}  // namespace vedette::host
