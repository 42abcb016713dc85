#include "storage/sqlite/schema.hpp"

#include <vector>

namespace vedette::storage {
namespace {

/// "VDTT", for `PRAGMA application_id`.
constexpr std::int64_t application_id = 0x56445454;

constexpr const char* first_schema = R"sql(
  -- A checksum is the CRC-32 of the row's bytes, begun from its position.
  CREATE TABLE games (
    game     INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    setup    BLOB NOT NULL,
    checksum INTEGER
  ) STRICT;

  CREATE TABLE tokens (
    game   INTEGER NOT NULL REFERENCES games,
    holder INTEGER NOT NULL,
    hash   BLOB NOT NULL,
    PRIMARY KEY (game, holder)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE webhooks (
    game INTEGER NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    url  BLOB NOT NULL,
    PRIMARY KEY (game, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games,
    due_ms INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE summaries (
    game INTEGER PRIMARY KEY REFERENCES games,
    body BLOB NOT NULL
  ) STRICT;

  CREATE TABLE checkpoints (
    game     INTEGER NOT NULL REFERENCES games,
    position INTEGER NOT NULL,
    body     BLOB NOT NULL,
    checksum INTEGER,
    UNIQUE (game, position)
  ) STRICT;

  -- Entries are chained, and not indexed by game: see entries.hpp.
  CREATE TABLE entries (
    entry    INTEGER PRIMARY KEY,
    previous INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    order_id BLOB NOT NULL,
    checksum INTEGER,
    body     BLOB NOT NULL
  ) STRICT;

  CREATE TABLE heads (
    game          INTEGER PRIMARY KEY REFERENCES games,
    position      INTEGER NOT NULL,
    entry         INTEGER NOT NULL,
    indexed_up_to INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE order_ids (
    game     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    order_id BLOB NOT NULL,
    entry    INTEGER NOT NULL,
    PRIMARY KEY (game, seat, order_id)
  ) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* waypoints_and_pictures = R"sql(
  -- Where the chain can be joined: the last entry of each block.
  CREATE TABLE waypoints (
    game     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    entry    INTEGER NOT NULL,
    PRIMARY KEY (game, position)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO waypoints SELECT game, position, entry FROM entries WHERE position % 64 = 0;

  CREATE TABLE pictures (
    game       INTEGER PRIMARY KEY REFERENCES games,
    media_type TEXT NOT NULL,
    checksum   INTEGER,
    body       BLOB NOT NULL
  ) STRICT;
)sql";

constexpr const char* shared_files = R"sql(
  -- It held only copies of what is in `games`.
  DROP TABLE pictures;

  CREATE TABLE files (
    name     TEXT NOT NULL PRIMARY KEY,
    checksum INTEGER,
    body     BLOB NOT NULL
  ) STRICT;

  CREATE TABLE game_files (
    game INTEGER NOT NULL REFERENCES games,
    name TEXT NOT NULL,
    PRIMARY KEY (game, name)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX games_by_file ON game_files (name);
)sql";

constexpr const char* players_and_notices = R"sql(
  CREATE TABLE players (
    id      TEXT NOT NULL PRIMARY KEY,
    version INTEGER NOT NULL,
    name    TEXT NOT NULL,
    body    BLOB NOT NULL
  ) STRICT;

  -- The hashes of what finds a player: devices' keys, codes, and a confirmed address.
  CREATE TABLE player_keys (
    hash   BLOB NOT NULL PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX keys_by_player ON player_keys (player);

  -- A stage is 0 once the game is over, and 2 while it has an open seat.
  CREATE TABLE seatings (
    game    INTEGER PRIMARY KEY REFERENCES games,
    stage   INTEGER NOT NULL,
    creator TEXT NOT NULL,
    body    BLOB NOT NULL
  ) STRICT;
  CREATE INDEX open_games ON seatings (game) WHERE stage = 2;

  -- The player may have been deleted, or be another server's.
  CREATE TABLE game_players (
    game      INTEGER NOT NULL REFERENCES games,
    player    TEXT NOT NULL,
    seen      INTEGER NOT NULL DEFAULT 0,
    chat_seen INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX games_by_player ON game_players (player);

  CREATE TABLE notices (
    key    TEXT NOT NULL PRIMARY KEY,
    due_ms INTEGER NOT NULL,
    body   BLOB NOT NULL
  ) STRICT;
  CREATE INDEX notices_by_time ON notices (due_ms);

  CREATE TABLE allowances (
    key      BLOB NOT NULL PRIMARY KEY,
    used     INTEGER NOT NULL,
    until_ms INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX allowances_by_time ON allowances (until_ms);
)sql";

/// SQLite reports a refusal only by naming the mode that it keeps.
void enter_wal_mode(Database& database) {
  Rows mode = database.query("PRAGMA journal_mode = WAL");
  if (mode.next() && mode.bytes(0) == "wal") return;
  throw std::runtime_error(
      "its file system cannot keep SQLite's write-ahead log; put it on a local disk");
}

/// Each step is atomic, so an interrupted upgrade can be run again.
void upgrade(Database& database, const char* script, std::int64_t version) try {
  database.script(std::string("BEGIN IMMEDIATE;") + script +
                  "PRAGMA application_id = " + std::to_string(application_id) +
                  "; PRAGMA user_version = " + std::to_string(version) + "; COMMIT");
} catch (const SqliteError& error) {
  if (!error.is_damage()) throw;
  throw std::runtime_error(
      "it is damaged, so it cannot be upgraded; export its sound games with the version of Vedette "
      "that made it, and restore them into a new file");
}

}  // namespace

Migrations released_migrations() {
  // Never change a released migration.
  static const std::vector<const char*> scripts{waypoints_and_pictures, shared_files,
                                                players_and_notices};
  return scripts;
}

std::int64_t schema_version(Migrations migrations) {
  return first_schema_version + std::ssize(migrations);
}

std::int64_t stored_version(Database& database, Migrations migrations) {
  const std::int64_t version = database.scalar("PRAGMA user_version");
  if (version == 0 && database.scalar("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (database.scalar("PRAGMA application_id") != application_id) {
    throw std::runtime_error("it is another program's database; name a new file, or Vedette's");
  }
  const std::string has = "it has schema version " + std::to_string(version);
  if (version < first_schema_version) {
    throw std::runtime_error(has +
                             ", from before the first release; convert it with `vedette copy` of "
                             "Vedette 0.1.0");
  }
  if (version > schema_version(migrations)) {
    throw std::runtime_error(has + ", and this program reads up to " +
                             std::to_string(schema_version(migrations)) + "; upgrade Vedette");
  }
  return version;
}

void prepare_schema(Database& database, Migrations migrations) {
  const std::int64_t stored = stored_version(database, migrations);
  enter_wal_mode(database);
  // What is deleted, such as a player's address, is overwritten too.
  database.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
  migrate(database, stored, migrations);
}

void migrate(Database& database, std::int64_t stored, Migrations migrations) {
  if (stored == 0) upgrade(database, first_schema, first_schema_version);
  std::int64_t version = first_schema_version;
  for (const char* script : migrations) {
    if (++version > stored) upgrade(database, script, version);
  }
}

}  // namespace vedette::storage
