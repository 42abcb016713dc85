#include "server/game/house_bots.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "server/session/links.hpp"

namespace vedette::host {

std::optional<SeatIndex> awaited_bot(const Game& game, const storage::Access& access) {
  for (const auto& [number, hash] : access.token_hashes) {
    const Holder holder = Holder::from_number(number);
    if (holder.kind == Holder::Kind::bot && game.seat_context(holder.seat).is_awaited()) {
      return holder.seat;
    }
  }
  return std::nullopt;
}

std::int64_t wake_time_ms(const Game& game, const storage::Access& access) {
  return awaited_bot(game, access) ? 1 : game.deadline_ms().value_or(0);
}

std::optional<v1::Order> HouseBots::next_order(const Game& game, SeatIndex seat) {
  if (!players_.contains(seat)) players_.try_emplace(seat, game.briefing(seat));
  const SeatContext context = game.seat_context(seat);
  std::optional<v1::Order> order = players_.at(seat).next_order(game.knowledge(seat));
  // A rejection would use up the id, and the bot would then give the same order again.
  if (order && check_order(context, *order)) order->mutable_end_phase();
  return order && !check_order(context, *order) ? order : std::nullopt;
}

}  // namespace vedette::host
