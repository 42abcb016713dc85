#include "server/game/lease.hpp"

#include "server/game/store_failure.hpp"

namespace vedette::host {

Task<> Lease::claim(storage::Claim how) {
  storage::Leases* const leases = shard_.host.journal.leases();
  if (leases == nullptr) co_return;
  const auto epoch = co_await shard_.look_up<std::uint64_t>(
      [&](auto reply) { leases->claim(game_id_, how, reply); });
  if (epoch.failed) throw std::runtime_error("it cannot be claimed");
  if (!epoch.found) throw GameMoved();
  epoch_ = *epoch.found;
}

Task<bool> Lease::is_held() const {
  storage::Leases* const leases = shard_.host.journal.leases();
  if (leases == nullptr) co_return true;
  const auto epoch = co_await shard_.look_up<std::uint64_t>(
      [&](auto reply) { leases->find_epoch(game_id_, reply); });
  if (epoch.failed) throw std::runtime_error("its lease cannot be read");
  co_return epoch.found == epoch_;
}

}  // namespace vedette::host
