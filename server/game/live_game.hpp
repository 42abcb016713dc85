#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "server/game/game_store.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/turn_notifier.hpp"
#include "server/session/audience.hpp"
#include "server/session/rate_limiter.hpp"

namespace vedette::host {

/// A game that is in use. Each order is resolved, then committed, and only then are frames sent.
///
/// It handles one request at a time, and a request lasts until its commit. So between requests the
/// game in memory matches the journal, and a snapshot never shows uncommitted state.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  using Done = std::function<void()>;

  /// The shard's one copy of this game. It is read from the journal when first needed.
  static std::shared_ptr<LiveGame> open(Shard& shard, const std::string& id);

  LiveGame(Shard& shard, std::string id);
  LiveGame(const LiveGame&) = delete;
  ~LiveGame();

  /// The caller must keep the client and this game alive until `done` is called.
  void handle(Client& client, v1::ClientMessage message, Done done);
  void leave(const Client& client) { audience_.remove(client); }
  /// Does the work that no client asks for: a timeout, the next turn for delayed spectators, and
  /// one bot order. If another server has taken the game, it tells everyone to reconnect instead.
  void wake();

 private:
  /// The state needed to finish a request once its entry has committed.
  struct PendingCommit {
    Moment before;
    std::function<void(bool kept)> then;
    /// Only if there are webhooks to call.
    std::optional<TurnNotifier> notifier;
    const Client* sender = nullptr;
    bool changes_keys = false;
    std::vector<EncodedUpdate> updates;
  };

  struct Request {
    /// Null for an internal task, such as a wake-up or a bot's order.
    Client* client;
    v1::ClientMessage message;
    Done done;
    PendingCommit pending = {};
    bool is_a_waking = false;
  };

  Client& client() const { return *requests_.front().client; }
  const v1::ClientMessage& message() const { return requests_.front().message; }
  Game& game() { return store_.game(); }
  /// Whether resolving an order may be slow enough to delay other games on this thread.
  bool is_large() { return game().scenario().opening.size() > 200; }

  /// Makes an internal task, which keeps the game in memory until it is done.
  Request internal_task();
  void enqueue(Request request);
  void begin();
  /// Continues only if this server still holds the game. Otherwise a hello claims it back.
  void check_lease();
  /// Counts the request against its link's rate limit. Returns the refusal if it is over.
  std::optional<std::string> rate_limit_refusal();
  void apply_due_timeout();
  void serve();
  void finish();
  void abandon(StoreFailure failure, std::string_view reason);
  void release_moved_game();
  /// Calls `use(history)`, and finishes the request.
  void finish_with_history(const std::function<void(const record::Archive&)>& use);
  /// Sends the client `make()`, built and encoded in the background, and finishes the request.
  void finish_by_sending(std::function<v1::ServerMessage()> make);

  /// Queues a task for any bot that the game waits for. Call it only during a request.
  void schedule_bots(bool is_mid_phase);
  void play_bot();

  void greet();
  void claim_invitation();
  void show_first_view();
  void confirm_handover();
  void answer_query();
  void refuse_query(v1::RejectionCode code, std::string text);

  void take_order();
  void answer_again(const record::Entry& earlier);
  void judge();
  void submit(const History& history);
  void refuse_order(v1::RejectionCode code, std::string text);

  /// Runs `make()` to change the game, commits its entry, sends the updates, and calls
  /// `then(kept)`. `access` is for a change of tokens that does not come from an order.
  void apply_and_commit(std::function<record::Entry()> make, std::function<void(bool)> then,
                        std::optional<storage::Access> access = {});
  void conclude(const record::Entry& entry, bool kept);
  void publish(const record::Entry& entry, const PendingCommit& pending);
  /// Triggers any webhooks, delayed spectators' updates and bot turns that the entry makes due.
  void follow_up(const record::Entry& entry, const PendingCommit& pending);

  Shard& shard_;
  GameStore store_;
  Audience audience_;
  HouseBots bots_;
  /// One for each token holder, so that no link can use up another's allowance, or learn from it.
  std::map<std::uint32_t, RateLimiter> rate_limiters_;
  /// The request queue, with at most one request for each connection.
  std::list<Request> requests_;
};

}  // namespace vedette::host
