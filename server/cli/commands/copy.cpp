#include <fmt/core.h>

#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/cli/player_copies.hpp"
#include "server/game/stored_game.hpp"
#include "server/game/stored_pictures.hpp"

namespace vedette::cli {
namespace {

enum class Copied : std::uint8_t { now, before };

/// Why one game was skipped. The other games are still copied.
struct NotCopied : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Whether the copy starts with all of the archive. It may have been played further since.
bool has_all_of(const storage::StoredGame& copy, const record::Archive& archive) {
  const record::Archive there = host::archive_of(archive.game_id(), copy);
  const auto is_same = [](const auto& one, const auto& other) {
    return one.SerializeAsString() == other.SerializeAsString();
  };
  return is_same(there.setup(), archive.setup()) &&
         std::ranges::mismatch(archive.entries(), there.entries(), is_same).in1 ==
             archive.entries().end();
}

Copied copy_game(storage::WholeGames& source, storage::WholeGames& target, const std::string& id,
                 const std::string& summary) try {
  const std::optional<storage::StoredGame> stored = source.read(id, storage::From::opening);
  if (!stored) throw NotCopied("it was deleted meanwhile");
  auto archive =
      with_error_context("it is damaged", [&] { return archive_with_access(id, *stored); });
  for (const std::string& picture : host::picture_ids_in(archive.setup()))
    *archive.add_pictures() = picture_in(source, id, picture);
  const Game game =
      with_error_context("it is damaged", [&] { return host::restore_game(archive); });
  if (add_game(target, archive, game, summary)) return Copied::now;
  const std::optional<storage::StoredGame> earlier = target.read(id, storage::From::opening);
  if (earlier &&
      with_error_context("its copy is damaged", [&] { return has_all_of(*earlier, archive); })) {
    return Copied::before;
  }
  throw NotCopied("the target has a copy that lacks some of its orders; delete that one first");
} catch (const storage::Damage& damage) {
  throw NotCopied(std::string("it is damaged: ") + damage.what());
} catch (const InputError& error) {
  throw NotCopied(error.what());
}

void print_players(const CopiedPlayers& players) {
  for (const std::string& id : players.left) {
    fmt::print("Player {} was not copied: it is damaged, or another there has its address.\n",
               printable(id));
  }
  const std::size_t all = players.now + players.before + players.left.size();
  if (all > 0) {
    fmt::print("Copied {} of {}; the target already had {}.\n", players.now,
               count_of(all, "player"), players.before);
  }
}

}  // namespace

int run(const Copy& command) {
  // No server may use the source, or an order accepted during the copy would be lost.
  const auto source = games_in(command.source, storage::Use::reading_alone);
  const auto target = games_in(command.target, storage::Use::adding);
  storage::Summaries games = source->list_summaries();
  std::ranges::reverse(games);
  std::map<Copied, std::size_t> counts;
  json::array left;
  for (const auto& [id, summary] : games) {
    try {
      ++counts[copy_game(*source, *target, id, summary)];
    } catch (const NotCopied& reason) {
      left.push_back(json::object{{"gameId", printable(id)}, {"reason", reason.what()}});
      if (!command.json) fmt::print("Game {} was not copied: {}.\n", printable(id), reason.what());
    }
  }
  const CopiedPlayers players = copy_players(*source, *target);
  if (command.json) {
    print_json(
        json::object{{"copied", counts[Copied::now]},
                     {"alreadyThere", counts[Copied::before]},
                     {"notCopied", left},
                     {"playersCopied", players.now},
                     {"playersAlreadyThere", players.before},
                     {"playersNotCopied", json::array(players.left.begin(), players.left.end())}});
  } else {
    print_players(players);
    fmt::print("Copied {} of {} to {}, which already had {}. Their links work there.\n",
               counts[Copied::now], count_of(games.size(), "game"),
               printable(storage::name_of(command.target)), counts[Copied::before]);
  }
  return left.empty() && players.left.empty() ? 0 : exit_failed;
}

}  // namespace vedette::cli
