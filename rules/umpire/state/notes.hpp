#pragma once

// Stores spotting memories and plumes on the referee's desk, and reads them back.

#include <span>
#include <vector>

#include "rules/umpire/state/truth.hpp"
#include "vedette/v1/event.pb.h"

namespace vedette {

/// The desk must have no memories or plumes yet.
void write_notes(const Truth& truth, v1::Desk& desk);
v1::NotesChanged message_of(const Truth& truth, const NoteChanges& changes);

std::vector<Plume> plumes_on(const v1::Desk& desk);
std::vector<Note> notes_on(const Scenario& scenario, const Roster& roster, const v1::Desk& desk);

v1::Clouds message_of(std::span<const Cloud> clouds);
bool are_alike(const v1::Clouds& first, const v1::Clouds& second);

}  // namespace vedette
