#include "storage/postgres/writes.hpp"

#include "storage/checksum.hpp"
#include "storage/postgres/players.hpp"

namespace vedette::storage::postgres {
namespace {

/// It follows `moved`, which has each game that is stored and its number `n` in the statement, and
/// takes the parameters of SeatingColumns.
constexpr const char* store_seatings = R"sql(,
  seated AS (
    INSERT INTO seatings SELECT game, stage, creator, list.body
    FROM unnest($22::bigint[], $23::bigint[], $24::text[], $25::bytea[])
      AS list (n, stage, creator, body) JOIN moved USING (n)
    ON CONFLICT (game) DO UPDATE SET stage = excluded.stage, body = excluded.body RETURNING game),
  members AS (
    SELECT game, player FROM unnest($26::bigint[], $27::text[]) AS list (n, player)
    JOIN moved USING (n)),
  gone AS (
    DELETE FROM game_players USING seated WHERE game_players.game = seated.game
      AND (game_players.game, player) NOT IN (SELECT * FROM members)),
  joined AS (INSERT INTO game_players SELECT * FROM members ON CONFLICT DO NOTHING),
  posted AS (
    INSERT INTO notices SELECT key, list.due_ms, list.body
    FROM unnest($28::bigint[], $29::text[], $30::bigint[], $31::bytea[])
      AS list (n, key, due_ms, body) JOIN moved USING (n)
    ON CONFLICT (key) DO UPDATE SET due_ms = excluded.due_ms, body = excluded.body)
  SELECT n FROM moved
)sql";

constexpr const char* add_a_game = R"sql(
  WITH moved AS (
    INSERT INTO heads (id, position, node) VALUES ($1::text, cardinality($14::bigint[]), $2::bigint)
    ON CONFLICT (id) DO NOTHING RETURNING game, 1::bigint AS n),
  added AS (
    INSERT INTO entries
    SELECT game, list.* FROM moved,
      unnest($14::bigint[], $15::bigint[], $16::bigint[], $17::bytea[], $18::bytea[]) AS list),
  marked AS (
    INSERT INTO checkpoints
    SELECT game, list.* FROM moved, unnest($19::bigint[], $20::bigint[], $21::bytea[]) AS list),
  made AS (
    INSERT INTO games
    SELECT game, $3::bytea, $4::bigint, $5::bytea, $6::bigint, $7::bigint, $8::bytea, $9::bigint,
           $10::text::jsonb, $11::text::jsonb, $12::bigint, $13::bytea
    FROM moved)
)sql";

/// Updating a game's row in `heads` locks it and checks the lease. The rest depends on that update.
constexpr const char* add_entries = R"sql(
  WITH moved AS (
    UPDATE heads SET position = new.position
    FROM unnest($2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bytea[],
                $8::bytea[], $9::bytea[], $10::bigint[], $11::text[], $12::text[], $13::bigint[],
                $14::bytea[], $15::bigint[])
      WITH ORDINALITY AS new (id, epoch, position, seat, checksum, order_id, body, checkpoint,
                              checkpoint_checksum, tokens, webhooks, due_ms, summary, first, n)
    WHERE heads.id = new.id AND heads.node = $1::bigint AND heads.epoch = new.epoch
      AND heads.position = new.first - 1
    RETURNING heads.game, new.*),
  added AS (
    INSERT INTO entries SELECT game, position, seat, checksum, order_id, body FROM moved
    UNION ALL
    SELECT game, earlier.position, earlier.seat, earlier.checksum, earlier.order_id, earlier.body
    FROM (SELECT game, n FROM moved WHERE first < position) AS runs
    JOIN unnest($16::bigint[], $17::bigint[], $18::bigint[], $19::bigint[], $20::bytea[],
                $21::bytea[]) AS earlier (n, position, seat, checksum, order_id, body) USING (n)),
  marked AS (
    INSERT INTO checkpoints
    SELECT game, position, checkpoint_checksum, checkpoint FROM moved WHERE checkpoint IS NOT NULL),
  changed AS (
    UPDATE games SET
      checkpoint_position =
        CASE WHEN moved.checkpoint IS NULL THEN checkpoint_position ELSE moved.position END,
      checkpoint = coalesce(moved.checkpoint, games.checkpoint),
      checkpoint_checksum = coalesce(moved.checkpoint_checksum, games.checkpoint_checksum),
      tokens = coalesce(moved.tokens::jsonb, games.tokens),
      webhooks = coalesce(moved.webhooks::jsonb, games.webhooks),
      due_ms = coalesce(moved.due_ms, games.due_ms),
      summary = coalesce(moved.summary, games.summary)
    FROM moved
    WHERE games.game = moved.game
      AND num_nonnulls(moved.checkpoint, moved.tokens, moved.due_ms, moved.summary) > 0)
)sql";

