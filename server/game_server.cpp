#include "server/game_server.hpp"

#include "server/game/live_game.hpp"
#include "server/http/router.hpp"
#include "server/ops/log.hpp"
#include "storage/database.hpp"

namespace vedette::host {
namespace {

/// Far more than there are cores, so that many slow requests still leave room for the quick ones.
constexpr unsigned spare_pool_threads = 64;

constexpr storage::Log journals_log{
    [](const char* event, std::string_view reason) {
      logging::write(logging::Level::error, event, {{"reason", reason}});
    },
    [](const char* event, std::string_view advice) {
      logging::write(logging::Level::warning, event, {{"advice", advice}});
    }};

void wake_if_open(const Host& host, const std::string& id) {
  Shard& shard = host.shard_of(id);
  shard.loop.post([&shard, id] {
    if (shard.games.contains(id)) LiveGame::open(shard, id)->wake();
  });
}

void wake_all_that_are_open(const Host& host) {
  for (const Shard* shard : host.shards) {
    shard->loop.post([&host, shard] {
      for (const auto& [id, game] : shard->games) wake_if_open(host, id);
    });
  }
}

}  // namespace

GameServer::GameServer(const std::string& database, Settings settings,
                       const net::ServerOptions& options)
    : journal_(storage::open_journal(database, journals_log)),
      pool_(std::in_place, options.threads, options.threads + spare_pool_threads),
      host_(*journal_, std::move(settings),
            [this](std::function<void()> task) {
              if (pool_) pool_->run(std::move(task));
            }),
      network_(options, [&](net::EventLoop loop) {
        host_.listens_on = options.host;
        return make_service(host_, std::move(loop));
      }) {
  Shard& first = *host_.shards.front();
  dispatcher_.emplace(first, network_.scheme() + "://" + network_.authority());
  host_.notice_alarm.start(
      [this, &first](const std::string&) { first.loop.post([this] { dispatcher_->wake(); }); });
  host_.look_for_notices(wall_clock_ms());
  const auto set_alarms = [this](const storage::Deadlines& deadlines) {
    for (const auto& [id, due_ms] : deadlines) host_.alarms.set_unless_sooner(id, due_ms);
  };
  if (storage::Leases* const leases = journal_->leases()) {
    leases->watch({[this](const std::string& id) { wake_if_open(host_, id); },
                   [this](const std::string& key_hash) { host_.close_devices(key_hash); },
                   [this] {
                     wake_all_that_are_open(host_);
                     host_.close_devices(std::nullopt);
                   },
                   set_alarms});
  } else {
    journal_->list_deadlines([set_alarms](const storage::Lookup<storage::Deadlines>& stored) {
      set_alarms(stored.found.value_or(storage::Deadlines()));
    });
  }
  host_.alarms.start([this](const std::string& id) {
    Shard& shard = host_.shard_of(id);
    shard.loop.post([&shard, id] { LiveGame::open(shard, id)->wake(); });
  });
}

GameServer::~GameServer() {
  host_.alarms.stop();
  host_.notice_alarm.stop();
  network_.stop();
  network_.wait();
  host_.is_stopping = true;
  // Join their threads first: one may still be returning from posting a reply to the network.
  host_.caller.stop();
  pool_.reset();
  journal_.reset();
}

}  // namespace vedette::host
