#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "server/game/alarms.hpp"
#include "server/game/scenario_cache.hpp"
#include "server/net/service.hpp"
#include "server/ops/metrics.hpp"
#include "server/ops/settings.hpp"
#include "server/ops/webhooks.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

class LiveGame;
struct Shard;

/// How many entries a game adds between checkpoints.
inline constexpr std::uint64_t usual_checkpoint_interval = 256;

/// What every thread of the server shares.
struct Host {
  /// `its_pool` runs a task on a thread that serves no game.
  Host(storage::Journal& its_journal, Settings its_settings, net::Post its_pool);

  /// Logs and counts a hit on a limit, and returns the error message for the client.
  std::string enforce(const char* name, std::uint64_t value, std::string_view what);

  storage::Journal& journal;
  Settings settings;
  net::Post pool;
  std::string admin_token_hash;
  Webhooks webhooks;
  Alarms alarms;
  Metrics metrics;
  ScenarioCache scenarios;
  std::string listens_on = "127.0.0.1";
  /// One for each thread. Filled in before any of the threads runs.
  std::vector<Shard*> shards;
  std::uint64_t checkpoint_interval = usual_checkpoint_interval;
  /// Games being created, which count towards the limit before the journal has them.
  std::atomic<std::uint64_t> games_being_made = 0;
};

/// The result of a background task: its return value, or the exception that it threw.
template <class Value>
struct TaskResult {
  Value take() {
    if (thrown) std::rethrow_exception(thrown);
    return std::move(*value);
  }

  std::optional<Value> value;
  std::exception_ptr thrown;
};

/// One thread's share of the games.
struct Shard {
  Host& host;
  net::Post post;
  /// A game stays in memory for as long as a connection, or `busy`, has a reference to it.
  std::unordered_map<std::string, std::weak_ptr<LiveGame>> games;
  /// One reference for each pending internal task, to keep its game alive.
  std::list<std::shared_ptr<LiveGame>> busy;
  /// The ids of the games that were found to be damaged.
  std::unordered_set<std::string> set_aside;
  /// Queued downloads, by game id. The first in each list is running.
  std::unordered_map<std::string, std::list<std::function<void()>>> downloads;
  std::vector<storage::Append> appends;

  /// Passes the entry to the journal once this thread has run all its ready handlers, so that a
  /// busy thread's entries share a commit, and an idle thread's do not wait.
  void append(storage::Entry entry, storage::Reply<storage::Outcome> reply);

  /// Wraps a handler so that the journal's reply reaches it on this thread.
  template <class Result, class Handler>
  storage::Reply<Result> here(Handler handler) const {
    return [this, handler = std::move(handler)](Result result) mutable {
      post([handler = std::move(handler), result = std::move(result)]() mutable {
        handler(std::move(result));
      });
    };
  }

  /// Runs `work()` on the pool, so that other games go on, then `then(attempt)` on this thread.
  template <class Work, class Then>
  void in_background(Work work, Then then) const {
    using Result = TaskResult<decltype(work())>;
    host.pool([work = std::move(work), reply = here<Result>(std::move(then))] {
      Result attempt;
      try {
        attempt.value.emplace(work());
      } catch (const std::exception&) {
        attempt.thrown = std::current_exception();
      }
      reply(std::move(attempt));
    });
  }
};

}  // namespace vedette::host
