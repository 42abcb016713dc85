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

/// The first position from `wanted` on at which the chain can be joined, and its entry's key.
std::pair<std::int64_t, std::int64_t> waypoint_for(Database& database, const Head& head,
                                                   std::int64_t wanted) {
  if (wanted == head.position) return {head.position, head.entry};
  Rows rows = database.query(
      "SELECT position, entry FROM waypoints WHERE game = ? AND position BETWEEN ? AND ? "
      "ORDER BY position LIMIT 1",
      {head.game, wanted, head.position});
  if (!rows.next()) return {head.position, head.entry};
  return {rows.integer(0), rows.integer(1)};
}

/// Calls `visit(link)` for the entries from `last` back to just after `after`, while it returns
/// true.
template <class Visit>
void walk_back(Database& database, const Head& head, std::int64_t last, std::int64_t after,
               Visit visit) {
  for (auto [position, key] = waypoint_for(database, head, last); position > after; --position) {
    // Matching on the game too keeps a corrupt pointer from leading into another game's secrets.
    Rows rows = database.query(
        "SELECT position, body, checksum, previous, seat, order_id FROM entries "
        "WHERE entry = ? AND game = ? AND position = ?",
        {key, head.game, position});
    if (!rows.next()) throw Damage("entry " + std::to_string(position) + " is missing");
    const Link link{key, rows};
    if (position <= last && !visit(link)) return;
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

void add_link(Database& database, Head& head, std::uint32_t seat, std::string_view order_id,
              std::string_view body) {
  ++head.position;
  database.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
               {head.entry, head.game, head.position, std::int64_t{seat}, Blob{order_id},
                checksum_of(head.position, body), Blob{body}});
  head.entry = database.last_key();
  if (head.position % std::int64_t{entries_in_a_block} != 0) return;
  database.run("REPLACE INTO waypoints VALUES (?, ?, ?)", {head.game, head.position, head.entry});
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

bool extend_entries(Database& database, Head head, const Entry& entry) {
  if (!entry.is_known_to_be_new) {
    index_order_ids(database, head, head.position);
    if (select_indexed_order(database, head.game, entry.seat, entry.order_id)) return false;
  }
  for (const PlainEntry& each : entry.earlier) {
    add_link(database, head, each.seat, each.order_id, each.body);
  }
  add_link(database, head, entry.seat, entry.order_id, entry.body);
  database.run("UPDATE heads SET position = ?, entry = ? WHERE game = ?",
               {head.position, head.entry, head.game});
  return true;
}

bool index_order_ids(Database& database, const Head& head, std::int64_t most) {
  const std::int64_t last = std::min(head.position, head.indexed + most);
  walk_back(database, head, last, head.indexed, [&](const Link& link) {
    database.run("INSERT INTO order_ids VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                 {head.game, link.seat(), Blob{link.order_id()}, link.key});
    return true;
  });
  database.run("UPDATE heads SET indexed_up_to = ? WHERE game = ?", {last, head.game});
  return last == head.position;
}

void delete_entries(Database& database, std::string_view game_id, std::int64_t game) {
  try {
    const Head head = select_head(database, game_id).value();
    std::vector<std::int64_t> keys;
    walk_back(database, head, head.position, 0, [&](const Link& link) {
      keys.push_back(link.key);
      return true;
    });
    for (const std::int64_t key : keys) database.run("DELETE FROM entries WHERE entry = ?", {key});
  } catch (const Damage&) {
    // The slow way: it scans all games' entries, and blocks a server's writes meanwhile.
    database.run("DELETE FROM entries WHERE game = ?", {game});
  }
  database.run("DELETE FROM order_ids WHERE game = ?", {game});
  database.run("DELETE FROM waypoints WHERE game = ?", {game});
  database.run("DELETE FROM heads WHERE game = ?", {game});
}

Bodies select_bodies(Database& database, const Head& head, std::int64_t after, std::int64_t last) {
  Bodies bodies;
  walk_back(database, head, last, after, [&](const Link& link) {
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
  walk_back(database, head, head.position, head.indexed, [&](const Link& link) {
    if (link.seat() == seat && link.order_id() == order_id) body = link.body();
    return !body;
  });
  return body;
}

}  // namespace vedette::storage
