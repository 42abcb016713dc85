#pragma once

#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

/// The version that this program writes, which is kept in `PRAGMA user_version`.
std::int64_t schema_version();

/// 0 for an empty file. Throws as `prepare_schema` does.
std::int64_t stored_version(Database& database);

/// Makes a new database, or brings an old one up to date. One that is not Vedette's, or is from a
/// later version, is left untouched, and std::runtime_error is thrown.
void prepare_schema(Database& database);

}  // namespace vedette::storage
