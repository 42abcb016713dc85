#pragma once

// A VASSAL module, as a free-play scenario. Nothing in a module is run.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rules/formats/bundled.hpp"
#include "rules/text/source.hpp"

namespace vedette {

struct ModuleSettings {
  /// Each is a name, or enough of one to tell it by. If it is empty, one is guessed.
  std::string setup;
  std::string board;
  /// By default, the plain rule set for its kind of map.
  std::vector<std::string> rules;
  FindRules find_rules = find_bundled_rules;
  /// What the name of each picture starts with.
  std::string picture_folder;
  /// Also makes `spare_units`, `counters` and the pictures that only those need, for a person to
  /// correct the guesses with.
  bool offers_corrections = false;
  /// Told as each stage of the work begins.
  std::function<void(std::string_view)> on_stage = [](std::string_view /*stage*/) {};
};

/// Counters that are alike. `ModuleCounter` in editor.proto describes the members.
struct CounterKind {
  struct Faces {
    std::string layer;
    std::vector<std::string> pictures;
    std::vector<std::uint32_t> up;
  };

  std::string name;
  std::string group;
  std::vector<std::string> units;
  std::uint32_t on_map = 0;
  std::string side;
  std::string reason;
  bool is_doubtful = false;
  /// Its units have the first.
  std::vector<Faces> faces;
};

struct ImportedModule {
  std::string scenario;
  /// Only its `[map]` tables, without the picture.
  std::string map;
  /// Their names are made here, and hold nothing from the module.
  std::vector<SourceFile> pictures;
  /// Such as "12 by 10 hexes, and 40 units".
  std::string summary;
  std::vector<std::string> guesses;
  std::vector<std::string> omissions;
  std::vector<std::string> setups;
  std::string setup;
  std::vector<std::string> boards;
  std::string board;
  std::string spare_units;
  std::vector<CounterKind> counters;
};

/// Throws InputError.
ImportedModule import_module(const std::string& name, std::string_view bytes,
                             const ModuleSettings& settings);

}  // namespace vedette
