#pragma once

#include "tests/support/eventually.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/served_game.hpp"
#include "tests/support/webhook_receiver.hpp"

namespace vedette::test {

inline Sketch small_war() {
  return Sketch().setting("phases = ['movement']\nturns = 100").blue("a", "0101").red("r", "1010");
}

/// Two servers on one PostgreSQL database, and a game created on the first.
struct Nodes {
  /// Retries until it connects, as a client does.
  Connection rejoin(const ServerProcess& node, SeatIndex seat) const {
    for (int tries = 0;; ++tries) {
      try {
        return {node.address(), game, seat};
      } catch (const std::runtime_error&) {
        if (tries == 600) throw;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  }

  std::int64_t entries() const { return number_from_sql(database, "SELECT count(*) FROM entries"); }

  std::string database = new_postgres_database();
  WebhookReceiver box;
  ServerProcess first{database, admin_token, {"--webhook-host", box.authority()}};
  ServerProcess second{database, admin_token, {"--webhook-host", box.authority()}};
  v1::CreatedGame game = create_game(first.address(), small_war().toml());
};

/// Checks that the client's next and last message tells it to reconnect, for this reason.
inline void check_is_sent_away(Connection& client, std::string_view reason) {
  const v1::ServerMessage last = client.receive();
  CAPTURE(last.DebugString());
  CHECK(last.error().code() == v1::ERROR_CODE_UNAVAILABLE);
  CHECK(contains(last.error().message(), reason));
  const std::size_t heard = client.frames().size();
  CHECK(client.await_close() == 1013);
  CHECK(client.frames().size() == heard);
}

}  // namespace vedette::test
