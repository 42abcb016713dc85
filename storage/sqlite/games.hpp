#pragma once

#include <memory>

#include "storage/whole_games.hpp"

namespace vedette::storage {

std::unique_ptr<WholeGames> open_sqlite_games(const std::string& path, Use use);

}  // namespace vedette::storage
