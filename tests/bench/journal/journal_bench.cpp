// Measures a database's commit rate with no rules or sockets in the way. Three journals, standing
// for three nodes, repeatedly append a recorded skirmish to each of their games.
//
// Usage: journal_bench DATABASE GAMES SECONDS

#include <atomic>
#include <future>
#include <latch>
#include <thread>

#include <fmt/core.h>

#include "clients/load/skirmish.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "server/game/shard.hpp"
#include "server/game/stored_game.hpp"
#include "storage/database.hpp"

namespace vedette::bench {
namespace {

struct Recording {
  storage::NewGame game;
  std::vector<storage::Entry> entries;
};

Recording record_skirmish() {
  load::Skirmish script(1, 1);
  Game game(read_scenario({"skirmish", script.scenario()}, find_bundled_rules), {});
  Recording made{{"", game.setup().SerializeAsString(), game.checkpoint().SerializeAsString(), {}},
                 {}};
  while (made.entries.size() < host::usual_checkpoint_interval) {
    const std::uint32_t turn = game.truth().moment().turn;
    const auto [seat, order] = script.next();
    made.entries.push_back(host::entry_to_store("", 0, game.judge(seat, order)));
    if (game.truth().moment().turn != turn) made.entries.back().summary = host::summary_of(game);
  }
  made.entries.back().checkpoint = game.checkpoint().SerializeAsString();
  return made;
}

class Replay {
 public:
  Replay(const std::string& database, std::size_t games)
      : games_(games), ended_(static_cast<std::ptrdiff_t>(games)) {
    for (auto& node : nodes_) node = storage::open_journal(database);
    for (std::size_t game = 0; game < games_; ++game) {
      storage::NewGame copy = recording_.game;
      copy.id = std::to_string(game);
      std::promise<void> done;
      node_of(game).create(std::move(copy), [&](storage::Outcome) { done.set_value(); });
      done.get_future().wait();
    }
  }

  double orders_per_second(std::chrono::seconds time) {
    for (std::size_t game = 0; game < games_; ++game) append(game, 1);
    std::this_thread::sleep_for(std::chrono::seconds(2));
    const std::uint64_t before = committed_;
    std::this_thread::sleep_for(time);
    const std::uint64_t orders = committed_ - before;
    const bool has_failed = is_stopping_.exchange(true);
    ended_.wait();
    if (has_failed) throw std::runtime_error("an append failed");
    return static_cast<double>(orders) / static_cast<double>(time.count());
  }

 private:
  storage::Journal& node_of(std::size_t game) { return *nodes_.at(game % nodes_.size()); }

  void append(std::size_t game, std::uint64_t position) {
    // Each game starts at a different entry, so that their checkpoints do not all come at once.
    storage::Entry entry = recording_.entries[(game + position) % recording_.entries.size()];
    entry.game_id = std::to_string(game);
    entry.position = position;
    entry.order_id = std::to_string(position);
    node_of(game).append(std::move(entry), [this, game, position](storage::Outcome outcome) {
      ++committed_;
      if (outcome != storage::Outcome::committed) is_stopping_ = true;
      is_stopping_ ? ended_.count_down() : append(game, position + 1);
    });
  }

  Recording recording_ = record_skirmish();
  std::size_t games_;
  std::latch ended_;
  std::atomic<std::uint64_t> committed_ = 0;
  std::atomic<bool> is_stopping_ = false;
  std::array<std::unique_ptr<storage::Journal>, 3> nodes_;
};

}  // namespace
}  // namespace vedette::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  vedette::bench::Replay replay(words.at(1), std::stoul(words.at(2)));
  const double rate = replay.orders_per_second(std::chrono::seconds(std::stoi(words.at(3))));
  fmt::print("{{\"orders_per_second\": {}}}\n", rate);
} catch (const std::exception& error) {
  std::fprintf(stderr, "journal_bench: %s\n", error.what());
  return 1;
}
