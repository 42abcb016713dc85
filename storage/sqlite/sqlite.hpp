#pragma once

// A minimal SQLite wrapper: handles close themselves, and failures throw.

#include <chrono>
#include <cstdint>
#include <filesystem>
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
  /// Another connection holds the lock.
  bool is_busy() const;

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

/// For one thread at a time. While it is open it never checkpoints the log: see Checkpointer.
class Database {
 public:
  /// `name` is a path, or one of SQLite's `file:` URIs.
  explicit Database(const std::string& name);
  Database(const Database&) = delete;

  /// How long a statement waits for another connection's lock.
  void set_patience(std::chrono::milliseconds time);
  /// The length of the write-ahead log after this connection's last commit.
  int log_pages() const { return log_pages_; }

  /// Runs any number of statements.
  void script(const std::string& sql);
  /// `sql` is prepared once and remembered by its address, so it must be a literal. What the
  /// parameters refer to must outlive the rows.
  Rows query(const char* sql, std::initializer_list<Parameter> parameters = {});
  /// Like `query`, for a statement without rows. Returns the number of rows changed.
  int run(const char* sql, std::initializer_list<Parameter> parameters = {});
  /// The first column of the first row, or 0.
  std::int64_t scalar(const char* sql, std::initializer_list<Parameter> parameters = {});
  /// The key of the row that was last inserted.
  std::int64_t last_key() const;
  bool in_transaction() const;
  /// Returns `read()`, all of whose queries see the database as of one moment.
  template <class Read>
  auto at_one_moment(Read read) {
    Rows open = query("SELECT 1 FROM sqlite_schema");
    open.next();
    return read();
  }
  /// Syncs the write-ahead log to disk, whichever process wrote it.
  void sync_log();
  /// Replaces this database's contents with a consistent snapshot of `source`.
  void copy_from(Database& source);

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  int log_pages_ = 0;
  std::unique_ptr<sqlite3, Release> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

/// The name by which to open an existing file just to read it, even in a read-only folder.
std::string name_for_reading(const std::filesystem::path& path);

}  // namespace vedette::storage
