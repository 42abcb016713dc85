#pragma once

// Spectators who see everything, some turns late.

#include "server/session/client.hpp"

namespace vedette::host {

/// All that a delayed view needs of the game as it is now, so that the game can go on meanwhile.
struct GalleryScene {
  explicit GalleryScene(const Game& game);

  std::shared_ptr<const Scenario> scenario;
  GameParameters parameters;
  std::uint32_t turn;
  bool is_over;
  /// The referee's.
  std::uint64_t sequence;
};

/// Moves `shown` on to the start of the scene's turn less the delay, or to the end of a game that
/// is over. Returns what brings the spectator there.
Messages advance_gallery(const GalleryScene& scene, const History& history,
                         std::uint32_t delay_turns, std::optional<GalleryPlace>& shown);

}  // namespace vedette::host
