#pragma once

#include <span>

#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

inline constexpr std::int64_t first_schema_version = 3;

/// SQL scripts that each upgrade by one version. The first starts from `first_schema_version`.
using Migrations = std::span<const char* const>;
Migrations released_migrations();

/// The version that this program writes, which is kept in `PRAGMA user_version`.
std::int64_t schema_version(Migrations migrations = released_migrations());

/// 0 for an empty file. Throws as `prepare_schema` does.
std::int64_t stored_version(Database& database, Migrations migrations = released_migrations());

/// Makes a new database, or brings an old one up to date. One that is not Vedette's, or is from a
/// later version, is left untouched, and std::runtime_error is thrown.
void prepare_schema(Database& database, Migrations migrations = released_migrations());
/// Only upgrades from the `stored` version, for a temporary copy, which has no log.
void migrate(Database& database, std::int64_t stored, Migrations migrations);

}  // namespace vedette::storage
