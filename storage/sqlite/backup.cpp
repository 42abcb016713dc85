#include "storage/sqlite/backup.hpp"

#include "storage/sqlite/schema.hpp"

namespace vedette::storage {
namespace {

Backup finish(Database& copy) try {
  // In WAL mode, which it has from its source, it could not be read in a read-only folder.
  copy.script("PRAGMA journal_mode = DELETE");
  Rows check = copy.query("PRAGMA integrity_check(1)");
  if (check.next() && check.bytes(0) != "ok") return {0, check.bytes(0)};
  return {static_cast<std::uint64_t>(copy.scalar("SELECT count(*) FROM games")), std::nullopt};
} catch (const SqliteError& error) {
  if (!error.is_damage()) throw;
  return {0, error.what()};
}

}  // namespace

Backup back_up(const std::filesystem::path& path, const std::filesystem::path& empty_file) try {
  if (!std::filesystem::exists(path)) throw std::runtime_error("there is no such file");
  Database source(name_for_reading(path));
  if (stored_version(source) == 0) throw std::runtime_error("it is empty");
  Database copy(std::filesystem::absolute(empty_file));
  copy.copy_from(source);
  return finish(copy);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot back up " + path.string() + ": " + error.what());
}

}  // namespace vedette::storage
