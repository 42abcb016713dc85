#include "server/files/saving.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

#include "rules/text/quoting.hpp"
#include "server/files/disk.hpp"

namespace vedette::cli {

void save(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  if (path.empty() || path == "-") {
    fmt::print("{}", bytes);
    return;
  }
  if (has_been_read(path)) {
    throw InputError(printable(path) +
                     ": this is one of the files that were read; name another to write");
  }
  std::error_code error;
  // Write directly to a symlink or a device, since renaming would replace it with a plain file.
  const fs::file_status status = fs::symlink_status(path, error);
  const bool is_special = fs::exists(status) && !fs::is_regular_file(status);
  const std::string draft = is_special ? path : fmt::format("{}.{}.part", path, ::getpid());
  std::ofstream stream(draft, std::ios::binary);
  if (fs::is_regular_file(status)) fs::permissions(draft, status.permissions(), error);
  stream << bytes;
  stream.close();
  error = stream ? std::error_code() : std::error_code(errno, std::generic_category());
  if (stream && !is_special) fs::rename(draft, path, error);
  if (stream && !error) return;
  const std::string reason = error.message();
  if (!is_special) fs::remove(draft, error);
  throw InputError(fmt::format("{}: cannot write it: {}", printable(path), reason));
}

}  // namespace vedette::cli
