#include "storage/postgres/connection.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <sstream>

#include <libpq-fe.h>
#include <poll.h>

namespace vedette::storage::postgres {
namespace {

/// During this pause calls fail at once, so that no queue builds up while the database is down.
constexpr std::chrono::milliseconds pause_between_tries(250);

/// Overrides the database's defaults, present or future: commits are durable, and a row changed
/// concurrently is read again. Plans are made once, and use indexes even for small tables.
constexpr const char* session_settings = R"sql(
  SELECT set_config('synchronous_commit',
                    replace(current_setting('synchronous_commit'), 'off', 'on'), false);
  SET default_transaction_isolation = 'read committed';
  SET lock_timeout = '2s';
  SET search_path = vedette;
  SET client_min_messages = warning;
  SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off;
  SET enable_hashjoin = off;
  SET enable_mergejoin = off;
  SET jit = off;
)sql";

std::string first_line_of(const char* text) {
  const std::string_view all = text != nullptr ? text : "";
  return std::string(all.substr(0, all.find('\n')));
}

/// libpq gives a line for each host that it tried, and indents its hints.
std::string reason_for_each_host(const char* text) {
  std::istringstream lines(text != nullptr ? text : "");
  std::string reasons;
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && !line.starts_with('\t')) reasons += (reasons.empty() ? "" : "; ") + line;
  }
  return reasons;
}

/// libpq's own errors would quote the URL, or a part of the password that it mistook for a host.
void check_url(const std::string& url) {
  std::string_view place = std::string_view(url).substr(url.find("//") + 2);
  if (place.find('@') < place.find('/')) place.remove_prefix(place.find('@') + 1);
  place = place.substr(0, place.find('?'));
  PQconninfoOption* const options = PQconninfoParse(url.c_str(), nullptr);
  const bool is_fit = options != nullptr && place.find_first_of("@&=") == std::string::npos;
  PQconninfoFree(options);
  if (is_fit) return;
  throw std::runtime_error(
      "it is not a URL that libpq takes, such as postgresql://USER:PASSWORD@HOST:PORT/NAME; in a "
      "password, write @ as %40, / as %2F and % as %25");
}

std::string_view field_of(const PGresult* result, int field) {
  const char* const text = PQresultErrorField(result, field);
  return text != nullptr ? text : "";
}

/// When the wait for a synchronous standby is cancelled, the statement succeeds with a warning that
/// has no code of its own, and may be in any language. Other notices are dropped, or they would go
/// to standard error, mixed in with the log.
void take_notice(void* is_unreplicated, const PGresult* notice) {
  if (field_of(notice, PG_DIAG_SOURCE_FUNCTION) != "SyncRepWaitForLSN") return;
  *static_cast<bool*>(is_unreplicated) = true;
}

}  // namespace

Rows::Rows(pg_result* result) : result_(result, PQclear) {}

bool Rows::next() {
  return ++row_ < PQntuples(result_.get());
}

bool Rows::is_null(int column) const {
  return PQgetisnull(result_.get(), row_, column) != 0;
}

std::int64_t Rows::integer(int column) const {
  std::uint64_t number = 0;
  for (const char byte : bytes(column)) number = number << 8U | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(number);
}

std::string Rows::bytes(int column) const {
  return {PQgetvalue(result_.get(), row_, column),
          static_cast<std::size_t>(PQgetlength(result_.get(), row_, column))};
}

Connection::Connection(std::string url, std::chrono::seconds patience, std::string connect_sql)
    : url_(std::move(url)),
      patience_(patience),
      connect_sql_(std::move(connect_sql)),
      link_(nullptr, PQfinish) {
  check_url(url_);
}

Rows Connection::run(const char* sql, const std::vector<Parameter>& parameters) {
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const Parameter& each : parameters) {
    const std::size_t length = each.bytes ? each.bytes->size() : 0;
    if (length > INT_MAX / 4) throw Error(Error::Kind::rolled_back, "it is too large to store");
    values.push_back(each.bytes ? each.bytes->data() : nullptr);
    lengths.push_back(static_cast<int>(length));
  }
  ensure_connected();
  if (!statements_.contains(sql)) {
    std::string name = std::to_string(statements_.size());
    finish(PQsendPrepare(link_.get(), name.c_str(), sql, 0, nullptr));
    statements_[sql] = std::move(name);
  }
  constexpr int binary = 1;
  const std::vector<int> formats(values.size(), binary);
  return finish(PQsendQueryPrepared(link_.get(), statements_[sql].c_str(),
                                    static_cast<int>(values.size()), values.data(), lengths.data(),
                                    formats.data(), binary));
}

