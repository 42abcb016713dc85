#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

#include "server/game/alarms.hpp"
#include "server/game/scenario_cache.hpp"
#include "server/game/slots.hpp"
#include "server/game/stored_game.hpp"
#include "server/net/event_loop.hpp"
#include "server/notices/caller.hpp"
#include "server/ops/metrics.hpp"
#include "server/ops/settings.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

struct Shard;

/// What every thread of the server shares.
struct Host {
  /// `its_pool` runs a task on a thread that serves no game.
  Host(storage::Journal& its_journal, Settings its_settings, net::Post its_pool);

  /// Logs and counts a hit on a limit, and returns the error message for the client.
  std::string enforce(const char* name, std::uint64_t value, std::string_view what);
  /// The one that the game lives on.
  Shard& shard_of(const std::string& game_id) const;
  /// Has the dispatcher look at the stored notices by then.
  void look_for_notices(std::int64_t time_ms) {
    notice_alarm.set_unless_sooner("notices", time_ms);
  }
  /// Closes the connections that the key let in. Its hash is in hexadecimal. With none, it has all
  /// devices connect again, which checks their keys.
  void close_devices(const std::optional<std::string>& key_hash) const;

  storage::Journal& journal;
  Settings settings;
  net::Post pool;
  std::string admin_token_hash;
  Caller caller;
  Alarms alarms;
  /// It has just the one, for the dispatcher of notices.
  Alarms notice_alarm;
  /// For what players ask that is costly.
  Slots uploads;
  Slots test_notices;
  Slots new_games;
  Metrics metrics;
  ScenarioCache scenarios;
  std::string listens_on = "127.0.0.1";
  /// One for each thread. Filled in before any of the threads runs.
  std::vector<Shard*> shards;
  std::uint64_t checkpoint_interval = usual_checkpoint_interval;
  /// Games being created, which count towards the limit before the journal has them.
  std::atomic<std::uint64_t> games_being_made = 0;
  /// Tells long work on the pool to give up.
  std::atomic<bool> is_stopping = false;
};

}  // namespace vedette::host
