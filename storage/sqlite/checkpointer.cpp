#include "storage/sqlite/checkpointer.hpp"

namespace vedette::storage {

Checkpointer::Checkpointer(Database& writer, const std::string& path)
    : writer_(writer), database_(path) {
  // A connection finds the log only when it first reads.
  database_.script("PRAGMA synchronous = FULL; SELECT count(*) FROM sqlite_schema");
}

void Checkpointer::run_if_due() {
  constexpr int longest_log_pages = 1000;
  if (writer_.log_pages() < longest_log_pages) return;
  try {
    writer_.run("BEGIN IMMEDIATE");
    database_.script("PRAGMA wal_checkpoint(PASSIVE)");
  } catch (const SqliteError&) {
    if (!writer_.in_transaction()) return;
  }
  writer_.script("ROLLBACK");
}

}  // namespace vedette::storage
