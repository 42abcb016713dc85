#include "tests/faults/stepped_host.hpp"

#include <future>

#include "server/http/router.hpp"
#include "storage/sqlite/journal.hpp"

namespace vedette::test {

SteppedHost::SteppedHost(const std::filesystem::path& database)
    : journal_(storage::open_sqlite_journal(database)),
      host_(*this, {}, [this](auto task) { pools_tasks_.push_back(std::move(task)); }),
      service_(host::make_service(
          host_, [this](auto task) { shards_tasks_.push_back(std::move(task)); })) {
  host_.checkpoint_interval = 4;
}

void SteppedHost::step(Random& random) {
  Tasks& tasks = *random.pick(std::array{&journals_tasks_, &pools_tasks_, &shards_tasks_});
  if (tasks.empty()) return;
  if (&tasks == &pools_tasks_ && random.one_in(2)) std::swap(tasks.front(), tasks.back());
  const std::function<void()> task = std::move(tasks.front());
  tasks.pop_front();
  task();
}

template <class Result, class Call, class... Arguments>
void SteppedHost::put_off(storage::Reply<Result> reply, Call call, Arguments... arguments) {
  journals_tasks_.emplace_back(
      [this, reply = std::move(reply), call, ... arguments = std::move(arguments)] {
        const auto promise = std::make_shared<std::promise<Result>>();
        std::invoke(call, *journal_, arguments...,
                    [promise](Result result) { promise->set_value(std::move(result)); });
        reply(promise->get_future().get());
      });
}

void SteppedHost::create(storage::NewGame game, Settled reply) {
  put_off(std::move(reply), &Journal::create, std::move(game));
}

void SteppedHost::append(storage::Entry entry, Settled reply) {
  put_off(std::move(reply), &Journal::append, std::move(entry));
}

void SteppedHost::check_health(Settled reply) {
  put_off(std::move(reply), &Journal::check_health);
}

void SteppedHost::load(std::string game, storage::From from, Found<storage::StoredGame> reply) {
  put_off(std::move(reply), &Journal::load, std::move(game), from);
}

void SteppedHost::find_holder(std::string game, std::string hash, Found<std::uint32_t> reply) {
  put_off(std::move(reply), &Journal::find_holder, std::move(game), std::move(hash));
}

void SteppedHost::find_order(std::string game, std::uint32_t seat, std::string id,
                             Found<std::string> reply) {
  put_off(std::move(reply), &Journal::find_order, std::move(game), seat, std::move(id));
}

void SteppedHost::list_deadlines(Found<storage::Deadlines> reply) {
  put_off(std::move(reply), &Journal::list_deadlines);
}

void SteppedHost::count_games(Found<std::uint64_t> reply) {
  put_off(std::move(reply), &Journal::count_games);
}

void SteppedHost::list_games(std::string before, std::size_t count,
                             Found<storage::Summaries> reply) {
  put_off(std::move(reply), &Journal::list_games, std::move(before), count);
}

}  // namespace vedette::test
