#include "server/game/game_store.hpp"

#include "server/game/house_bots.hpp"
#include "server/game/packing.hpp"
#include "server/game/seating.hpp"
#include "server/game/store_failure.hpp"
#include "server/ops/log.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {

using storage::From;

Duration GameStore::answer_delay() const {
  return answers_at_once_ ? Duration::zero() : shard_.host.settings.answer_delay;
}

Task<> GameStore::load(storage::Claim how) {
  co_await lease_.claim(how);
  // A game that was set aside as damaged is served again only if its whole journal can be read.
  if (!shard_.set_aside.contains(id_)) {
    try {
      co_await load_from(From::latest);
      co_return;
    } catch (const storage::Damage&) {
      logging::write(logging::Level::warning, "rebuilding_game", {{"game", id_}});
    }
  }
  co_await load_from(From::opening);
  shard_.host.metrics.games_set_aside -= shard_.set_aside.erase(id_);
}

Task<> GameStore::load_from(From from) {
  Host& host = shard_.host;
  auto lookup = co_await shard_.look_up<storage::StoredGame>(
      [&](auto reply) { host.journal.load(id_, from, reply); });
  const std::optional<storage::StoredGame> stored = found_by(std::move(lookup));
  if (!stored) throw GameDeleted();
  bool answers_at_once = false;
  std::unique_ptr<record::Seating> seating;
  const auto restore = [&] {
    if (!stored->seating.empty())
      seating = std::make_unique<record::Seating>(parse_record<record::Seating>(stored->seating));
    const auto setup = parse_record<record::Setup>(stored->setup);
    answers_at_once = setup.answers_at_once();
    return std::make_shared<Game>(restore_game(setup, *stored, host.scenarios));
  };
  game_ = co_await shard_.on_pool([&] { return from_records(restore); });
  if (std::exchange(is_retrying_, false) && stored->last_position != position_) {
    throw std::runtime_error("another copy has taken its place");
  }
  answers_at_once_ = answers_at_once;
  set_access(stored->access);
  seating_ = std::move(seating);
  position_ = stored->last_position;
  since_checkpoint_ = {stored->checkpoint.size()};
  for (const std::string& body : stored->entries) since_checkpoint_.add(body);
  needs_checkpoint_ = from == From::opening;
  deadline_ms_ = wake_time_ms(*game_, access_);
  progress_ = progress_of(*game_);
  // The game may have been added to the database since the server started. An overdue deadline is
  // left to the caller: an alarm for it would make a failing game reload for ever.
  if (deadline_ms_ > wall_clock_ms()) host.alarms.set(id_, deadline_ms_);
}

void GameStore::set_access(storage::Access access) {
  access_ = std::move(access);
  has_bots_ = std::ranges::any_of(access_.token_hashes, [](const auto& token) {
    return Holder::from_number(token.first).kind == Holder::Kind::bot;
  });
}

void GameStore::forget() {
  // Freeing a large game would hold up the others on this thread.
  if (game_) shard_.host.pool([unwanted = std::move(game_)] {});
}

Task<std::optional<record::Entry>> GameStore::find_order(SeatIndex seat,
                                                         const std::string& order_id) {
  if (!game_->may_have_used(seat, order_id)) co_return std::nullopt;
  auto lookup = co_await shard_.look_up<std::string>(
      [&](auto reply) { shard_.host.journal.find_order(id_, seat, order_id, reply); });
  const std::optional<std::string> body = found_by(std::move(lookup));
  if (!body) co_return std::nullopt;
  // If the game has moved, the order may be from a new holder of the seat.
  const bool is_held = co_await lease_.is_held();
  if (!is_held) throw GameMoved();
  co_return co_await shard_.on_pool(
      [&] { return from_records([&] { return unpack_entry(*body); }); });
}

storage::Entry GameStore::prepare(std::span<const EncodedEntry> entries,
                                  std::optional<storage::Access> access) {
  storage::Entry stored = entry_to_store(id_, position_ + entries.size(), entries.back());
  for (const EncodedEntry& entry : entries.first(entries.size() - 1)) {
    storage::Entry plain = entry_to_store(id_, position_ + stored.earlier.size() + 1, entry);
    since_checkpoint_.add(plain.body);
    stored.earlier.push_back({plain.seat, std::move(plain.order_id), std::move(plain.body)});
  }
  since_checkpoint_.add(stored.body);
  stored.epoch = lease_.epoch();
  stored.is_known_to_be_new = true;
  if (std::exchange(needs_checkpoint_, false) ||
      since_checkpoint_.is_time_for_another(shard_.host.checkpoint_interval)) {
    stored.checkpoint = pack_checkpoint(game_->checkpoint());
    since_checkpoint_ = {stored.checkpoint->size()};
  }
  const Progress progress = progress_of(*game_);
  if (std::exchange(progress_, progress) != progress) stored.summary = summary_of(*game_);
  const std::int64_t due_ms = access || has_bots_ ? wake_time_ms(*game_, access ? *access : access_)
                                                  : game_->deadline_ms().value_or(0);
  if (due_ms != deadline_ms_) stored.deadline_ms = due_ms;
  stored.access = std::move(access);
  return stored;
}

void GameStore::prepare_seating(record::Seating seating, storage::Entry& entry) {
  storage::Seating stored = seating_to_store(seating);
  if (seating_ && seating_->SerializeAsString() == stored.body) return;
  entry.seating = std::move(stored);
  seating_ = std::make_unique<record::Seating>(std::move(seating));
}

Task<bool> GameStore::commit(storage::Entry&& entry) {
  using storage::Outcome;
  const std::uint64_t position = entry.position;
  const std::optional<std::int64_t> due_ms = entry.deadline_ms;
  std::optional<storage::Access> access = entry.access;
  const Time start = shard_.loop.now();
  const Outcome outcome = co_await shard_.reply_to<Outcome>(
      [&](auto reply) { shard_.append(std::move(entry), reply); });
  shard_.host.metrics.count_commit(outcome, shard_.loop.now() - start);
  if (outcome == Outcome::unknown) throw std::runtime_error("a commit's outcome is unknown");
  if (outcome == Outcome::outdated) throw GameMoved();
  if (outcome == Outcome::refused) {
    forget();
    is_retrying_ = true;
    co_return false;
  }
  position_ = position;
  if (access) set_access(std::move(*access));
  if (due_ms) shard_.host.alarms.set(id_, deadline_ms_ = *due_ms);
  co_return true;
}

}  // namespace vedette::host
