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

/// A game that is in use: order, umpire, journal, and only then frames.
///
/// It does one request at a time, and a request lasts until its commit. So between requests the
/// game in memory is the game on disk, and a snapshot never shows what might yet be lost.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  using Done = std::function<void()>;

  /// The shard's one copy of this game. It is read from the journal when first needed.
  static std::shared_ptr<LiveGame> open(Shard& shard, const std::string& id);

  LiveGame(Shard& shard, std::string id);
  LiveGame(const LiveGame&) = delete;
  ~LiveGame();

  /// The caller keeps the client, and its hold on this game, until `done` is called.
  void handle(Client& client, v1::ClientMessage message, Done done);
  void leave(const Client& client) { audience_.remove(client); }
  /// Does what falls due by itself: a timeout, the next turn for a delayed gallery, and one order
  /// of a bot. If another server has taken the game, it sends everyone there instead.
  void wake();

 private:
  /// What is to follow the commit of an entry.
  struct Act {
    Moment before;
    std::function<void(bool kept)> then;
    /// Only if there are webhooks to call.
    std::optional<TurnNotifier> notifier;
    const Client* sender = nullptr;
    bool changes_keys = false;
    std::vector<Dispatch> dispatches;
  };

  struct Request {
    /// Null for a task that the game has set itself.
    Client* client;
    v1::ClientMessage message;
    Done done;
    Act act = {};
    bool is_a_waking = false;
  };

  Client& client() const { return *requests_.front().client; }
  const v1::ClientMessage& message() const { return requests_.front().message; }
  Game& game() { return store_.game(); }
  /// Judging one of its orders may take long enough for other games to notice.
  bool is_large() { return game().scenario().opening.size() > 200; }

  /// It keeps the game in memory until it is done.
  Request own_task();
  void enqueue(Request request);
  void begin();
  /// Goes on only if no other server has taken the game, or for a hello, takes it back.
  void check_lease();
  /// Counts the request against its link's allowance, and says so if it is one too many.
  std::optional<std::string> rate_limit_refusal();
  void keep_time();
  void serve();
  void finish();
  void abandon(StoreFailure failure, std::string_view reason);
  void let_go();
  /// Calls `use(history)`, and finishes the request.
  void finish_with_history(const std::function<void(const record::Archive&)>& use);
  /// The same for `make()`, a message to the client that is made and encoded in the background.
  void finish_by_sending(std::function<v1::ServerMessage()> make);

  /// Only during a request.
  void rouse_bots(bool is_mid_phase);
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

  /// Has `make()` change the game, commits its entry, tells everyone, and calls `then(kept)`.
  /// `access` is for a change of links that no order asked for.
  void enact(std::function<record::Entry()> make, std::function<void(bool)> then,
             std::optional<storage::Access> access = {});
  void conclude(const record::Entry& entry, bool kept);
  void publish(const record::Entry& entry, const Act& act);
  /// Calls the webhooks, the delayed gallery and the bots that the entry has given something to do.
  void follow_up(const record::Entry& entry, const Act& act);

  Shard& shard_;
  GameStore store_;
  Audience audience_;
  HouseBots bots_;
  /// By holder, so that no link can use up another's allowance, or learn from it.
  std::map<std::uint32_t, RateLimiter> rate_limiters_;
  /// Each connection has at most one here.
  std::list<Request> requests_;
};

}  // namespace vedette::host
