#pragma once

#include <span>

#include "storage/journal.hpp"

namespace vedette::storage {

/// What a database is opened for.
enum class Use : std::uint8_t {
  reading,
  /// The same, but it is refused if a server is using the database.
  reading_alone,
  removing,
  /// It makes the file, or the tables, if there are none. It may read too.
  adding,
};

/// Whole games in and out of a database, which servers may be using meanwhile. Each call throws
/// std::runtime_error, and names the database, if that cannot be used.
class WholeGames {
 public:
  virtual ~WholeGames() = default;

  /// Oldest first.
  virtual std::vector<std::string> list_ids() = 0;
  virtual Summaries list_summaries() = 0;
  /// From its opening. It may throw Damage.
  virtual std::optional<StoredGame> read(const std::string& id) = 0;
  /// All or nothing. False if the id is taken.
  virtual bool add(const NewGame& game, std::span<const Entry> entries) = 0;
  /// False if there is no such game, or if it has gone beyond a position that is given.
  virtual bool remove(const std::string& id, std::optional<std::uint64_t> last_position) = 0;
};

}  // namespace vedette::storage
