#include "server/game/house_bots.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {
namespace {

/// Others wait while the orders are given.
constexpr std::size_t most_orders_at_once = 2000;

bool is_bot(const storage::Access& access, SeatIndex seat) {
  return has_holder(access, {Holder::Kind::bot, seat});
}

bool awaits_anyone_else(const Game& game, const storage::Access& access) {
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    if (!is_bot(access, seat) && game.seat_context(seat).is_awaited()) return true;
  }
  return false;
}

std::string events_told_to_sender(const EncodedEntry& entry) {
  std::string bytes;
  for (const EncodedUpdate& told : entry.told) {
    if (told.seat == entry.seat) bytes += told.events;
  }
  return bytes;
}

}  // namespace

std::optional<SeatIndex> awaited_bot(const Game& game, const storage::Access& access) {
  for (const auto& [number, hash] : access.token_hashes) {
    const Holder holder = Holder::from_number(number);
    if (holder.kind == Holder::Kind::bot && game.seat_context(holder.seat).is_awaited()) {
      return holder.seat;
    }
  }
  return std::nullopt;
}

bool has_other_players(const Game& game, const storage::Access& access) {
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    if (!is_bot(access, seat) && !game.scenario().seat(seat).is_referee()) return true;
  }
  return false;
}

std::int64_t wake_time_ms(const Game& game, const storage::Access& access) {
  return awaited_bot(game, access) ? 1 : game.deadline_ms().value_or(0);
}

Rehearsal HouseBots::rehearse(Game& copy, const storage::Access& access, std::int64_t now_ms,
                              const std::function<bool()>& must_stop) {
  Rehearsal rehearsal;
  const Moment first = copy.truth().moment();
  while (const std::optional<SeatIndex> seat = awaited_bot(copy, access)) {
    const Moment moment = copy.truth().moment();
    if (moment.turn != first.turn || (moment != first && awaits_anyone_else(copy, access))) break;
    if (rehearsal.steps.size() == most_orders_at_once) break;
    rehearsal.was_cut_short = !rehearsal.steps.empty() && must_stop();
    if (rehearsal.was_cut_short) break;
    std::optional<v1::Order> order = next_order(copy, *seat);
    if (!order) break;
    std::string outcome = events_told_to_sender(copy.judge(*seat, *order, {now_ms}));
    rehearsal.steps.push_back({*seat, moment, std::move(*order), std::move(outcome)});
  }
  return rehearsal;
}

std::optional<v1::Order> HouseBots::next_order(const Game& game, SeatIndex seat) {
  if (!players_.contains(seat)) players_.try_emplace(seat, game.briefing(seat));
  const SeatContext context = game.seat_context(seat);
  std::optional<v1::Order> order = players_.at(seat).next_order(game.knowledge(seat));
  // A rejection would use up the id, and the bot would then give the same order again.
  if (order && check_order(context, *order)) order->mutable_end_phase();
  return order && !check_order(context, *order) ? order : std::nullopt;
}

std::vector<EncodedEntry> perform(const Rehearsal& rehearsal, Game& game,
                                  const storage::Access& access, std::int64_t now_ms) {
  std::vector<EncodedEntry> entries;
  for (const Rehearsal::Step& step : rehearsal.steps) {
    v1::Order order = step.order;
    // Chat, for one, may have come meanwhile.
    bot::number_order(order, game.knowledge(step.seat));
    const SeatContext context = game.seat_context(step.seat);
    if (!is_bot(access, step.seat) || game.truth().moment() != step.moment ||
        !context.is_awaited() || check_order(context, order)) {
      break;
    }
    entries.push_back(game.judge(step.seat, order, {now_ms}));
    if (events_told_to_sender(entries.back()) != step.outcome) break;
  }
  return entries;
}

}  // namespace vedette::host
