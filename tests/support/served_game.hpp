#pragma once

#include <optional>

#include "tests/support/checks.hpp"
#include "tests/support/connection.hpp"
#include "tests/support/program.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/shorthand.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

/// A new game, on a server and a database of its own.
struct ServedGame {
  explicit ServedGame(const std::string& scenario, Lines serve_flags = {})
      : flags(std::move(serve_flags)),
        server(std::in_place, database(), admin_token, flags),
        game(create_game(address(), scenario)) {}
  explicit ServedGame(const Sketch& sketch) : ServedGame(sketch.toml()) {}

  std::filesystem::path database() const { return folder / "games.db"; }
  const net::Endpoint& address() const { return server->address(); }

  Connection join(SeatIndex seat, Encoding encoding = Encoding::binary) const {
    return {address(), game, seat, encoding};
  }

  const std::string& token(SeatIndex seat) const {
    return game.seats(static_cast<int>(seat)).token();
  }

  /// Kills the server with SIGKILL, if it is still running, and starts it again.
  void restart() { server.emplace(database(), admin_token, flags); }

  ScratchFolder folder;
  Lines flags;
  std::optional<ServerProcess> server;
  v1::CreatedGame game;
};

}  // namespace vedette::test
