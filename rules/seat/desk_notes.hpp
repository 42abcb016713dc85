#pragma once

#include "vedette/v1/desk.pb.h"

namespace vedette {

/// Throws std::out_of_range if the changes do not fit the desk.
void amend(v1::Desk& desk, const v1::NotesChanged& changes);

}  // namespace vedette
