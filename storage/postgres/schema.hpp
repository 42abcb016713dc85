#pragma once

#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// 0 if the database has none of our tables. Throws std::runtime_error if they are a later
/// version's, or another program's.
std::int64_t stored_version(Connection& database);
/// Creates or upgrades the tables. Several servers may do so at once.
void prepare_schema(Connection& database);

}  // namespace vedette::storage::postgres