constexpr const char* add_files = R"sql(
  WITH head AS (SELECT game FROM heads WHERE id = $1::text),
  added AS (
    INSERT INTO files
    SELECT list.* FROM head, unnest($2::text[], $3::bigint[], $4::bytea[]) AS list
    ON CONFLICT (name) DO UPDATE SET checksum = excluded.checksum, body = excluded.body
    WHERE (files.checksum, files.body) <> (excluded.checksum, excluded.body)),
  linked AS (
    INSERT INTO game_files SELECT game, name FROM head, unnest($2::text[]) AS name
    ON CONFLICT DO NOTHING)
  SELECT game FROM head
)sql";

std::string json_in_hex(const std::map<std::uint32_t, std::string>& pairs) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string json;
  for (const auto& [number, bytes] : pairs) {
    json += (json.empty() ? "\"" : ",\"") + std::to_string(number) + "\":\"";
    for (const char each : bytes) {
      const auto byte = static_cast<unsigned char>(each);
      json += {digits[byte / 16], digits[byte % 16]};
    }
    json += '"';
  }
  return "{" + json + "}";
}

std::int64_t position_of(const Entry& entry) {
  return static_cast<std::int64_t>(entry.position);
}

/// What goes into `entries`.
struct EntryColumns {
  /// For an Entry or a PlainEntry.
  void add(std::int64_t position, const auto& entry) {
    positions.add(position);
    seats.add(entry.seat);
    checksums.add(checksum_of(position, entry.body));
    order_ids.add(entry.order_id);
    bodies.add(entry.body);
  }

  Array positions{Array::Of::bigint};
  Array seats{Array::Of::bigint};
  Array checksums{Array::Of::bigint};
  Array order_ids{Array::Of::bytea};
  Array bodies{Array::Of::bytea};
};

/// What an entry changes in `games`. Most are null.
struct Changes {
  Changes() = default;
  explicit Changes(const NewGame& game) : due_ms(game.deadline_ms), summary(game.summary) {
    set_access(game.access);
  }

  void take_from(const Entry& entry) {
    if (entry.checkpoint) {
      checkpoint_position = position_of(entry);
      checkpoint = entry.checkpoint;
      checkpoint_checksum = checksum_of(position_of(entry), *entry.checkpoint);
    }
    if (entry.access) set_access(*entry.access);
    if (entry.deadline_ms) due_ms = entry.deadline_ms;
    if (entry.summary) summary = entry.summary;
  }

  void set_access(const Access& access) {
    tokens = json_in_hex(access.token_hashes);
    webhooks = json_in_hex(access.webhooks);
  }

  std::optional<std::int64_t> checkpoint_position;
  std::optional<std::string> checkpoint;
  std::optional<std::int64_t> checkpoint_checksum;
  std::optional<std::string> tokens;
  std::optional<std::string> webhooks;
  std::optional<std::int64_t> due_ms;
  std::optional<std::string> summary;
};

struct ChangeColumns {
  void add(const Entry& entry) {
    Changes changes;
    changes.take_from(entry);
    checkpoints.add_or_null(changes.checkpoint);
    checksums.add_or_null(changes.checkpoint_checksum);
    tokens.add_or_null(changes.tokens);
    webhooks.add_or_null(changes.webhooks);
    deadlines.add_or_null(changes.due_ms);
    summaries.add_or_null(changes.summary);
  }

  Array checkpoints{Array::Of::bytea};
  Array checksums{Array::Of::bigint};
  Array tokens{Array::Of::text};
  Array webhooks{Array::Of::text};
  Array deadlines{Array::Of::bigint};
  Array summaries{Array::Of::bytea};
};

/// The seatings and notices of a statement's games, each with its game's number, counted from 1.
struct SeatingColumns {
  /// For an Entry or a NewGame.
  void add(std::int64_t number, const auto& change) {
    for (const Notice& each : change.notices) {
      notice_numbers.add(number);
      notices.add(each);
    }
    if (!change.seating) return;
    numbers.add(number);
    stages.add(static_cast<std::int64_t>(change.seating->stage));
    creators.add(change.seating->creator);
    bodies.add(change.seating->body);
    for (const std::string& player : change.seating->players) {
      player_numbers.add(number);
      players.add(player);
    }
  }

