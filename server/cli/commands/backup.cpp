#include "storage/sqlite/backup.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/files/atomic_file.hpp"

namespace vedette::cli {

int run(const Backup& command) {
  if (storage::is_postgres_url(command.database)) {
    throw InputError("vedette: this backs up a SQLite file; for PostgreSQL, use pg_dump");
  }
  if (!std::filesystem::exists(command.database)) {
    throw InputError(printable(command.database) +
                     ": there is no such file; name the database with --db");
  }
  check_is_free(command.file);
  // SQLite would replay a write-ahead log left there by another database into the copy.
  check_is_free(command.file + "-wal");
  AtomicFile file(command.file);
  const storage::Backup copy = storage::back_up(command.database, file.draft_path());
  file.publish(AtomicFile::Existing::keep);
  if (copy.fault) {
    throw std::runtime_error(
        fmt::format("{} is a true copy, but of a damaged database ({}); keep your earlier backups",
                    printable(command.file), printable(*copy.fault)));
  }
  fmt::print("Wrote {}, with {}. It holds all their secrets.\n", printable(command.file),
             count_of(copy.games, "game"));
  return 0;
}

}  // namespace vedette::cli
