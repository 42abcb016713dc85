// The host without sockets, over a journal where the test decides each append's outcome.

#include <condition_variable>
#include <deque>
#include <mutex>

#include "server/http/router.hpp"
#include "storage/sqlite/journal.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

using storage::Lookup;
using storage::Outcome;
using storage::Reply;

/// Holds each append until the test says what becomes of it.
struct GatedJournal final : storage::Journal {
  void create(storage::NewGame game, Reply<Outcome> reply) override {
    real->create(std::move(game), std::move(reply));
  }
  void append(storage::Entry entry, Reply<Outcome> reply) override {
    held.emplace(std::move(entry), std::move(reply));
  }
  void check_health(Reply<Outcome> reply) override { real->check_health(std::move(reply)); }
  void count_games(Reply<Lookup<std::uint64_t>> reply) override {
    real->count_games(std::move(reply));
  }
  void load(std::string game, storage::From from,
            Reply<Lookup<storage::StoredGame>> reply) override {
    real->load(std::move(game), from,
               [damaged = damaged, reply = std::move(reply)](Lookup<storage::StoredGame> stored) {
                 if (damaged) stored.found->checkpoint = "\xff";
                 reply(std::move(stored));
               });
  }
  void find_holder(std::string game, std::string hash,
                   Reply<Lookup<std::uint32_t>> reply) override {
    real->find_holder(std::move(game), std::move(hash), std::move(reply));
  }
  void find_order(std::string game, std::uint32_t seat, std::string id,
                  Reply<Lookup<std::string>> reply) override {
    real->find_order(std::move(game), seat, std::move(id), std::move(reply));
  }
  void list_deadlines(Reply<Lookup<storage::Deadlines>> reply) override {
    real->list_deadlines(std::move(reply));
  }
  void list_games(std::string before, std::size_t count,
                  Reply<Lookup<storage::Summaries>> reply) override {
    real->list_games(std::move(before), count, std::move(reply));
  }

  void settle(bool kept, Outcome reported) {
    auto [entry, reply] = *std::exchange(held, std::nullopt);
    if (kept) {
      real->append(entry, [then = reply, reported](Outcome) { then(reported); });
    } else {
      reply(reported);
    }
  }

  ScratchFolder folder;
  std::unique_ptr<Journal> real = storage::open_sqlite_journal(folder / "games.db");
  std::optional<std::pair<storage::Entry, Reply<Outcome>>> held;
  bool damaged = false;
};

struct FakePeer final : net::Peer {
  void send(std::string frame) override { REQUIRE(messages.emplace_back().ParseFromString(frame)); }
  void close(net::CloseCode /*code*/) override { closed = true; }
  void note_wrong_token() override {}

  void say(const v1::ClientMessage& message) {
    busy = true;
    session->receive(message.SerializeAsString(), false, [this] { busy = false; });
  }

  std::vector<v1::ServerMessage> messages;
  bool closed = false;
  bool busy = false;
  std::unique_ptr<net::Session> session;
};

class Hosted {
 public:
  Hosted() {
    game_ = create("");
    join(mover, blue);
    join(watcher, red);
  }
  Hosted(const Hosted&) = delete;
  ~Hosted() { journal.real.reset(); }

  void ask_for_a_game(const std::string& query, v1::CreatedGame& created) {
    net::Request& request = requests_.emplace_back();
    request.method = "POST";
    request.path = "/v1/games";
    request.query = query;
    request.body = Sketch().blue("a", "0505").red("r", "0507").toml();
    service_->answer(request,
                     [&](const net::Response& response) { parse_json(response.body, created); });
  }

  v1::CreatedGame create(const std::string& query) {
    v1::CreatedGame created;
    ask_for_a_game(query, created);
    run_until([&] { return !created.game_id().empty(); });
    return created;
  }

  /// Runs the next of the journal's replies, waiting for it if need be.
  void run_one() {
    std::unique_lock lock(mutex_);
    REQUIRE(posted_.wait_for(lock, std::chrono::seconds(30), [&] { return !tasks_.empty(); }));
    const auto task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }

  template <class Condition>
  void run_until(Condition condition) {
    while (!condition()) run_one();
  }

  void hello(FakePeer& peer, SeatIndex seat) { hello(peer, game_, seat); }

  void hello(FakePeer& peer, const v1::CreatedGame& game, SeatIndex seat) {
    peer.session = service_->open({game.game_id(), "", false, ""}, peer);
    v1::ClientMessage message;
    message.mutable_hello()->set_token(game.seats(static_cast<int>(seat)).token());
    peer.say(message);
  }

  void join(FakePeer& peer, SeatIndex seat) {
    hello(peer, seat);
    run_until([&] { return !peer.busy; });
  }

