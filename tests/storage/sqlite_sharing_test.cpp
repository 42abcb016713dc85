// SQLite beside other processes, and on file systems that cannot do everything.

#include <sqlite3.h>
#include <sys/fsuid.h>

#include "storage/sqlite/backup.hpp"
#include "tests/storage/stored.hpp"
#include "tests/support/eventually.hpp"

namespace vedette::test {
namespace {

using namespace storage;

/// While it lives, `change` may alter the methods of each file that SQLite opens.
class AlteredFiles {
 public:
  using Change = void (*)(sqlite3_io_methods& methods);

  explicit AlteredFiles(Change change) {
    the_change = change;
    real = sqlite3_vfs_find(nullptr);
    ours_ = *real;
    ours_.zName = "altered";
    ours_.xOpen = [](sqlite3_vfs*, const char* path, sqlite3_file* file, int flags, int* given) {
      const int status = real->xOpen(real, path, file, flags, given);
      if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return status;
      if (std::exchange(real_methods, file->pMethods) == nullptr)
        the_change(altered = *real_methods);
      file->pMethods = &altered;
      return status;
    };
    sqlite3_vfs_register(&ours_, 1);
  }
  AlteredFiles(const AlteredFiles&) = delete;
  ~AlteredFiles() {
    sqlite3_vfs_unregister(&ours_);
    sqlite3_vfs_register(real, 1);
    real_methods = nullptr;
  }

  static inline const sqlite3_io_methods* real_methods = nullptr;

 private:
  static inline Change the_change = nullptr;
  static inline sqlite3_vfs* real = nullptr;
  static inline sqlite3_io_methods altered;
  sqlite3_vfs ours_{};
};

TEST_CASE(
    "while another process has the lock, writes are refused without waiting in turn, and reads go "
    "on") {
  static std::atomic<int> tries_for_the_lock;
  const AlteredFiles counted([](sqlite3_io_methods& methods) {
    methods.xShmLock = [](sqlite3_file* file, int offset, int count, int flags) {
      if (offset == 0 && flags == (SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE)) ++tries_for_the_lock;
      return AlteredFiles::real_methods->xShmLock(file, offset, count, flags);
    };
  });
  Stored stored(InSqlite{});
  Database other(stored.database);
  other.script("BEGIN IMMEDIATE");
  CHECK(stored.append(new_entry("g", 1)) == Outcome::refused);
  tries_for_the_lock = 0;
  for (int count = 0; count < 10; ++count)
    CHECK(stored.append(new_entry("g", 1)) == Outcome::refused);
  CHECK(tries_for_the_lock == 10);
  CHECK(stored.load("g")->last_position == 0);
  other.script("ROLLBACK");
  CHECK(stored.append(new_entry("g", 1)) == Outcome::committed);
}

TEST_CASE("a read does not wait for the commit thread, nor a commit for a read") {
  Stored stored(InSqlite{});
  std::promise<void> release;
  const auto hold = [held = release.get_future().share()](const auto& /*result*/) { held.wait(); };
  SUBCASE("a read") {
    stored.journal->append(new_entry("g", 1), hold);
    CHECK(stored.load("g"));
  }
  SUBCASE("a commit") {
    stored.journal->load("g", From::latest, hold);
    CHECK(stored.append(new_entry("g", 1)) == Outcome::committed);
  }
  release.set_value();
}

TEST_CASE("the log is checkpointed, by a server or a command, only while no one else can write") {
  // SQLite's locks 0 and 1 are those for writing and for a checkpoint.
  static std::atomic<bool> is_write_locked;
  static std::atomic<int> guarded;
  static std::atomic<int> unguarded;
  const AlteredFiles watched([](sqlite3_io_methods& methods) {
    methods.xShmLock = [](sqlite3_file* file, int offset, int count, int flags) {
      const bool locks = (flags & SQLITE_SHM_LOCK) != 0;
      if (offset == 0) is_write_locked = locks;
      if (offset == 1 && locks) ++(is_write_locked ? guarded : unguarded);
      return AlteredFiles::real_methods->xShmLock(file, offset, count, flags);
    };
  });
  Stored stored(InSqlite{});
  guarded = unguarded = 0;
  const std::string large(5'000'000, 'x');
  for (std::uint64_t position = 1; position <= 3; ++position) {
    stored.append({"g", position, 0, std::to_string(position), large, {}});
  }
  CHECK(stored.games(Use::adding)->add({"h", large, "opening", {}}, {}, {}));
  CHECK(guarded == 4);
  CHECK(unguarded == 0);
  CHECK(std::filesystem::file_size(stored.database + "-wal") < 2 * large.size());
}

TEST_CASE("a file system that cannot keep a write-ahead log is refused") {
  const AlteredFiles plain([](sqlite3_io_methods& methods) { methods.iVersion = 1; });
  const ScratchFolder folder;
  CHECK_THROWS_WITH(open_journal(folder / "games.db"), doctest::Contains("put it on a local disk"));
}

TEST_CASE("a backup can be read in a read-only folder, and so can a database in WAL mode") {
  using std::filesystem::perms;
  const ScratchFolder folder;
  const std::filesystem::path shelf = folder / "50% off? #1";
  std::filesystem::create_directory(shelf);
  const Stored stored(InSqlite{});
  back_up(stored.database, shelf / "backup.db");
  CHECK(Database(shelf / "backup.db")
            .scalar("SELECT journal_mode = 'delete' FROM pragma_journal_mode") == 1);
  std::filesystem::copy_file("tests/storage/versions/3.db", shelf / "old.db");
  const perms readable = perms::owner_read | perms::owner_exec | perms::group_read |
                         perms::group_exec | perms::others_read | perms::others_exec;
  for (const std::filesystem::path& path : {shelf / "backup.db", shelf / "old.db", shelf})
    std::filesystem::permissions(path, readable);
  std::filesystem::permissions(folder / "", readable, std::filesystem::perm_options::add);
  // Root could write there anyway.
  const auto user = static_cast<uid_t>(::setfsuid(65534));
  for (const char* name : {"backup.db", "old.db"})
    CHECK(open_games(shelf / name, Use::reading)->list_ids().size() == 1);
  ::setfsuid(user);
  std::filesystem::permissions(shelf, perms::owner_all);
}

TEST_CASE("a long game's order ids are indexed a part at a time, and all are found") {
  Stored stored(InSqlite{});
  Entry last = new_entry("g", 3000);
  for (int position = 1; position < 3000; ++position)
    last.earlier.push_back({0, std::to_string(position), "body"});
  stored.append(last);
  const auto is_found = [&](const char* id) {
    return await<Lookup<std::string>>(*stored.journal, &Journal::find_order, "g", 0U, id)
        .found.has_value();
  };
  CHECK(is_found("1"));
  CHECK(eventually(
      [&] { return Database(stored.database).scalar("SELECT count(*) FROM order_ids") == 3000; }));
  for (const char* id : {"1", "1024", "1025", "3000"}) CHECK(is_found(id));
  CHECK_FALSE(is_found("3001"));
}

}  // namespace
}  // namespace vedette::test
