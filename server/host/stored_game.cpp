#include "server/host/stored_game.hpp"

#include <stdexcept>

#include "rules/formats/scenario_file.hpp"

namespace vedette::host {
namespace {

template <class Record>
Record parse(const std::string& bytes) {
  Record record;
  if (!record.ParseFromString(bytes)) throw std::runtime_error("a damaged " + record.GetTypeName());
  return record;
}

/// The game's own copies stand in for the files, which may have changed since.
std::shared_ptr<const Scenario> scenario_of(const record::Setup& setup) {
  int next = 0;
  const auto own_copy = [&](const std::string& name) -> std::optional<SourceFile> {
    if (next == setup.rule_files_size()) return std::nullopt;
    return SourceFile{name, setup.rule_files(next++)};
  };
  try {
    return read_scenario({"scenario", setup.scenario()}, own_copy);
  } catch (const InputError&) {
    // The details would put hidden units in the log.
    throw std::runtime_error("its scenario can no longer be read");
  }
}

}  // namespace

Game restore_game(const storage::StoredGame& stored) {
  const auto setup = parse<record::Setup>(stored.setup);
  std::vector<record::Entry> entries;
  entries.reserve(stored.entries.size());
  for (const std::string& bytes : stored.entries) entries.push_back(parse_entry(bytes));
  return Game::restore(scenario_of(setup), setup.dice_secret(),
                       parse<record::Checkpoint>(stored.checkpoint), entries);
}

record::Entry parse_entry(const std::string& bytes) {
  return parse<record::Entry>(bytes);
}

}  // namespace vedette::host
