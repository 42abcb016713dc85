#include <filesystem>

#include <fmt/chrono.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/files/atomic_file.hpp"
#include "server/game/packing.hpp"
#include "server/game/stored_game.hpp"
#include "server/game/stored_pictures.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::cli {
namespace {

using GameSummaries = std::vector<v1::GameSummary>;

/// Newest first.
GameSummaries games_named_in(const Games& command) {
  GameSummaries games;
  std::vector<std::string> ids;
  const auto stored = games_in(command.database);
  for (const auto& [id, bytes] :
       with_error_context("vedette", [&] { return stored->list_summaries(); })) {
    ids.push_back(id);
    if (!command.games.empty() && std::ranges::count(command.games, id) == 0) continue;
    v1::GameSummary& game = games.emplace_back();
    if (!game.ParseFromString(bytes)) game.Clear();
    game.set_game_id(id);
  }
  for (const std::string& id : command.games) {
    if (std::ranges::count(ids, id) == 0) refuse_unknown_game(command.database, id, ids);
  }
  return games;
}

void print_games(const Games& command, const GameSummaries& games) {
  json::array objects;
  std::vector<std::vector<std::string>> rows{{"Game", "Turn", "Since (UTC)", "Title"}};
  for (const v1::GameSummary& game : games) {
    objects.push_back(json::object{{"gameId", game.game_id()},
                                   {"title", game.title()},
                                   {"turn", game.turn()},
                                   {"turns", game.turns()},
                                   {"over", game.over()},
                                   {"changedMs", game.changed_ms()}});
    rows.push_back({game.game_id(),
                    game.over() ? "over" : fmt::format("{} of {}", game.turn(), game.turns()),
                    fmt::format("{:%F %R}", fmt::gmtime(std::time_t{game.changed_ms() / 1000})),
                    game.title()});
  }
  command.json ? print_json(objects) : print_table(rows);
}

/// Throws if the database cannot be read, since that does not mean that the game is damaged.
std::optional<std::string> damage_in(storage::WholeGames& games, const std::string& id) try {
  const std::optional<storage::StoredGame> stored = games.read(id, storage::From::opening);
  if (!stored) return std::nullopt;
  record::Setup setup;
  try {
    host::ScenarioCache scenarios;
    setup = host::parse_record<record::Setup>(stored->setup);
    host::restore_game(setup, *stored, scenarios);
  } catch (const std::exception& misfit) {
    return printable(misfit.what());
  }
  for (const std::string& picture : host::picture_ids_in(setup)) {
    if (!games.read_file(id, picture)) return "one of its pictures is missing";
  }
  return std::nullopt;
} catch (const storage::Damage& damage) {
  return printable(damage.what());
}

int check_games(const Games& command, const GameSummaries& games) {
  json::array damaged;
  const auto stored = games_in(command.database);
  for (const v1::GameSummary& game : games) {
    const auto damage = damage_in(*stored, game.game_id());
    if (!damage) continue;
    damaged.push_back(json::object{{"gameId", game.game_id()}, {"damage", *damage}});
    if (!command.json) fmt::print("Game {} is damaged: {}.\n", printable(game.game_id()), *damage);
  }
  if (command.json) {
    print_json(json::object{{"checked", games.size()}, {"damaged", damaged}});
  } else {
    fmt::print("Checked {}: {} damaged.\n", count_of(games.size(), "game"), damaged.size());
  }
  return damaged.empty() ? 0 : exit_failed;
}

std::string archive_path(const Games& command, const std::string& id) {
  return (std::filesystem::path(command.folder) / (id + ".vedette")).lexically_normal();
}

bool remove_game(const Games& command, const std::string& id,
                 std::optional<std::uint64_t> last_position) {
  return storage::open_games(command.database, storage::Use::removing)->remove(id, last_position);
}

void archive_game(const Games& command, const std::string& id) {
  const std::string path = archive_path(command, id);
  AtomicFile file(path);
  const std::uint64_t length = export_game(command.database, id, file);
  file.publish(AtomicFile::Existing::keep);
  if (!remove_game(command, id, length)) {
    throw std::runtime_error(
        fmt::format("game {} changed meanwhile, so it was not removed, and {} is out of date", id,
                    printable(path)));
  }
  if (!command.json) fmt::print("Moved game {} to {}.\n", id, printable(path));
}

void remove_games(const Games& command, const GameSummaries& games) {
  const bool archives = command.action == "archive";
  if (command.games.empty()) {
    throw InputError("vedette: name the games to " + command.action +
                     "; `vedette games` lists them");
  }
  for (const v1::GameSummary& game : games) {
    if (archives) check_is_free(archive_path(command, game.game_id()));
    if (archives || game.over() || command.force) continue;
    throw InputError(
        fmt::format("vedette: game {} is not over; archive it, or add --force", game.game_id()));
  }
  json::array removed;
  for (const v1::GameSummary& game : games) {
    if (archives) {
      archive_game(command, game.game_id());
    } else if (remove_game(command, game.game_id(), std::nullopt) && !command.json) {
      fmt::print("Deleted game {}.\n", game.game_id());
    }
    removed.emplace_back(game.game_id());
  }
  if (command.json) print_json(json::object{{"removed", removed}});
}

}  // namespace

int run(const Games& command) {
  const GameSummaries games = games_named_in(command);
  if (command.action == "check") return check_games(command, games);
  command.action == "list" ? print_games(command, games) : remove_games(command, games);
  return 0;
}

}  // namespace vedette::cli
