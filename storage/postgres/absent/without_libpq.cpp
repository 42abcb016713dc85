#include "storage/postgres/open.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr const char* not_built_in =
    "this program was built without PostgreSQL; install libpq-dev, and build it again";

}  // namespace

std::unique_ptr<Journal> open_journal(const std::string& /*url*/, Log /*log*/) {
  throw std::runtime_error(not_built_in);
}

std::unique_ptr<WholeGames> open_games(const std::string& /*url*/, Use /*use*/) {
  throw std::runtime_error(not_built_in);
}

}  // namespace vedette::storage::postgres
