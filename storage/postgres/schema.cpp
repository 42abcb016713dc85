#include "storage/postgres/schema.hpp"

#include <array>
#include <utility>

namespace vedette::storage::postgres {
namespace {

/// Migration n produces version n + 1. Never change a released migration.
constexpr std::array migrations{R"sql(
  -- An operator may have made the schema, for a role that cannot.
  IF to_regnamespace('vedette') IS NULL THEN CREATE SCHEMA vedette; END IF;

  CREATE TABLE vedette.version (version bigint NOT NULL);
  INSERT INTO vedette.version VALUES (0);

  -- One for each run of a server. Its lease covers all the games that it holds.
  CREATE TABLE vedette.nodes (
    node    bigint PRIMARY KEY,
    expires timestamptz NOT NULL
  );

  -- What every append changes, kept small and with room to be rewritten in place.
  CREATE TABLE vedette.heads (
    id       text COLLATE "C" PRIMARY KEY,
    game     bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    position bigint NOT NULL,
    node     bigint,
    epoch    bigint NOT NULL DEFAULT 0
  ) WITH (fillfactor = 50);

  -- A checksum is the CRC-32 of the bytes, begun from their position. Tokens' hashes, by holder,
  -- and webhooks, by seat, are in hexadecimal.
  CREATE TABLE vedette.games (
    game                bigint PRIMARY KEY,
    setup               bytea NOT NULL,
    setup_checksum      bigint NOT NULL,
    opening             bytea NOT NULL,
    opening_checksum    bigint NOT NULL,
    checkpoint_position bigint,
    checkpoint          bytea,
    checkpoint_checksum bigint,
    tokens              jsonb NOT NULL,
    webhooks            jsonb NOT NULL,
    due_ms              bigint NOT NULL,
    summary             bytea
  );
  CREATE INDEX deadlines ON vedette.games (due_ms) WHERE due_ms <> 0;

  CREATE TABLE vedette.entries (
    game     bigint NOT NULL,
    position bigint NOT NULL,
    seat     bigint NOT NULL,
    checksum bigint NOT NULL,
    order_id bytea NOT NULL,
    body     bytea NOT NULL,
    PRIMARY KEY (game, position)
  );
  CREATE UNIQUE INDEX order_ids ON vedette.entries (game, seat, order_id);

  -- In steps, so that it sees an entry that was committed while it waited for the head.
  CREATE FUNCTION vedette.delete_game(game_id text, last_position bigint, OUT deleted bigint)
  LANGUAGE plpgsql AS $function$ BEGIN
    DELETE FROM vedette.heads WHERE id = game_id AND position = coalesce(last_position, position)
      RETURNING game INTO deleted;
    DELETE FROM vedette.games WHERE game = deleted;
    DELETE FROM vedette.entries WHERE game = deleted;
  END $function$;
)sql",
                                R"sql(
  -- Every checkpoint but the opening. The latest is in `games` too, for loading in one step.
  CREATE TABLE vedette.checkpoints (
    game     bigint NOT NULL,
    position bigint NOT NULL,
    checksum bigint NOT NULL,
    body     bytea NOT NULL,
    PRIMARY KEY (game, position)
  );
  INSERT INTO vedette.checkpoints
  SELECT game, checkpoint_position, checkpoint_checksum, checkpoint FROM vedette.games
  WHERE num_nulls(checkpoint_position, checkpoint_checksum, checkpoint) = 0;

  CREATE TABLE vedette.pictures (
    game       bigint PRIMARY KEY REFERENCES vedette.games ON DELETE CASCADE,
    media_type text NOT NULL,
    checksum   bigint NOT NULL,
    body       bytea NOT NULL
  );

  CREATE OR REPLACE FUNCTION vedette.delete_game(game_id text, last_position bigint,
                                                 OUT deleted bigint)
  LANGUAGE plpgsql AS $function$ BEGIN
    DELETE FROM vedette.heads WHERE id = game_id AND position = coalesce(last_position, position)
      RETURNING game INTO deleted;
    DELETE FROM vedette.games WHERE game = deleted;
    DELETE FROM vedette.entries WHERE game = deleted;
    DELETE FROM vedette.checkpoints WHERE game = deleted;
  END $function$;
)sql",
                                R"sql(
  -- It held only copies of what is in `games`.
  DROP TABLE vedette.pictures;

  CREATE TABLE vedette.files (
    name     text COLLATE "C" PRIMARY KEY,
    checksum bigint NOT NULL,
    body     bytea NOT NULL
  );

  CREATE TABLE vedette.game_files (
    game bigint NOT NULL REFERENCES vedette.games ON DELETE CASCADE,
    name text COLLATE "C" NOT NULL REFERENCES vedette.files,
    PRIMARY KEY (game, name)
  );
  CREATE INDEX games_by_file ON vedette.game_files (name);

