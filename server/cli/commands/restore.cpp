#include <fmt/core.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/game/stored_game.hpp"
#include "server/session/tokens.hpp"

namespace vedette::cli {

int run(const Restore& command) {
  const record::Archive archive = game_in_file(command.file);
  const std::string& id = archive.game_id();
  if (!host::is_game_id(id) || archive.token_hashes().empty()) {
    throw InputError(printable(command.file) +
                     ": this copy has no seats' links; restore one made by `vedette export`");
  }
  const Game game = with_error_context(command.file, [&] { return host::restore_game(archive); });
  const auto games = storage::open_games(command.database, storage::Use::adding);
  if (!add_game(*games, archive, game, host::summary_of(game))) {
    throw InputError(fmt::format("{}: it already has game {}, which is left as it is",
                                 printable(storage::name_of(command.database)), id));
  }
  if (command.json) {
    print_json(json::object{{"gameId", id}, {"entries", archive.entries_size()}});
  } else {
    fmt::print("Restored game {}. Its links work here, with this server's address.\n", id);
  }
  return 0;
}

}  // namespace vedette::cli
