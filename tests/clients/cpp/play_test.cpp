#include "vedette/play.hpp"

#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

std::string short_game() {
  return Sketch()
      .setting("turns = 3\nphases = ['movement']")
      .blue("a", "0101")
      .red("r", "1212")
      .toml();
}

v1::Order step_south(const Belief& belief) {
  const v1::Snapshot view = belief.view();
  const std::string wanted = "010" + std::to_string(view.turn().number() + 1);
  return view.units(0).at().hex() == wanted ? end_phase() : move("a", wanted);
}

TEST_CASE("a chooser plays a seat across a killed server, and each order applies once") {
  ServedGame served(short_game());
  served.game = create_game(served.address(), short_game(), "?bot=red");
  const std::string address = served.address().host + ":" + served.address().port;
  int choices = 0;
  play(served.game.seats(blue).url(), [&](Belief& belief) {
    if (++choices == 3) {
      served.server.reset();
      served.server.emplace(served.database(), admin_token, Lines{"--listen", address});
    }
    CHECK(belief.sample(choices).view("blue").DebugString() == belief.view().DebugString());
    return step_south(belief);
  });
  CHECK(choices == 7);
  CHECK(served.join(blue).knowledge().unit("a")->at().message().hex() == "0104");
}

TEST_CASE("an invitation is used only if its link can be reported, and a game can be picked up") {
  const ServedGame served(short_game());
  const std::string invitation =
      create_game(served.address(), short_game(), "?bot=red&referee=none").seats(blue).url();
  CHECK_THROWS_AS(play(invitation, step_south), std::invalid_argument);
  CHECK_THROWS_AS(play("nonsense", step_south), std::invalid_argument);

  std::string link;
  const auto keep_link = [&](const std::string& news) {
    if (contains(news, "http://")) link = news.substr(news.find("http://"));
  };
  const auto blunder = [](const Belief&) { return move("a", "0909"); };
  CHECK_THROWS_WITH_AS(play(invitation, blunder, {.report = keep_link}),
                       doctest::Contains("0909 is not next to 0101"), std::runtime_error);
  CHECK(play(link, step_south).scores_size() == 2);
}

}  // namespace
}  // namespace vedette::test
