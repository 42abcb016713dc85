#include "storage/postgres/lease_tables.hpp"

#include "storage/postgres/reads.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr const char* take_games = R"sql(
  WITH free AS (
    SELECT id, node, n
    FROM unnest($2::text[], $3::bigint[]) WITH ORDINALITY AS wanted (id, insists, n)
      JOIN heads USING (id)
    WHERE insists = 1 OR node = $1::bigint
      OR NOT EXISTS (SELECT FROM nodes WHERE node = heads.node AND expires > now() OFFSET 0)
    FOR UPDATE OF heads)
  UPDATE heads SET node = $1::bigint, epoch = epoch + 1 FROM free WHERE heads.id = free.id
  RETURNING n, epoch,
    CASE WHEN free.node <> $1::bigint THEN pg_notify('vedette_' || free.node, free.id)::text END
)sql";

constexpr const char* find_orphans = R"sql(
  SELECT id, due_ms FROM games JOIN heads USING (game)
  WHERE due_ms <> 0 AND due_ms < (extract(epoch FROM now() + '2s') * 1000)::bigint
    AND NOT EXISTS (SELECT FROM nodes WHERE node = heads.node AND expires > now())
  ORDER BY due_ms LIMIT 10000
)sql";

}  // namespace

std::string listen_for_claims(std::int64_t node) {
  return "LISTEN vedette_keys; LISTEN vedette_" + std::to_string(node);
}

void renew_lease(Connection& database, std::int64_t node) {
  database.run(
      "INSERT INTO nodes VALUES ($1::bigint, now() + $2::bigint * interval '1s') "
      "ON CONFLICT (node) DO UPDATE SET expires = excluded.expires",
      {node, lease_time.count()});
}

void end_lease(Connection& database, std::int64_t node) {
  database.run("DELETE FROM nodes WHERE node = $1::bigint", {node});
}

void delete_lapsed_leases(Connection& database) {
  database.run("DELETE FROM nodes WHERE expires < now()");
}

bool has_live_leases(Connection& database) {
  return database.run("SELECT node FROM nodes WHERE expires > now()").next();
}

std::vector<std::optional<std::uint64_t>> claim_games(Connection& database,
                                                      std::span<const WantedGame* const> games,
                                                      std::int64_t node) {
  Array ids(Array::Of::text);
  Array insists(Array::Of::bigint);
  for (const WantedGame* game : games) {
    ids.add(game->game_id);
    insists.add(game->how == Claim::from_anyone ? 1 : 0);
  }
  Rows taken = database.run(take_games, {node, ids, insists});
  std::vector<std::optional<std::uint64_t>> epochs(games.size());
  while (taken.next()) epochs.at(static_cast<std::size_t>(taken.integer(0) - 1)) = taken.integer(1);
  return epochs;
}

std::optional<std::uint64_t> select_epoch(Connection& database, const std::string& game_id,
                                          std::int64_t node) {
  Rows rows = database.run("SELECT epoch FROM heads WHERE id = $1::text AND node = $2::bigint",
                           {game_id, node});
  if (!rows.next()) return std::nullopt;
  return rows.integer(0);
}

bool is_outdated(Connection& database, const Entry& entry, std::int64_t node) {
  return database
      .run(
          "SELECT epoch FROM heads "
          "WHERE id = $1::text AND (node, epoch) IS DISTINCT FROM ($2::bigint, $3::bigint)",
          {entry.game_id, node, static_cast<std::int64_t>(entry.epoch)})
      .next();
}

Deadlines select_own_deadlines(Connection& database, std::int64_t node) {
  return deadlines_in(
      database.run("SELECT id, due_ms FROM games JOIN heads USING (game) WHERE due_ms <> 0 AND "
                   "node = $1::bigint",
                   {node}));
}

Deadlines select_orphans(Connection& database) {
  return deadlines_in(database.run(find_orphans));
}

}  // namespace vedette::storage::postgres