void Connection::script(const std::string& sql) {
  ensure_connected();
  finish(PQsendQuery(link_.get(), sql.c_str()));
}

std::vector<std::string> Connection::notifications(std::chrono::milliseconds wait) {
  wait_for(POLLIN, wait);
  std::vector<std::string> payloads;
  if (!is_alive()) link_.reset();
  while (PGnotify* const notice = link_ ? PQnotifies(link_.get()) : nullptr) {
    payloads.emplace_back(notice->extra);
    PQfreemem(notice);
  }
  return payloads;
}

/// Detects a connection that closed while idle, before a write is sent and its outcome is in doubt.
bool Connection::is_alive() {
  while (link_ && wait_for(POLLIN, {})) {
    if (PQconsumeInput(link_.get()) == 0) return false;
  }
  return link_ && PQstatus(link_.get()) == CONNECTION_OK;
}

void Connection::ensure_connected() {
  if (is_alive()) return;
  if (Clock::now() >= next_try_) {
    try {
      connect();
      return;
    } catch (const Error& error) {
      last_failure_ = error.what();
      next_try_ = Clock::now() + pause_between_tries;
    }
  }
  drop(Error::Kind::unreachable, last_failure_);
}

void Connection::connect() {
  // The URL comes last, so that it can override the others.
  constexpr std::array<const char*, 5> keys{"connect_timeout", "fallback_application_name",
                                            "target_session_attrs", "dbname", nullptr};
  const std::array<const char*, 5> values{"3", "vedette", "read-write", url_.c_str(), nullptr};
  statements_.clear();
  link_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(link_.get()) != CONNECTION_OK || PQsetnonblocking(link_.get(), 1) != 0) {
    drop(Error::Kind::unreachable, reason_for_each_host(PQerrorMessage(link_.get())));
  }
  PQsetNoticeReceiver(link_.get(), take_notice, is_unreplicated_.get());
  finish(PQsendQuery(link_.get(), (session_settings + connect_sql_).c_str()));
  ++times_connected_;
}

bool Connection::wait_for(short events, std::chrono::milliseconds most) const {
  pollfd socket{PQsocket(link_.get()), events, 0};
  int ready = -1;
  do {
    ready = ::poll(&socket, 1, static_cast<int>(most.count()));
  } while (ready < 0 && errno == EINTR);
  return ready > 0;
}

Rows Connection::finish(int is_sent) {
  *is_unreplicated_ = false;
  if (is_sent == 0) drop(Error::Kind::unanswered, first_line_of(PQerrorMessage(link_.get())));
  Rows last(nullptr);
  // The commit comes after the rows, so read to the end to learn whether it succeeded.
  for (await_result();; await_result()) {
    Rows next(PQgetResult(link_.get()));
    if (next.result_ == nullptr) break;
    last = std::move(next);
  }
  if (*is_unreplicated_) {
    drop(Error::Kind::unanswered, "the wait for the synchronous standby was cancelled");
  }
  const PGresult* const result = last.result_.get();
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return last;
  // The details are left out, since they may quote a row.
  const std::string reason(field_of(result, PG_DIAG_MESSAGE_PRIMARY));
  if (field_of(result, PG_DIAG_SEVERITY_NONLOCALIZED) != "ERROR") {
    drop(Error::Kind::unanswered, reason.empty() ? "the connection was lost" : reason);
  }
  // The server has become a standby. Reconnecting by the URL may reach the new primary.
  constexpr std::string_view read_only = "25006";
  if (field_of(result, PG_DIAG_SQLSTATE) == read_only) drop(Error::Kind::rolled_back, reason);
  throw Error(Error::Kind::rolled_back, reason);
}

void Connection::await_result() {
  for (;;) {
    const int unsent = PQflush(link_.get());
    if (unsent == 0 && PQisBusy(link_.get()) == 0) return;
    if (unsent >= 0 && !wait_for(unsent > 0 ? POLLIN | POLLOUT : POLLIN, patience_)) {
      drop(Error::Kind::unanswered, "the database did not answer in time");
    }
    if (unsent < 0 || PQconsumeInput(link_.get()) == 0) {
      drop(Error::Kind::unanswered, first_line_of(PQerrorMessage(link_.get())));
    }
  }
}

void Connection::drop(Error::Kind kind, const std::string& reason) {
  link_.reset();
  throw Error(kind, reason);
}

}  // namespace vedette::storage::postgres