  -- The files are locked first, so that it sees any game that has just taken one up.
  CREATE OR REPLACE FUNCTION vedette.delete_game(game_id text, last_position bigint,
                                                 OUT deleted bigint)
  LANGUAGE plpgsql AS $function$ DECLARE names text[]; BEGIN
    DELETE FROM vedette.heads WHERE id = game_id AND position = coalesce(last_position, position)
      RETURNING game INTO deleted;
    names := ARRAY(
      SELECT name FROM vedette.files
      WHERE name IN (SELECT name FROM vedette.game_files WHERE game = deleted)
      ORDER BY name FOR UPDATE);
    DELETE FROM vedette.games WHERE game = deleted;
    DELETE FROM vedette.entries WHERE game = deleted;
    DELETE FROM vedette.checkpoints WHERE game = deleted;
    DELETE FROM vedette.files WHERE name = ANY (names)
      AND NOT EXISTS (SELECT FROM vedette.game_files WHERE game_files.name = files.name);
  END $function$;
)sql",
                                R"sql(
  CREATE TABLE vedette.players (
    id      text COLLATE "C" PRIMARY KEY,
    version bigint NOT NULL,
    name    bytea NOT NULL,
    body    bytea NOT NULL
  );

  -- The hashes of what finds a player: devices' keys, codes, and a confirmed address.
  CREATE TABLE vedette.player_keys (
    hash   bytea PRIMARY KEY,
    player text COLLATE "C" NOT NULL REFERENCES vedette.players ON DELETE CASCADE
  );
  CREATE INDEX keys_by_player ON vedette.player_keys (player);

  -- Every node closes the connections that were let in by a key that is gone.
  CREATE FUNCTION vedette.announce_revoked_key() RETURNS trigger
  LANGUAGE plpgsql AS $function$ BEGIN
    PERFORM pg_notify('vedette_keys', 'key ' || encode(OLD.hash, 'hex'));
    RETURN NULL;
  END $function$;
  CREATE TRIGGER revoked AFTER DELETE ON vedette.player_keys
    FOR EACH ROW EXECUTE FUNCTION vedette.announce_revoked_key();

  -- A stage is 0 once the game is over, and 2 while it has an open seat.
  CREATE TABLE vedette.seatings (
    game    bigint PRIMARY KEY REFERENCES vedette.games ON DELETE CASCADE,
    stage   bigint NOT NULL,
    creator text COLLATE "C" NOT NULL,
    body    bytea NOT NULL
  );
  CREATE INDEX open_games ON vedette.seatings (game) WHERE stage = 2;

  -- The player may have been deleted, or be another server's.
  CREATE TABLE vedette.game_players (
    game      bigint NOT NULL REFERENCES vedette.games ON DELETE CASCADE,
    player    text COLLATE "C" NOT NULL,
    seen      bigint NOT NULL DEFAULT 0,
    chat_seen bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
  );
  CREATE INDEX games_by_player ON vedette.game_players (player);

  CREATE TABLE vedette.notices (
    key    text COLLATE "C" PRIMARY KEY,
    due_ms bigint NOT NULL,
    body   bytea NOT NULL
  );
  CREATE INDEX notices_by_time ON vedette.notices (due_ms);

  CREATE TABLE vedette.allowances (
    key      bytea PRIMARY KEY,
    used     bigint NOT NULL,
    until_ms bigint NOT NULL
  );
  CREATE INDEX allowances_by_time ON vedette.allowances (until_ms);
)sql"};

/// It is one statement, so that a server that pauses midway holds no lock.
void upgrade_from(std::int64_t version, Connection& database) {
  const std::string next = std::to_string(version + 1);
  database.script(R"sql(
    DO $upgrade$ BEGIN
      SET LOCAL lock_timeout = 0;
      PERFORM pg_advisory_xact_lock(x'56445454'::bigint);
      IF EXISTS (SELECT FROM pg_tables WHERE schemaname = 'vedette' AND tablename = 'version') THEN
        IF (SELECT max(version.version) FROM vedette.version) >= )sql" +
                  next + " THEN RETURN; END IF; END IF;" +
                  migrations.at(static_cast<std::size_t>(version)) +
                  "UPDATE vedette.version SET version = " + next + "; END $upgrade$");
}

}  // namespace

std::int64_t stored_version(Connection& database) {
  Rows tables = database.run(
      "SELECT count(*), count(*) FILTER (WHERE tablename IN ('version', 'heads')) "
      "FROM pg_tables WHERE schemaname = 'vedette'");
  tables.next();
  if (tables.integer(0) == 0) return 0;
  if (tables.integer(1) != 2) {
    throw std::runtime_error("its schema \"vedette\" is another program's; name another database");
  }
  Rows stored = database.run("SELECT max(version) FROM vedette.version");
  stored.next();
  if (std::cmp_greater(stored.integer(0), migrations.size())) {
    throw std::runtime_error("it has schema version " + std::to_string(stored.integer(0)) +
                             ", and this program reads up to " + std::to_string(migrations.size()) +
                             "; upgrade Vedette");
  }
  return stored.integer(0);
}

void prepare_schema(Connection& database) {
  for (auto version = stored_version(database); std::cmp_less(version, migrations.size());
       ++version) {
    upgrade_from(version, database);
  }
}

}  // namespace vedette::storage::postgres
