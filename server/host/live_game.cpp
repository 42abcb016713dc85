#include "server/host/live_game.hpp"

#include <spdlog/spdlog.h>

#include "rules/seat/order_check.hpp"
#include "server/host/stored_game.hpp"

namespace vedette::host {

using storage::Lookup;
using storage::Outcome;

std::shared_ptr<LiveGame> LiveGame::open(Shard& shard, const std::string& id) {
  std::shared_ptr<LiveGame> game = shard.games[id].lock();
  if (!game) shard.games[id] = game = std::make_shared<LiveGame>(shard, id);
  return game;
}

LiveGame::LiveGame(Shard& shard, std::string id) : shard_(shard), id_(std::move(id)) {
  ++shard_.host.games_in_memory;
}

LiveGame::~LiveGame() {
  shard_.games.erase(id_);
  --shard_.host.games_in_memory;
}

void LiveGame::join(Client& client, Done done) {
  enqueue({&client, std::nullopt, std::move(done)});
}

void LiveGame::submit(Client& client, v1::Order order, Done done) {
  enqueue({&client, std::move(order), std::move(done)});
}

void LiveGame::leave(const Client& client) {
  std::erase(clients_, &client);
}

/// A damaged game, or a fault of ours, stops this game and no other.
template <class Step>
void LiveGame::guarded(Step step) {
  try {
    step();
  } catch (const std::exception& error) {
    abandon(error.what());
  }
}

void LiveGame::enqueue(Request request) {
  requests_.push_back(std::move(request));
  if (requests_.size() == 1) begin();
}

void LiveGame::begin() {
  const bool was_dismissed =
      current().order && std::ranges::find(clients_, current().client) == clients_.end();
  if (was_dismissed) {
    finish();
  } else if (game_) {
    guarded([this] { serve(); });
  } else {
    load();
  }
}

void LiveGame::load() {
  using Loaded = Lookup<storage::StoredGame>;
  shard_.host.journal.load(id_, shard_.here<Loaded>([this](const Loaded& stored) {
    guarded([&] {
      if (!stored.found) throw std::runtime_error("it cannot be read from the journal");
      game_ = restore_game(*stored.found);
      position_ = stored.found->last_position;
      serve();
    });
  }));
}

void LiveGame::serve() {
  const auto& [client, order, done] = current();
  if (!order) {
    v1::ServerMessage message;
    *message.mutable_snapshot() = game_->snapshot(client->seat);
    client->send(message);
    clients_.push_back(client);
    finish();
  } else if (const auto rejection = check_order_id(*order)) {
    client->send(*rejection);
    finish();
  } else if (game_->may_have_used(client->seat, order->id())) {
    look_for_earlier_answer();
  } else {
    judge();
  }
}

void LiveGame::look_for_earlier_answer() {
  const auto then = [this](const Lookup<std::string>& earlier) {
    guarded([&] {
      if (earlier.failed) throw std::runtime_error("its orders cannot be read from the journal");
      if (earlier.found) {
        answer_again(parse_entry(*earlier.found));
      } else {
        judge();
      }
    });
  };
  shard_.host.journal.find_order(id_, current().client->seat, current().order->id(),
                                 shard_.here<Lookup<std::string>>(then));
}

void LiveGame::answer_again(const record::Entry& earlier) {
  const auto& [client, order, done] = current();
  if (earlier.order().SerializeAsString() != order->SerializeAsString()) {
    client->send(rejection_of(*order, v1::REJECTION_CODE_ID_REUSED,
                              "this id was used for a different order; give each its own"));
  } else if (earlier.has_rejection()) {
    client->send(earlier.rejection());
  } else {
    for (const record::Told& told : earlier.told()) {
      if (told.seat() == client->seat) client->send(told.update());
    }
  }
  finish();
}

void LiveGame::judge() {
  const auto& [client, order, done] = current();
  record::Entry entry = game_->submit(client->seat, *order);
  storage::Entry stored{id_, position_ + 1, client->seat, order->id(), entry.SerializeAsString(),
                        {}};
  if (stored.position % shard_.host.checkpoint_interval == 0) {
    stored.checkpoint = game_->checkpoint().SerializeAsString();
  }
  shard_.host.journal.append(
      std::move(stored), shard_.here<Outcome>([this, entry = std::move(entry)](Outcome outcome) {
        guarded([&] { settle(entry, outcome); });
      }));
}

void LiveGame::settle(const record::Entry& entry, Outcome outcome) {
  const Client& sender = *current().client;
  if (outcome == Outcome::unknown) throw std::runtime_error("a commit's outcome is unknown");
  if (outcome == Outcome::refused) {
    // The copy in memory has the order in it. The next request reads the journal's.
    game_.reset();
    sender.send(rejection_of(entry.order(), v1::REJECTION_CODE_UNAVAILABLE,
                             "the server could not store the order; send it again later"));
  } else if (entry.has_rejection()) {
    ++position_;
    sender.send(entry.rejection());
  } else {
    ++position_;
    ++shard_.host.orders_applied;
    for (const record::Told& told : entry.told()) {
      for (const Client* client : clients_) {
        if (client->seat == told.seat()) client->send(told.update());
      }
    }
  }
  finish();
}

/// Nobody can be told what the journal holds, so everyone must start again from it.
void LiveGame::abandon(std::string_view reason) {
  spdlog::error("game {} is closed until someone reconnects: {}", id_, reason);
  game_.reset();
  if (!current().order) current().client->dismiss_as_unavailable();
  for (const Client* client : std::exchange(clients_, {})) client->dismiss_as_unavailable();
  finish();
}

void LiveGame::finish() {
  const Done done = std::move(requests_.front().done);
  requests_.pop_front();
  // Through the thread's queue, so that a long line of requests cannot exhaust the stack.
  if (!requests_.empty()) shard_.post([this] { begin(); });
  done();
}

}  // namespace vedette::host
