#include "storage/postgres/keeper.hpp"

#include <random>

#include "logging/log.hpp"
#include "storage/postgres/lease_tables.hpp"
#include "storage/postgres/schema.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr std::chrono::seconds beat_time(1);
/// The longest that stopping has to wait.
constexpr std::chrono::milliseconds listening_time(50);

/// Not a serial number, which a database that went back to a backup would give out again.
std::int64_t new_node_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::int64_t>(1)(device);
}

void warn_if_never_synced(Connection& database) {
  if (!database.run("SELECT 1 WHERE current_setting('fsync') = 'off'").next()) return;
  logging::write(logging::Level::warning, "no_fsync",
                 {{"advice", "a power cut can lose games; turn on PostgreSQL's fsync"}});
}

}  // namespace

Keeper::Keeper(const std::string& url)
    : node_(new_node_id()), database_(url, servers_patience, listen_for_claims(node_)) {
  prepare_schema(database_);
  warn_if_never_synced(database_);
  delete_lapsed_leases(database_);
  renew_lease(database_, node_);
  renewed_at_ = Clock::now();
  times_connected_ = database_.times_connected();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

Keeper::~Keeper() {
  thread_ = {};
  try {
    end_lease(database_, node_);
  } catch (const Error& error) {
    note_failure("lease_failed", error);
  }
}

void Keeper::watch(LeaseWatcher watcher) {
  const std::lock_guard lock(mutex_);
  watcher_ = std::move(watcher);
}

std::optional<LeaseWatcher> Keeper::watcher() {
  const std::lock_guard lock(mutex_);
  return watcher_;
}

void Keeper::note_failure(const char* event, const std::exception& error) {
  has_failed_ = true;
  logging::write(logging::Level::error, event, {{"reason", error.what()}});
}

bool Keeper::is_sound() const {
  return !has_failed_ && Clock::now() - renewed_at_.load() < 2 * beat_time;
}

void Keeper::run(const std::stop_token& stop) {
  Clock::time_point next_beat = Clock::now() + listening_time;
  while (!stop.stop_requested()) {
    for (const std::string& game_id : database_.notifications(listening_time)) {
      if (const auto told = watcher()) told->taken(game_id);
    }
    if (Clock::now() < next_beat) continue;
    next_beat = Clock::now() + beat_time;
    try {
      beat();
    } catch (const Error& error) {
      note_failure("lease_failed", error);
    }
  }
}

void Keeper::beat() {
  renew_lease(database_, node_);
  const Clock::time_point now = Clock::now();
  // If it was the database that was away, the others need a moment to renew their leases too.
  if (now - renewed_at_.exchange(now) > 3 * beat_time) adopts_from_ = now + 2 * beat_time;
  const bool had_failed = has_failed_.exchange(false);
  const std::optional<LeaseWatcher> told = watcher();
  if (!told) return;
  if (had_failed) told->unattended(select_own_deadlines(database_, node_));
  if (now >= adopts_from_) told->unattended(select_orphans(database_));
  const std::uint64_t times_connected = database_.times_connected();
  if (std::exchange(times_connected_, times_connected) != times_connected) told->in_doubt();
}

}  // namespace vedette::storage::postgres
