#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "rules/umpire/game.hpp"

namespace vedette::host {

/// Lets open games made from the same files share one scenario, with its map and rules, and their
/// units' cards. It holds only weak references. Any thread may use it.
class ScenarioCache {
 public:
  /// Throws if the setup cannot be read.
  std::shared_ptr<const Scenario> scenario_for(const record::Setup& setup);
  /// As `Game::restore`.
  Game restore(const record::Setup& setup, const record::Checkpoint& checkpoint,
               std::span<const record::Entry> entries);

 private:
  struct Kept {
    std::shared_ptr<const Scenario> scenario;
    /// Those of the first game to be restored.
    Game::Decks decks;
  };

  std::shared_ptr<Kept> kept_for(const record::Setup& setup);

  std::mutex mutex_;
  /// By a hash of their files.
  std::unordered_map<std::string, std::weak_ptr<Kept>> in_use_;
};

}  // namespace vedette::host
