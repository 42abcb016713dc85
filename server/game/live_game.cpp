#include "server/game/live_game.hpp"

#include "rules/invariant.hpp"
#include "server/ops/log.hpp"
#include "server/session/admission.hpp"
#include "server/session/catch_up.hpp"

namespace vedette::host {
namespace {

using logging::Level;

constexpr std::int64_t retry_ms = 30'000;
constexpr const char* game_moved =
    "this game has moved to another server; connect again, and resend any order that had no answer";

}  // namespace

std::shared_ptr<LiveGame> LiveGame::open(Shard& shard, const std::string& id) {
  std::shared_ptr<LiveGame> game = shard.games[id].lock();
  if (!game) shard.games[id] = game = std::make_shared<LiveGame>(shard, id);
  return game;
}

LiveGame::LiveGame(Shard& shard, std::string id)
    : shard_(shard),
      store_(shard, std::move(id),
             [this](StoreFailure failure, std::string_view reason) { abandon(failure, reason); }) {
  ++shard_.host.metrics.open_games;
}

LiveGame::~LiveGame() {
  shard_.games.erase(store_.id());
  --shard_.host.metrics.open_games;
}

void LiveGame::handle(Client& client, v1::ClientMessage message, Done done) {
  enqueue({&client, std::move(message), std::move(done)});
}

void LiveGame::wake() {
  Request waking = internal_task();
  waking.is_a_waking = true;
  enqueue(std::move(waking));
}

LiveGame::Request LiveGame::internal_task() {
  const auto hold = shard_.busy.insert(shard_.busy.end(), shared_from_this());
  return {nullptr, {}, [&shard = shard_, hold] {
            shard.post([&shard, hold] { shard.busy.erase(hold); });
          }};
}

void LiveGame::enqueue(Request request) {
  requests_.push_back(std::move(request));
  if (requests_.size() == 1) begin();
}

void LiveGame::begin() {
  const Request& request = requests_.front();
  const bool has_client = request.client != nullptr;
  // An order's own commit checks the lease, and so does a bot's.
  const bool will_commit = has_client ? message().has_order() : !request.is_a_waking;
  if (has_client && !message().has_hello() && !audience_.has(client())) {
    // The client was disconnected while its request was queued.
    finish();
  } else if (store_.is_loaded()) {
    store_.guarded([this, will_commit] { will_commit ? apply_due_timeout() : check_lease(); });
  } else {
    // A hello may take the game from another server. An alarm may not: it could predate the move.
    store_.load(message().has_hello() ? storage::Claim::from_anyone : storage::Claim::if_free,
                [this] { apply_due_timeout(); });
  }
}

void LiveGame::check_lease() {
  store_.check_lease([this](bool is_held) {
    if (is_held) {
      apply_due_timeout();
      return;
    }
    release_moved_game();
    message().has_hello() ? shard_.post([this] { begin(); }) : finish();
  });
}

std::optional<std::string> LiveGame::rate_limit_refusal() {
  const std::uint64_t limit = shard_.host.settings.limits.orders_per_second;
  RateLimiter& limiter = rate_limiters_[client().keys.front().holder.number()];
  if (limiter.allows(limit, message().ByteSizeLong(), RateLimiter::Clock::now()))
    return std::nullopt;
  return shard_.host.enforce("max-orders-per-second", limit,
                             "that came too soon; send it again in a second");
}

/// Applies any due timeout before each request, so that a late order cannot beat the alarm.
void LiveGame::apply_due_timeout() {
  const std::optional<std::int64_t> due_ms = game().deadline_ms();
  if (!due_ms || *due_ms > wall_clock_ms()) {
    if (due_ms && requests_.front().client == nullptr) shard_.host.alarms.set(store_.id(), *due_ms);
    serve();
    return;
  }
  apply_and_commit([this, due_ms] { return game().time_out(std::max(*due_ms, wall_clock_ms())); },
                   [this](bool kept) {
                     if (!kept) throw std::runtime_error("a timeout cannot be stored");
                     serve();
                   });
}

void LiveGame::serve() {
  if (requests_.front().client == nullptr) {
    if (audience_.delayed().empty()) {
      play_bot();
      return;
    }
    store_.read_history([this](const History& history) {
      for (Client* each : audience_.delayed()) advance_gallery(*each, game(), *history);
      play_bot();
    });
  } else if (message().has_hello()) {
    schedule_bots(false);
    greet();
  } else if (message().has_confirm()) {
    confirm_handover();
  } else if (client().awaits_handover) {
    client().send(error_message(v1::ERROR_CODE_OUT_OF_ORDER, "confirm the handover first"));
    finish();
  } else if (message().has_query()) {
    answer_query();
  } else {
    take_order();
  }
}

/// Clients' requests run only between a bot's phases. If answers were interleaved with the bot's
/// orders, a player could count those orders.
void LiveGame::schedule_bots(bool is_mid_phase) {
  if (!awaited_bot(game(), store_.access())) return;
  const auto is_own_task = [](const Request& request) { return request.client == nullptr; };
  const auto next = std::next(requests_.begin());
  if (is_mid_phase && is_own_task(requests_.front())) {
    requests_.insert(next, internal_task());
  } else if (std::none_of(next, requests_.end(), is_own_task)) {
    requests_.push_back(internal_task());
  }
}

void LiveGame::play_bot() {
  const std::optional<SeatIndex> seat = awaited_bot(game(), store_.access());
  if (!seat) {
    finish();
    return;
  }
  const auto then = [this](bool kept) {
    if (!kept) shard_.host.alarms.set(store_.id(), wall_clock_ms() + retry_ms);
    finish();
  };
  store_.run_work(
      true, [this, seat] { return bots_.next_order(game(), *seat); },
      [this, seat, then](const std::optional<v1::Order>& order) {
        if (order) {
          apply_and_commit(
              [this, seat, order] { return game().submit(*seat, *order, {wall_clock_ms()}); },
              then);
          return;
        }
        logging::write(Level::error, "bot_has_no_order", {{"game", store_.id()}});
        finish();
      });
}

void LiveGame::finish() {
  const Done done = std::move(requests_.front().done);
  requests_.pop_front();
  // Posted rather than called, so that a long queue of requests cannot overflow the stack.
  if (!requests_.empty()) shard_.post([this] { begin(); });
  done();
}

/// The journal's state is unknown, so disconnect every client, to resume from the journal later.
void LiveGame::abandon(StoreFailure failure, std::string_view reason) {
  const std::string& id = store_.id();
  v1::ErrorCode code = v1::ERROR_CODE_UNAVAILABLE;
  std::string text = storage_failed;
  if (failure == StoreFailure::transient) {
    logging::write(Level::error, "game_interrupted", {{"game", id}, {"reason", reason}});
    const bool has_clock = store_.is_loaded() && game().scenario().clock_seconds > 0;
    if (has_clock || requests_.front().client == nullptr) {
      shard_.host.alarms.set(id, wall_clock_ms() + retry_ms);
    }
  } else if (failure == StoreFailure::damaged) {
    text = "this game's record is damaged, so it is set aside; ask the operator to restore it";
    if (shard_.set_aside.insert(id).second) {
      ++shard_.host.metrics.games_set_aside;
      logging::write(Level::error, "game_set_aside", {{"game", id}, {"reason", reason}});
    }
  } else if (failure == StoreFailure::moved) {
    text = game_moved;
  } else {
    code = v1::ERROR_CODE_UNAUTHORIZED;
    text = "the operator has removed this game";
  }
  if (message().has_hello() && !audience_.has(client())) client().dismiss(code, text);
  if (failure == StoreFailure::moved) release_moved_game();
  store_.start_over();
  audience_.dismiss_all(code, text);
  finish();
}

void LiveGame::release_moved_game() {
  if (store_.is_loaded()) {
    shard_.host.metrics.count_move();
    logging::write(Level::info, "game_moved", {{"game", store_.id()}});
  }
  store_.start_over();
  audience_.dismiss_all(v1::ERROR_CODE_UNAVAILABLE, game_moved);
}

void LiveGame::finish_with_history(const std::function<void(const record::Archive&)>& use) {
  store_.read_history([this, use](const History& history) {
    use(*history);
    finish();
  });
}

void LiveGame::finish_by_sending(std::function<v1::ServerMessage()> make) {
  ensure(!store_.is_committing(), "nothing is sent before it commits");
  store_.run_work(
      true,
      [make = std::move(make), encoding = client().encoding] { return encode(make(), encoding); },
      [this](std::string frame) {
        client().peer.send(std::move(frame));
        finish();
      });
}

void LiveGame::apply_and_commit(std::function<record::Entry()> make, std::function<void(bool)> then,
                                std::optional<storage::Access> access) {
  const v1::Order& order = message().order();
  const bool has_a_new_id =
      message().has_order() && !game().may_have_used(client().seat, order.id());
  PendingCommit& pending = requests_.front().pending = {};
  pending.before = game().truth().moment();
  pending.then = std::move(then);
  if (!store_.access().webhooks.empty() || order.has_set_webhook())
    pending.notifier.emplace(game());
  auto commit = [this, &pending, has_a_new_id, access = std::move(access)](record::Entry made) {
    pending.sender = made.has_order() ? requests_.front().client : nullptr;
    auto keys = pending.sender == nullptr
                    ? access
                    : access_after(game(), store_.access(), client(), message().order(), made);
    pending.changes_keys = keys.has_value();
    pending.updates = audience_.encoded_updates_in(made);
    store_.commit(std::move(made), has_a_new_id, std::move(keys),
                  [this](const record::Entry& entry, bool kept) { conclude(entry, kept); });
  };
  store_.run_work(is_large() || order.has_rewind(), std::move(make), std::move(commit));
}

void LiveGame::conclude(const record::Entry& entry, bool kept) {
  const PendingCommit pending = std::move(requests_.front().pending);
  if (kept && entry.has_rejection()) {
    if (pending.sender != nullptr) pending.sender->send(entry.rejection());
  } else if (kept) {
    publish(entry, pending);
    follow_up(entry, pending);
  }
  pending.then(kept);
}

void LiveGame::publish(const record::Entry& entry, const PendingCommit& pending) {
  ensure(!store_.is_committing(), "nothing is sent before it commits");
  if (entry.has_order()) shard_.host.metrics.count_order();
  if (pending.changes_keys) audience_.check_keys(store_.access());
  audience_.check_consents(game());
  audience_.deliver(game(), pending.updates, pending.sender,
                    pending.sender != nullptr
                        ? link_made_by(store_.id(), game(), *pending.sender, entry)
                        : std::nullopt);
}

void LiveGame::follow_up(const record::Entry& entry, const PendingCommit& pending) {
  if (pending.notifier) {
    pending.notifier->send(store_.id(), game(), entry.seat(), store_.access(),
                           shard_.host.webhooks);
  }
  const Moment now = game().truth().moment();
  if (!audience_.delayed().empty() && (game().is_over() || now.turn != pending.before.turn)) wake();
  schedule_bots(now == pending.before);
}

}  // namespace vedette::host
