#include "rules/formats/bundled.hpp"
#include "rules/seat/order_kinds.hpp"
#include "tests/support/simulated.hpp"
#include "tests/support/worlds/random_world.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

/// `seat` is a name for a Simulation, and nothing for a Belief.
template <class Player, class... Seat>
auto tensors_of(const Player& player, const Seat&... seat) {
  std::vector<float> planes(player.layout().observation_size());
  std::vector<std::int8_t> mask(player.layout().action_count());
  player.observe(seat..., planes);
  player.action_mask(seat..., mask);
  return std::pair(planes, mask);
}

std::vector<std::size_t> open_actions(const Simulation& game, const std::string& seat) {
  std::vector<std::int8_t> mask(game.layout().action_count());
  game.action_mask(seat, mask);
  std::vector<std::size_t> actions;
  for (std::size_t action = 0; action < mask.size(); ++action) {
    if (mask[action] != 0) actions.push_back(action);
  }
  return actions;
}

std::size_t verb(const Simulation& game, const std::string& name) {
  const std::vector<std::string> verbs = game.layout().verbs();
  return game.layout().rows() * game.layout().columns() +
         static_cast<std::size_t>(std::ranges::find(verbs, name) - verbs.begin());
}

std::size_t cell(const Simulation& game, const std::string& hex) {
  v1::Place place;
  place.set_hex(hex);
  return game.layout().cell_of(place);
}

/// Makes one order at random, in a copy, and holds each mask on the way to what `step` takes.
std::string kind_of_a_random_order(Simulation game, const std::string& seat, Random& random) {
  for (;;) {
    const std::vector<std::size_t> open = open_actions(game, seat);
    REQUIRE_FALSE(open.empty());
    const auto other =
        static_cast<std::size_t>(random.below(static_cast<int>(game.layout().action_count())));
    if (!std::ranges::binary_search(open, other))
      REQUIRE_THROWS_AS(game.step(seat, other), std::invalid_argument);
    // It throws if the umpire rejects the order.
    if (const auto order = game.step(seat, random.pick(open))) return name_of_kind(*order);
  }
}

struct Kinds {
  std::set<std::string> legal;
  std::set<std::string> reached;
};

/// The bot plays, so that the sides meet.
void explore(const std::string& scenario, int most_orders, int tries, Kinds& kinds) {
  CAPTURE(scenario);
  Random random(1);
  Simulation game(scenario, 1);
  for (int orders = 0; orders < most_orders && !game.result(); ++orders) {
    const std::string seat = game.awaited().front();
    for (int tried = 0; tried < tries && seat != "referee"; ++tried)
      kinds.reached.insert(kind_of_a_random_order(game, seat, random));
    const v1::LegalOrders legal = seat == "referee" ? v1::LegalOrders() : game.legal_orders(seat);
    for (const v1::OrderTemplate& each : legal.templates()) kinds.legal.insert(each.kind());
    if (orders % 50 == 0 && seat != "referee") {
      const auto own = tensors_of(game, seat);
      REQUIRE(tensors_of(Belief(game.snapshot(seat))) == own);
      const auto [least, most] = std::ranges::minmax(own.first);
      REQUIRE((least == 0 && most == 1));
    }
    game.apply(seat, game.advice(seat).value());
  }
}

TEST_CASE("an action is taken just if it is not masked, and a belief has its seat's tensors") {
  for (const std::string scenario : {"vessen-ford", "crow-hill"}) {
    Kinds kinds;
    explore(scenario, 30, 2, kinds);
    CHECK(kinds.reached.contains("move"));
  }
}

TEST_CASE("many actions reach every kind of order of play, in every bundled scenario" *
          doctest::skip()) {
  Kinds on_hexes;
  Kinds on_tables;
  for (const BundledFile& file : bundled_scenarios()) {
    const std::string name(file.name);
    const bool is_table = Simulation(name, 1).layout().place_of(0).has_point();
    explore(name, 400, 25, is_table ? on_tables : on_hexes);
  }
  for (Kinds* kinds : {&on_hexes, &on_tables}) {
    CHECK(kinds->legal.size() > 10);
    kinds->legal.erase("concede");
    for (const std::string& kind : kinds->legal) {
      CAPTURE(kind);
      CHECK(kinds->reached.contains(kind));
    }
  }
}

TEST_CASE("on a table, a move to an enemy's cell ends in contact, and an assault can follow") {
  Simulation game = Simulation::from_toml(
      Sketch::on_a_table().blue("a", "10,10").red("r", "13.3,11.1").toml(), 1);
  const auto cell_of = [&](const std::string& side) {
    return game.layout().cell_of(game.view(side).units(0).at());
  };
  const auto aim = [&](const std::string& name) {
    game.step("blue", verb(game, name));
    return game.step("blue", cell_of("red")).value();
  };
  game.step("blue", cell_of("blue"));
  CHECK(aim("move").has_move());
  game.step("blue", verb(game, "end_phase"));
  game.step("blue", cell_of("blue"));
  CHECK(aim("attack").has_declare_attack());
  CHECK(aim("assault").has_assault());
}

TEST_CASE("each unit of a stack can be chosen, and goes by the cheapest path") {
  Simulation game = Simulation::from_toml(
      Sketch().blue("a", "0101").blue("b", "0101").red("r", "1212").toml(), 1);
  CHECK_FALSE(game.step("blue", cell(game, "0101")));
  CHECK_FALSE(game.step("blue", verb(game, "next_unit")));
  CHECK_THROWS_AS(game.step("blue", verb(game, "next_unit")), std::invalid_argument);
  CHECK_FALSE(game.step("blue", verb(game, "move")));
  CHECK(game.step("blue", cell(game, "0103")).value().move().ShortDebugString() ==
        R"(units: "b" path { hex: "0102" } path { hex: "0103" })");
}

TEST_CASE("a policy that would never end its phase is made to") {
  Simulation game = Simulation::from_toml(Sketch().blue("a", "0101").red("r", "1212").toml(), 1);
  int orders = 0;
  for (; orders < 100 && open_actions(game, "blue").size() > 1; ++orders) {
    game.step("blue", cell(game, "0101"));
    REQUIRE(game.step("blue", verb(game, "halt_on_contact")));
  }
  CHECK(orders == 32);
  CHECK_THROWS_AS(game.step("blue", cell(game, "0101")), std::invalid_argument);
  CHECK(game.step("blue", verb(game, "end_phase")).value().has_end_phase());
}

TEST_CASE("a restarted game is as a new one with that seed, and bots can play it out") {
  Simulation game = Simulation("vessen-ford", 1).restarted(2);
  CHECK(truth_of(game) == truth_of(Simulation("vessen-ford", 2)));
  const std::string seat = game.seats().front();
  CHECK(game.reward(seat) == 0);
  game.play_others({}, "rush");
  const auto winners = game.result().value().winners();
  const int loss = winners.empty() ? 0 : -1;
  CHECK(game.reward(seat) == (std::ranges::count(winners, seat) > 0 ? 1 : loss));
}

}  // namespace
}  // namespace vedette::test
