#include "server/host/game_server.hpp"

#include "server/host/live_game.hpp"
#include "server/host/routes.hpp"
#include "server/host/tokens.hpp"
#include "storage/sqlite_journal.hpp"

namespace vedette::host {

GameServer::GameServer(const std::filesystem::path& database, const std::string& admin_token,
                       const net::ServerOptions& options, std::vector<std::string> webhook_hosts,
                       FindRules find_rules)
    : journal_(storage::open_sqlite_journal(database)),
      host_(*journal_, hash_of_token(admin_token), std::move(webhook_hosts), std::move(find_rules)),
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
  // The journal's thread may still be returning from handing its last reply to the network.
  journal_.reset();
}

}  // namespace vedette::host
