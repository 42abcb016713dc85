#pragma once

// Converts games to and from their stored bytes. Each reader throws if the bytes are damaged.

#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/scenario_cache.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

Game restore_game(const storage::StoredGame& stored, ScenarioCache& scenarios);
Game restore_game(const record::Archive& archive);
record::Entry parse_entry(const std::string& bytes);
std::shared_ptr<const Scenario> scenario_of(const record::Setup& setup);

/// For a game that was read from its opening. It leaves out the tokens and webhooks.
record::Archive archive_of(const std::string& game_id, const storage::StoredGame& stored);

storage::Entry entry_to_store(const std::string& game_id, std::uint64_t position,
                              const record::Entry& entry);

/// The game's serialized GameSummary.
std::string summary_of(const Game& game);

/// The first bytes of an archive file, which holds one whole game.
inline constexpr std::string_view archive_signature = "VEDETTE1";
std::string write_archive(const record::Archive& archive);
record::Archive read_archive(std::string_view bytes);

}  // namespace vedette::host
