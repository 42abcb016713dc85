#pragma once

// Row checksums. A database detects damage to its own structures, but not always to a row's bytes.

#include <cstdint>
#include <optional>
#include <string>

namespace vedette::storage {

std::int64_t checksum_of(std::int64_t position, std::string_view bytes);

/// Returns `bytes` if the checksum matches. Otherwise, or if it is missing, throws Damage, whose
/// message calls the row `kind`.
std::string checked_bytes(std::int64_t position, std::string bytes,
                          std::optional<std::int64_t> checksum, const char* kind);

/// For rows whose columns start with a position, bytes and their checksum.
template <class Row>
std::string checked_bytes(const Row& row, const char* kind) {
  return checked_bytes(row.integer(0), row.bytes(1),
                       row.is_null(2) ? std::nullopt : std::optional(row.integer(2)), kind);
}

}  // namespace vedette::storage
