#pragma once

// Whole games, from a file or a database. Each throws InputError.

#include <string>
#include <vector>

#include "rules/board/quoting.hpp"
#include "rules/formats/source.hpp"
#include "rules/umpire/game.hpp"

namespace vedette::cli {

record::Archive game_in_file(const std::string& path);
/// With its tokens' hashes and its webhooks.
record::Archive game_in_database(const std::string& database, const std::string& id);
std::vector<std::string> games_in_database(const std::string& database);

/// Gives `work()`, and reports what that throws as a fault in the file or game named.
template <class Work>
auto blaming(const std::string& name, Work work) try {
  return work();
} catch (const std::exception& error) {
  throw InputError(printable(name) + ": " + printable(error.what()));
}

}  // namespace vedette::cli
