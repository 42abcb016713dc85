#pragma once

#include <condition_variable>
#include <deque>

#include "storage/postgres/lease_renewer.hpp"

namespace vedette::storage::postgres {

/// Runs one server's reads. It has two threads, so that loading a long game blocks neither commits
/// nor every hello. Any thread may call it. Destroying it finishes pending work.
class Readers {
 public:
  /// Throws Error if it cannot connect.
  Readers(const std::string& url, LeaseRenewer& renewer);

  /// Replies with `select(database, arguments...)`.
  template <class Value, class Select, class... Arguments>
  void read(Reply<Lookup<Value>> reply, Select select, Arguments... arguments) {
    add([this, reply = std::move(reply), select = std::move(select),
         ... arguments = std::move(arguments),
         give_up_at = Clock::now() + database_timeout](Connection& database) {
      Lookup<Value> result{std::nullopt, true};
      try {
        if (Clock::now() > give_up_at) throw std::runtime_error("too many reads were before it");
        result = {select(database, arguments...)};
      } catch (const Damage& damage) {
        result.damage = damage.what();
      } catch (const std::exception& error) {
        renewer_.note_failure("read_failed", error);
      }
      reply(std::move(result));
    });
  }

 private:
  void add(std::function<void(Connection&)> read);
  void run(Connection& database, const std::stop_token& stop);

  LeaseRenewer& renewer_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::deque<std::function<void(Connection&)>> waiting_;
  std::array<std::jthread, 2> threads_;
};

}  // namespace vedette::storage::postgres
