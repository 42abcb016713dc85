#pragma once

#include "server/game/alarms.hpp"
#include "storage/database.hpp"
#include "storage/player_tables.hpp"
#include "tests/support/person.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/webhook_receiver.hpp"

namespace vedette::test {

struct OnSqlite {};
struct OnPostgres {};

/// A site on which anyone may start games, with two players. On PostgreSQL it has two nodes, and
/// each player uses its own.
struct Club {
  explicit Club(OnSqlite /*kind*/ = {}, const Lines& more = {})
      : database(folder / "games.db"), flags(with_usual(more)) {}
  explicit Club(OnPostgres /*kind*/, const Lines& more = {})
      : database(new_postgres_database()),
        flags(with_usual(more)),
        second(std::in_place, database, admin_token, flags) {}

  const net::Endpoint& address() const { return first->address(); }
  const net::Endpoint& other_address() const { return (second ? second : first)->address(); }
  bot::HttpResponse as_admin(const std::string& method, const std::string& target,
                             const std::string& json = "") const {
    return ask(address(), method, target, admin_token, json);
  }

  /// Kills every server, and starts one.
  void restart() {
    second.reset();
    first.emplace(database, admin_token, flags);
    marshal.server = general.server = address();
  }

  /// Returns once no notice is due or in hand, though some may wait for minutes.
  void settle() const {
    REQUIRE(eventually([&] {
      std::vector<storage::Notice> next;
      storage::open_games(database, storage::Use::reading)->use_players([&](auto& tables) {
        next = tables.list_notices(1);
      });
      return next.empty() || next.front().due_ms > host::wall_clock_ms() + 20'000;
    }));
  }

  Lines with_usual(Lines more) const {
    more.insert(more.end(), {"--webhook-host", box.authority()});
    if (std::ranges::count(more, "--who-may-start") == 0)
      more.insert(more.end(), {"--who-may-start", "anyone"});
    return more;
  }

  ScratchFolder folder;
  WebhookReceiver box;
  std::string database;
  Lines flags;
  std::optional<ServerProcess> first{std::in_place, database, admin_token, flags};
  std::optional<ServerProcess> second;
  Person marshal{address(), "Marshal"};
  Person general{other_address(), "General"};
};

}  // namespace vedette::test

TYPE_TO_STRING_AS("SQLite", vedette::test::OnSqlite);
TYPE_TO_STRING_AS("PostgreSQL", vedette::test::OnPostgres);
