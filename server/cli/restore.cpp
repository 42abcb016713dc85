#include <fmt/core.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/host/house_bots.hpp"
#include "server/host/lobby.hpp"
#include "server/host/stored_game.hpp"
#include "server/host/tokens.hpp"
#include "storage/transfer.hpp"

namespace vedette::cli {

int run(const Restore& command) {
  const record::Archive archive = game_in_file(command.file);
  const std::string& id = archive.game_id();
  if (!host::is_game_id(id) || archive.token_hashes().empty()) {
    throw InputError(printable(command.file) +
                     ": this copy has no seats' links; restore one made by `vedette export`");
  }
  const Game game = blaming(command.file, [&] { return host::restore_game(archive); });
  storage::NewGame stored{id,
                          archive.setup().SerializeAsString(),
                          archive.opening().SerializeAsString(),
                          {{archive.token_hashes().begin(), archive.token_hashes().end()},
                           {archive.webhooks().begin(), archive.webhooks().end()}}};
  stored.deadline_ms = host::wake_time_ms(game, stored.access);
  stored.summary = host::summary_of(game);
  std::vector<storage::Entry> entries;
  for (const record::Entry& entry : archive.entries()) {
    entries.push_back(host::entry_to_store(id, entries.size() + 1, entry));
  }
  if (!entries.empty()) entries.back().checkpoint = game.checkpoint().SerializeAsString();
  if (!storage::add_whole_game(command.database, stored, entries)) {
    throw InputError(fmt::format("{}: it already has game {}, which is left as it is",
                                 printable(command.database), id));
  }
  if (command.json) {
    print_json(json::object{{"gameId", id}, {"entries", entries.size()}});
  } else {
    fmt::print("Restored game {}. Its links work here, with this server's address.\n", id);
  }
  return 0;
}

}  // namespace vedette::cli
