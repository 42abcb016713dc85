#include "server/game/game_store.hpp"

#include "rules/invariant.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/stored_game.hpp"
#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

using storage::From;
using Epoch = storage::Lookup<std::uint64_t>;
using WholeGame = std::shared_ptr<const storage::StoredGame>;

/// Returns `read()`, or nothing if it throws. The error is not logged: it might name a hidden unit.
template <class Read>
auto unless_damaged(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

constexpr const char* misfit = "its records do not fit together";

}  // namespace

void GameStore::read(From from, std::function<void(WholeGame)> then) {
  using Loaded = storage::Lookup<storage::StoredGame>;
  auto take = [this, from, then = std::move(then)](Loaded stored) {
    if (stored.found) {
      then(std::make_shared<const storage::StoredGame>(std::move(*stored.found)));
    } else if (stored.damage && from == From::latest) {
      then(nullptr);
    } else if (stored.damage) {
      fail_(StoreFailure::damaged, *stored.damage);
    } else {
      fail_(stored.failed ? StoreFailure::transient : StoreFailure::deleted,
            "the journal did not give it");
    }
  };
  shard_.host.journal.load(id_, from, when_done<Loaded>(std::move(take)));
}

void GameStore::load(storage::Claim how, std::function<void()> then) {
  storage::Leases* const leases = shard_.host.journal.leases();
  if (leases == nullptr) {
    load_claimed(std::move(then));
    return;
  }
  auto take = [this, then = std::move(then)](const Epoch& epoch) {
    if (epoch.found) {
      epoch_ = *epoch.found;
      load_claimed(then);
    } else {
      fail_(epoch.failed ? StoreFailure::transient : StoreFailure::moved, "it cannot be claimed");
    }
  };
  leases->claim(id_, how, when_done<Epoch>(std::move(take)));
}

void GameStore::check_lease(std::function<void(bool is_held)> then) {
  storage::Leases* const leases = shard_.host.journal.leases();
  if (leases == nullptr) {
    then(true);
    return;
  }
  auto take = [this, then = std::move(then)](const Epoch& epoch) {
    if (epoch.failed) throw std::runtime_error("its lease cannot be read");
    then(epoch.found == epoch_);
  };
  leases->find_epoch(id_, when_done<Epoch>(std::move(take)));
}

void GameStore::load_claimed(std::function<void()> then) {
  // A game that was set aside as damaged is served again only if its whole journal can be read.
  const From first = shard_.set_aside.contains(id_) ? From::opening : From::latest;
  load_from(first, [this, then = std::move(then)] {
    if (is_loaded()) {
      then();
      return;
    }
    logging::write(logging::Level::warning, "rebuilding_game", {{"game", id_}});
    load_from(From::opening, then);
  });
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot see a std::function free itself
void GameStore::load_from(From from, std::function<void()> then) {
  read(from, [this, from, then = std::move(then)](const WholeGame& stored) {
    const auto restore = [stored, &scenarios = shard_.host.scenarios] {
      return stored ? unless_damaged([&] { return restore_game(*stored, scenarios); })
                    : std::nullopt;
    };
    run_work(true, restore, [this, from, stored, then](std::optional<Game> game) {
      if (!game && from == From::opening) throw storage::Damage(misfit);
      if (game) adopt(std::move(*game), *stored, from);
      then();
    });
  });
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void GameStore::adopt(Game game, const storage::StoredGame& stored, From from) {
  if (std::exchange(is_retrying_, false) && stored.last_position != position_) {
    throw std::runtime_error("another copy has taken its place");
  }
  game_ = std::move(game);
  access_ = stored.access;
  position_ = stored.last_position;
  needs_checkpoint_ = from == From::opening;
  deadline_ms_ = wake_time_ms(*game_, access_);
  progress_ = progress_of(*game_);
  shard_.host.metrics.games_set_aside -= shard_.set_aside.erase(id_);
  // The game may have been added to the database since the server started. An overdue deadline is
  // left to the caller: an alarm for it would make a failing game reload for ever.
  if (deadline_ms_ > wall_clock_ms()) shard_.host.alarms.set(id_, deadline_ms_);
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot see a std::function free itself
void GameStore::read_history(std::function<void(const History&)> then) {
  read(From::opening, [this, then = std::move(then)](const WholeGame& stored) {
    // Entries added by another server must not reach the clients that were admitted here.
    if (shard_.host.journal.leases() != nullptr && stored->last_position != position_) {
      fail_(StoreFailure::moved, "");
      return;
    }
    const auto parse = [this, stored] {
      auto archive = unless_damaged([&] { return archive_of(id_, *stored); });
      if (!archive) throw storage::Damage(misfit);
      return std::make_shared<const record::Archive>(std::move(*archive));
    };
    run_work(true, parse, then);
  });
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void GameStore::find_order(SeatIndex seat, const std::string& order_id,
                           std::function<void(const std::optional<record::Entry>&)> then) {
  using Earlier = storage::Lookup<std::string>;
  auto take = [this, then = std::move(then)](const Earlier& earlier) {
    if (earlier.damage) throw storage::Damage(*earlier.damage);
    if (earlier.failed) throw std::runtime_error("its orders cannot be read from the journal");
    if (!earlier.found) {
      then(std::nullopt);
      return;
    }
    // If the game has moved, the order may be from a new holder of the seat, so check the lease.
    check_lease([this, then, entry = parse_entry(*earlier.found)](bool is_held) {
      is_held ? then(entry) : fail_(StoreFailure::moved, "");
    });
  };
  shard_.host.journal.find_order(id_, seat, order_id, when_done<Earlier>(std::move(take)));
}

void GameStore::commit(record::Entry entry, bool has_a_new_id,
                       std::optional<storage::Access> access,
                       std::function<void(const record::Entry&, bool kept)> then) {
  using storage::Outcome;
  ensure(!std::exchange(is_committing_, true), "a game commits one entry at a time");
  storage::Entry stored = entry_to_store(id_, position_ + 1, entry);
  stored.epoch = epoch_;
  stored.is_known_to_be_new = has_a_new_id || !entry.has_order();
  entry.mutable_told()->DeleteSubrange(0, entry.told_size());
  if (std::exchange(needs_checkpoint_, false) ||
      stored.position % shard_.host.checkpoint_interval == 0) {
    stored.checkpoint = game_->checkpoint().SerializeAsString();
  }
  const Progress progress = progress_of(*game_);
  if (std::exchange(progress_, progress) != progress) stored.summary = summary_of(*game_);
  const std::int64_t due_ms = wake_time_ms(*game_, access ? *access : access_);
  if (due_ms != deadline_ms_) stored.deadline_ms = due_ms;
  stored.access = access;
  using Clock = std::chrono::steady_clock;
  auto settle = [this, due_ms, start = Clock::now(), entry = std::move(entry),
                 access = std::move(access), then = std::move(then)](Outcome outcome) {
    is_committing_ = false;
    shard_.host.metrics.count_commit(outcome, Clock::now() - start);
    if (outcome == Outcome::unknown) throw std::runtime_error("a commit's outcome is unknown");
    if (outcome == Outcome::outdated) {
      fail_(StoreFailure::moved, "");
      return;
    }
    if (outcome == Outcome::refused) {
      forget();
      is_retrying_ = true;
    } else {
      ++position_;
      if (access) access_ = *access;
      if (std::exchange(deadline_ms_, due_ms) != due_ms) shard_.host.alarms.set(id_, due_ms);
    }
    then(entry, outcome == Outcome::committed);
  };
  shard_.append(std::move(stored), when_done<Outcome>(std::move(settle)));
}

}  // namespace vedette::host
