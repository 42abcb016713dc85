#include <boost/json/parse.hpp>

#include "clients/load/skirmish.hpp"
#include "rules/formats/bundled.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/game.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"

namespace vedette::test {
namespace {

TEST_CASE("a seed gives the steps that it gives the other servers") {
  load::Skirmish script(7, 7);
  Lines steps;
  while (steps.size() < 1000) {
    const auto [seat, order] = script.next();
    if (!order.has_move()) continue;
    steps.push_back(std::to_string(seat) + " " + order.move().units(0) + " " +
                    order.move().path(0).hex());
  }
  // The same values as `new Script(7)` gives in tests/bench/peers/workload.mjs.
  CHECK(Lines{steps[0], steps[10], steps[999]} == Lines{"0 34 2217", "1 67 3015", "1 78 2221"});
  CHECK(script.known_to(0).size() == 58);
  CHECK(script.known_to(1).size() == 59);
}

TEST_CASE("the load's check of a view passes the umpire, and fails one that shows more or less") {
  for (const char range : {'1', '2', '3'}) {
    load::Skirmish script(3, 4);
    std::string text = script.scenario();
    constexpr std::string_view option = "day_range = ";
    text.at(text.find(option) + option.size()) = range;
    Game game(read_scenario({"skirmish", text}, find_bundled_rules), {});
    for (int count = 0; count < 300; ++count) {
      const auto [seat, order] = script.next();
      game.submit(seat, order);
    }
    for (const SeatIndex seat : {0U, 1U}) {
      CHECK((load::positions_in(game.knowledge(seat)) == script.known_to(seat)) == (range == '2'));
    }
  }
}

struct Loaded {
  explicit Loaded(const Lines& flags = {}, const std::string& token = admin_token)
      : server(folder / "games.db", token, flags) {}

  Ran run(Lines flags) const {
    flags.insert(flags.begin(), {"load", "http://" + net::authority_of(server.address()) + "/"});
    return run_program(flags);
  }

  boost::json::object figures(Lines flags) const {
    flags.insert(flags.end(), {"--warmup", "0", "--json"});
    const Ran ran = run(flags);
    REQUIRE(ran.errors == "");
    CHECK(ran.status == 0);
    return boost::json::parse(ran.output).as_object();
  }

  ScratchFolder folder;
  ServerProcess server;
};

TEST_CASE_FIXTURE(Loaded, "the load counts the orders that the server committed") {
  const boost::json::object measured = figures({"--games", "3", "--seconds", "1"});
  const auto number = [&](const char* name) { return measured.at(name).to_number<double>(); };
  CHECK(number("wrong_views") == 0);
  CHECK(number("orders_per_second") == doctest::Approx(number("orders") / number("seconds")));
  CHECK(number("p99_ms") >= number("p50_ms"));
  CHECK(number("bytes_per_order") > 40);
  CHECK(number("bytes_per_order") < 150);
  CHECK(number("server_cpu_us_per_order") > 0);
  // Three orders stagger the games, and three concede them.
  const std::int64_t committed = measured.at("orders").as_int64() + 6;
  CHECK(contains(bot::fetch(server.address(), {"GET", "/metrics", admin_token, ""}).body,
                 "vedette_orders_total " + std::to_string(committed) + "\n"));
  CHECK(run_program({"games", "check", "--db", folder / "games.db"}).status == 0);
}

TEST_CASE_FIXTURE(Loaded, "the load keeps to a rate") {
  CHECK(figures({"--games", "2", "--seconds", "2", "--rate", "2"}).at("orders").as_int64() <= 8);
}

TEST_CASE("the load sends again what the server's pace puts off") {
  const auto measured =
      Loaded({"--max-orders-per-second", "2"}).figures({"--games", "1", "--seconds", "2"});
  CHECK(measured.at("resent").as_int64() > 0);
  CHECK(measured.at("wrong_views") == 0);
}

TEST_CASE("the load says why it cannot go on") {
  CHECK(contains(Loaded({}, "another token").run({}).errors, "admin token"));
  CHECK(contains(Loaded({"--max-games", "2"}).run({}).errors, "max-games is 2"));
  CHECK(contains(Loaded({"--max-connections", "3"}).run({"--games", "2"}).errors,
                 "max-connections is 3"));
  for (const Lines& words :
       {Lines{"load", "127.0.0.1:1"}, Lines{"load", "http://127.0.0.1:1/games/a#b"},
        Lines{"load", "http://127.0.0.1:1", "--games", "0"},
        Lines{"load", "http://127.0.0.1:1", "--seconds", "nan"}}) {
    CHECK(run_program(words).status == 2);
  }
}

}  // namespace
}  // namespace vedette::test
