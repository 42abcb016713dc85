#include "server/cli/game_files.hpp"

#include <fmt/core.h>

#include "rules/text/suggestion.hpp"
#include "server/cli/inputs.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/stored_game.hpp"

namespace vedette::cli {

record::Archive game_in_file(const std::string& path) {
  const std::string bytes = open_game_file(path);
  return with_error_context(path, [&] { return host::read_archive(bytes); });
}

std::unique_ptr<storage::WholeGames> games_in(const std::string& database, storage::Use use) {
  return with_error_context("vedette", [&] { return storage::open_games(database, use); });
}

record::Archive game_in_database(const std::string& database, const std::string& id) {
  const auto games = games_in(database);
  const auto stored = with_error_context("vedette", [&] { return games->read(id); });
  if (!stored) {
    refuse_unknown_game(database, id,
                        with_error_context("vedette", [&] { return games->list_ids(); }));
  }
  return with_error_context("game " + id, [&] { return archive_with_access(id, *stored); });
}

record::Archive archive_with_access(const std::string& id, const storage::StoredGame& stored) {
  record::Archive archive = host::archive_of(id, stored);
  const auto& [token_hashes, webhooks] = stored.access;
  archive.mutable_token_hashes()->insert(token_hashes.begin(), token_hashes.end());
  archive.mutable_webhooks()->insert(webhooks.begin(), webhooks.end());
  return archive;
}

void refuse_unknown_game(const std::string& database, const std::string& id,
                         const std::vector<std::string>& known_ids) {
  throw InputError(fmt::format("{}: there is no game {}; {}", printable(storage::name_of(database)),
                               quote(id), suggestion_for(id, known_ids)));
}

bool add_game(storage::WholeGames& games, const record::Archive& archive, const Game& game,
              std::string summary) {
  storage::NewGame stored{archive.game_id(),
                          archive.setup().SerializeAsString(),
                          archive.opening().SerializeAsString(),
                          {{archive.token_hashes().begin(), archive.token_hashes().end()},
                           {archive.webhooks().begin(), archive.webhooks().end()}}};
  stored.deadline_ms = host::wake_time_ms(game, stored.access);
  stored.summary = std::move(summary);
  std::vector<storage::Entry> entries;
  for (const record::Entry& entry : archive.entries()) {
    entries.push_back(host::entry_to_store(stored.id, entries.size() + 1, entry));
  }
  if (!entries.empty()) entries.back().checkpoint = game.checkpoint().SerializeAsString();
  return games.add(stored, entries);
}

}  // namespace vedette::cli
