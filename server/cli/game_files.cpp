#include "server/cli/game_files.hpp"

#include <fmt/core.h>

#include "rules/formats/suggestion.hpp"
#include "server/cli/inputs.hpp"
#include "server/host/stored_game.hpp"
#include "storage/transfer.hpp"

namespace vedette::cli {

record::Archive game_in_file(const std::string& path) {
  const std::string bytes = open_game_file(path);
  return blaming(path, [&] { return host::read_archive(bytes); });
}

record::Archive game_in_database(const std::string& database, const std::string& id) {
  const auto stored = blaming("vedette", [&] { return storage::read_whole_game(database, id); });
  if (!stored) {
    throw InputError(fmt::format("{}: there is no game {}; {}", printable(database), quote(id),
                                 suggestion_for(id, games_in_database(database))));
  }
  record::Archive archive = blaming("game " + id, [&] { return host::archive_of(id, *stored); });
  const auto& [token_hashes, webhooks] = stored->access;
  archive.mutable_token_hashes()->insert(token_hashes.begin(), token_hashes.end());
  archive.mutable_webhooks()->insert(webhooks.begin(), webhooks.end());
  return archive;
}

std::vector<std::string> games_in_database(const std::string& database) {
  return blaming("vedette", [&] { return storage::list_games(database); });
}

}  // namespace vedette::cli
