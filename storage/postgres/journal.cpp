#include <array>
#include <deque>

#include "storage/postgres/open.hpp"
#include "storage/postgres/reads.hpp"
#include "storage/postgres/writer.hpp"
#include "storage/postgres/writes.hpp"

namespace vedette::storage::postgres {
namespace {

/// Two threads, so that reading a long game holds up neither a commit nor every hello.
class Readers {
 public:
  explicit Readers(const std::string& url) {
    for (std::jthread& thread : threads_) {
      thread = std::jthread([this, url](const std::stop_token& stop) { run(url, stop); });
    }
  }

  void add(std::function<void(Connection&)> read) {
    {
      const std::lock_guard lock(mutex_);
      waiting_.push_back(std::move(read));
    }
    work_arrived_.notify_one();
  }

 private:
  void run(const std::string& url, const std::stop_token& stop) {
    Connection database(url, servers_patience);
    for (;;) {
      std::unique_lock lock(mutex_);
      if (!work_arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
      const auto read = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      read(database);
    }
  }

  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::deque<std::function<void(Connection&)>> waiting_;
  std::array<std::jthread, 2> threads_;
};

class PostgresJournal final : public Journal, public Leases {
 public:
  explicit PostgresJournal(const std::string& url)
      : keeper_(url), writer_(url, keeper_), readers_(url) {}

  Leases* leases() override { return this; }

  void create(NewGame game, Reply<Outcome> reply) override {
    auto insert = [node = keeper_.node(), game = std::move(game)](Connection& database) {
      return insert_game(database, game, {}, node);
    };
    writer_.write(std::move(insert), std::move(reply));
  }

  void append(Entry entry, Reply<Outcome> reply) override {
    append_all({{std::move(entry), std::move(reply)}});
  }

  void append_all(std::vector<Append> appends) override { writer_.append_all(std::move(appends)); }

  void check_health(Reply<Outcome> reply) override {
    if (keeper_.is_sound()) {
      reply(Outcome::committed);
      return;
    }
    const auto renew = [node = keeper_.node()](Connection& database) {
      renew_lease(database, node);
      return true;
    };
    writer_.write(renew, std::move(reply));
  }

  void load(std::string game_id, From from, Reply<Lookup<StoredGame>> reply) override {
    read(std::move(reply), select_game, std::move(game_id), from);
  }

  void find_holder(std::string game_id, std::string token_hash,
                   Reply<Lookup<std::uint32_t>> reply) override {
    read(std::move(reply), select_holder, std::move(game_id), std::move(token_hash));
  }

  void find_order(std::string game_id, std::uint32_t seat, std::string order_id,
                  Reply<Lookup<std::string>> reply) override {
    read(std::move(reply), select_order, std::move(game_id), seat, std::move(order_id));
  }

  void list_deadlines(Reply<Lookup<Deadlines>> reply) override {
    read(std::move(reply), select_deadlines);
  }

  void count_games(Reply<Lookup<std::uint64_t>> reply) override {
    read(std::move(reply), select_game_count);
  }

  void list_games(std::string before, std::size_t count, Reply<Lookup<Summaries>> reply) override {
    read(std::move(reply), select_summaries, std::move(before), count);
  }

  void claim(std::string game_id, Claim how, Reply<Lookup<std::uint64_t>> reply) override {
    writer_.claim({std::move(game_id), how}, std::move(reply));
  }

  void find_epoch(std::string game_id, Reply<Lookup<std::uint64_t>> reply) override {
    read(std::move(reply), select_epoch, std::move(game_id), keeper_.node());
  }

  void watch(LeaseWatcher watcher) override { keeper_.watch(std::move(watcher)); }

 private:
  template <class Value, class Select, class... Arguments>
  void read(Reply<Lookup<Value>> reply, Select select, Arguments... arguments) {
    readers_.add([&keeper = keeper_, reply = std::move(reply), select,
                  ... arguments = std::move(arguments)](Connection& database) {
      Lookup<Value> result{std::nullopt, true};
      try {
        result = {select(database, arguments...)};
      } catch (const Damage& damage) {
        result.damage = damage.what();
      } catch (const std::exception& error) {
        keeper.note_failure("read_failed", error);
      }
      reply(std::move(result));
    });
  }

  Keeper keeper_;
  Writer writer_;
  Readers readers_;
};

}  // namespace

std::unique_ptr<Journal> open_journal(const std::string& url) {
  return std::make_unique<PostgresJournal>(url);
}

}  // namespace vedette::storage::postgres
