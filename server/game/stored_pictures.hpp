#pragma once

// A game's pictures, as files beside its journal. Each is named by its id, so games share it.

#include "rules/umpire/game.hpp"
#include "server/game/shard.hpp"

namespace vedette::host {

/// The name of a file that describes the game's map picture: a PictureFile, which is empty if there
/// is none. It is made again if it is missing.
std::string name_of_map_file(const std::string& game_id);
std::string name_of_tile(const std::string& picture_id, const std::string& tile);

/// That file, and each picture whose bytes the scenario holds.
storage::Files files_of(const std::string& game_id, const Scenario& scenario);
storage::Files files_of(const record::Archive& archive);
/// Each once.
std::vector<std::string> picture_ids_in(const record::Setup& setup);

/// Stores them a few at a time, so that no other game's commit waits for them all. Returns whether
/// all were committed.
Task<bool> keep_files(Shard& shard, std::string game_id, storage::Files files);

}  // namespace vedette::host
