#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/umpire/game.hpp"
#include "server/host/client.hpp"
#include "server/host/shard.hpp"

namespace vedette::host {

/// A game that someone is connected to: order, umpire, journal, and only then frames.
///
/// It does one request at a time, and a request lasts until its commit. So between requests the
/// game in memory is the game on disk, and a snapshot never shows what might yet be lost.
class LiveGame {
 public:
  using Done = std::function<void()>;

  /// The shard's one copy of this game. It is read from the journal when first needed.
  static std::shared_ptr<LiveGame> open(Shard& shard, const std::string& id);

  LiveGame(Shard& shard, std::string id);
  LiveGame(const LiveGame&) = delete;
  ~LiveGame();

  /// The caller keeps the client, and its hold on this game, until `done` is called.
  void join(Client& client, Done done);
  void submit(Client& client, v1::Order order, Done done);
  void leave(const Client& client);

 private:
  struct Request {
    Client* client;
    /// Nothing for a join.
    std::optional<v1::Order> order;
    Done done;
  };

  const Request& current() const { return requests_.front(); }

  void enqueue(Request request);
  void begin();
  void load();
  void serve();
  void look_for_earlier_answer();
  void answer_again(const record::Entry& earlier);
  void judge();
  void settle(const record::Entry& entry, storage::Outcome outcome);
  void abandon(std::string_view reason);
  void finish();

  template <class Step>
  void guarded(Step step);

  Shard& shard_;
  std::string id_;
  std::optional<Game> game_;
  std::uint64_t position_ = 0;
  std::vector<const Client*> clients_;
  /// Each connection has at most one here.
  std::list<Request> requests_;
};

}  // namespace vedette::host
