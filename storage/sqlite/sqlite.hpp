#pragma once

// A minimal SQLite wrapper: handles close themselves, and failures throw.

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace vedette::storage {

struct SqliteError : std::runtime_error {
  SqliteError(int its_code, const char* message) : std::runtime_error(message), code(its_code) {}
  bool is_damage() const;
  /// The disk rejected the write, so the data cannot appear later.
  bool is_refused_write() const;

  /// SQLite's extended result code.
  int code;
};

struct Blob {
  std::string_view bytes;
};

using Parameter = std::variant<std::int64_t, std::string_view, Blob>;

/// A statement that is running.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}
  Rows(const Rows&) = delete;
  ~Rows();

  bool next();
  std::int64_t integer(int column) const;
  std::string bytes(int column) const;
  bool is_null(int column) const;

 private:
  sqlite3_stmt* statement_;
};

/// For one thread at a time.
class Database {
 public:
  explicit Database(const std::string& path);

  /// Runs any number of statements.
  void script(const std::string& sql);
  /// `sql` is prepared once and remembered by its address, so it must be a literal. What the
  /// parameters refer to must outlive the rows.
  Rows query(const char* sql, std::initializer_list<Parameter> parameters = {});
  /// Like `query`, for a statement without rows. Returns the number of rows changed.
  int run(const char* sql, std::initializer_list<Parameter> parameters = {});
  /// The first column of the first row, or 0.
  std::int64_t scalar(const char* sql, std::initializer_list<Parameter> parameters = {});
  bool in_transaction() const;
  /// Syncs the write-ahead log to disk, whichever process wrote it.
  void sync_log();
  /// Replaces this database's contents with a consistent snapshot of `source`.
  void copy_from(Database& source);

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3, Release> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace vedette::storage
