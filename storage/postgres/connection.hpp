#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "storage/postgres/values.hpp"

struct pg_conn;
struct pg_result;

namespace vedette::storage::postgres {

struct Error : std::runtime_error {
  enum class Kind : std::uint8_t {
    /// The statement was never sent.
    unreachable,
    /// The database undid it.
    rolled_back,
    /// It may have been committed, or may yet be.
    unanswered,
  };

  Error(Kind its_kind, const std::string& reason) : std::runtime_error(reason), kind(its_kind) {}

  Kind kind;
};

/// A statement's result. Call `next` to reach the first row.
class Rows {
 public:
  explicit Rows(pg_result* result);

  bool next();
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  std::string bytes(int column) const;

 private:
  friend class Connection;

  std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
  int row_ = -1;
};

/// For one thread at a time. It connects when it is first used, and again after it is lost. Each
/// call may throw Error.
class Connection {
 public:
  /// `patience` is the timeout for a silent database. `connect_sql` is SQL to run after each
  /// connect.
  Connection(std::string url, std::chrono::seconds patience, std::string connect_sql = "");

  /// `sql` must outlive the connection. The statement's changes are committed when this returns.
  Rows run(const char* sql, const std::vector<Parameter>& parameters = {});
  void script(const std::string& sql);

  /// Waits up to `wait` for notifications, and returns their payloads.
  std::vector<std::string> notifications(std::chrono::milliseconds wait);
  std::uint64_t times_connected() const { return times_connected_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_alive();
  void ensure_connected();
  void connect();
  bool wait_for(short events, std::chrono::milliseconds most) const;
  /// Waits for a statement's result. `is_sent` is what the PQsend function returned.
  Rows finish(int is_sent);
  void await_result();
  [[noreturn]] void drop(Error::Kind kind, const std::string& reason);

  std::string url_;
  std::chrono::seconds patience_;
  std::string connect_sql_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> link_;
  /// The names of the prepared statements, by the address of their SQL.
  std::map<const char*, std::string> statements_;
  std::uint64_t times_connected_ = 0;
  Clock::time_point next_try_;
  std::string last_failure_;
  /// The statement in hand was committed, but no standby has confirmed it. libpq keeps its address.
  std::unique_ptr<bool> is_unreplicated_ = std::make_unique<bool>();
};

}  // namespace vedette::storage::postgres
