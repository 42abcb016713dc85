#include "server/game/host.hpp"

#include <fmt/core.h>

#include "server/game/shard.hpp"
#include "server/ops/log.hpp"
#include "server/session/client.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {

Host::Host(storage::Journal& its_journal, Settings its_settings, net::Post its_pool)
    : journal(its_journal),
      settings(std::move(its_settings)),
      pool(std::move(its_pool)),
      admin_token_hash(hash_of_token(settings.admin_token)),
      caller(settings.smtp) {}

std::string Host::enforce(const char* name, std::uint64_t value, std::string_view what) {
  metrics.count_limit(name);
  logging::write(logging::Level::warning, "limit_reached", {{"limit", name}});
  return fmt::format("{} ({} is {})", what, name, value);
}

Shard& Host::shard_of(const std::string& game_id) const {
  return *shards[net::thread_for(game_id, shards.size())];
}

void Host::close_devices(const std::optional<std::string>& key_hash) const {
  for (const Shard* shard : shards) {
    shard->loop.post([shard, key_hash] {
      const auto& devices = shard->devices;
      const auto [first, last] =
          key_hash ? devices.equal_range(*key_hash) : std::pair(devices.begin(), devices.end());
      std::vector<std::shared_ptr<Client>> clients;
      for (auto each = first; each != last; ++each) clients.push_back(each->second);
      for (const std::shared_ptr<Client>& client : clients) {
        client->dismiss(shard->loop.now(),
                        key_hash ? v1::ERROR_CODE_UNAUTHORIZED : v1::ERROR_CODE_UNAVAILABLE,
                        key_hash ? "this device has been signed out" : storage_failed);
      }
    });
  }
}

}  // namespace vedette::host
