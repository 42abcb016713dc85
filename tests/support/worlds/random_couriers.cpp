#include "tests/support/worlds/random_couriers.hpp"

#include <fmt/format.h>

#include "rules/seat/wire/place.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_free_play.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

constexpr std::string_view title_of_long_campaigns = "Long marches";

Sketch any_campaign(Random& random) {
  constexpr std::array campaigns{random_campaign,          random_campaign,
                                 random_tactical_campaign, random_table_campaign,
                                 random_house_campaign,    random_free_campaign};
  return random.pick(campaigns)(random);
}

std::string name_of_any_player(Random& random, const Scenario& scenario) {
  const Seat seat = random.pick(scenario.public_rules.seats);
  return seat.is_referee() ? scenario.seat(0).name : seat.name;
}

Spot spot_some_way_from(Random& random, const Board& board, Spot spot) {
  const Spot step = random_spot_beside(random, board, spot);
  const Spot far = spot.point() + scaled(step.point() - spot.point(), 1 + random.below(7), 1);
  return board.contains(far) ? far : board.middle();
}

v1::Order random_letter(Random& random, const Scenario& scenario, const Seat& writer) {
  v1::Order order;
  v1::SendLetter& letter = *order.mutable_letter();
  const SeatIndex colleague = random.pick(scenario.sides[*scenario.find_side(writer.side)].seats);
  letter.set_to(random.one_in(6) ? name_of_any_player(random, scenario)
                                 : scenario.seat(colleague).name);
  letter.set_text("Come at once.");
  letter.set_enclose_map(random.one_in(2));
  const Board& board = scenario.board();
  if (random.one_in(3))
    *letter.add_via() = place_of(board, spot_some_way_from(random, board, board.middle()));
  return order;
}

v1::Order random_meddling(Random& random, const Scenario& scenario) {
  const std::string name = name_of_any_player(random, scenario);
  if (random.one_in(4)) {
    v1::Order forgery = random_letter(random, scenario, *scenario.public_rules.find_seat(name));
    forgery.mutable_letter()->set_from(name);
    return forgery;
  }
  if (random.one_in(4)) return order_of(fmt::format("report {{ seat: '{}' text: 'Dust' }}", name));
  const std::vector<std::string> ways{"delay: 1",       "lose: true",
                                      "deliver: true",  "text: 'Retire'",
                                      "drop_map: true", "give_to: '" + name + "'"};
  const int courier = random.below(3);
  return order_of(fmt::format("handle_letter {{ courier: {} {} }}", courier, random.pick(ways)));
}

}  // namespace

Sketch random_courier_campaign(Random& random) {
  Sketch sketch = any_campaign(random);
  if (sketch.toml().find("formation = ") == std::string::npos) {
    sketch.add_to_each_unit(
        [&] { return "formation = '" + random.pick(words_in("left centre right")) + "'"; });
  }
  const auto scenario = sketch.read();
  std::set<std::pair<SideIndex, std::string>> formations;
  for (UnitIndex unit = 0; unit < scenario->opening.size(); ++unit)
    formations.emplace(scenario->opening[unit].side, scenario->roster.cards[unit].formation);
  int commanders = 0;
  for (const auto& [side, formation] : formations) {
    const std::string& id = scenario->sides[side].id;
    if (formation.empty() || scenario->public_rules.commander_of(id, formation, {}).name != id ||
        random.one_in(4))
      continue;
    sketch.tables(fmt::format("[[commander]]\nid = 'c{}'\nside = '{}'\nformations = ['{}']",
                              ++commanders, id, formation));
  }
  const Length speed = scenario->board().step() * (3 + random.below(8));
  return sketch.tables(fmt::format("[couriers]\nspeed = {}\nletters = 4", units_in(speed)));
}

Sketch random_long_campaign(Random& random) {
  if (!random.one_in(4)) return random_courier_campaign(random);
  return any_campaign(random).setting(fmt::format("title = '{}'", title_of_long_campaigns));
}

bool has_long_orders(const Scenario& scenario) {
  return scenario.has_couriers() || scenario.title == title_of_long_campaigns;
}

v1::Order random_march(Random& random, const Board& board, const v1::Unit& unit) {
  v1::Order order;
  order.mutable_march()->add_units(unit.id());
  Spot spot = spot_at(board, unit.at()).value();
  for (int places = random.below(4); places > 0; --places)
    *order.mutable_march()->add_path() =
        place_of(board, spot = spot_some_way_from(random, board, spot));
  return order;
}

v1::Order random_long_order(Random& random, const Game& game, SeatIndex seat) {
  const Scenario& scenario = game.scenario();
  const Knowledge& known = game.knowledge(seat);
  if (scenario.seat(seat).is_referee()) return random_meddling(random, scenario);
  if (scenario.sides[scenario.side_of(seat)].seats.size() > 1 && random.one_in(40))
    return order_of("concede {}");
  if (random.one_in(3) && scenario.has_couriers())
    return random_letter(random, scenario, scenario.seat(seat));
  if (!random.one_in(3) && !known.units().empty())
    return random_march(random, scenario.board(), random.pick(known.units()).message());
  if (random.one_in(5)) return order_of("wait { stop: true }");
  return order_of(fmt::format("wait {{ until: {} }}",
                              known.turn().number() + 1 + static_cast<unsigned>(random.below(2))));
}

}  // namespace vedette::test
