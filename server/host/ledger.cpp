#include "server/host/ledger.hpp"

#include "server/host/house_bots.hpp"
#include "server/host/lobby.hpp"
#include "server/host/stored_game.hpp"

namespace vedette::host {
namespace {

using Loaded = storage::Lookup<storage::StoredGame>;

const storage::StoredGame& game_in(const Loaded& stored) {
  if (!stored.found) throw std::runtime_error("it cannot be read from the journal");
  return *stored.found;
}

}  // namespace

void Ledger::load(std::function<void()> then) {
  auto take = [this, then = std::move(then)](const Loaded& stored) {
    game_ = restore_game(game_in(stored));
    access_ = stored.found->access;
    position_ = stored.found->last_position;
    deadline_ms_ = wake_time_ms(*game_, access_);
    progress_ = progress_of(*game_);
    // The game may have been put in the database while the server ran. What is already due is left
    // to the caller: an alarm for it would have a failing game load itself again without end.
    if (deadline_ms_ > wall_clock_ms()) shard_.host.alarms.set(id_, deadline_ms_);
    then();
  };
  shard_.host.journal.load(id_, storage::From::latest, when_done<Loaded>(std::move(take)));
}

void Ledger::read_history(std::function<void(const record::Archive&)> then) {
  auto take = [this, then = std::move(then)](const Loaded& stored) {
    then(archive_of(id_, game_in(stored)));
  };
  shard_.host.journal.load(id_, storage::From::opening, when_done<Loaded>(std::move(take)));
}

void Ledger::find_order(SeatIndex seat, const std::string& order_id,
                        std::function<void(const std::optional<record::Entry>&)> then) {
  using Earlier = storage::Lookup<std::string>;
  auto take = [then = std::move(then)](const Earlier& earlier) {
    if (earlier.failed) throw std::runtime_error("its orders cannot be read from the journal");
    then(earlier.found ? std::optional(parse_entry(*earlier.found)) : std::nullopt);
  };
  shard_.host.journal.find_order(id_, seat, order_id, when_done<Earlier>(std::move(take)));
}

void Ledger::commit(record::Entry entry, std::optional<storage::Access> access,
                    std::function<void(const record::Entry&, bool kept)> then) {
  using storage::Outcome;
  storage::Entry stored = entry_to_store(id_, position_ + 1, entry);
  if (stored.position % shard_.host.checkpoint_interval == 0) {
    stored.checkpoint = game_->checkpoint().SerializeAsString();
  }
  const Progress progress = progress_of(*game_);
  if (std::exchange(progress_, progress) != progress) stored.summary = summary_of(*game_);
  const std::int64_t due_ms = wake_time_ms(*game_, access ? *access : access_);
  if (due_ms != deadline_ms_) stored.deadline_ms = due_ms;
  stored.access = access;
  auto settle = [this, due_ms, entry = std::move(entry), access = std::move(access),
                 then = std::move(then)](Outcome outcome) {
    if (outcome == Outcome::unknown) throw std::runtime_error("a commit's outcome is unknown");
    if (outcome == Outcome::refused) {
      forget();
    } else {
      ++position_;
      if (access) access_ = *access;
      if (std::exchange(deadline_ms_, due_ms) != due_ms) shard_.host.alarms.set(id_, due_ms);
    }
    then(entry, outcome == Outcome::committed);
  };
  shard_.host.journal.append(std::move(stored), when_done<Outcome>(std::move(settle)));
}

}  // namespace vedette::host
