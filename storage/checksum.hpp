#pragma once

// A database notices damage to its own structures, but not always to the bytes in a row.

#include <cstdint>
#include <optional>
#include <string>

namespace vedette::storage {

std::int64_t checksum_of(std::int64_t position, std::string_view bytes);

/// Gives the bytes, or throws Damage, in which `kind` names the row. A missing checksum is damage.
std::string checked_bytes(std::int64_t position, std::string bytes,
                          std::optional<std::int64_t> checksum, const char* kind);

/// For rows whose columns start with a position, bytes and their checksum.
template <class Row>
std::string checked_bytes(const Row& row, const char* kind) {
  return checked_bytes(row.integer(0), row.bytes(1),
                       row.is_null(2) ? std::nullopt : std::optional(row.integer(2)), kind);
}

}  // namespace vedette::storage
