#include "storage/sqlite/entries.hpp"

#include <algorithm>

#include "storage/checksum.hpp"

namespace vedette::storage {
namespace {

/// A view of one entry, valid only during the visit.
struct Link {
  std::int64_t key;
  const Rows& rows;

  std::string body() const { return checked_bytes(rows, "entry"); }
  std::int64_t previous() const { return rows.integer(3); }
  std::int64_t seat() const { return rows.integer(4); }
  std::string order_id() const { return rows.bytes(5); }
};

/// Calls `visit(link)` for the entries after a position, newest first, until it returns false.
template <class Visit>
void walk_back(Database& database, const Head& head, std::int64_t after, Visit visit) {
  std::int64_t key = head.entry;
  for (std::int64_t position = head.position; position > after; --position) {
    // Matching on the game too keeps a corrupt pointer from leading into another game's secrets.
    Rows rows = database.query(
        "SELECT position, body, checksum, previous, seat, order_id FROM entries "
        "WHERE entry = ? AND game = ? AND position = ?",
        {key, head.game, position});
    if (!rows.next()) throw Damage("entry " + std::to_string(position) + " is missing");
    const Link link{key, rows};
    if (!visit(link)) return;
    key = link.previous();
  }
}

std::optional<std::string> select_indexed_order(Database& database, std::int64_t game,
                                                std::int64_t seat, std::string_view order_id) {
  Rows rows = database.query(
      "SELECT position, body, checksum FROM order_ids LEFT JOIN entries USING (entry, game) "
      "WHERE game = ? AND order_ids.seat = ? AND order_ids.order_id = ?",
      {game, seat, Blob{order_id}});
  if (!rows.next()) return std::nullopt;
  if (rows.is_null(0)) throw Damage("an order's entry is missing");
  return checked_bytes(rows, "entry");
}

}  // namespace

std::optional<Head> select_head(Database& database, std::string_view game_id) {
  Rows rows = database.query(
      "SELECT game, position, entry, indexed_up_to FROM games LEFT JOIN heads USING (game) "
      "WHERE id = ?",
      {game_id});
  if (!rows.next()) return std::nullopt;
  if (rows.is_null(1)) throw Damage("the end of its journal is missing");
  return Head{rows.integer(0), rows.integer(1), rows.integer(2), rows.integer(3)};
}

bool extend_entries(Database& database, const Head& head, const Entry& entry) {
  if (!entry.is_known_to_be_new) {
    index_order_ids(database, head);
    if (select_indexed_order(database, head.game, entry.seat, entry.order_id)) return false;
  }
  const std::int64_t position = head.position + 1;
  database.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
               {head.entry, head.game, position, std::int64_t{entry.seat}, Blob{entry.order_id},
                checksum_of(position, entry.body), Blob{entry.body}});
  database.run("UPDATE heads SET position = ?, entry = last_insert_rowid() WHERE game = ?",
               {position, head.game});
  return true;
}

void index_order_ids(Database& database, const Head& head) {
  walk_back(database, head, head.indexed, [&](const Link& link) {
    database.run("INSERT INTO order_ids VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                 {head.game, link.seat(), Blob{link.order_id()}, link.key});
    return true;
  });
  database.run("UPDATE heads SET indexed_up_to = ? WHERE game = ?", {head.position, head.game});
}

void delete_entries(Database& database, std::string_view game_id, std::int64_t game) {
  try {
    const Head head = select_head(database, game_id).value();
    std::vector<std::int64_t> keys;
    walk_back(database, head, 0, [&](const Link& link) {
      keys.push_back(link.key);
      return true;
    });
    for (const std::int64_t key : keys) database.run("DELETE FROM entries WHERE entry = ?", {key});
  } catch (const Damage&) {
    // The slow way: it scans all games' entries, and blocks a server's writes meanwhile.
    database.run("DELETE FROM entries WHERE game = ?", {game});
  }
  database.run("DELETE FROM order_ids WHERE game = ?", {game});
  database.run("DELETE FROM heads WHERE game = ?", {game});
}

std::vector<std::string> select_entries_after(Database& database, const Head& head,
                                              std::int64_t position) {
  std::vector<std::string> bodies;
  walk_back(database, head, position, [&](const Link& link) {
    bodies.push_back(link.body());
    return true;
  });
  std::ranges::reverse(bodies);
  return bodies;
}

std::optional<std::string> select_order(Database& database, const Head& head, std::uint32_t seat,
                                        std::string_view order_id) {
  std::optional<std::string> body = select_indexed_order(database, head.game, seat, order_id);
  if (body) return body;
  walk_back(database, head, head.indexed, [&](const Link& link) {
    if (link.seat() == seat && link.order_id() == order_id) body = link.body();
    return !body;
  });
  return body;
}

}  // namespace vedette::storage
