#include "storage/sqlite/games.hpp"

#include <limits>

#include <fcntl.h>
#include <unistd.h>

#include "storage/database.hpp"
#include "storage/sqlite/checkpointer.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/players.hpp"
#include "storage/sqlite/tables.hpp"

namespace vedette::storage {
namespace {

void make_for_its_owner_alone(const std::string& path) {
  const int made = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (made >= 0) ::close(made);
}

class SqliteGames final : public WholeGames {
 public:
  SqliteGames(std::string path, Use use, Migrations migrations) : path_(std::move(path)) {
    if (use == Use::adding) make_for_its_owner_alone(path_);
    if (!std::filesystem::exists(path_)) throw std::runtime_error("there is no such file");
    if (use == Use::reading_alone) file_lock_.emplace(path_, false);
    const bool writes = use == Use::adding || use == Use::removing;
    const std::string name =
        writes ? std::filesystem::absolute(path_).string() : name_for_reading(path_);
    database_ = std::make_unique<Database>(name);
    const std::int64_t version = stored_version(*database_, migrations);
    const bool is_old = version < schema_version(migrations);
    if (writes) {
      // An older server could not write to the upgraded file, so make sure that none is running.
      if (is_old) file_lock_.emplace(path_);
      prepare_schema(*database_, migrations);
      checkpointer_.emplace(*database_, name);
    } else if (is_old) {
      // The file may be a backup kept for a downgrade, so upgrade a temporary copy instead.
      auto temporary = std::make_unique<Database>("");
      temporary->copy_from(*database_);
      migrate(*temporary, version, migrations);
      database_ = std::move(temporary);
    }
  }

  std::vector<std::string> list_ids() override {
    return using_database(path_, [&] { return select_game_ids(*database_); });
  }

  Summaries list_summaries() override {
    return using_database(path_, [&] {
      return select_summaries(*database_, "", std::numeric_limits<std::int64_t>::max());
    });
  }

  std::optional<StoredGame> read(const std::string& id, From from) override {
    return look_up([&] { return select_game(*database_, id, from); });
  }

  std::optional<Bodies> read_entries(const std::string& id, std::uint64_t after,
                                     std::uint64_t last) override {
    return look_up([&] { return select_entries(*database_, id, after, last); });
  }

  std::optional<std::string> read_file(const std::string& id, const std::string& name) override {
    return look_up([&] { return select_file(*database_, id, name); });
  }

  bool add(const NewGame& game, std::span<const Entry> entries, const Files& files) override {
    return commit_if([&] {
      if (!insert_game(*database_, game)) return false;
      for (const Entry& entry : entries) {
        if (!insert_entry(*database_, entry))
          throw std::runtime_error("the game uses an order id twice");
      }
      return insert_files(*database_, game.id, files);
    });
  }

  bool remove(const std::string& id, std::optional<std::uint64_t> last_position) override {
    return commit_if([&] { return delete_game(*database_, id, last_position); });
  }

  void use_players(const PlayerWork& work) override {
    const auto use = [&] { return on_player_tables(work)(*database_); };
    checkpointer_ ? commit_if(use) : look_up(use);
  }

 private:
  template <class Select>
  std::invoke_result_t<Select> look_up(Select select) {
    return using_database(path_, [&] {
      try {
        return database_->at_one_moment(select);
      } catch (const SqliteError& error) {
        if (error.is_damage()) throw Damage(error.what());
        throw;
      }
    });
  }

  bool commit_if(const std::function<bool()>& change) {
    return using_database(path_, [&] {
      try {
        database_->script("BEGIN IMMEDIATE");
        const bool is_made = change();
        database_->script(is_made ? "COMMIT" : "ROLLBACK");
        checkpointer_.value().run_if_due();
        return is_made;
      } catch (const std::exception&) {
        if (database_->in_transaction()) database_->script("ROLLBACK");
        throw;
      }
    });
  }

  std::string path_;
  std::optional<FileLock> file_lock_;
  std::unique_ptr<Database> database_;
  std::optional<Checkpointer> checkpointer_;
};

}  // namespace

std::unique_ptr<WholeGames> open_sqlite_games(const std::string& path, Use use,
                                              Migrations migrations) {
  return std::make_unique<SqliteGames>(path, use, migrations);
}

}  // namespace vedette::storage
