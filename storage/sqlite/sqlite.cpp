#include "storage/sqlite/sqlite.hpp"

#include <algorithm>
#include <array>

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

namespace vedette::storage {
namespace {

void check(sqlite3* connection, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw SqliteError(status, sqlite3_errmsg(connection));
}

void check(int status) {
  if (status != SQLITE_OK) throw SqliteError(status, sqlite3_errstr(status));
}

/// After a failed sync, Linux keeps the pages in its cache but marks them clean, so another sync
/// would skip them unless they are rewritten.
void rewrite_and_sync(sqlite3_file* file) {
  constexpr sqlite3_int64 chunk_bytes = 65536;
  const sqlite3_io_methods& methods = *file->pMethods;
  sqlite3_int64 size = 0;
  check(methods.xFileSize(file, &size));
  std::string chunk(chunk_bytes, '\0');
  for (sqlite3_int64 offset = 0; offset < size; offset += chunk_bytes) {
    const int count = static_cast<int>(std::min(chunk_bytes, size - offset));
    check(methods.xRead(file, chunk.data(), count, offset));
    check(methods.xWrite(file, chunk.data(), count, offset));
  }
  check(methods.xSync(file, SQLITE_SYNC_FULL));
}

struct Binder {
  sqlite3_stmt* statement;
  int index;

  /// SQLite would take a null pointer for NULL, and not for an empty value.
  static const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, start_of(text), text.size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  int operator()(Blob blob) const {
    return sqlite3_bind_blob64(statement, index, start_of(blob.bytes), blob.bytes.size(),
                               SQLITE_STATIC);
  }
};

}  // namespace

bool SqliteError::is_damage() const {
  return (code & 0xff) == SQLITE_CORRUPT;
}

bool SqliteError::is_refused_write() const {
  return code == SQLITE_FULL || code == SQLITE_IOERR_WRITE;
}

bool SqliteError::is_busy() const {
  return (code & 0xff) == SQLITE_BUSY;
}

Rows::~Rows() {
  sqlite3_reset(statement_);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  check(sqlite3_db_handle(statement_), status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Rows::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (start == nullptr) return "";
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

void Database::Release::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Database::Database(const std::string& name) {
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX |
                    SQLITE_OPEN_EXRESCODE | SQLITE_OPEN_URI;
  const int status = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(opened, status);
  set_patience(std::chrono::seconds(2));
  // A hook takes the place of the automatic checkpoints.
  const auto note_length = [](void* length, sqlite3*, const char*, int pages) {
    *static_cast<int*>(length) = pages;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(opened, note_length, &log_pages_);
}

void Database::set_patience(std::chrono::milliseconds time) {
  sqlite3_busy_timeout(connection_.get(), static_cast<int>(time.count()));
}

void Database::script(const std::string& sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Database::query(const char* sql, std::initializer_list<Parameter> parameters) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* prepared = nullptr;
    check(connection_.get(), sqlite3_prepare_v3(connection_.get(), sql, -1,
                                                SQLITE_PREPARE_PERSISTENT, &prepared, nullptr));
    statement.reset(prepared);
  }
  int index = 0;
  for (const Parameter& parameter : parameters) {
    check(connection_.get(), std::visit(Binder{statement.get(), ++index}, parameter));
  }
  return Rows(statement.get());
}

int Database::run(const char* sql, std::initializer_list<Parameter> parameters) {
  query(sql, parameters).next();
  return sqlite3_changes(connection_.get());
}

std::int64_t Database::scalar(const char* sql, std::initializer_list<Parameter> parameters) {
  Rows rows = query(sql, parameters);
  return rows.next() ? rows.integer(0) : 0;
}

std::int64_t Database::last_key() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

bool Database::in_transaction() const {
  return sqlite3_get_autocommit(connection_.get()) == 0;
}

void Database::sync_log() {
  // The lock keeps other processes from writing between our reads and our writes.
  script("BEGIN IMMEDIATE");
  sqlite3_file* log = nullptr;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                       static_cast<void*>(&log));
  if (log != nullptr && log->pMethods != nullptr) rewrite_and_sync(log);
  script("ROLLBACK");
}

void Database::copy_from(Database& source) {
  sqlite3* const target = connection_.get();
  sqlite3_backup* const copy =
      sqlite3_backup_init(target, "main", source.connection_.get(), "main");
  if (copy == nullptr) throw SqliteError(sqlite3_errcode(target), sqlite3_errmsg(target));
  const int status = sqlite3_backup_step(copy, -1);
  sqlite3_backup_finish(copy);
  if (status != SQLITE_DONE) throw SqliteError(status, sqlite3_errstr(status));
}

std::string name_for_reading(const std::filesystem::path& path) {
  const std::filesystem::path file = std::filesystem::canonical(path);
  // A reader in WAL mode must make a log, unless it is told that nothing can change the file.
  const bool is_frozen = ::faccessat(AT_FDCWD, file.parent_path().c_str(), W_OK, AT_EACCESS) != 0 &&
                         !std::filesystem::exists(file.string() + "-wal");
  if (!is_frozen) return file;
  std::string uri = "file:";
  for (const char letter : file.string()) {
    const std::size_t special = std::string_view("%?#").find(letter);
    uri += special == std::string::npos ? std::string{letter}
                                        : std::array{"%25", "%3f", "%23"}.at(special);
  }
  return uri + "?immutable=1";
}

}  // namespace vedette::storage
