#include "server/cli/player_copies.hpp"

#include <limits>

#include "server/players/account.hpp"

namespace vedette::cli {
namespace {

using storage::PlayerTables;

constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t players_at_once = 500;

struct PlayerCopy {
  storage::StoredPlayer stored;
  std::vector<storage::SeatedGame> games;
};

std::vector<PlayerCopy> players_after(storage::WholeGames& source, const std::string& after) {
  std::vector<PlayerCopy> players;
  source.use_players([&](PlayerTables& tables) {
    for (const storage::StoredPlayer& each : tables.list_players(after, players_at_once))
      players.push_back({each, tables.list_games_of(each.id, no_limit)});
  });
  return players;
}

bool add_player(PlayerTables& target, storage::StoredPlayer stored) {
  std::set<std::string> hashes;
  try {
    hashes = host::Account(stored).key_hashes();
  } catch (const std::runtime_error&) {
    return false;
  }
  stored.version = 0;
  return target.put_player(stored, hashes, {});
}

void copy_player(PlayerTables& target, const PlayerCopy& player, CopiedPlayers& copied) {
  if (target.find_player(player.stored.id)) {
    ++copied.before;
  } else if (add_player(target, player.stored)) {
    ++copied.now;
  } else {
    copied.left.push_back(player.stored.id);
  }
  for (const storage::SeatedGame& game : player.games)
    target.put_marks(game.id, player.stored.id, game.marks);
}

}  // namespace

CopiedPlayers copy_players(storage::WholeGames& source, storage::WholeGames& target) {
  CopiedPlayers copied;
  for (auto players = players_after(source, ""); !players.empty();
       players = players_after(source, players.back().stored.id)) {
    target.use_players([&](PlayerTables& tables) {
      for (const PlayerCopy& each : players) copy_player(tables, each, copied);
    });
  }
  std::vector<storage::Notice> notices;
  source.use_players([&](PlayerTables& tables) { notices = tables.list_notices(no_limit); });
  target.use_players([&](PlayerTables& tables) {
    for (const storage::Notice& each : notices) tables.add_notice(each);
  });
  return copied;
}

}  // namespace vedette::cli
