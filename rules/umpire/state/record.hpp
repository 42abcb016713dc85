#pragma once

#include "vedette/journal/v1/journal.pb.h"

namespace vedette {

/// The journal's messages.
namespace record = journal::v1;

}  // namespace vedette
