#include <set>

#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

Sketch overlook(const std::string& lurker_at = "0507") {
  return Sketch()
      .setting("seed = 1")
      .terrain("vantage", "0505")
      .terrain("woods", "0507")
      .terrain("village", "0503")
      .blue("a", "0505", "movement = 3")
      .red("seen", "0605")
      .red("lurker", lurker_at);
}

template <class Items>
auto entry_at(const Items& items, const std::string& hex) {
  const auto found =
      std::ranges::find(items, hex, [](const auto& each) { return each.at().hex(); });
  return found == items.end() ? std::nullopt : std::optional(*found);
}

TEST_CASE("every order that is listed as legal is accepted") {
  ConnectedGame club(overlook());
  std::set<v1::Order::KindCase> kinds;
  for (int phase = 0; phase < 2; ++phase) {
    const std::uint64_t start = club.knows(referee).sequence();
    const v1::LegalOrders legal = club.at(blue).query("legal_orders {}").legal_orders();
    for (const v1::Order& order : legal.orders()) {
      CHECK(club.refusal(blue, order) == "accepted");
      kinds.insert(order.kind_case());
      club.play(referee, rewind_to(start));
    }
    CHECK(club.at(red).query("legal_orders {}").legal_orders().orders().empty());
    club.play(blue, end_phase());
  }
  CHECK(kinds == std::set{v1::Order::kMove, v1::Order::kEndPhase, v1::Order::kEndMovement,
                          v1::Order::kDeclareAttack, v1::Order::kDigIn, v1::Order::kFire});
}

TEST_CASE("the reach goes around a known contact, and straight into a hidden one") {
  ConnectedGame club(overlook());
  const v1::Reach reach = club.at(blue).query("reach { units: 'a' }").reach();
  CHECK_FALSE(entry_at(reach.places(), "0605"));
  CHECK(entry_at(reach.places(), "0706").value().cost() == 3);
  CHECK(entry_at(reach.places(), "0507").value().previous().hex() == "0506");
  CHECK_FALSE(entry_at(reach.places(), "0508"));
}

TEST_CASE("a sight preview shows from any hex where an enemy would be seen, standing or moving") {
  ConnectedGame club(overlook());
  const v1::SightPreview own = club.at(blue).query("sight {}").sight();
  CHECK(entry_at(own.places(), "0508").value().sees_static());
  CHECK_FALSE(entry_at(own.places(), "0509"));
  CHECK_FALSE(entry_at(own.places(), "0507").value().sees_moving());
  CHECK_FALSE(entry_at(own.places(), "0503").value().sees_static());
  CHECK(entry_at(own.places(), "0503").value().sees_moving());
  CHECK(club.at(blue).query("sight { origin { hex: '1010' } }").sight().places_size() == 6);
}

TEST_CASE("a seat can ask why it sees a hex or not") {
  ConnectedGame club(overlook());
  CHECK(club.at(blue).query("why { target { hex: '0508' } }").explanation().observed());
  const v1::Explanation woods = club.at(blue).query("why { target { hex: '0507' } }").explanation();
  CHECK_FALSE(woods.observed());
  CHECK(woods.origin().hex() == "0505");
  CHECK(contains(woods.ShortDebugString(), "woods"));
}

TEST_CASE("an explanation names the hex that blocks the line") {
  for (const char* rules : {"operational-hex", "tactical-hex"}) {
    ConnectedGame club(
        Sketch().rules(rules).terrain("woods", "0506").blue("a", "0505").red("r", "1212"));
    const auto blocks = [&](const std::string& target) {
      const v1::Reply reply = club.at(blue).query("why { target { hex: '" + target + "' } }");
      Lines hexes;
      for (const v1::Reason& step : reply.explanation().steps()) {
        if (step.has_blocked_at()) hexes.push_back(step.blocked_at().hex());
      }
      return hexes;
    };
    CHECK(blocks("0507") == Lines{"0506"});
    CHECK(blocks("0503").empty());
  }
}

TEST_CASE("positions line up the seats' replays, for those who may know everything") {
  ConnectedGame club(Sketch().blue("a", "0505").red("r", "1212"));
  club.play(blue, move("a", "0504"));
  club.play(blue, end_phase());
  club.play(red, "chat { text: 'hello' }");
  const auto positions = [&](SeatIndex asker, const std::string& seat) {
    const v1::Reply reply = club.at(asker).query("seat: '" + seat + "' replay { positions: true }");
    const auto& found = reply.transcript().positions();
    return std::vector<std::uint64_t>(found.begin(), found.end());
  };
  CHECK(club.at(red).query("replay { positions: true }").refusal().code() ==
        v1::REJECTION_CODE_WRONG_SEAT);
  CHECK(club.at(red).query("replay {}").transcript().positions().empty());
  CHECK(positions(referee, "blue") == std::vector<std::uint64_t>{1, 2, 3});
  CHECK(positions(referee, "red") == std::vector<std::uint64_t>{2, 3});
  club.play(blue, "concede {}");
  CHECK(positions(red, "referee") == std::vector<std::uint64_t>{1, 2, 3, 4});
}

TEST_CASE("answers are the same wherever a hidden unit is, and a bad question gets a reason") {
  const auto answers = [](const std::string& lurker_at) {
    ConnectedGame club(overlook(lurker_at));
    for (const char* text : {"legal_orders {}", "reach { units: 'a' }", "sight {}", "view {}",
                             "why { target { hex: '0507' } }", "replay {}"}) {
      CHECK_FALSE(club.at(blue).query(text).has_refusal());
    }
    const auto refused = [&](const std::string& text) {
      return club.at(blue).query(text).refusal().message();
    };
    CHECK(refused("reach { units: 'lurker' }") == R"(you have no unit "lurker")");
    CHECK(refused("why { target { hex: '9999' } }").starts_with("there is no hex 9999"));
    CHECK(refused("seat: 'red' view {}") ==
          "you may ask only as your own seat until the game is over");
    CHECK(refused("explain { observer: 'a' target: 'lurker' }") ==
          "only the referee may ask about a pair of units");
    CHECK(refused("draft {}") == "only the referee may see a draft");
    CHECK(refused("") == "the query is of no kind that this server knows");
    CHECK(club.at(red).catch_up().empty());
    return club.at(blue).frames();
  };
  CHECK(answers("0507") == answers("1212"));
}

TEST_CASE("sight can be asked as it was at an earlier sequence, and at no later one") {
  ConnectedGame club(Sketch().blue("a", "0505").red("r", "1212"));
  const auto sight = [&](SeatIndex seat, const std::string& query) {
    const v1::Reply reply = club.at(seat).query(query);
    return reply.has_refusal() ? reply.refusal().message() : reply.sight().ShortDebugString();
  };
  const std::string opening = sight(blue, "sight {}");
  club.play(blue, move("a", "0504"));
  const std::string later = sight(blue, "sight {}");
  club.play(blue, move("a", "0503"));
  CHECK(opening != later);
  CHECK(sight(blue, "sight { sequence: 0 }") == opening);
  CHECK(sight(blue, "sight { sequence: 1 }") == later);
  CHECK(sight(referee, "seat: 'blue' sight { sequence: 1 }") == later);
  CHECK(sight(blue, "sight { sequence: 2 }") == sight(blue, "sight {}"));
  CHECK(sight(blue, "sight { sequence: 3 }") == "there is no sequence 3; the latest is 2");
  CHECK(contains(sight(red, "seat: 'blue' sight { sequence: 1 }"), "only as your own seat"));
}

}  // namespace
}  // namespace vedette::test
