#pragma once

#include <cstdint>

#include <sys/resource.h>

namespace vedette::cli {

/// The usual soft limit of 1,024 descriptors is far below the limit on connections. This raises it
/// as far as it may go, and gives the result.
inline std::uint64_t allow_many_open_files() {
  rlimit files{RLIM_INFINITY, RLIM_INFINITY};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return files.rlim_cur;
  const rlimit raised{files.rlim_max, files.rlim_max};
  return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}

}  // namespace vedette::cli
