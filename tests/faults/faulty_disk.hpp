#pragma once

#include <cstdint>
#include <memory>

#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// While it lives, every SQLite file that this process opens goes through it. It keeps track of
/// what has been synced, which is all that a power cut is sure to spare.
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
  /// Whether the latest has.
  bool has_struck() const;
  bool has_ever_struck() const;
  bool is(Fault fault) const;
  void heal();

  /// Keeps, drops or tears each unsynced write. No file may be open.
  void cut_power(Random& random);
  /// As a bad disk would, to show that the checks can fail.
  void ignore_syncs();

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace vedette::test
