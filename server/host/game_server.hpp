#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "server/host/shard.hpp"
#include "server/net/server.hpp"

namespace vedette::host {

/// The whole server: a journal, the routes and the network. It runs until stopped or destroyed.
class GameServer {
 public:
  /// Throws std::runtime_error if it cannot use the database or the address.
  GameServer(const std::filesystem::path& database, const std::string& admin_token,
             const net::ServerOptions& options, std::vector<std::string> webhook_hosts = {},
             FindRules find_rules = find_bundled_rules);
  ~GameServer();

  net::Server& network() { return network_; }

 private:
  std::unique_ptr<storage::Journal> journal_;
  Host host_;
  net::Server network_;
};

}  // namespace vedette::host
