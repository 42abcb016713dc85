#include "server/game/host.hpp"

#include <fmt/core.h>

#include "server/net/service.hpp"
#include "server/ops/log.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {

Host::Host(storage::Journal& its_journal, Settings its_settings, net::Post its_pool)
    : journal(its_journal),
      settings(std::move(its_settings)),
      pool(std::move(its_pool)),
      admin_token_hash(hash_of_token(settings.admin_token)),
      webhooks(settings.webhook_hosts) {}

std::string Host::enforce(const char* name, std::uint64_t value, std::string_view what) {
  metrics.count_limit(name);
  logging::write(logging::Level::warning, "limit_reached", {{"limit", name}});
  return fmt::format("{} ({} is {})", what, name, value);
}

Shard& Host::shard_of(const std::string& game_id) const {
  return *shards[net::thread_for(game_id, shards.size())];
}

}  // namespace vedette::host
