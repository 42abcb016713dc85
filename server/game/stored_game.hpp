#pragma once

// Converts games to and from what a database holds. Each reader throws if that is damaged.

#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/scenario_cache.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// The fewest entries that a game adds between checkpoints.
inline constexpr std::uint64_t usual_checkpoint_interval = 256;

/// What a game has added to its journal since its last checkpoint. The next waits until that
/// outweighs the last, so that a large game's checkpoints do not fill the disk.
struct SinceCheckpoint {
  void add(const std::string& body) {
    ++entries;
    bytes += body.size();
  }
  bool is_time_for_another(std::uint64_t interval) const {
    return entries >= interval && bytes >= checkpoint_bytes;
  }

  std::size_t checkpoint_bytes = 0;
  std::uint64_t entries = 0;
  std::size_t bytes = 0;
};

Game restore_game(const storage::StoredGame& stored, ScenarioCache& scenarios);
Game restore_game(const record::Setup& setup, const storage::StoredGame& stored,
                  ScenarioCache& scenarios);
Game restore_game(const record::Archive& archive);
std::shared_ptr<const Scenario> scenario_of(const record::Setup& setup);

/// For a game that was read from its opening. It leaves out the tokens and webhooks.
record::Archive archive_of(const std::string& game_id, const storage::StoredGame& stored);

storage::Entry entry_to_store(const std::string& game_id, std::uint64_t position,
                              const EncodedEntry& entry);
/// All of a game's entries, with checkpoints where a server would have made them, and at the end.
std::vector<storage::Entry> entries_to_store(const record::Archive& archive);

/// The game's serialized GameSummary.
std::string summary_of(const Game& game);

}  // namespace vedette::host
