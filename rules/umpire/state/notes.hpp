#pragma once

// The memories and the plumes, to and from the referee's desk, which is where they are stored.

#include <span>
#include <vector>

#include "rules/umpire/state/truth.hpp"
#include "vedette/v1/event.pb.h"

namespace vedette {

/// For a game that has a `spotting`.
void write_notes(const Truth& truth, v1::Desk& desk);
std::vector<Plume> plumes_on(const v1::Desk& desk);
std::vector<Spotting::Note> notes_on(const Scenario& scenario, const Roster& roster,
                                     const v1::Desk& desk);

v1::Clouds message_of(std::span<const Cloud> clouds);
bool are_alike(const v1::Clouds& first, const v1::Clouds& second);

}  // namespace vedette
