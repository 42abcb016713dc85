#include "storage/sqlite/schema.hpp"

#include <array>

namespace vedette::storage {
namespace {

/// "VDTT", for `PRAGMA application_id`.
constexpr std::int64_t application_id = 0x56445454;

/// Migration n makes version n + 1. One that has been released never changes.
constexpr std::array migrations{R"sql(
  CREATE TABLE games (
    game  INTEGER PRIMARY KEY,
    id    TEXT NOT NULL UNIQUE,
    setup BLOB NOT NULL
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

  CREATE TABLE entries (
    game     INTEGER NOT NULL REFERENCES games,
    position INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    order_id BLOB NOT NULL,
    body     BLOB NOT NULL,
    UNIQUE (game, position),
    UNIQUE (game, seat, order_id)
  ) STRICT;

  CREATE TABLE checkpoints (
    game     INTEGER NOT NULL REFERENCES games,
    position INTEGER NOT NULL,
    body     BLOB NOT NULL,
    UNIQUE (game, position)
  ) STRICT;
)sql",
                                R"sql(
  -- CRC-32 of the row's bytes, begun from its position. Rows from version 1 have none.
  ALTER TABLE games       ADD COLUMN checksum INTEGER;
  ALTER TABLE entries     ADD COLUMN checksum INTEGER;
  ALTER TABLE checkpoints ADD COLUMN checksum INTEGER;
)sql",
                                R"sql(
  -- Entries are chained, and no longer indexed by game: see entries.hpp.
  ALTER TABLE entries RENAME TO indexed_entries;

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

  INSERT INTO entries
    SELECT this.rowid, coalesce(prior.rowid, 0), this.game, this.position, this.seat,
           this.order_id, this.checksum, this.body
    FROM indexed_entries this LEFT JOIN indexed_entries prior
      ON prior.game = this.game AND prior.position = this.position - 1
    ORDER BY this.rowid;

  INSERT INTO heads
    SELECT games.game, coalesce(max(position), 0), coalesce(indexed_entries.rowid, 0), 0
    FROM games LEFT JOIN indexed_entries USING (game)
    GROUP BY games.game;

  INSERT INTO order_ids
    SELECT game, seat, order_id, rowid FROM indexed_entries ORDER BY game, seat, order_id;
  UPDATE heads SET indexed_up_to = position;

  DROP TABLE indexed_entries;
)sql"};

void upgrade_from(std::int64_t version, Database& database) try {
  database.script(std::string("BEGIN IMMEDIATE;") + migrations[static_cast<std::size_t>(version)] +
                  "PRAGMA application_id = " + std::to_string(application_id) +
                  "; PRAGMA user_version = " + std::to_string(version + 1) + "; COMMIT");
} catch (const SqliteError& error) {
  if (!error.is_damage()) throw;
  throw std::runtime_error(
      "it is damaged, so it cannot be upgraded; export its sound games with the version of Vedette "
      "that made it, and restore them into a new file");
}

}  // namespace

std::int64_t stored_version(Database& database) {
  const std::int64_t version = database.scalar("PRAGMA user_version");
  const bool is_new = version == 0 && database.scalar("SELECT count(*) FROM sqlite_schema") == 0;
  if (!is_new && (version < 1 || database.scalar("PRAGMA application_id") != application_id)) {
    throw std::runtime_error("it is another program's database; name a new file, or Vedette's");
  }
  if (version > schema_version()) {
    throw std::runtime_error("it has schema version " + std::to_string(version) +
                             ", and this program reads up to " + std::to_string(schema_version()) +
                             "; upgrade Vedette");
  }
  return version;
}

std::int64_t schema_version() {
  return migrations.size();
}

void prepare_schema(Database& database) {
  std::int64_t version = stored_version(database);
  database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  for (; version < schema_version(); ++version) {
    upgrade_from(version, database);
  }
}

}  // namespace vedette::storage
