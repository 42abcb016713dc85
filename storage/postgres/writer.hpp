#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "storage/postgres/lease_renewer.hpp"
#include "storage/postgres/lease_tables.hpp"

namespace vedette::storage::postgres {

/// Runs one server's writes on its own thread. Queued appends share a commit, and so do queued
/// claims. Any thread may call it. Destroying it finishes pending work.
class Writer {
 public:
  /// Throws Error if it cannot connect.
  Writer(const std::string& url, LeaseRenewer& renewer);

  void append_all(std::vector<Append> appends);
  void claim(WantedGame game, Reply<Lookup<std::uint64_t>> reply);
  /// `change` runs one statement, and returns false if it was refused.
  void write(std::function<bool(Connection&)> change, Reply<Outcome> reply);

 private:
  struct WaitingClaim {
    WantedGame game;
    Reply<Lookup<std::uint64_t>> reply;
  };

  struct Waiting {
    std::vector<Append> appends;
    std::vector<WaitingClaim> claims;
    std::list<std::pair<std::function<bool(Connection&)>, Reply<Outcome>>> others;
  };

  void add_work(const std::function<void()>& add);
  void run(const std::stop_token& stop);
  void settle_all(Waiting work);
  /// Returns the connection. Throws Error if the database may still be stuck on an earlier write.
  Connection& for_a_write();

  /// Calls `settle` on the batch, or on each item alone if the batch is rolled back. An item that
  /// cannot be settled gets `fail(item, outcome)`.
  template <class Item, class Settle, class Fail>
  void settle_together(std::span<Item* const> items, Settle settle, Fail fail);
  void commit_entries(std::span<Append* const> appends);
  void commit_claims(std::span<WaitingClaim* const> claims);
  Outcome why_not_kept(const Entry& entry);
  Outcome outcome_of(const Error& error);

  LeaseRenewer& renewer_;
  Connection database_;
  std::optional<Clock::time_point> unanswered_at_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::optional<Waiting> waiting_;
  std::jthread thread_;
};

}  // namespace vedette::storage::postgres
