#include "storage/sqlite/file_lock.hpp"

#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace vedette::storage {

FileLock::FileLock(const std::filesystem::path& path, bool will_write)
    : descriptor_(
          ::open(path.c_str(), (will_write ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC, 0600)) {
  if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  ::close(descriptor_);
  throw std::runtime_error("another server is using it");
}

FileLock::~FileLock() {
  ::close(descriptor_);
}

}  // namespace vedette::storage
