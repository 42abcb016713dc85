#include "storage/postgres/open.hpp"
#include "storage/postgres/players.hpp"
#include "storage/postgres/readers.hpp"
#include "storage/postgres/reads.hpp"
#include "storage/postgres/writer.hpp"
#include "storage/postgres/writes.hpp"

namespace vedette::storage::postgres {
namespace {

class PostgresJournal final : public Journal, public Leases {
 public:
  PostgresJournal(const std::string& url, Log log)
      : renewer_(url, log), writer_(url, renewer_), readers_(url, renewer_) {}

  Leases* leases() override { return this; }

  void create(NewGame game, Reply<Outcome> reply) override {
    auto insert = [node = renewer_.node(), game = std::move(game)](Connection& database) {
      return insert_game(database, game, {}, node);
    };
    writer_.write(std::move(insert), std::move(reply));
  }

  void append(Entry entry, Reply<Outcome> reply) override {
    append_all({{std::move(entry), std::move(reply)}});
  }

  void append_all(std::vector<Append> appends) override { writer_.append_all(std::move(appends)); }

  void check_health(Reply<Outcome> reply) override {
    reply(renewer_.is_ready() ? Outcome::committed : Outcome::refused);
  }

  void load(std::string game_id, From from, Reply<Lookup<StoredGame>> reply) override {
    readers_.read(std::move(reply), select_game, std::move(game_id), from, true);
  }

  void read_entries(std::string game_id, std::uint64_t after, std::uint64_t last,
                    Reply<Lookup<Bodies>> reply) override {
    readers_.read(std::move(reply), select_entries, std::move(game_id), after, last);
  }

  void find_checkpoint(std::string game_id, std::uint64_t position,
                       Reply<Lookup<Checkpoint>> reply) override {
    readers_.read(std::move(reply), select_checkpoint, std::move(game_id), position);
  }

  void find_file(std::string game_id, std::string name, Reply<Lookup<std::string>> reply) override {
    readers_.read(std::move(reply), select_file, std::move(game_id), std::move(name));
  }

  void keep_files(std::string game_id, Files files, Reply<Outcome> reply) override {
    auto insert = [game_id = std::move(game_id), files = std::move(files)](Connection& database) {
      return insert_files(database, game_id, files);
    };
    writer_.write(std::move(insert), std::move(reply));
  }

  void find_holder(std::string game_id, std::string token_hash,
                   Reply<Lookup<std::uint32_t>> reply) override {
    readers_.read(std::move(reply), select_holder, std::move(game_id), std::move(token_hash));
  }

  void find_order(std::string game_id, std::uint32_t seat, std::string order_id,
                  Reply<Lookup<std::string>> reply) override {
    readers_.read(std::move(reply), select_order, std::move(game_id), seat, std::move(order_id));
  }

  void list_deadlines(Reply<Lookup<Deadlines>> reply) override {
    readers_.read(std::move(reply), select_deadlines);
  }

  void count_games(Reply<Lookup<std::uint64_t>> reply) override {
    readers_.read(std::move(reply), select_game_count);
  }

  void list_games(std::string before, std::size_t count, Reply<Lookup<Summaries>> reply) override {
    readers_.read(std::move(reply), select_summaries, std::move(before), count);
  }

  void read_players(PlayerWork read, Reply<Lookup<bool>> reply) override {
    readers_.read(std::move(reply), on_player_tables(std::move(read)));
  }

  void write_players(PlayerWork write, Reply<Outcome> reply) override {
    writer_.write(on_player_tables(std::move(write)), std::move(reply));
  }

  void claim(std::string game_id, Claim how, Reply<Lookup<std::uint64_t>> reply) override {
    writer_.claim({std::move(game_id), how}, std::move(reply));
  }

  void find_epoch(std::string game_id, Reply<Lookup<std::uint64_t>> reply) override {
    readers_.read(std::move(reply), select_epoch, std::move(game_id), renewer_.node());
  }

  void watch(LeaseWatcher watcher) override { renewer_.watch(std::move(watcher)); }

 private:
  LeaseRenewer renewer_;
  Writer writer_;
  Readers readers_;
};

}  // namespace

std::unique_ptr<Journal> open_journal(const std::string& url, Log log) {
  return std::make_unique<PostgresJournal>(url, log);
}

}  // namespace vedette::storage::postgres
