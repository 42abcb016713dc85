#include "storage/postgres/writer.hpp"

#include <algorithm>

#include "storage/postgres/reads.hpp"
#include "storage/postgres/writes.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr std::size_t most_in_a_statement = 1000;
/// Each has a commit of its own, so orders go on between them, however many there are.
constexpr std::size_t most_others_in_a_round = 4;
/// The time allowed for retrying a failed batch singly, as each write may wait for the same lock.
constexpr std::chrono::seconds time_for_trying_alone(5);

/// Splits the items into batches with no game twice. Each is sorted by id, so that nodes lock games
/// in the same order.
template <class Item, class IdOf>
std::vector<std::vector<Item*>> in_rounds(std::vector<Item>& items, IdOf id_of) {
  std::multimap<std::string_view, Item*> left;
  for (Item& item : items) left.emplace(id_of(item), &item);
  std::vector<std::vector<Item*>> rounds;
  while (!left.empty()) {
    std::vector<Item*>& round = rounds.emplace_back();
    for (auto next = left.begin(); next != left.end() && round.size() < most_in_a_statement;) {
      const auto taken = left.extract(next);
      round.push_back(taken.mapped());
      next = left.upper_bound(taken.key());
    }
  }
  return rounds;
}

}  // namespace

Writer::Writer(const std::string& url, LeaseRenewer& renewer)
    : renewer_(renewer), database_(url, database_timeout) {
  touch_games(database_);
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Writer::append_all(std::vector<Append> appends) {
  add_work([&] { std::ranges::move(appends, std::back_inserter(waiting_->appends)); });
}

void Writer::claim(WantedGame game, Reply<Lookup<std::uint64_t>> reply) {
  add_work([&] { waiting_->claims.push_back({std::move(game), std::move(reply)}); });
}

void Writer::write(std::function<bool(Connection&)> change, Reply<Outcome> reply) {
  add_work([&] { waiting_->others.emplace_back(std::move(change), std::move(reply)); });
}

void Writer::add_work(const std::function<void()>& add) {
  {
    const std::scoped_lock lock(mutex_);
    if (!waiting_) waiting_.emplace();
    add();
  }
  work_arrived_.notify_one();
}

template <class Item, class Settle, class Fail>
void Writer::settle_together(std::span<Item* const> items, Settle settle, Fail fail) try {
  settle(items);
} catch (const Error& shared) {
  const Outcome outcome = outcome_of(shared);
  const auto give_up_at = Clock::now() + time_for_trying_alone;
  // One locked or oversized game must not make the other games' orders fail.
  const bool tries_alone = shared.kind == Error::Kind::rolled_back && items.size() > 1;
  for (Item* const& each : items) {
    try {
      if (tries_alone && Clock::now() < give_up_at) {
        settle({&each, 1});
      } else {
        fail(*each, outcome);
      }
    } catch (const Error& own) {
      fail(*each, outcome_of(own));
    }
  }
}

void Writer::run(const std::stop_token& stop) {
  for (Clock::time_point next_try;;) {
    if (Clock::now() >= next_try && !stop.stop_requested()) {
      next_try = renewer_.try_connection(LeaseRenewer::Duty::writing, database_);
    }
    std::unique_lock lock(mutex_);
    work_arrived_.wait_until(lock, stop, next_try, [this] { return waiting_.has_value(); });
    std::optional<Waiting> work = std::exchange(waiting_, std::nullopt);
    if (work && work->others.size() > most_others_in_a_round) {
      auto& later = waiting_.emplace().others;
      later.splice(later.end(), work->others,
                   std::next(work->others.begin(), most_others_in_a_round), work->others.end());
    }
    lock.unlock();
    if (work) {
      settle_all(std::move(*work));
    } else if (stop.stop_requested()) {
      return;
    }
  }
}

/// Each write that waits for an absent standby would otherwise take up one more connection.
Connection& Writer::for_a_write() {
  if (unanswered_at_ && renewer_.renewed_at() < *unanswered_at_) {
    throw Error(Error::Kind::unreachable, "nothing has been committed since a write had no answer");
  }
  return database_;
}

void Writer::settle_all(Waiting work) {
  for (const auto& [change, reply] : work.others) {
    try {
      reply(change(for_a_write()) ? Outcome::committed : Outcome::refused);
    } catch (const Error& error) {
      reply(outcome_of(error));
    }
  }
  for (const auto& round :
       in_rounds(work.appends, [](const Append& each) -> auto& { return each.entry.game_id; })) {
    settle_together<Append>(
        round, [this](std::span<Append* const> some) { commit_entries(some); },
        [](const Append& each, Outcome outcome) { each.reply(outcome); });
  }
  for (const auto& round : in_rounds(
           work.claims, [](const WaitingClaim& each) -> auto& { return each.game.game_id; })) {
    settle_together<WaitingClaim>(
        round, [this](std::span<WaitingClaim* const> some) { commit_claims(some); },
        [](const WaitingClaim& each, Outcome) { each.reply({std::nullopt, true}); });
  }
}

void Writer::commit_entries(std::span<Append* const> appends) {
  std::vector<const Entry*> entries;
  for (const Append* each : appends) entries.push_back(&each->entry);
  const std::vector<bool> kept = insert_entries(for_a_write(), entries, renewer_.node());
  for (std::size_t i = 0; i < appends.size(); ++i) {
    appends[i]->reply(kept[i] ? Outcome::committed : why_not_kept(*entries[i]));
  }
}

void Writer::commit_claims(std::span<WaitingClaim* const> claims) {
  std::vector<const WantedGame*> games;
  for (const WaitingClaim* each : claims) games.push_back(&each->game);
  const auto epochs = claim_games(for_a_write(), games, renewer_.node());
  for (std::size_t i = 0; i < claims.size(); ++i) claims[i]->reply({epochs[i]});
}

Outcome Writer::why_not_kept(const Entry& entry) try {
  return is_outdated(database_, entry, renewer_.node()) ? Outcome::outdated : Outcome::refused;
} catch (const Error& error) {
  renewer_.note_failure("read_failed", error);
  return Outcome::refused;
}

Outcome Writer::outcome_of(const Error& error) {
  renewer_.note_failure("write_failed", error);
  if (error.kind != Error::Kind::unanswered) return Outcome::refused;
  unanswered_at_ = Clock::now();
  return Outcome::unknown;
}

}  // namespace vedette::storage::postgres
