#pragma once

#include "storage/player_tables.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// The first version of the schema that has these tables.
inline constexpr std::int64_t first_version_with_players = 4;

/// What goes into `notices`.
struct NoticeColumns {
  void add(const Notice& notice) {
    keys.add(notice.key);
    times.add(notice.due_ms);
    bodies.add(notice.body);
  }

  Array keys{Array::Of::text};
  Array times{Array::Of::bigint};
  Array bodies{Array::Of::bytea};
};

/// The function returns true.
std::function<bool(Connection&)> on_player_tables(PlayerWork work);

}  // namespace vedette::storage::postgres
