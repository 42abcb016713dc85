#pragma once

// SQLite notices damage to its own structures, but not to the bytes in a row.

#include "storage/sqlite.hpp"

namespace vedette::storage {

std::int64_t checksum_of(std::int64_t position, std::string_view bytes);

/// For rows whose columns start with a position, bytes and their checksum. Throws Damage, in which
/// `kind` names the row.
std::string checked_bytes(const Rows& rows, const char* kind);

}  // namespace vedette::storage
