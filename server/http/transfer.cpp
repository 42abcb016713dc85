#include "server/http/transfer.hpp"

#include "server/game/store_failure.hpp"

namespace vedette::host {

Task<storage::StoredGame> load_game(const Transfer& transfer, storage::From from) {
  auto lookup = co_await transfer.shard.look_up<storage::StoredGame>(
      [&](auto reply) { transfer.shard.host.journal.load(transfer.game_id, from, reply); });
  std::optional<storage::StoredGame> stored = found_by(std::move(lookup));
  if (!stored) throw GameDeleted();
  co_return std::move(*stored);
}

}  // namespace vedette::host
