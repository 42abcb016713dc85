#include "server/files/atomic_file.hpp"

#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"

namespace vedette::cli {

AtomicFile::AtomicFile(std::string path)
    : path_(std::move(path)), draft_(path_ + ".XXXXXX"), descriptor_(::mkstemp(draft_.data())) {
  check(descriptor_ >= 0);
}

AtomicFile::~AtomicFile() {
  ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    check(written >= 0);
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void AtomicFile::publish(Existing existing) {
  check(::fsync(descriptor_) == 0);
  if (existing == Existing::keep) check_is_free(path_);
  check(std::rename(draft_.c_str(), path_.c_str()) == 0);
  draft_.clear();
  // Sync the folder so that the rename is durable too, since the original may be deleted next.
  const int folder =
      ::open(std::filesystem::absolute(path_).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  check(folder >= 0);
  const bool is_synced = ::fsync(folder) == 0 || errno == EINVAL;
  ::close(folder);
  check(is_synced);
}

void AtomicFile::check(bool has_worked) const {
  if (has_worked) return;
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write " + printable(path_));
}

void check_is_free(const std::string& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  throw InputError(printable(path) + ": this file exists already; move it, or name another");
}

}  // namespace vedette::cli
