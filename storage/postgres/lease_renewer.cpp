#include "storage/postgres/lease_renewer.hpp"

#include <algorithm>
#include <random>

#include "storage/postgres/lease_tables.hpp"
#include "storage/postgres/reads.hpp"
#include "storage/postgres/schema.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr std::chrono::seconds longest_between_reviews(60);
/// How long each wait for notifications lasts, which bounds the delay in stopping.
constexpr std::chrono::milliseconds listening_time(50);

/// Random, because a database restored from a backup would issue the same serial numbers again.
std::int64_t new_node_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::int64_t>(1)(device);
}

void warn_if_never_synced(Connection& database, const Log& log) {
  if (!database.run("SELECT 1 WHERE current_setting('fsync') = 'off'").next()) return;
  log.warning("no_fsync", "a power cut can lose games; turn on PostgreSQL's fsync");
}

/// A notification is of a revoked key, or else a game's id, which has no space.
void pass_on(const std::string& payload, const LeaseWatcher& told) {
  constexpr std::string_view of_a_key = "key ";
  payload.starts_with(of_a_key) ? told.revoked(payload.substr(of_a_key.size()))
                                : told.taken(payload);
}

}  // namespace

LeaseRenewer::LeaseRenewer(const std::string& url, Log log)
    : log_(log), node_(new_node_id()), database_(url, database_timeout, listen_for_claims(node_)) {
  prepare_schema(database_);
  warn_if_never_synced(database_, log_);
  delete_lapsed_leases(database_);
  renew_lease(database_, node_);
  renewed_at_ = Clock::now();
  times_connected_ = database_.times_connected();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

LeaseRenewer::~LeaseRenewer() {
  thread_ = {};
  try {
    end_lease(database_, node_);
  } catch (const Error& error) {
    note_failure("lease_failed", error);
  }
}

void LeaseRenewer::watch(LeaseWatcher watcher) {
  const std::scoped_lock lock(mutex_);
  watcher_ = std::move(watcher);
}

std::optional<LeaseWatcher> LeaseRenewer::watcher() {
  const std::scoped_lock lock(mutex_);
  return watcher_;
}

void LeaseRenewer::note_failure(const char* event, const std::exception& error) {
  has_failed_ = true;
  log_.error(event, error.what());
}

Clock::time_point LeaseRenewer::try_connection(Duty duty, Connection& database) {
  std::atomic<Clock::time_point>& worked_at = worked_at_.at(static_cast<std::size_t>(duty));
  try {
    touch_games(database);
    worked_at = Clock::now();
  } catch (const Error& error) {
    worked_at = Clock::now() - lease_time;
    note_failure("database_failed", error);
  }
  return Clock::now() + beat_time;
}

bool LeaseRenewer::can_do_its_duties() const {
  return std::ranges::all_of(
      worked_at_, [](const auto& time) { return Clock::now() - time.load() < lease_time; });
}

bool LeaseRenewer::is_ready() const {
  return can_do_its_duties() && is_renewing_ && Clock::now() - renewed_at() < 3 * beat_time;
}

void LeaseRenewer::run(const std::stop_token& stop) {
  Clock::time_point next_beat = Clock::now() + listening_time;
  while (!stop.stop_requested()) {
    for (const std::string& payload : database_.notifications(listening_time)) {
      if (const auto told = watcher()) pass_on(payload, *told);
    }
    if (Clock::now() < next_beat || !can_do_its_duties()) continue;
    next_beat = Clock::now() + beat_time;
    try {
      beat();
    } catch (const Error& error) {
      is_renewing_ = false;
      note_failure("lease_failed", error);
    }
  }
}

void LeaseRenewer::beat() {
  const Clock::time_point now = Clock::now();
  renew_lease(database_, node_);
  // After a database outage, give the other nodes time to renew before adopting their games.
  if (now - renewed_at_.exchange(now) > 3 * beat_time) adopts_from_ = now + 2 * beat_time;
  is_renewing_ = true;
  const std::optional<LeaseWatcher> told = watcher();
  if (!told) return;
  review_own_deadlines(*told);
  if (now >= adopts_from_) told->unattended(select_orphans(database_));
  const std::uint64_t times_connected = database_.times_connected();
  if (std::exchange(times_connected_, times_connected) != times_connected) told->in_doubt();
}

/// An unanswered claim or append may still commit later, leaving this node with a deadline that it
/// does not know of. So this polls often after a failure, then backs off, but never stops.
void LeaseRenewer::review_own_deadlines(const LeaseWatcher& told) {
  if (has_failed_.exchange(false)) {
    time_between_reviews_ = beat_time;
  } else if (Clock::now() < next_review_) {
    return;
  }
  told.unattended(select_own_deadlines(database_, node_));
  next_review_ = Clock::now() + time_between_reviews_;
  time_between_reviews_ = std::min(2 * time_between_reviews_, longest_between_reviews);
}

}  // namespace vedette::storage::postgres