  /// Sends a move that red would see, and runs until it is answered or waits for its commit.
  void advance() {
    v1::ClientMessage message;
    *message.mutable_order() = with_id("1", move("a", "0506"));
    mover.say(message);
    run_until([&] { return !mover.busy || journal.held; });
  }

  void settle(bool kept, Outcome reported) {
    journal.settle(kept, reported);
    run_until([&] { return !mover.busy; });
  }

  GatedJournal journal;
  /// While this is set, the pool's tasks are queued here instead of run.
  std::optional<std::vector<std::function<void()>>> put_off;
  host::Host host{journal, {}, [this](const std::function<void()>& task) {
                    put_off ? put_off->push_back(task) : task();
                  }};

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> tasks_;
  std::deque<net::Request> requests_;
  v1::CreatedGame game_;
  std::unique_ptr<net::Service> service_ =
      host::make_service(host, [this](std::function<void()> task) {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
        posted_.notify_one();
      });

 public:
  FakePeer mover;
  FakePeer watcher;
  FakePeer latecomer;
};

TEST_CASE_FIXTURE(Hosted, "nothing is sent to anyone before the commit, not even a snapshot") {
  advance();
  hello(latecomer, red);
  run_one();
  CHECK(latecomer.messages.empty());
  CHECK(mover.messages.size() == 1);
  CHECK(watcher.messages.size() == 1);
  settle(true, Outcome::committed);
  run_until([&] { return !latecomer.busy; });
  CHECK(mover.messages.back().update().order_id() == "1");
  CHECK(sightings_in(watcher.messages.back().update()) == Lines{"found 1 at 0506 [A]"});
  CHECK(latecomer.messages.size() == 1);
  CHECK(latecomer.messages.back().snapshot().sequence() == 1);
}

TEST_CASE_FIXTURE(Hosted, "a refused commit takes the game back, and the order can be sent again") {
  advance();
  hello(latecomer, red);
  run_one();
  settle(false, Outcome::refused);
  run_until([&] { return !latecomer.busy; });
  CHECK(mover.messages.back().rejection().code() == v1::REJECTION_CODE_UNAVAILABLE);
  CHECK(watcher.messages.size() == 1);
  CHECK(latecomer.messages.back().snapshot().contacts().empty());

  advance();
  settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().sequence() == 1);
  CHECK(watcher.messages.back().update().sequence() == 1);
}

TEST_CASE_FIXTURE(Hosted,
                  "a commit of unknown outcome is settled by the journal, and applies once") {
  bool kept = false;
  SUBCASE("it was kept") {
    kept = true;
  }
  SUBCASE("it was not") {
    kept = false;
  }
  advance();
  settle(kept, Outcome::unknown);
  CHECK(mover.messages.back().error().code() == v1::ERROR_CODE_UNAVAILABLE);
  CHECK(watcher.closed);

  join(mover, blue);
  CHECK(mover.messages.back().snapshot().sequence() == (kept ? 1 : 0));
  advance();
  CHECK(journal.held.has_value() != kept);
  if (journal.held) settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().sequence() == 1);
}

TEST_CASE_FIXTURE(Hosted, "a game goes on while costly work for another is not finished") {
  v1::CreatedGame other = create("bot=blue");
  SUBCASE("reading a scenario") {
    put_off.emplace();
    ask_for_a_game("", other);
  }
  SUBCASE("loading it") {
    put_off.emplace();
    hello(latecomer, other, 0);
  }
  SUBCASE("a bot's thinking") {
    hello(latecomer, other, 0);
    run_until([&] { return !latecomer.busy; });
    put_off.emplace();
  }
  SUBCASE("a query") {
    hello(latecomer, create(""), red);
    run_until([&] { return !latecomer.busy; });
    put_off.emplace();
    v1::ClientMessage message;
    message.mutable_query()->mutable_sight();
    latecomer.say(message);
  }
  run_until([&] { return !put_off->empty() || journal.held; });
  REQUIRE(put_off->size() == 1);
  advance();
  settle(true, Outcome::committed);
  CHECK(mover.messages.back().update().order_id() == "1");
}

TEST_CASE_FIXTURE(Hosted,
                  "a game leaves memory with its last connection; a damaged one is refused") {
  mover.session.reset();
  CHECK(host.metrics.open_games == 1);
  watcher.session.reset();
  CHECK(host.metrics.open_games == 0);
  journal.damaged = true;
  join(latecomer, blue);
  CHECK(latecomer.messages.back().error().code() == v1::ERROR_CODE_UNAVAILABLE);
  CHECK(latecomer.closed);
}

}  // namespace
}  // namespace vedette::test
