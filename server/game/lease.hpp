#pragma once

#include "server/game/shard.hpp"
#include "storage/leases.hpp"

namespace vedette::host {

/// This server's hold on one game. If no other server shares the journal, it is always held.
class Lease {
 public:
  Lease(const Shard& shard, const std::string& game_id) : shard_(shard), game_id_(game_id) {}

  /// Throws GameMoved if it is refused.
  Task<> claim(storage::Claim how);
  /// Whether nobody has claimed the game since, so that the copy in memory is current.
  Task<bool> is_held() const;
  /// An append commits only under the latest.
  std::uint64_t epoch() const { return epoch_; }

 private:
  const Shard& shard_;
  const std::string& game_id_;
  std::uint64_t epoch_ = 0;
};

}  // namespace vedette::host
