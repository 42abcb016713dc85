// Waiting for news.

#include "tests/rules/couriers/long_road.hpp"

namespace vedette::test {
namespace {

TEST_CASE("when every seat waits, the game runs on to the first news, and wakes only that seat") {
  for (const bool at_once : {false, true}) {
    Table table(long_road(at_once));
    table.play(blue, march("a", "0513"));
    table.play(red, "wait {}");
    CHECK_FALSE(table.update(blue));
    table.play(blue, "wait {}");
    CHECK(turn_in(table) == 5);
    CHECK(table.game().seat_context(blue).is_awaited());
    CHECK(table.knows(red).waits_until("red") == 51);
    table.play(blue, "wait { until: 9 }");
    CHECK(turn_in(table) == 9);
    table.play(blue, "wait {}");
    CHECK(turn_in(table) == 51);
    CHECK(table.game().seat_context(red).is_awaited());
    CHECK(contains(table.refusal(red, "wait { until: 102 }"), "from 52 to 101"));
  }
}

TEST_CASE("what ends a wait") {
  const auto wakes_on_turn = [](const Sketch& sketch, SeatIndex seat, const v1::Order& order) {
    Table table(sketch);
    table.play(ney, "wait { until: 20 }");
    table.play(seat, order);
    while (!table.game().seat_context(ney).is_awaited()) {
      table.play(blue, end_phase());
      table.play(red, end_phase());
    }
    return turn_in(table);
  };
  const Sketch apart = two_commanders("0513");
  CHECK(wakes_on_turn(apart, blue, order_of("chat { text: 'Hello' }")) == 20);
  CHECK(wakes_on_turn(apart, ney, letter("blue")) == 20);
  CHECK(wakes_on_turn(apart, blue, letter("ney")) == 3);
  CHECK(wakes_on_turn(apart, blue, march("chief", "0511")) == 3);
  CHECK(wakes_on_turn(apart, red, march("far", "0514")) == 6);
  CHECK(wakes_on_turn(apart, referee, order_of("report { seat: 'ney' text: 'Dust' }")) == 1);
  CHECK(wakes_on_turn(apart, ney, order_of("wait { stop: true }")) == 1);
  const v1::Order roll = order_of("roll { secret: true }");
  CHECK(wakes_on_turn(Sketch(apart).blue("w", "0514", "formation = 'wing'; arrives = 7"), red,
                      roll) == 7);
  CHECK(wakes_on_turn(Sketch(apart).tables("[[conditions.change]]\nturn = 8\nlight = 'night'"), red,
                      roll) == 20);
}

TEST_CASE(
    "others are sent the same bytes whether a seat waits, is woken, or ends its phases by hand") {
  const auto blues_updates = [](const Sketch& sketch, SeatIndex other, bool waits, bool has_news) {
    Table table(sketch);
    Lines updates;
    const auto play = [&](SeatIndex seat, const v1::Order& order) {
      for (const record::Told& told : table.submit(seat, order).told()) {
        v1::Update update = told.update();
        update.clear_order_id();
        if (told.seat() == blue) updates.push_back(update.ShortDebugString());
      }
    };
    if (waits) play(other, order_of("wait {}"));
    while (turn_in(table) < 6) {
      if (has_news && turn_in(table) == 3)
        play(referee, order_of("report { text: 'Dust' seat: '" +
                               table.game().scenario().seat(other).name + "' }"));
      SeatIndex seat = 0;
      while (!table.game().seat_context(seat).is_awaited()) ++seat;
      play(seat, end_phase());
    }
    return updates;
  };
  for (const auto& [sketch, other] :
       {std::pair(long_road(false), red), {long_road(true), red}, {two_commanders("0520"), ney}}) {
    const Lines by_hand = blues_updates(sketch, other, false, false);
    CHECK(by_hand.size() >= 10);
    CHECK(blues_updates(sketch, other, true, false) == by_hand);
    CHECK(blues_updates(sketch, other, true, true) == by_hand);
  }
}

TEST_CASE("a seat that waits is told nothing until it asks, and can give no order of play") {
  Table table(long_road(true));
  table.play(blue, march("a", "0530"));
  table.play(blue, "wait {}");
  const std::uint64_t sequence = table.knows(blue).sequence();
  for (int turn = 1; turn < 4; ++turn) {
    table.play(red, end_phase());
    CHECK_FALSE(table.update(blue));
  }
  CHECK(table.game().snapshot(blue).turn().number() == 1);
  CHECK(table.knows(blue).unit("a")->at().message().hex() == "0501");
  CHECK(contains(table.refusal(blue, move("a", "0502")), "stop waiting first"));
  CHECK(contains(table.refusal(referee, "seat: 'blue' end_phase {}"), "stop waiting first"));

  SUBCASE("it stops") {
    table.play(blue, "wait { stop: true }");
  }
  SUBCASE("it names a turn that has gone by") {
    table.play(blue, "wait { until: 3 }");
  }
  CHECK(table.update(blue).value().sequence() == sequence + 1);
  CHECK(table.knows(blue).turn().number() == 4);
  CHECK(table.knows(blue).unit("a")->at().message().hex() == "0510");
  CHECK(table.game().seat_context(blue).is_awaited());
}

TEST_CASE("a writer who waits cannot tell who had the letter, nor when") {
  const auto blues_updates = [](const std::string& picket, SeatIndex finder) {
    const Sketch sketch = two_commanders("0530", "speed = 6\ncapture_chance = 6")
                              .setting("clock_seconds = 600")
                              .red("picket", picket);
    Game game(sketch.read(), {"secret", false, 1});
    for (const SeatIndex seat : {blue, red, ney}) game.claim(seat, seat == ney, 1);
    Lines updates;
    int orders = 0;
    const auto play = [&](SeatIndex seat, const v1::Order& order, std::int64_t now_ms) {
      const record::Entry entry =
          game.submit(seat, with_id(std::to_string(++orders), order), {now_ms});
      REQUIRE(entry.rejection().message() == "");
      for (const record::Told& told : entry.told()) {
        if (told.seat() == blue) updates.push_back(told.update().ShortDebugString());
      }
    };
    play(blue, letter("ney"), 1);
    play(blue, order_of("wait { until: 12 }"), 1);
    for (const SeatIndex seat : {red, ney}) play(seat, order_of("wait {}"), 1);
    CHECK(game.knowledge(finder).post().letters().size() == 1);
    CHECK(updates.size() == 2);
    play(finder, end_phase(), 1000);
    play(finder, order_of("wait {}"), 2000);
    CHECK(game.knowledge(blue).turn().number() == 12);
    return updates;
  };
  CHECK(blues_updates("0615", red) == blues_updates("1215", ney));
}

}  // namespace
}  // namespace vedette::test
