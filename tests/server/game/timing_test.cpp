// Twin games on a clock of the test's own, which differ in how long hidden work takes. A seat must
// get the same frames from both, at the same times.

#include "tests/server/game/hosted.hpp"

namespace vedette::test {
namespace {

using namespace std::chrono_literals;

constexpr Duration delay = 40ms;

Sketch far_apart() {
  return Sketch()
      .setting("seed = 1\nphases = ['movement']")
      .blue("a", "0101", "movement = 200")
      .red("r", "1212")
      .tables("[[objective]]\nat = '1206'\n");
}

/// What the peers were sent, and how long after the start.
using Record = std::vector<std::pair<Duration::rep, std::string>>;

struct Twin : Hosted {
  explicit Twin(Duration its_delay, Duration work) : Hosted(far_apart(), its_delay) {
    join(latecomer, first, blue);
    timeline.run_for(1s);
    work_time = journal.append_time = work;
    start = timeline.now();
  }

  Record record_of(const FakePeer& peer) {
    timeline.run_for(1min);
    Record record;
    for (std::size_t index = 0; index < peer.messages.size(); ++index) {
      if (peer.times[index] < start) continue;
      record.emplace_back((peer.times[index] - start).count(),
                          peer.messages[index].SerializeAsString());
    }
    REQUIRE_FALSE(record.empty());
    return record;
  }

  void pace_about(int moves) {
    for (int count = 0; count < moves; ++count)
      mover.give(move("a", count % 2 == 0 ? "0102" : "0101"));
  }

  /// Calls `poll` every millisecond.
  void poll(int times, const std::function<void()>& poll) {
    for (; times > 0; --times) {
      poll();
      timeline.run_for(1ms);
    }
  }

