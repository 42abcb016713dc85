#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/files/atomic_file.hpp"
#include "server/game/game_file.hpp"

namespace vedette::cli {
namespace {

/// A typo must not overwrite the database, or any file but an earlier export.
void check_may_replace(const std::string& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  std::string start(host::archive_signature.size(), '\0');
  if (std::filesystem::is_regular_file(path)) {
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  }
  if (start == host::archive_signature) return;
  throw InputError(printable(path) + ": this is not an earlier export; name another file");
}

}  // namespace

int run(const Export& command) {
  if (command.game.empty()) {
    const auto games = games_in(command.database);
    for (const std::string& id : with_error_context("vedette", [&] { return games->list_ids(); })) {
      fmt::print("{}\n", id);
    }
    return 0;
  }
  const std::string path = command.file.empty() ? command.game + ".vedette" : command.file;
  check_may_replace(path);
  AtomicFile file(path);
  export_game(command.database, command.game, file);
  file.publish(AtomicFile::Existing::replace);
  fmt::print("Wrote {}. It holds every secret of the game.\n", printable(path));
  return 0;
}

}  // namespace vedette::cli
