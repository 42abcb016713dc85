#pragma once

#include <deque>
#include <filesystem>
#include <memory>

#include "server/game/shard.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// The real host over the real journal, without sockets. It runs only when `step` is called, so a
/// seed decides how its threads' tasks interleave.
class SteppedHost final : storage::Journal {
 public:
  /// Throws if the database cannot be opened.
  explicit SteppedHost(const std::filesystem::path& database);

  /// Runs one task of the journal, the pool or the network thread, if that has any.
  void step(Random& random);
  net::Service& service() { return *service_; }

 private:
  using Tasks = std::deque<std::function<void()>>;
  template <class Value>
  using Found = storage::Reply<storage::Lookup<Value>>;
  using Settled = storage::Reply<storage::Outcome>;

  void create(storage::NewGame game, Settled reply) override;
  void append(storage::Entry entry, Settled reply) override;
  void check_health(Settled reply) override;
  void load(std::string game, storage::From from, Found<storage::StoredGame> reply) override;
  void find_holder(std::string game, std::string hash, Found<std::uint32_t> reply) override;
  void find_order(std::string game, std::uint32_t seat, std::string id,
                  Found<std::string> reply) override;
  void list_deadlines(Found<storage::Deadlines> reply) override;
  void count_games(Found<std::uint64_t> reply) override;
  void list_games(std::string before, std::size_t count, Found<storage::Summaries> reply) override;

  template <class Result, class Call, class... Arguments>
  void put_off(storage::Reply<Result> reply, Call call, Arguments... arguments);

  std::unique_ptr<storage::Journal> journal_;
  host::Host host_;
  std::unique_ptr<net::Service> service_;
  Tasks journals_tasks_;
  Tasks pools_tasks_;
  Tasks shards_tasks_;
};

}  // namespace vedette::test
