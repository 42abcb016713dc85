#include "tests/faults/faulty_disk.hpp"

#include <map>
#include <mutex>
#include <optional>

#include <sqlite3.h>

#include "tests/support/program.hpp"

namespace vedette::test {
namespace {

struct Change {
  std::size_t offset = 0;
  /// Nothing if the change truncates the file at the offset.
  std::optional<std::string> bytes;

  void apply_to(std::string& file) const {
    file.resize(bytes ? std::max(file.size(), offset + bytes->size()) : offset);
    if (bytes) file.replace(offset, bytes->size(), *bytes);
  }
};

struct Platter {
  std::string synced;
  std::vector<Change> unsynced;
};

}  // namespace

struct FaultyDisk::State {
  /// Counts the call, and says whether it fails.
  bool fails() {
    const std::scoped_lock lock(mutex);
    if (!fault) return false;
    const bool strikes = !has_struck && calls_left-- == 0;
    if (strikes) has_struck = has_ever_struck = true;
    return fault == Fault::once ? strikes : has_struck && fault == Fault::dead;
  }

  bool is(Fault wanted) {
    const std::scoped_lock lock(mutex);
    return has_struck && fault == wanted;
  }

  sqlite3_vfs* real = sqlite3_vfs_find(nullptr);
  sqlite3_vfs ours = *real;
  std::mutex mutex;
  std::optional<Fault> fault;
  std::uint64_t calls_left = 0;
  bool has_struck = false;
  bool has_ever_struck = false;
  bool ignores_syncs = false;
  /// By path.
  std::map<std::string, Platter> platters;
};

namespace {

using Fault = FaultyDisk::Fault;

/// Global, because SQLite's VFS callbacks have no spare pointer for our state.
FaultyDisk::State* the_disk = nullptr;

/// The real sqlite3_file follows this struct in memory.
struct ShimFile {
  sqlite3_file base;
  /// Null for a temporary file.
  const char* path;
};

sqlite3_file* real_file(sqlite3_file* file) {
  return reinterpret_cast<sqlite3_file*>(reinterpret_cast<ShimFile*>(file) + 1);
}

Platter& platter_of(sqlite3_file* file) {
  const char* const path = reinterpret_cast<ShimFile*>(file)->path;
  return the_disk->platters[path != nullptr ? path : ""];
}

template <auto method, class... Arguments>
auto passed_on(sqlite3_file* file, Arguments... arguments) {
  return (real_file(file)->pMethods->*method)(real_file(file), arguments...);
}

template <auto method, int failure, class... Arguments>
int unless_failing(sqlite3_file* file, Arguments... arguments) {
  return the_disk->fails() ? failure : passed_on<method>(file, arguments...);
}

using Methods = sqlite3_io_methods;

int shim_write(sqlite3_file* file, const void* data, int count, sqlite3_int64 offset) {
  if (the_disk->fails()) return SQLITE_IOERR_WRITE;
  sqlite3_int64 size = 0;
  passed_on<&Methods::xFileSize>(file, &size);
  if (the_disk->is(Fault::full) && offset + count > size) return SQLITE_FULL;
  platter_of(file).unsynced.push_back(
      {static_cast<std::size_t>(offset),
       std::string(static_cast<const char*>(data), static_cast<std::size_t>(count))});
  return passed_on<&Methods::xWrite>(file, data, count, offset);
}

int shim_truncate(sqlite3_file* file, sqlite3_int64 size) {
  if (the_disk->fails()) return SQLITE_IOERR_TRUNCATE;
  platter_of(file).unsynced.push_back({static_cast<std::size_t>(size), std::nullopt});
  return passed_on<&Methods::xTruncate>(file, size);
}

int shim_sync(sqlite3_file* file, int /*flags*/) {
  Platter& platter = platter_of(file);
  if (the_disk->fails()) {
    // Linux marks such pages clean, so no later sync saves them.
    if (the_disk->is(Fault::once)) platter.unsynced.clear();
    return SQLITE_IOERR_FSYNC;
  }
  if (the_disk->ignores_syncs) return SQLITE_OK;
  for (const Change& change : std::exchange(platter.unsynced, {})) change.apply_to(platter.synced);
  return SQLITE_OK;
}

int shim_control(sqlite3_file* file, int operation, void* argument) {
  // A size hint would grow the file without our tracking it.
  if (operation == SQLITE_FCNTL_SIZE_HINT) return SQLITE_OK;
  return passed_on<&Methods::xFileControl>(file, operation, argument);
}

int shim_shared_lock(sqlite3_file* file, int offset, int count, int flags) {
  if ((flags & SQLITE_SHM_LOCK) != 0 && the_disk->fails()) return SQLITE_IOERR_SHMLOCK;
  return passed_on<&Methods::xShmLock>(file, offset, count, flags);
}

/// Closing and unlocking always work, as they do when a process dies.
const Methods shim_methods{
    2,
    passed_on<&Methods::xClose>,
    unless_failing<&Methods::xRead, SQLITE_IOERR_READ>,
    shim_write,
    shim_truncate,
    shim_sync,
    unless_failing<&Methods::xFileSize, SQLITE_IOERR_FSTAT>,
    unless_failing<&Methods::xLock, SQLITE_IOERR_LOCK>,
    passed_on<&Methods::xUnlock>,
    unless_failing<&Methods::xCheckReservedLock, SQLITE_IOERR_CHECKRESERVEDLOCK>,
    shim_control,
    passed_on<&Methods::xSectorSize>,
    passed_on<&Methods::xDeviceCharacteristics>,
    unless_failing<&Methods::xShmMap, SQLITE_IOERR_SHMMAP>,
    shim_shared_lock,
    passed_on<&Methods::xShmBarrier>,
    passed_on<&Methods::xShmUnmap>,
    nullptr,
    nullptr};

int shim_open(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* given) {
  file->pMethods = nullptr;
  if (the_disk->fails()) return SQLITE_CANTOPEN;
  if (path != nullptr && !the_disk->platters.contains(path)) {
    the_disk->platters[path].synced = read_file(path);
  }
  reinterpret_cast<ShimFile*>(file)->path = path;
  const int status = the_disk->real->xOpen(the_disk->real, path, real_file(file), flags, given);
  if (status == SQLITE_OK) file->pMethods = &shim_methods;
  return status;
}

int shim_delete(sqlite3_vfs* /*vfs*/, const char* path, int syncs_folder) {
  if (the_disk->fails()) return SQLITE_IOERR_DELETE;
  the_disk->platters.erase(path);
  return the_disk->real->xDelete(the_disk->real, path, syncs_folder);
}

int shim_access(sqlite3_vfs* /*vfs*/, const char* path, int flags, int* result) {
  if (the_disk->fails()) return SQLITE_IOERR_ACCESS;
  return the_disk->real->xAccess(the_disk->real, path, flags, result);
}

}  // namespace

FaultyDisk::FaultyDisk() : state_(std::make_unique<State>()) {
  the_disk = state_.get();
  sqlite3_vfs& ours = state_->ours;
  ours.zName = "faulty";
  ours.szOsFile += static_cast<int>(sizeof(ShimFile));
  ours.xOpen = shim_open;
  ours.xDelete = shim_delete;
  ours.xAccess = shim_access;
  sqlite3_vfs_register(&ours, 1);
}

FaultyDisk::~FaultyDisk() {
  sqlite3_vfs_unregister(&state_->ours);
  sqlite3_vfs_register(state_->real, 1);
}

void FaultyDisk::plan(Fault fault, std::uint64_t calls) {
  const std::scoped_lock lock(state_->mutex);
  state_->fault = fault;
  state_->calls_left = calls;
  state_->has_struck = false;
}

bool FaultyDisk::has_struck() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->has_struck;
}

bool FaultyDisk::has_ever_struck() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->has_ever_struck;
}

bool FaultyDisk::is(Fault fault) const {
  return state_->is(fault);
}

void FaultyDisk::heal() {
  const std::scoped_lock lock(state_->mutex);
  state_->fault.reset();
}

void FaultyDisk::cut_power(Random& random) {
  constexpr int sector_bytes = 512;
  state_->platters.erase("");
  for (auto& [path, platter] : state_->platters) {
    // In half of the power cuts, each write is kept, dropped or torn independently. In the rest,
    // all are kept or all are dropped.
    const int shared_fate = random.below(4);
    for (Change& change : std::exchange(platter.unsynced, {})) {
      const int fate = shared_fate < 2 ? shared_fate : random.below(3);
      if (fate == 2 && change.bytes) {
        const int sectors = static_cast<int>(change.bytes->size()) / sector_bytes;
        change.bytes->resize(static_cast<std::size_t>(random.below(sectors + 1)) * sector_bytes);
      }
      if (fate > 0) change.apply_to(platter.synced);
    }
    write_file(path, platter.synced);
  }
}

void FaultyDisk::ignore_syncs() {
  state_->ignores_syncs = true;
}

}  // namespace vedette::test
