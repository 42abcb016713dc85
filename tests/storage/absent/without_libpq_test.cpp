#include "server/files/scratch_folder.hpp"
#include "storage/database.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

TEST_CASE("a build without libpq uses SQLite, and says what PostgreSQL would need") {
  const cli::ScratchFolder folder;
  CHECK(storage::open_journal(folder / "games.db")->leases() == nullptr);
  const std::string url = "postgresql:///games?host=" + (folder / "").string();
  CHECK_THROWS_WITH(storage::open_journal(url), doctest::Contains("install libpq-dev"));
  CHECK_THROWS_WITH(storage::open_games(url, storage::Use::reading),
                    doctest::Contains("install libpq-dev"));
}

}  // namespace
}  // namespace vedette::test
