#pragma once

#include <memory>

#include "storage/sqlite/schema.hpp"
#include "storage/whole_games.hpp"

namespace vedette::storage {

std::unique_ptr<WholeGames> open_sqlite_games(const std::string& path, Use use,
                                              Migrations migrations = released_migrations());

}  // namespace vedette::storage
