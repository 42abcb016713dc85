#pragma once

#include <cstdint>
#include <stdexcept>

#include <jemalloc/jemalloc.h>

namespace vedette::test {

inline double bytes_counted_as(const char* name) {
  std::uint64_t bytes = 0;
  std::size_t size = sizeof bytes;
  if (::mallctl(name, &bytes, &size, nullptr, 0) != 0) throw std::runtime_error("no statistics");
  return static_cast<double>(bytes);
}

/// What this thread has allocated and not freed.
inline double kib_in_use() {
  return (bytes_counted_as("thread.allocated") - bytes_counted_as("thread.deallocated")) / 1024;
}

}  // namespace vedette::test
