#pragma once

// The players' tables, from a shard's coroutines. Each throws Denied if storage fails.

#include "server/game/shard.hpp"
#include "server/session/denied.hpp"
#include "storage/player_tables.hpp"

namespace vedette::host {

/// Returns `read(tables)`.
template <class Read>
Task<std::invoke_result_t<Read, storage::PlayerTables&>> read_players(const Shard& shard,
                                                                      Read read) {
  std::invoke_result_t<Read, storage::PlayerTables&> result{};
  const auto work = [&](storage::PlayerTables& tables) { result = read(tables); };
  const auto lookup = co_await shard.look_up<bool>(
      [&](auto reply) { shard.host.journal.read_players(work, reply); });
  if (lookup.failed) throw Denied(503, "the server cannot read its players; try again later");
  co_return result;
}

/// Returns `write(tables)`, once that is committed.
template <class Write>
Task<std::invoke_result_t<Write, storage::PlayerTables&>> write_players(const Shard& shard,
                                                                        Write write) {
  std::invoke_result_t<Write, storage::PlayerTables&> result{};
  const auto work = [&](storage::PlayerTables& tables) { result = write(tables); };
  const storage::Outcome outcome = co_await shard.reply_to<storage::Outcome>(
      [&](auto reply) { shard.host.journal.write_players(work, reply); });
  if (outcome != storage::Outcome::committed)
    throw Denied(503, "the server could not store that; try again later");
  co_return result;
}

}  // namespace vedette::host
