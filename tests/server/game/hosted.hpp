#pragma once

// The host without sockets or threads, on a clock that moves only as the test says.

#include <deque>
#include <map>

#include "server/http/router.hpp"
#include "tests/support/forwarding_journal.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {

using host::Duration;
using host::Time;

/// Tasks, by the time at which each is run.
class Timeline {
 public:
  Time now() const { return now_; }
  void add(Duration wait, std::function<void()> task) {
    tasks_.emplace(now_ + wait, std::move(task));
  }
  net::EventLoop event_loop();

  /// Throws if nothing is left to run first.
  void run_until(const std::function<bool()>& condition);
  void run_for(Duration time);

 private:
  Time now_{std::chrono::hours(1)};
  std::multimap<Time, std::function<void()>> tasks_;
};

/// The test decides how long each append takes, and what becomes of it.
struct GatedJournal final : ForwardingJournal {
  GatedJournal(const std::filesystem::path& database, Timeline& its_timeline)
      : ForwardingJournal(database), timeline(its_timeline) {}

  void append(storage::Entry entry, Settled reply) override;
  void load(std::string game, storage::From from, Found<storage::StoredGame> reply) override;
  /// Ends the append that is held.
  void settle(bool kept, storage::Outcome reported);

  Timeline& timeline;
  /// For each entry.
  Duration append_time{};
  bool holds_appends = false;
  std::optional<std::pair<storage::Entry, Settled>> held;
  bool is_full = false;
  bool is_damaged = false;

 protected:
  void put_off(std::function<void()> call) override { timeline.add({}, std::move(call)); }
};

struct FakePeer final : net::Peer {
  explicit FakePeer(Timeline& its_timeline) : timeline(its_timeline) {}

  void send(std::string frame) override;
  void close(net::CloseCode /*code*/) override { closed = true; }
  void note_wrong_token() override {}

  /// A ClientMessage in the text format. As on a socket, it waits until the session reads on.
  void say(const std::string& text);
  void give(const v1::Order& order);
  void read_on();

  Timeline& timeline;
  std::vector<v1::ServerMessage> messages;
  /// When each of those came.
  std::vector<Time> times;
  bool closed = false;
  bool busy = false;
  int orders = 0;
  std::deque<std::string> unread;
  std::unique_ptr<net::Session> session;
};

class Hosted {
 public:
  /// Its first game has `mover` in blue's seat, and `watcher` in red's.
  explicit Hosted(const Sketch& sketch = Sketch().blue("a", "0505").red("r", "0507"),
                  Duration delay = {});

  void ask_for_a_game(const Sketch& sketch, const std::string& query, v1::CreatedGame& created);
  v1::CreatedGame create(const Sketch& sketch, const std::string& query = "");
  /// `fields` are further fields of the hello, in the text format.
  void hello(FakePeer& peer, const v1::CreatedGame& game, int seat, const std::string& fields = "");
  /// Runs until the hello is answered.
  void join(FakePeer& peer, const v1::CreatedGame& game, int seat, const std::string& fields = "");
  /// Gives the order, and runs until it is answered.
  v1::ServerMessage ask(FakePeer& peer, const v1::Order& order);
  /// Runs until the request is answered, and returns the body.
  std::string call(const std::string& method, const std::string& path, const std::string& token,
                   const std::string& body = "");
  void begin_download(const std::string& route, int seat, std::function<void(net::Response)> reply);
  /// The whole body.
  std::string download(const std::string& route, int seat);

  Timeline timeline;
  ScratchFolder folder;
  GatedJournal journal{folder / "games.db", timeline};
  /// How long each of the pool's tasks takes.
  Duration work_time{};
  host::Host host{journal, {}, [this](std::function<void()> task) {
                    timeline.add(work_time, std::move(task));
                  }};

 private:
  std::deque<net::Request> requests_;
  std::unique_ptr<net::Service> service_ = host::make_service(host, timeline.event_loop());

 public:
  v1::CreatedGame first;
  FakePeer mover{timeline};
  FakePeer watcher{timeline};
  FakePeer latecomer{timeline};
};

}  // namespace vedette::test
