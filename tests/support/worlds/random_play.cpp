#include "tests/support/worlds/random_play.hpp"

#include <fmt/format.h>

#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/wire/place.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_couriers.hpp"
#include "tests/support/worlds/random_free_play.hpp"

namespace vedette::test {
namespace {

const Knowledge& facts_of(const Game& game) {
  return game.knowledge(referee_seat(game.scenario()));
}

/// A random unit of any side, or an empty one if there are none left.
v1::Unit any_unit(Random& random, const Knowledge& knowledge) {
  if (!knowledge.units().empty()) return random.pick(knowledge.units()).message();
  return {};
}

std::string text_for(const Board& board, Spot spot) {
  return "{ " + place_of(board, spot).ShortDebugString() + " }";
}

/// Where some unit really is, or next to it: the places where a probe would expose a leak.
Spot telling_spot(Random& random, const Game& game) {
  const Board& board = game.scenario().board();
  const Spot spot = spot_at(board, any_unit(random, facts_of(game)).at()).value_or(Spot());
  const Spot beside = random_spot_beside(random, board, spot);
  return random.one_in(2) && board.contains(beside) ? beside : spot;
}

std::string telling_place(Random& random, const Game& game) {
  return text_for(game.scenario().board(), telling_spot(random, game));
}

/// As far towards some unit as it can go on easy ground, in the hope of running into it.
v1::Order charge(Random& random, const Game& game, const v1::Unit& unit) {
  const Board& board = game.scenario().board();
  const Point from = spot_at(board, unit.at()).value().point();
  const Point to = telling_spot(random, game).point();
  const Length whole = std::max<Length>(distance(from, to), 1);
  const Length part = std::min(whole, length_of(unit.movement_left()) / (1 + random.below(2)));
  v1::Order order = move("", word_for(board, from + scaled(to - from, part, whole)));
  order.mutable_move()->add_units(unit.id());
  return order;
}

std::string in_quotes(const std::string& text) {
  std::string escaped;
  for (const char letter : text)
    escaped += fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  return "'" + escaped + "'";
}

std::string any_kind_of_target(Random& random, const v1::Briefing& briefing) {
  const auto& kinds = briefing.rules().target_kinds();
  if (kinds.empty()) return "";
  return " kind {" + kinds[random.below(kinds.size())].ShortDebugString() + "}";
}

/// Mostly of an attack that the seat could make, since those have the most to give away.
v1::Query random_forecast(Random& random, const Game& game, SeatIndex seat) {
  v1::Query query;
  v1::Order& order = *query.mutable_forecast()->mutable_order();
  if (game.knowledge(seat).units().empty()) return query;
  const v1::Unit unit = any_unit(random, game.knowledge(seat));
  v1::AskLegalOrders question;
  question.add_units(unit.id());
  const v1::LegalOrders legal = legal_orders(game.seat_context(seat), question);
  std::vector<v1::Order> attacks;
  std::ranges::copy_if(legal.orders(), std::back_inserter(attacks), [](const v1::Order& each) {
    return each.has_fire() || each.has_barrage() || each.has_declare_attack();
  });
  order = attacks.empty() || random.one_in(4) ? random_order_for(random, game, seat, unit)
                                              : random.pick(attacks);
  return query;
}

}  // namespace

v1::Order random_order_for(Random& random, const Game& game, SeatIndex seat, const v1::Unit& unit) {
  if (has_orders_by_hand(game.scenario()) &&
      random.one_in(game.scenario().public_rules.free_play ? 2 : 6))
    return random_order_by_hand(random, game, seat, unit);
  if (has_long_orders(game.scenario()) && random.one_in(6))
    return random_march(random, game.scenario().board(), unit);
  const SeatContext context = game.seat_context(seat);
  const Zone* zone = context.public_rules.find_zone(unit.zone());
  const std::string id = in_quotes(unit.id());
  const std::string place = telling_place(random, game);
  const bool fits =
      zone != nullptr && zone->holds(zone->at_first_spot({{}, length_of(unit.base())}));
  if (fits && (context.is_deploying() || unit.arrives() > 0)) {
    return order_of(
        fmt::format("deploy {{ units: {} at {} }}", id,
                    text_for(context.board(),
                             random.pick(zone->berths(context.board(), length_of(unit.base()))))));
  }
  if (unit.barrage_range() > 0 && context.phase_allows(Activity::barrage) && !random.one_in(3)) {
    return order_of(fmt::format("barrage {{ units: {} target {} }}", id, place));
  }
  if (!context.public_rules.book.actions.empty() && random.one_in(4)) {
    const Action action = random.pick(context.public_rules.book.actions);
    return order_of(fmt::format("act {{ action: {} {} {} }}", in_quotes(action.name),
                                action.does == ActionKind::examine ? "" : "units: " + id,
                                action.aimed ? "target " + place : ""));
  }
  switch (random.below(8)) {
    case 0: return order_of(fmt::format("fire {{ units: {} target {} }}", id, place));
    case 1:
      return order_of(fmt::format(
          "set_standing_orders {{ units: {} orders {{ fire: {} halt_on_contact: {} {} }} }}", id,
          random.below(3), random.below(2), random.one_in(2) ? "retreat_to " + place : ""));
    case 2:
      return order_of("dig_in { units: " + in_quotes(any_unit(random, facts_of(game)).id()) + " }");
    case 3:
      if (context.board().is_table()) return charge(random, game, unit);
      [[fallthrough]];
    case 4: return random_order(random, context.board(), {unit}, 4);
    default: break;
  }
  v1::AskLegalOrders question;
  if (!random.one_in(4)) question.add_units(unit.id());
  const v1::LegalOrders legal = legal_orders(context, question);
  if (legal.orders().empty()) return end_phase();
  // The seat's own orders come first, and would seldom be drawn among all its units'.
  return legal.orders(
      random.below(std::min(legal.orders_size(), question.units().empty() ? 3 : 99)));
}

v1::Query random_query(Random& random, const Game& game, SeatIndex seat) {
  if (random.one_in(6)) return random_forecast(random, game, seat);
  if (has_orders_by_hand(game.scenario()) && random.one_in(5)) {
    v1::Query query;
    query.mutable_pictures();
    const v1::Unit unit = any_unit(random, facts_of(game));
    for (const v1::Face& face : unit.faces()) query.mutable_pictures()->add_ids(face.picture());
    return query;
  }
  const std::string own = in_quotes(any_unit(random, game.knowledge(seat)).id());
  const std::string any = in_quotes(any_unit(random, facts_of(game)).id());
  const std::string place = telling_place(random, game);
  const std::string replay = random.one_in(3) ? "replay { positions: true }" : "replay {}";
  const std::string kind = random.one_in(4) ? any_kind_of_target(random, game.briefing(seat)) : "";
  const int latest = static_cast<int>(game.knowledge(seat).sequence());
  const std::string moment =
      random.one_in(6) ? fmt::format(" sequence: {}", random.below(latest + 2)) : "";
  const std::vector<std::string> questions{
      random.one_in(8)
          ? fmt::format("legal_orders {{ skip: {} brief: {} }}", random.below(2), random.below(2))
          : "legal_orders { units: " + own + " }",
      "reach { units: " + (random.one_in(4) ? any : own) + " }",
      "sight { " + (random.one_in(4) ? "" : "origin " + place) + kind + moment + " }",
      "why { target " + place + kind + " }",
      random.one_in(4) ? replay : "view {}",
      random.one_in(2) ? "explain { observer: " + own + " target: " + any + " }"
                       : "seat: 'referee' draft {}"};
  v1::Query query;
  parse_text(random.pick(questions), query);
  return query;
}

RandomPlay::RandomPlay(Random& random, const Playthrough& playthrough)
    : random_(random), playthrough_(playthrough) {
  bots_.reserve(game().seat_count());
  for (SeatIndex seat = 0; seat < game().seat_count(); ++seat)
    bots_.emplace_back(game().briefing(seat));
}

Step RandomPlay::next_step() {
  Step step = choose();
  step.order.set_id(std::to_string(playthrough_.steps()));
  // Replayed in another game, the script may meet a different sequence number.
  step.order.clear_assumed_sequence();
  return step;
}

Step RandomPlay::choose() {
  const SeatIndex umpire = referee_seat(game().scenario());
  const auto anyone = static_cast<SeatIndex>(random_.below(static_cast<int>(game().seat_count())));
  if (random_.one_in(25)) return {anyone, table_talk(anyone)};
  if (has_long_orders(game().scenario()) && random_.one_in(7))
    return {anyone, random_long_order(random_, game(), anyone)};
  if (random_.one_in(25)) return {umpire, for_referee()};
  if (random_.one_in(50)) return {umpire, reveal_a_unit()};
  if (random_.one_in(25) && anyone != umpire) return {anyone, for_player(anyone)};
  if (has_orders_by_hand(game().scenario()) && anyone != umpire && random_.one_in(6)) {
    // In free play any side may act at any time, and the referee may act for it.
    Step step{anyone, for_player(anyone)};
    if (random_.one_in(4))
      step.order.set_seat(game().scenario().seat(std::exchange(step.seat, umpire)).name);
    return step;
  }
  if (random_.one_in(100) && game().deadline_ms()) return {};
  if (facts_of(game()).turn().paused()) return {umpire, order_of("pause {}")};
  for (SeatIndex offset = 0; offset < game().seat_count(); ++offset) {
    const SeatIndex seat = (anyone + offset) % game().seat_count();
    if (seat != umpire && game().seat_context(seat).is_awaited()) return {seat, for_player(seat)};
  }
  return {umpire, random_.one_in(3) ? for_referee() : order_of("release {}")};
}

v1::Order RandomPlay::for_player(SeatIndex seat) {
  const Knowledge& knowledge = game().knowledge(seat);
  if (random_.one_in(2000)) return order_of("concede {}");
  // Leaks need contact, and a bot gets there sooner.
  if (!random_.one_in(knowledge.last_contact_id() == 0 ? 6 : 2) || knowledge.units().empty()) {
    if (auto order = bots_[seat].next_order(knowledge)) return *order;
  }
  if (knowledge.units().empty()) return end_phase();
  const v1::Order order =
      random_order_for(random_, game(), seat, random_.pick(knowledge.units()).message());
  // A large army needs many orders to get anywhere.
  const bool is_hasty =
      order.has_end_phase() && !random_.one_in(static_cast<int>(knowledge.units().size()));
  return is_hasty ? random_order(random_, game().scenario().board(), knowledge.units(), 3) : order;
}

v1::Order RandomPlay::for_referee() {
  const Scenario& scenario = game().scenario();
  const std::string unit = in_quotes(any_unit(random_, facts_of(game())).id());
  const std::string side = in_quotes(random_.pick(scenario.sides).id);
  const std::string place = telling_place(random_, game());
  const ConditionKind condition = random_.pick(scenario.public_rules.conditions);
  const std::size_t steps = playthrough_.steps();
  const std::size_t undone = std::min(steps, static_cast<std::size_t>(random_.below(12)));
  const std::string value =
      condition.is_length && !random_.one_in(3)
          ? fmt::to_string(units_in(scenario.board().step() * (2 + random_.below(12))))
          : random_.pick(condition.values);
  const int small = random_.below(3);
  const std::vector<std::string> orders{
      "destroy { units: " + unit + " }",
      "remove { units: " + unit + " }",
      fmt::format("add_unit {{ unit {{ id: 'added{}' side: {} at {} }} }}", steps, side, place),
      fmt::format("edit_unit {{ id: {} at {} }}", unit, place),
      fmt::format("edit_unit {{ id: {} strength: {} }}", unit, 1 + small),
      fmt::format("set_conditions {{ conditions {{ name: '{}' value: '{}' }} }}", condition.name,
                  value),
      fmt::format("rule_on_sight {{ unit: {} side: {} ruling: {} }}", unit, side, small),
      fmt::format("report {{ side: {} text: 'Dust' at {} }}", side, place),
      fmt::format("enter_dice {{ unit: {} faces: {} }}", unit, 4 + small),
      fmt::format("rewind {{ sequence: {} }}", steps - undone),
      "replace_link { seat: " + side + " }",
      "pause { paused: true }",
      "end_phase {}"};
  return order_of(random_.pick(orders));
}

/// Reveals one unit, to make partly seen stacks, which are otherwise rare and prone to leaks.
v1::Order RandomPlay::reveal_a_unit() {
  const std::string unit = in_quotes(any_unit(random_, facts_of(game())).id());
  return order_of(fmt::format("rule_on_sight {{ unit: {} side: {} ruling: SIGHT_RULING_REVEAL }}",
                              unit, in_quotes(random_.pick(game().scenario().sides).id)));
}

v1::Order RandomPlay::table_talk(SeatIndex seat) {
  const std::vector<std::string> orders{
      "chat { text: 'Hello' }",
      "chat { text: 'Psst' side: " + in_quotes(game().scenario().seat(seat).side) + " }",
      "roll { count: 3 }",
      "set_webhook {}",
      "invite_spectators {}",
      fmt::format("open_table {{ consent: {} }}", random_.below(2))};
  return order_of(random_.pick(orders));
}

}  // namespace vedette::test
