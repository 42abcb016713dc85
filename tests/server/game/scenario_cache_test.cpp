#include "server/game/scenario_cache.hpp"

#include "server/game/stored_game.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

storage::StoredGame opening_of(const Game& game) {
  return {game.setup().SerializeAsString(), game.checkpoint().SerializeAsString(), {}, 0, {}};
}

TEST_CASE("open games share a scenario just if all their files are the same") {
  const auto scenario = Sketch().blue("a", "0101").red("r", "0909").read();
  host::ScenarioCache cache;
  std::weak_ptr<const Scenario> shared;
  {
    const Game first = host::restore_game(opening_of({scenario, {"one secret"}}), cache);
    const Game second = host::restore_game(opening_of({scenario, {"another"}}), cache);
    CHECK(&first.scenario() == &second.scenario());
    CHECK(&first.truth().roster() == &second.truth().roster());
    shared = cache.scenario_for(first.setup());

    record::Setup setup = first.setup();
    SUBCASE("another scenario") {
      *setup.mutable_scenario() += "\n";
    }
    SUBCASE("another version of its rules") {
      *setup.mutable_rule_files(0) += "\n";
    }
    CHECK(cache.scenario_for(setup) != shared.lock());
  }
  CHECK(shared.expired());
}

}  // namespace
}  // namespace vedette::test
