#include "rules/bot/sparring.hpp"

#include <algorithm>

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::bot {

namespace {

std::optional<v1::Order> rush(const SeatContext& context, const KnownUnit& unit,
                              const std::vector<Goal>& goals) {
  if (!context.phase_allows(Activity::move) || !is_free_to_move(context, unit)) return std::nullopt;
  const Board& board = context.board();
  const Stand start = stand_of(board, unit);
  const auto gap_to = [&](const Goal& goal) { return board.gap(start, {goal.at}); };
  const Goal& goal = *std::ranges::min_element(goals, {}, gap_to);
  if (gap_to(goal) <= goal.radius) return std::nullopt;
  v1::Order order;
  v1::Move& move = *order.mutable_move();
  move.add_units(unit.id());
  for (const RouteStep& step :
       route_to(context, start, context.traits_of(unit), goal.at, goal.radius / 2)) {
    if (step.cost > Movement::from_points(unit.movement_left())) break;
    *move.add_path() = place_of(board, step.spot);
  }
  for (; !move.path().empty(); move.mutable_path()->RemoveLast()) {
    if (!check_order(context, order)) return order;
  }
  return std::nullopt;
}

}  // namespace

std::optional<v1::Order> random_order(const SeatContext& context, std::mt19937_64& random) {
  if (context.seat.is_referee() || !context.is_awaited()) return std::nullopt;
  v1::AskLegalOrders question;
  if (const std::size_t units = context.knowledge.units().size(); units > most_units_listed)
    question.set_skip(
        static_cast<std::uint32_t>(random() % units / most_units_listed * most_units_listed));
  const v1::LegalOrders legal = legal_orders(context, question);
  std::vector<const v1::Order*> choices;
  for (const v1::Order& order : legal.orders()) choices.push_back(&order);
  // A partial list may lack the order that finishes the phase.
  const v1::Order finish = context.finishing_order();
  if (legal.truncated() || question.skip() > 0 || choices.empty()) choices.push_back(&finish);
  // Standard distributions differ between libraries, and a seed must give the same game on all.
  return *choices[random() % choices.size()];
}

std::optional<v1::Order> rushing_order(const SeatContext& context, const std::vector<Goal>& goals) {
  if (context.seat.is_referee() || !context.is_awaited()) return std::nullopt;
  for (const KnownUnit& unit : context.knowledge.units()) {
    if (!is_commandable(context, unit)) continue;
    if (auto order = rush(context, unit, goals)) return order;
    if (auto order = shoot_at_first_seen(context, unit)) return order;
  }
  return context.finishing_order();
}

std::optional<v1::Order> next_ruling(const SeatContext& referee) {
  const bool is_paused = referee.knowledge.turn().paused() && !referee.knowledge.result();
  if (!is_paused && !referee.is_awaited()) return std::nullopt;
  v1::Order order;
  const auto& pending = referee.knowledge.desk().pending();
  if (is_paused) {
    order.mutable_pause()->set_paused(false);
  } else if (pending.empty()) {
    order.mutable_release();
  } else {
    order.mutable_adjudicate()->set_engagement(pending[0].id());
  }
  return order;
}

}  // namespace vedette::bot
