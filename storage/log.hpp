#pragma once

#include <string_view>

namespace vedette::storage {

/// Where a journal logs the details that its replies cannot carry. Any thread may call it.
struct Log {
  void (*error)(const char* event, std::string_view reason) = [](const char*, std::string_view) {};
  void (*warning)(const char* event, std::string_view advice) = [](const char*, std::string_view) {
  };
};

}  // namespace vedette::storage
