#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/host/stored_game.hpp"

namespace vedette::cli {
namespace {

/// A slip of the keyboard must not cost the database, or any other file.
void check_may_replace(const std::string& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  std::string start(host::archive_signature.size(), '\0');
  if (std::filesystem::is_regular_file(path)) {
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  }
  if (start == host::archive_signature) return;
  throw InputError(printable(path) + ": this is not an earlier export; name another file");
}

/// Whole or not at all, and for its owner alone.
void write_privately(const std::string& path, std::string_view bytes) {
  std::string draft = path + ".XXXXXX";
  const int file = ::mkstemp(draft.data());
  ssize_t written = file;
  while (written >= 0 && !bytes.empty()) {
    written = ::write(file, bytes.data(), bytes.size());
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
  const bool is_kept =
      written >= 0 && ::fsync(file) == 0 && std::rename(draft.c_str(), path.c_str()) == 0;
  const int error = errno;
  if (file >= 0) ::close(file);
  if (is_kept) return;
  if (file >= 0) ::unlink(draft.c_str());
  throw std::system_error(error, std::generic_category(), "cannot write " + printable(path));
}

}  // namespace

int run(const Export& command) {
  if (command.game.empty()) {
    for (const std::string& id : games_in_database(command.database)) fmt::print("{}\n", id);
    return 0;
  }
  const record::Archive archive = game_in_database(command.database, command.game);
  const std::string path = command.file.empty() ? command.game + ".vedette" : command.file;
  check_may_replace(path);
  write_privately(path, host::write_archive(archive));
  fmt::print("Wrote {}. It holds every secret of the game.\n", printable(path));
  return 0;
}

}  // namespace vedette::cli
