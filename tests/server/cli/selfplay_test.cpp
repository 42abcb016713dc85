#include <sstream>

#include <boost/json/parse.hpp>

#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

/// Blue wins if it holds the objective, which red cannot reach.
Sketch race() {
  return Sketch()
      .setting("turns = 2\nphases = ['movement']")
      .blue("a", "0101")
      .red("lurker", "1212", "movement = 0")
      .tables("[[objective]]\nat = '0110'\n");
}

Ran self_play(const Sketch& sketch, Lines flags) {
  const ScratchFolder folder;
  write_file(folder / "s.toml", sketch.toml());
  flags.insert(flags.begin(), {"selfplay", folder / "s.toml"});
  return run_program(flags);
}

TEST_CASE("self-play seats a bot for each side, and gives each win rate its interval") {
  const auto blue_with = [](const std::string& bot) {
    const Ran ran = self_play(race(), {"--games", "10", "--bot", "random", "--bot", bot, "--json"});
    CHECK(ran.errors.empty());
    return boost::json::parse(ran.output).at("sides").at("blue");
  };
  const boost::json::value rushing = blue_with("blue=rush");
  CHECK(rushing.at("bot") == "rush");
  CHECK(rushing.at("win_rate").to_number<double>() == 1);
  CHECK(rushing.at("low").to_number<double>() == doctest::Approx(0.72247));
  const boost::json::value wandering = blue_with("red=rush");
  CHECK(wandering.at("win_rate").to_number<double>() == 0);
  CHECK(wandering.at("high").to_number<double>() == doctest::Approx(0.27753));
  CHECK(contains(self_play(race(), {"--bot", "blue=rsh"}).errors, R"(did you mean "rush"?)"));
  CHECK(self_play(race(), {"--bot", "green=rush"}).status == 2);
}

TEST_CASE("self-play has the same results on any number of threads") {
  const auto played = [](const char* threads, const char* seed) {
    return self_play(race(),
                     {"--games", "12", "--bot", "random", "--threads", threads, "--seed", seed})
        .output;
  };
  CHECK(played("1", "5") == played("4", "5"));
  CHECK(played("1", "5") != played("1", "6"));
}

TEST_CASE("the sparring bots finish games on each kind of board, with sealed orders too") {
  for (const char* scenario : {"vessen-ford", "varreval-hedgerows", "crow-hill"}) {
    for (const char* bot : {"random", "rush"}) {
      const Ran ran = run_program({"selfplay", scenario, "--bot", bot});
      CHECK_MESSAGE(ran.status == 0, ran.errors);
    }
  }
}

int built_in_wins(const char* scenario, const Lines& sides, const char* opponent, int games) {
  int wins = 0;
  for (const std::string& side : sides) {
    const Ran ran =
        run_program({"selfplay", scenario, "--games", std::to_string(games / 2), "--seed", "1",
                     "--bot", opponent, "--bot", side + "=built-in", "--json"});
    wins += boost::json::parse(ran.output).at("wins").at(side).to_number<int>();
  }
  return wins;
}

TEST_CASE("many duels: the built-in bot beats both sparring bots" * doctest::skip()) {
  for (const auto& [scenario, sides] : {std::pair("ardennes-crossroads", Lines{"german", "us"}),
                                        {"varreval-hedgerows", {"british", "german"}},
                                        {"crow-hill", {"wardens", "reivers"}}}) {
    CHECK(built_in_wins(scenario, sides, "rush", 100) >= 65);
    CHECK(built_in_wins(scenario, sides, "random", 10) >= 9);
  }
}

TEST_CASE("each seat's transcript is its own frames, from the snapshot to the result") {
  const ScratchFolder folder;
  const Sketch sketch = race().tables("[[side]]\nid = 'green'\n");
  REQUIRE(self_play(sketch, {"--games", "10", "--transcripts", folder / "t"}).status == 0);
  CHECK(std::distance(std::filesystem::directory_iterator(folder / "t"), {}) == 40);
  const std::string text = read_file(folder / "t/01.blue.jsonl");
  std::optional<Knowledge> knowledge;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    v1::ServerMessage message;
    parse_json(line, message);
    if (knowledge) {
      CHECK(message.update().sequence() == knowledge->sequence() + 1);
      knowledge->apply(message.update());
    } else {
      knowledge.emplace(message.snapshot());
    }
  }
  CHECK(knowledge.value().result().value().winners(0) == "blue");
  CHECK(!contains(text, "lurker"));
  CHECK(contains(read_file(folder / "t/10.referee.jsonl"), "lurker"));
  CHECK(self_play(sketch, {"--transcripts", folder / "t/01.blue.jsonl"}).status == 2);
}

}  // namespace
}  // namespace vedette::test
