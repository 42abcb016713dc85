#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/game/bot_turn.hpp"
#include "server/game/shared_game.hpp"
#include "server/session/gallery.hpp"
#include "server/session/rate_limiter.hpp"

namespace vedette::host {

/// A game that is in use. `serve` is the way of a request, from its arrival to its answer.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  /// The shard's one copy of this game. It is read from the journal when first needed.
  static std::shared_ptr<LiveGame> open(Shard& shard, const std::string& id);

  LiveGame(Shard& shard, std::string id);
  LiveGame(const LiveGame&) = delete;
  ~LiveGame();

  /// A client has one request at a time, and its first is a hello. The caller keeps this game
  /// alive.
  Task<> take(std::shared_ptr<Client> client, const v1::ClientMessage& message);
  void leave(const Client& client) { shared_.audience.remove(client); }
  /// Starts the work that no client asks for: a timeout, and the bots' turn. If another server has
  /// taken the game, it tells everyone to reconnect instead.
  void wake();
  /// Runs `work` on the open game, under its lock, as if it were a hello. If storage fails, `work`
  /// may not finish.
  Task<> visit(Time start, std::function<Task<>(SharedGame&)> work);
  /// The journal's length once the requests that came before have had their turn, if it is known.
  Task<std::optional<std::uint64_t>> journal_length();

 private:
  /// What the connections of one token share, so that no link can use up another's allowance, or
  /// learn from it.
  struct Link {
    Link(const net::EventLoop& loop, Duration delay)
        : pacer(std::make_shared<Pacer>(delay)), reading(loop) {}

    std::shared_ptr<Pacer> pacer;
    RateLimiter limiter;
    AsyncMutex reading;
  };

  Task<> serve(std::shared_ptr<Client> client, const v1::ClientMessage& message,
               AsyncMutex::Lock& lock);
  Task<> serve_visit(Time start, const std::function<Task<>(SharedGame&)>& work);
  Link& link_of(const Client& client);
  Task<AsyncMutex::Lock> lock_for_order(Client& client, const v1::Order& order);
  Task<bool> answer_without_lock(Client& client, const v1::Query& query);
  /// Awaits `work`, which may take and leave `lock`. If it fails, the game is abandoned.
  Task<> guarded(Task<> work, AsyncMutex::Lock& lock, Time start, Client* asker);

  // The work that no client asks for, in follow_up.cpp. Each task keeps the game in memory.

  /// Starts whatever the game now waits for: the bots' turn, and the next turn for delayed
  /// spectators.
  void follow_up(Time start);
  Task<> heed_alarm(std::shared_ptr<LiveGame> self, Time start);
  Task<> catch_up_with_clock(Time start);
  Task<> play_bots(std::shared_ptr<LiveGame> self, Time start);
  Task<> play_rounds(AsyncMutex::Lock& lock, Time start);
  Task<> show_next_turn(std::shared_ptr<LiveGame> self, std::shared_ptr<Client> spectator,
                        Time start);
  Task<> advance(Client& spectator, Time start);

  SharedGame shared_;
  /// By holder.
  std::map<std::uint32_t, Link> links_;
  BotTurn bot_turn_;
  bool bots_are_playing_ = false;
  /// The turn that delayed spectators were last moved on for, and whether the game was over.
  std::pair<std::uint32_t, bool> shown_for_;
};

}  // namespace vedette::host
