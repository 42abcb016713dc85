#include "server/host/game_server.hpp"

#include "server/host/routes.hpp"
#include "server/host/tokens.hpp"
#include "storage/sqlite_journal.hpp"

namespace vedette::host {

GameServer::GameServer(const std::filesystem::path& database, const std::string& admin_token,
                       const net::ServerOptions& options)
    : journal_(storage::open_sqlite_journal(database)),
      host_{*journal_, hash_of_token(admin_token)},
      network_(options, [this](net::Post post) { return make_service(host_, std::move(post)); }) {}

GameServer::~GameServer() {
  network_.stop();
  network_.wait();
  // The journal's thread may still be returning from handing its last reply to the network.
  journal_.reset();
}

}  // namespace vedette::host