  Time start;
};

/// `play(delay, is_second)` must give the same in both twins, and would not without the delay.
void check_alike(const std::function<Record(Duration, bool)>& play) {
  CHECK((play(delay, false) == play(delay, true)));
  CHECK((play({}, false) != play({}, true)));
}

TEST_CASE("an order's answer does not show how long it took, alone or in a burst") {
  for (const int moves : {1, 150}) {
    check_alike([&](Duration its_delay, bool is_slow) {
      Twin twin(its_delay, is_slow ? 1ms : 10us);
      twin.pace_about(moves);
      return twin.record_of(twin.mover);
    });
  }
}

TEST_CASE("a waiting player cannot count hidden orders, whatever it polls with") {
  const char* request = nullptr;
  SUBCASE("queries") {
    request = "query { legal_orders {} }";
  }
  SUBCASE("replays") {
    request = "query { replay {} }";
  }
  SUBCASE("a rejected order") {
    request = "order { id: '1' end_phase {} }";
  }
  check_alike([&](Duration its_delay, bool is_busy) {
    Twin twin(its_delay, 300us);
    twin.pace_about(is_busy ? 20 : 0);
    twin.poll(100, [&] { twin.watcher.say(request); });
    return twin.record_of(twin.watcher);
  });
}

TEST_CASE("a second connection cannot find the moment of an order's commit") {
  check_alike([](Duration its_delay, bool is_slow) {
    Twin twin(its_delay, 10us);
    twin.journal.append_time = is_slow ? 30ms : 1ms;
    twin.pace_about(1);
    twin.poll(60, [&] { twin.latecomer.say("query { view {} }"); });
    return twin.record_of(twin.latecomer);
  });
}

TEST_CASE("slow requests of a player's own, before or after an order, do not help to time it") {
  const char* request = nullptr;
  SUBCASE("queries") {
    request = "query { sight {} }";
  }
  SUBCASE("replays") {
    request = "query { replay {} }";
  }
  for (const int before : {0, 3}) {
    check_alike([&](Duration its_delay, bool is_slow) {
      Twin twin(its_delay, 8ms);
      twin.journal.append_time = is_slow ? 20ms : 1ms;
      for (int count = 0; count < before; ++count) twin.mover.say(request);
      twin.pace_about(1);
      for (int count = 0; count < 8; ++count) twin.mover.say(request);
      return twin.record_of(twin.mover);
    });
  }
}

TEST_CASE("a second connection cannot race the order that follows a slow one") {
  check_alike([](Duration its_delay, bool is_slow) {
    Twin twin(its_delay, 10us);
    twin.journal.append_time = is_slow ? 10ms : 1ms;
    twin.pace_about(1);
    twin.mover.give(order_of("chat { text: 'first' }"));
    twin.timeline.run_for(8ms);
    twin.latecomer.give(order_of("id: 'other' chat { text: 'second' }"));
    return twin.record_of(twin.latecomer);
  });
}

TEST_CASE("a player's slow queries neither hold back the order behind them, nor age it") {
  Twin twin(delay, 100ms);
  for (int count = 0; count < 30; ++count) twin.mover.say("query { sight {} }");
  twin.mover.give(end_phase());
  twin.timeline.run_for(2950ms);
  twin.work_time = twin.journal.append_time = 1ms;
  CHECK(Duration(twin.record_of(twin.watcher).front().first) == 3s + delay);
}

TEST_CASE("a link's downloads at once take no longer than one after another") {
  Twin twin(delay, 1ms);
  int answered = 0;
  for (int count = 0; count < 12; ++count)
    twin.begin_download("export", blue, [&](const net::Response&) { ++answered; });
  twin.timeline.run_for(12 * (delay + 2ms));
  CHECK(answered == 12);
}

TEST_CASE("an update to a watcher does not show how long the order took") {
  check_alike([](Duration its_delay, bool is_slow) {
    Twin twin(its_delay, is_slow ? 15ms : 1ms);
    twin.mover.give(end_phase());
    return twin.record_of(twin.watcher);
  });
}

TEST_CASE("an export shows an order that came before it, however long that takes to commit") {
  const auto play = [](Duration commit_time) {
    Twin twin(delay, 10us);
    twin.journal.append_time = commit_time;
    twin.pace_about(1);
    twin.timeline.run_for(5ms);
    const std::string body = twin.download("export", blue);
    return std::pair(twin.timeline.now() - twin.start, contains(body, "unitMoved"));
  };
  CHECK((play(1ms) == play(30ms)));
  CHECK(play(30ms).second);
}

TEST_CASE("the bot's turn takes as long with many hidden orders as with few") {
  check_alike([](Duration its_delay, bool has_many) {
    Sketch sketch = far_apart();
    for (int row = 1; has_many && row <= 12; ++row)
      sketch.red("h" + std::to_string(row), std::to_string(1100 + row));
    Twin twin(its_delay, 1ms);
    twin.join(twin.mover, twin.create(sketch, "bot=red"), 0);
    twin.start = twin.timeline.now() + 1ns;
    twin.mover.give(end_phase());
    twin.poll(40, [&] {
      twin.mover.give(order_of("chat { text: 'well?' }"));
      twin.timeline.run_for(10ms);
    });
    return twin.record_of(twin.mover);
  });
}

TEST_CASE("pipelined orders do not add their delays up") {
  Twin twin(delay, 100us);
  twin.pace_about(100);
  const Record record = twin.record_of(twin.mover);
  REQUIRE(record.size() == 100);
  CHECK(Duration(record.front().first) == delay);
  CHECK(Duration(record.back().first) == delay + 99 * 2500us);
}

TEST_CASE("work that overruns shows only in doublings, and soon not at all") {
  Twin twin(delay, 1ms);
  std::vector<Duration::rep> waits_ms;
  const auto move_taking = [&](Duration time) {
    twin.journal.append_time = time;
    const Time asked = twin.timeline.now();
    twin.ask(twin.mover, move("a", waits_ms.size() % 2 == 0 ? "0102" : "0101"));
    waits_ms.push_back((twin.timeline.now() - asked) / 1ms);
    twin.timeline.run_for(1s);
  };
  for (const Duration time : {50ms, 1ms, 150ms, 70ms, 1ms, 70ms}) move_taking(time);
  twin.timeline.run_for(5min);
  move_taking(1ms);
  CHECK(waits_ms == std::vector<Duration::rep>{80, 40, 160, 80, 80, 80, 40});
}

TEST_CASE("a game can be made with no delay, but only by a creator who may know everything") {
  Twin twin(delay, {});
  twin.join(twin.mover, twin.create(far_apart(), "answer_delay=none"), blue);
  const Time asked = twin.timeline.now();
  CHECK(twin.ask(twin.mover, end_phase()).has_update());
  CHECK(twin.timeline.now() == asked);
  const ServedGame served(far_apart());
  CHECK(contains(bot::fetch(served.address(), {"POST", "/v1/games?referee=none&answer_delay=none",
                                               admin_token, far_apart().toml()})
                     .body,
                 "needs the answer delay"));
}

TEST_CASE("a list of games does not show a commit before its frames leave") {
  const auto waits_after_the_commit = [](Duration held) {
    Hosted hosted(Sketch().setting("phases = ['movement']").blue("a", "0101").red("r", "1010"),
                  held);
    const std::string key = "player-" + std::string(32, 'k');
    hosted.call("POST", "/v1/players", "", R"({"name": "Red", "key": ")" + key + "\"}");
    hosted.call("POST", "/v1/games/" + hosted.first.game_id() + "/join", key,
                R"({"token": ")" + hosted.first.seats(red).token() + "\"}");
    hosted.mover.give(end_phase());
    hosted.mover.give(order_of("chat { text: 'Your move' }"));
    hosted.timeline.run_until(
        [&] { return contains(hosted.host.metrics.text(), "\nvedette_orders_total 2"); });
    const std::string list = hosted.call("GET", "/v1/me/games", key);
    REQUIRE(contains(list, "standing"));
    CHECK(contains(list, "unreadChat") == contains(list, "waitsForMe"));
    return contains(list, "waitsForMe");
  };
  CHECK(waits_after_the_commit({}));
  CHECK_FALSE(waits_after_the_commit(std::chrono::hours(1)));
}

}  // namespace
}  // namespace vedette::test
