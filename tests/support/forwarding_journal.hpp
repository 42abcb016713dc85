#pragma once

#include <filesystem>
#include <future>
#include <memory>

#include "storage/sqlite/journal.hpp"

namespace vedette::test {

/// A real journal, each of whose calls a test decides when to make.
class ForwardingJournal : public storage::Journal {
 public:
  template <class Value>
  using Found = storage::Reply<storage::Lookup<Value>>;
  using Settled = storage::Reply<storage::Outcome>;

  /// Throws if the database cannot be opened.
  explicit ForwardingJournal(const std::filesystem::path& database)
      : real_(storage::open_sqlite_journal(database)) {}

  void create(storage::NewGame game, Settled reply) override {
    forward(std::move(reply), &Journal::create, std::move(game));
  }
  void append(storage::Entry entry, Settled reply) override {
    forward(std::move(reply), &Journal::append, std::move(entry));
  }
  void check_health(Settled reply) override { forward(std::move(reply), &Journal::check_health); }
  void load(std::string game, storage::From from, Found<storage::StoredGame> reply) override {
    forward(std::move(reply), &Journal::load, std::move(game), from);
  }
  void find_file(std::string game, std::string name, Found<std::string> reply) override {
    forward(std::move(reply), &Journal::find_file, std::move(game), std::move(name));
  }
  void keep_files(std::string game, storage::Files files, Settled reply) override {
    forward(std::move(reply), &Journal::keep_files, std::move(game), std::move(files));
  }
  void find_holder(std::string game, std::string hash, Found<std::uint32_t> reply) override {
    forward(std::move(reply), &Journal::find_holder, std::move(game), std::move(hash));
  }
  void find_order(std::string game, std::uint32_t seat, std::string id,
                  Found<std::string> reply) override {
    forward(std::move(reply), &Journal::find_order, std::move(game), seat, std::move(id));
  }
  void list_deadlines(Found<storage::Deadlines> reply) override {
    forward(std::move(reply), &Journal::list_deadlines);
  }
  void count_games(Found<std::uint64_t> reply) override {
    forward(std::move(reply), &Journal::count_games);
  }
  void list_games(std::string before, std::size_t count, Found<storage::Summaries> reply) override {
    forward(std::move(reply), &Journal::list_games, std::move(before), count);
  }
  void read_players(storage::PlayerWork read, Found<bool> reply) override {
    forward(std::move(reply), &Journal::read_players, std::move(read));
  }
  void write_players(storage::PlayerWork write, Settled reply) override {
    forward(std::move(reply), &Journal::write_players, std::move(write));
  }

  // The pool waits for these two, so they cannot be put off.
  void read_entries(std::string game, std::uint64_t after, std::uint64_t last,
                    Found<storage::Bodies> reply) override {
    entries_read += last - after;
    real_->read_entries(std::move(game), after, last, std::move(reply));
  }
  void find_checkpoint(std::string game, std::uint64_t position,
                       Found<storage::Checkpoint> reply) override {
    real_->find_checkpoint(std::move(game), position, std::move(reply));
  }

  std::uint64_t entries_read = 0;

 protected:
  /// `call` makes the real call, waits for it, and replies.
  virtual void put_off(std::function<void()> call) = 0;

 private:
  template <class Result, class Call, class... Arguments>
  void forward(storage::Reply<Result> reply, Call call, Arguments... arguments) {
    put_off([this, reply = std::move(reply), call, ... arguments = std::move(arguments)] {
      const auto promise = std::make_shared<std::promise<Result>>();
      std::invoke(call, *real_, arguments...,
                  [promise](Result result) { promise->set_value(std::move(result)); });
      reply(promise->get_future().get());
    });
  }

  std::unique_ptr<storage::Journal> real_;
};

}  // namespace vedette::test
