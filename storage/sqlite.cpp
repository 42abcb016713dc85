#include "storage/sqlite.hpp"

#include <sqlite3.h>

namespace vedette::storage {
namespace {

void check(sqlite3* connection, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw SqliteError(status, sqlite3_errmsg(connection));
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

void Database::Release::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Database::Database(const std::string& path) {
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
  const int status = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(opened, status);
  sqlite3_busy_timeout(opened, 2000);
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

bool Database::in_transaction() const {
  return sqlite3_get_autocommit(connection_.get()) == 0;
}

}  // namespace vedette::storage
