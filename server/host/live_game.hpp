#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>

#include "server/host/audience.hpp"
#include "server/host/house_bots.hpp"
#include "server/host/ledger.hpp"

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
  /// of a bot.
  void wake();

 private:
  struct Request {
    /// Null for a task that the game has set itself.
    Client* client;
    v1::ClientMessage message;
    Done done;
  };

  Client& client() const { return *requests_.front().client; }
  const v1::ClientMessage& message() const { return requests_.front().message; }
  Game& game() { return ledger_.game(); }

  /// It keeps the game in memory until it is done.
  Request own_task();
  void enqueue(Request request);
  void begin();
  void keep_time();
  void serve();
  void finish();
  void abandon(std::string_view reason);
  /// Calls `use(history)`, and finishes the request.
  void finish_with_history(const std::function<void(const record::Archive&)>& use);

  /// Only during a request.
  void rouse_bots(bool is_mid_phase);
  void play_bot();

  void greet();
  void claim_invitation();
  void show_first_view();
  void confirm_handover();
  void answer_query();

  void take_order();
  void answer_again(const record::Entry& earlier);
  void judge();
  void submit(const record::Archive* history);
  void refuse_order(v1::RejectionCode code, std::string text);

  /// Has `make()` change the game, commits its entry, tells everyone, and calls `then(kept)`.
  /// `access` is for a change of links that no order asked for.
  void enact(const std::function<record::Entry()>& make, std::function<void(bool)> then,
             std::optional<storage::Access> access = {});

  Shard& shard_;
  Ledger ledger_;
  Audience audience_;
  HouseBots bots_;
  /// Each connection has at most one here.
  std::list<Request> requests_;
};

}  // namespace vedette::host
