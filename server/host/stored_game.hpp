#pragma once

#include <string>

#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// Both throw if the bytes are damaged.
Game restore_game(const storage::StoredGame& stored);
record::Entry parse_entry(const std::string& bytes);

}  // namespace vedette::host
