#pragma once

// For tests of the file readers.

#include <map>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/game.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

/// Texts by path.
using Folder = std::map<std::string, std::string>;

inline FindFile files_in(Folder folder) {
  return [files = std::move(folder)](const std::string& name) -> std::optional<SourceFile> {
    const auto found = files.find(name);
    return found == files.end() ? std::nullopt : std::optional(SourceFile{name, found->second});
  };
}

inline std::shared_ptr<const Scenario> read_among(const std::string& text, Folder folder = {}) {
  return read_scenario({"s.toml", text}, find_bundled_rules, files_in(std::move(folder)));
}

/// All that the referee is told at the start.
inline std::string opening_of(const std::shared_ptr<const Scenario>& scenario) {
  return Game(scenario, {"secret"}).snapshot(referee_seat(*scenario)).DebugString();
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const std::size_t start = text.find(from);
  REQUIRE(start != std::string::npos);
  return text.replace(start, from.size(), to);
}

inline std::string with_each(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// For text in Latin-1, whose bytes are its code points.
inline std::string in_utf16(const std::string& latin, bool is_big_endian = false) {
  std::string text = is_big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : latin) {
    text += is_big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  }
  return text;
}

template <class Read>
std::string faults_from(Read read) try {
  read();
  return "";
} catch (const InputError& error) {
  return error.what();
}

/// A line for each row, with each hex's terrain as in "clear woods+road".
inline Lines terrain_rows(const Scenario& scenario) {
  const HexGrid& grid = scenario.board().grid();
  Lines rows(static_cast<std::size_t>(grid.rows));
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
    std::string& row = rows[cell / static_cast<std::size_t>(grid.columns)];
    const char* joint = row.empty() ? "" : " ";
    for (const std::string& name :
         scenario.rules.movement_costs.terrain.names_in(scenario.board().hexes().terrain[cell])) {
      row += std::exchange(joint, "+") + name;
    }
  }
  return rows;
}

}  // namespace vedette::test
