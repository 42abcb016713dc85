#pragma once

#include <memory>
#include <optional>

#include "server/game/shard.hpp"
#include "server/net/pool.hpp"
#include "server/net/server.hpp"
#include "server/players/dispatcher.hpp"

namespace vedette::host {

/// The whole server: a journal, the routes and the network. It runs until stopped or destroyed.
class GameServer {
 public:
  /// `database` is a SQLite file or a PostgreSQL URL. Throws std::runtime_error if it cannot use
  /// that, or the address.
  GameServer(const std::string& database, Settings settings, const net::ServerOptions& options);
  ~GameServer();

  net::Server& network() { return network_; }

 private:
  std::unique_ptr<storage::Journal> journal_;
  std::optional<net::Pool> pool_;
  Host host_;
  /// Before the network, since its unfinished tasks are destroyed with that.
  std::optional<Dispatcher> dispatcher_;
  net::Server network_;
};

}  // namespace vedette::host
