#include "server/game/scenario_cache.hpp"

#include "rules/umpire/state/dice.hpp"
#include "server/game/stored_game.hpp"

namespace vedette::host {

std::shared_ptr<const Scenario> ScenarioCache::scenario_for(const record::Setup& setup) {
  const std::shared_ptr<Kept> kept = kept_for(setup);
  return {kept, kept->scenario.get()};
}

Game ScenarioCache::restore(const record::Setup& setup, const record::Checkpoint& checkpoint,
                            std::span<const record::Entry> entries) {
  const std::shared_ptr<Kept> kept = kept_for(setup);
  Game game =
      Game::restore({kept, kept->scenario.get()}, parameters_in(setup), checkpoint, entries);
  std::unique_lock lock(mutex_);
  if (kept->decks.empty()) {
    kept->decks = game.decks();
  } else {
    // They never change once they are set.
    lock.unlock();
    game.share(kept->decks);
  }
  return game;
}

std::shared_ptr<ScenarioCache::Kept> ScenarioCache::kept_for(const record::Setup& setup) {
  std::string key = digest_of(setup.scenario());
  for (const std::string& file : setup.rule_files()) key = digest_of(file, key);
  for (const record::PictureFile& picture : setup.pictures())
    key = digest_of(picture.SerializeAsString(), key);
  {
    const std::scoped_lock lock(mutex_);
    const auto found = in_use_.find(key);
    if (auto shared = found == in_use_.end() ? nullptr : found->second.lock()) return shared;
  }
  // Parse without the lock, since a large one is slow. Another thread may parse the same one.
  auto read = std::make_shared<Kept>(Kept{scenario_of(setup), {}});
  const std::scoped_lock lock(mutex_);
  std::erase_if(in_use_, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<Kept>& kept = in_use_[key];
  if (auto shared = kept.lock()) return shared;
  kept = read;
  return read;
}

}  // namespace vedette::host
