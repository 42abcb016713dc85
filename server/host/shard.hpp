#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "rules/formats/bundled.hpp"
#include "server/host/alarms.hpp"
#include "server/host/webhooks.hpp"
#include "server/net/service.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

class LiveGame;
struct Shard;

/// What every thread of the server shares.
struct Host {
  Host(storage::Journal& its_journal, std::string token_hash,
       std::vector<std::string> webhook_hosts, FindRules its_rules = find_bundled_rules)
      : journal(its_journal),
        admin_token_hash(std::move(token_hash)),
        webhooks(std::move(webhook_hosts)),
        find_rules(std::move(its_rules)) {}

  storage::Journal& journal;
  std::string admin_token_hash;
  Webhooks webhooks;
  Alarms alarms;
  /// For uploads, which must never make the server open a path.
  FindRules find_rules;
  std::string listens_on = "127.0.0.1";
  /// By thread. It is complete before any of them runs.
  std::vector<Shard*> shards;
  /// How many entries a game adds between checkpoints.
  std::uint64_t checkpoint_interval = 256;
  std::atomic<std::uint64_t> orders_applied = 0;
  std::atomic<std::uint64_t> games_in_memory = 0;
};

/// One thread's share of the games.
struct Shard {
  Host& host;
  net::Post post;
  /// A game is in memory for as long as a connection, or `busy`, holds it.
  std::unordered_map<std::string, std::weak_ptr<LiveGame>> games;
  /// One hold for each task that a game has set itself.
  std::list<std::shared_ptr<LiveGame>> busy;

  /// Wraps a handler so that the journal's reply reaches it on this thread.
  template <class Result, class Handler>
  storage::Reply<Result> here(Handler handler) const {
    return [this, handler = std::move(handler)](Result result) mutable {
      post([handler = std::move(handler), result = std::move(result)]() mutable {
        handler(std::move(result));
      });
    };
  }
};

}  // namespace vedette::host
