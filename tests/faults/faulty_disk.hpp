#pragma once

#include <cstdint>
#include <memory>

#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// A SQLite VFS that injects faults. While it exists, every SQLite file that this process opens
/// goes through it. It tracks what has been synced, since only that is sure to survive a power cut.
class FaultyDisk {
 public:
  enum class Fault : std::uint8_t {
    /// One call fails. If that is a sync, what it should have saved never reaches the disk.
    once,
    /// No file can grow.
    full,
    /// Every call fails, and does nothing.
    dead,
  };

  FaultyDisk();
  ~FaultyDisk();

  /// The fault begins after that many more calls.
  void plan(Fault fault, std::uint64_t calls = 0);
  /// Whether the most recently planned fault has happened.
  bool has_struck() const;
  bool has_ever_struck() const;
  bool is(Fault fault) const;
  void heal();

  /// Keeps, drops or tears each unsynced write. No file may be open.
  void cut_power(Random& random);
  /// Makes syncs do nothing, as on a bad disk, to show that the checks can fail.
  void ignore_syncs();

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace vedette::test
