#pragma once

#include <string>
#include <vector>

#include <boost/json/value.hpp>
#include <boost/json/value_from.hpp>

namespace vedette::cli {

namespace json = boost::json;

void print_json(const json::value& value);

/// In aligned columns, with each cell made printable.
void print_table(const std::vector<std::vector<std::string>>& rows);

/// "1 unit", "2 units".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace vedette::cli
