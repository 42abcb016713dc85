#include "server/game/stored_game.hpp"

#include <stdexcept>

#include "rules/formats/scenario/scenario_file.hpp"
#include "server/game/alarms.hpp"
#include "server/game/packing.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::host {

/// Uses the copies stored with the game, since the original files may have changed.
std::shared_ptr<const Scenario> scenario_of(const record::Setup& setup) {
  const std::vector<std::string> rule_texts(setup.rule_files().begin(), setup.rule_files().end());
  try {
    return read_stored_scenario(setup.scenario(), rule_texts, pictures_in(setup));
  } catch (const InputError&) {
    // The details would put hidden units in the log.
    throw std::runtime_error("its scenario can no longer be read");
  }
}

Game restore_game(const storage::StoredGame& stored, ScenarioCache& scenarios) {
  return restore_game(parse_record<record::Setup>(stored.setup), stored, scenarios);
}

Game restore_game(const record::Setup& setup, const storage::StoredGame& stored,
                  ScenarioCache& scenarios) {
  std::vector<record::Entry> entries;
  entries.reserve(stored.entries.size());
  for (const std::string& bytes : stored.entries) entries.push_back(unpack_entry(bytes));
  return scenarios.restore(setup, unpack_checkpoint(stored.checkpoint), entries);
}

Game restore_game(const record::Archive& archive) {
  const std::vector<record::Entry> entries(archive.entries().begin(), archive.entries().end());
  return Game::restore(scenario_of(archive.setup()), parameters_in(archive.setup()),
                       archive.opening(), entries);
}

record::Archive archive_of(const std::string& game_id, const storage::StoredGame& stored) {
  record::Archive archive;
  archive.set_game_id(game_id);
  *archive.mutable_setup() = parse_record<record::Setup>(stored.setup);
  *archive.mutable_opening() = unpack_checkpoint(stored.checkpoint);
  for (const std::string& bytes : stored.entries) *archive.add_entries() = unpack_entry(bytes);
  return archive;
}

storage::Entry entry_to_store(const std::string& game_id, std::uint64_t position,
                              const EncodedEntry& entry) {
  return {game_id,           position,
          entry.seat,        entry.has_order() ? entry.order_id : std::to_string(position),
          pack_entry(entry), {}};
}

std::vector<storage::Entry> entries_to_store(const record::Archive& archive) {
  std::vector<storage::Entry> entries;
  ReplayState state(archive.opening());
  SinceCheckpoint since{archive.opening().ByteSizeLong()};
  for (const record::Entry& entry : archive.entries()) {
    storage::Entry& stored = entries.emplace_back(
        entry_to_store(archive.game_id(), entries.size() + 1, EncodedEntry(entry)));
    state.apply(entry);
    since.add(stored.body);
    if (since.is_time_for_another(usual_checkpoint_interval) ||
        std::ssize(entries) == archive.entries_size()) {
      stored.checkpoint = pack_checkpoint(state.checkpoint());
      since = {stored.checkpoint->size()};
    }
  }
  return entries;
}

std::string summary_of(const Game& game) {
  const Scenario& scenario = game.scenario();
  v1::GameSummary summary;
  summary.set_title(scenario.title);
  summary.set_turn(game.truth().moment().turn);
  summary.set_turns(scenario.public_rules.turns);
  summary.set_changed_ms(wall_clock_ms());
  if (const auto& result = game.knowledge(0).result()) {
    summary.set_over(true);
    for (const Side& side : scenario.sides) {
      if (std::ranges::count(result->winners(), side.id) == 0) continue;
      summary.add_winners(side.name.empty() ? side.id : side.name);
    }
  }
  return summary.SerializeAsString();
}

}  // namespace vedette::host
