#pragma once

#include <string_view>

namespace vedette::storage {

/// Where a journal reports what its replies have no room for. Any thread may call it.
struct Log {
  void (*error)(const char* event, std::string_view reason) = [](const char*, std::string_view) {};
  void (*warning)(const char* event, std::string_view advice) = [](const char*, std::string_view) {
  };
};

}  // namespace vedette::storage
