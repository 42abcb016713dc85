#pragma once

// A real PostgreSQL. One server is started for all of a program's tests.

#include <cstdint>
#include <functional>
#include <string>

namespace vedette::test {

/// The URL of a new, empty database.
std::string new_postgres_database();

void run_sql(const std::string& url, const std::string& script);
/// The first column of the first row.
std::int64_t number_from_sql(const std::string& url, const char* query);

/// Crashes PostgreSQL, and keeps it down until `meanwhile` returns.
void with_postgres_down(const std::function<void()>& meanwhile);

}  // namespace vedette::test
