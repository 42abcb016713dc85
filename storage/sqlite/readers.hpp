#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "storage/journal.hpp"
#include "storage/log.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

/// Runs a server's reads, on threads and connections of their own. Any thread may call it.
/// Destroying it finishes pending work.
class SqliteReaders {
 public:
  SqliteReaders(const std::string& path, Log log);

  /// Replies with `select(database, arguments...)`.
  template <class Value, class Select, class... Arguments>
  void read(Reply<Lookup<Value>> reply, Select select, Arguments... arguments) {
    add([this, reply = std::move(reply), select = std::move(select),
         ... arguments = std::move(arguments)] {
      Lookup<Value> result;
      result.failed =
          !attempt([&](Database& database) { result.found = select(database, arguments...); },
                   result.damage);
      reply(std::move(result));
    });
  }

 private:
  void add(std::function<void()> task);
  void run(const std::stop_token& stop);
  /// Returns whether `read` succeeded.
  bool attempt(const std::function<void(Database&)>& read, std::optional<std::string>& damage);

  Log log_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::deque<std::function<void()>> waiting_;
  /// The last to be used is used next, since its cache is the warmest.
  std::vector<std::unique_ptr<Database>> idle_;
  std::vector<std::jthread> threads_;
};

}  // namespace vedette::storage
