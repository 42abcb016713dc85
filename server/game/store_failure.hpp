#pragma once

#include <stdexcept>
#include <string>

#include "storage/journal.hpp"

namespace vedette::host {

// What ends a game's stay in memory. So does storage::Damage, which sets it aside. Any other
// exception is a failure of storage or a mistake of ours, and a retry may succeed.

struct GameMoved : std::runtime_error {
  GameMoved() : std::runtime_error("another server has taken it") {}
};

struct GameDeleted : std::runtime_error {
  GameDeleted() : std::runtime_error("the journal does not have it") {}
};

/// What the lookup found. Throws if it failed.
template <class Value>
std::optional<Value> found_by(storage::Lookup<Value> lookup) {
  if (lookup.damage) throw storage::Damage(*lookup.damage);
  if (lookup.failed) throw std::runtime_error("its journal cannot be read");
  return std::move(lookup.found);
}

/// Returns `read()`. If that throws, the records are damaged. Its own message is dropped, since
/// that might name a hidden unit.
template <class Read>
auto from_records(Read read) try {
  return read();
} catch (const std::bad_alloc&) {
  throw;
} catch (const std::exception&) {
  throw storage::Damage("its records do not fit together");
}

}  // namespace vedette::host