  /// Runs a statement that ends in `store_seatings`.
  Rows run(Connection& database, const std::string& sql, std::vector<Parameter> parameters) const {
    parameters.insert(parameters.end(),
                      {numbers, stages, creators, bodies, player_numbers, players, notice_numbers,
                       notices.keys, notices.times, notices.bodies});
    return database.run(sql.c_str(), parameters);
  }

  Array numbers{Array::Of::bigint};
  Array stages{Array::Of::bigint};
  Array creators{Array::Of::text};
  Array bodies{Array::Of::bytea};
  Array player_numbers{Array::Of::bigint};
  Array players{Array::Of::text};
  Array notice_numbers{Array::Of::bigint};
  NoticeColumns notices;
};

}  // namespace

bool insert_game(Connection& database, const NewGame& game, std::span<const Entry> entries,
                 std::optional<std::int64_t> node) {
  EntryColumns rows;
  Changes latest(game);
  Array positions(Array::Of::bigint);
  Array checksums(Array::Of::bigint);
  Array checkpoints(Array::Of::bytea);
  for (const Entry& entry : entries) {
    rows.add(position_of(entry), entry);
    latest.take_from(entry);
    if (!entry.checkpoint) continue;
    positions.add(position_of(entry));
    checksums.add_or_null(latest.checkpoint_checksum);
    checkpoints.add(*entry.checkpoint);
  }
  SeatingColumns seatings;
  seatings.add(1, game);
  static const std::string sql = std::string(add_a_game) + store_seatings;
  return seatings
      .run(database, sql,
           {game.id,
            node,
            game.setup,
            checksum_of(0, game.setup),
            game.opening,
            checksum_of(0, game.opening),
            latest.checkpoint_position,
            latest.checkpoint,
            latest.checkpoint_checksum,
            latest.tokens,
            latest.webhooks,
            latest.due_ms,
            latest.summary,
            rows.positions,
            rows.seats,
            rows.checksums,
            rows.order_ids,
            rows.bodies,
            positions,
            checksums,
            checkpoints})
      .next();
}

std::vector<bool> insert_entries(Connection& database, std::span<const Entry* const> entries,
                                 std::int64_t node) {
  Array ids(Array::Of::text);
  Array epochs(Array::Of::bigint);
  EntryColumns rows;
  ChangeColumns changes;
  Array firsts(Array::Of::bigint);
  // For each of the earlier entries, which of `entries` it belongs to, counted from 1.
  Array owners(Array::Of::bigint);
  EntryColumns earlier;
  SeatingColumns seatings;
  for (std::int64_t number = 1; const Entry* entry : entries) {
    ids.add(entry->game_id);
    epochs.add(static_cast<std::int64_t>(entry->epoch));
    rows.add(position_of(*entry), *entry);
    changes.add(*entry);
    seatings.add(number, *entry);
    auto position = static_cast<std::int64_t>(entry->first_position());
    firsts.add(position);
    for (const PlainEntry& each : entry->earlier) {
      owners.add(number);
      earlier.add(position++, each);
    }
    ++number;
  }
  static const std::string sql = std::string(add_entries) + store_seatings;
  Rows moved = seatings.run(database, sql,
                            {node,
                             ids,
                             epochs,
                             rows.positions,
                             rows.seats,
                             rows.checksums,
                             rows.order_ids,
                             rows.bodies,
                             changes.checkpoints,
                             changes.checksums,
                             changes.tokens,
                             changes.webhooks,
                             changes.deadlines,
                             changes.summaries,
                             firsts,
                             owners,
                             earlier.positions,
                             earlier.seats,
                             earlier.checksums,
                             earlier.order_ids,
                             earlier.bodies});
  std::vector<bool> kept(entries.size());
  while (moved.next()) kept.at(static_cast<std::size_t>(moved.integer(0) - 1)) = true;
  return kept;
}

bool insert_files(Connection& database, const std::string& game_id, const Files& files) {
  Array names(Array::Of::text);
  Array checksums(Array::Of::bigint);
  Array bodies(Array::Of::bytea);
  for (const auto& [name, body] : files) {
    names.add(name);
    checksums.add(checksum_of(0, body));
    bodies.add(body);
  }
  return database.run(add_files, {game_id, names, checksums, bodies}).next();
}

bool delete_game(Connection& database, const std::string& game_id,
                 std::optional<std::uint64_t> last_position) {
  const std::optional<std::int64_t> position = last_position;
  Rows head = database.run("SELECT delete_game($1::text, $2::bigint)", {game_id, position});
  return head.next() && !head.is_null(0);
}

}  // namespace vedette::storage::postgres
