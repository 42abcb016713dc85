#include "server/cli/game_files.hpp"

#include <fmt/core.h>

#include "rules/text/suggestion.hpp"
#include "server/cli/inputs.hpp"
#include "server/game/game_file.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/packing.hpp"
#include "server/game/seating.hpp"
#include "server/game/stored_game.hpp"
#include "server/game/stored_pictures.hpp"

namespace vedette::cli {
namespace {

storage::StoredGame read_game(storage::WholeGames& games, const std::string& database,
                              const std::string& id, storage::From from) {
  auto stored = with_error_context("vedette", [&] { return games.read(id, from); });
  if (stored) return std::move(*stored);
  refuse_unknown_game(database, id,
                      with_error_context("vedette", [&] { return games.list_ids(); }));
}

}  // namespace

record::Archive game_in_file(const std::string& path) {
  const std::string bytes = open_game_file(path);
  return with_error_context(path, [&] { return host::read_archive(bytes); });
}

std::unique_ptr<storage::WholeGames> games_in(const std::string& database, storage::Use use) {
  return with_error_context("vedette", [&] { return storage::open_games(database, use); });
}

record::Archive game_in_database(const std::string& database, const std::string& id) {
  const storage::StoredGame stored =
      read_game(*games_in(database), database, id, storage::From::opening);
  return with_error_context("game " + id, [&] { return archive_with_access(id, stored); });
}

std::uint64_t export_game(const std::string& database, const std::string& id,
                          const AtomicFile& file) {
  const auto games = games_in(database);
  const storage::StoredGame stored = read_game(*games, database, id, storage::From::opening_alone);
  host::ArchiveWriter writer;
  record::Archive part =
      with_error_context("game " + id, [&] { return archive_with_access(id, stored); });
  for (const std::string& picture : host::picture_ids_in(part.setup())) {
    file.write(writer.add(std::exchange(part, {})));
    *part.add_pictures() =
        with_error_context("vedette", [&] { return picture_in(*games, id, picture); });
  }
  for (std::uint64_t after = 0; after < stored.last_position;
       after += storage::entries_in_a_block) {
    file.write(writer.add(std::exchange(part, {})));
    const std::uint64_t last = std::min(after + storage::entries_in_a_block, stored.last_position);
    const auto bodies =
        with_error_context("vedette", [&] { return games->read_entries(id, after, last); });
    with_error_context("game " + id, [&] {
      if (!bodies) throw std::runtime_error("it was deleted meanwhile");
      for (const std::string& body : *bodies) *part.add_entries() = host::unpack_entry(body);
    });
  }
  file.write(writer.finish(part));
  return stored.last_position;
}

record::PictureBytes picture_in(storage::WholeGames& games, const std::string& game_id,
                                const std::string& id) {
  record::PictureBytes picture;
  picture.set_id(id);
  try {
    picture.set_data(games.read_file(game_id, id).value_or(""));
  } catch (const storage::Damage&) {
    // The game is worth more than one of its pictures.
    picture.clear_data();
  }
  if (picture.data().empty()) {
    fmt::print(stderr, "A picture of game {} is damaged or missing, and is left out.\n",
               printable(game_id));
  }
  return picture;
}

record::Archive archive_with_access(const std::string& id, const storage::StoredGame& stored) {
  record::Archive archive = host::archive_of(id, stored);
  const auto& [token_hashes, webhooks] = stored.access;
  archive.mutable_token_hashes()->insert(token_hashes.begin(), token_hashes.end());
  archive.mutable_webhooks()->insert(webhooks.begin(), webhooks.end());
  archive.set_seating(stored.seating);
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
  if (!archive.seating().empty())
    stored.seating = host::seating_to_store(host::parse_record<record::Seating>(archive.seating()));
  return games.add(stored, host::entries_to_store(archive), host::files_of(archive));
}

}  // namespace vedette::cli
