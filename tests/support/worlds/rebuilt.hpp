#pragma once

#include "rules/umpire/state/truth.hpp"

namespace vedette::test {

/// The same position and memories, with sight worked out afresh. It has no rulings or touches, and
/// must not outlive `truth`.
inline Truth rebuilt_from_nothing(const Truth& truth) {
  std::vector<Note> notes;
  for (const auto& [unit, group, memory] : truth.sight().memories().all())
    notes.push_back({truth.sight().groups()[group], unit, memory});
  const std::shared_ptr<void> unowned;
  return {{unowned, &truth.scenario()},
          {{unowned, &truth.roster()},
           truth.sight().counters(),
           truth.moment(),
           truth.conditions(),
           "",
           0,
           truth.plumes(),
           std::move(notes),
           truth.retired()}};
}

}  // namespace vedette::test
