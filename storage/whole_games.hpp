#pragma once

#include <span>

#include "storage/journal.hpp"

namespace vedette::storage {

/// What a database is opened for.
enum class Use : std::uint8_t {
  reading,
  /// Reading, but refused if a server is using the database.
  reading_alone,
  removing,
  /// Creates the file or the tables if they are missing. Reading is allowed too.
  adding,
};

/// Reads, adds and removes whole games in a database that servers may be using. Each call throws
/// std::runtime_error, naming the database, if it cannot be used.
class WholeGames {
 public:
  virtual ~WholeGames() = default;

  /// Oldest first.
  virtual std::vector<std::string> list_ids() = 0;
  virtual Summaries list_summaries() = 0;
  /// These three work as in Journal, and may throw Damage.
  virtual std::optional<StoredGame> read(const std::string& id, From from) = 0;
  virtual std::optional<Bodies> read_entries(const std::string& id, std::uint64_t after,
                                             std::uint64_t last) = 0;
  virtual std::optional<std::string> read_file(const std::string& id, const std::string& name) = 0;
  /// All or nothing. False if the id is taken.
  virtual bool add(const NewGame& game, std::span<const Entry> entries, const Files& files) = 0;
  /// Returns false if there is no such game, or if it has entries beyond `last_position`.
  virtual bool remove(const std::string& id, std::optional<std::uint64_t> last_position) = 0;
  /// Does nothing if the database is too old to have players.
  virtual void use_players(const PlayerWork& work) = 0;
};

}  // namespace vedette::storage
