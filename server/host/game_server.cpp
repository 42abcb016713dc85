#include "server/host/game_server.hpp"

#include "server/host/live_game.hpp"
#include "server/host/routes.hpp"
#include "storage/sqlite_journal.hpp"

namespace vedette::host {
namespace {

/// More than there are cores, so that a few slow requests leave room for the quick ones.
constexpr unsigned pool_threads = 16;

}  // namespace

GameServer::GameServer(const std::filesystem::path& database, Settings settings,
                       const net::ServerOptions& options)
    : journal_(storage::open_sqlite_journal(database)),
      pool_(pool_threads),
      host_(*journal_, std::move(settings),
            [this](std::function<void()> task) { pool_->run(std::move(task)); }),
      network_(options, [&](net::Post post) {
        host_.listens_on = options.host;
        return make_service(host_, std::move(post));
      }) {
  journal_->list_deadlines([this](const storage::Lookup<storage::Deadlines>& stored) {
    for (const auto& [id, due_ms] : stored.found.value_or(storage::Deadlines())) {
      host_.alarms.set(id, due_ms);
    }
  });
  host_.alarms.start([this](const std::string& id) {
    Shard& shard = *host_.shards[net::thread_for(id, host_.shards.size())];
    shard.post([&shard, id] { LiveGame::open(shard, id)->wake(); });
  });
}

GameServer::~GameServer() {
  host_.alarms.stop();
  network_.stop();
  network_.wait();
  // Their threads may still be returning from handing a last reply to the network.
  pool_.reset();
  journal_.reset();
}

}  // namespace vedette::host
