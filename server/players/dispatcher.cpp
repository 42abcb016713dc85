#include "server/players/dispatcher.hpp"

#include "server/notices/destinations.hpp"
#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

/// How soon another node's notice is found, or one whose node has died.
constexpr std::int64_t between_looks_ms = 1000;
constexpr std::int64_t most_in_hand = 256;
constexpr std::int64_t most_taken_at_once = 32;
/// How long a notice is this node's to send.
constexpr std::chrono::milliseconds time_in_hand = call_time + std::chrono::seconds(5);
constexpr std::uint64_t most_mailed_notices_an_hour = 30;

}  // namespace

void Dispatcher::wake() {
  shard_.host.look_for_notices(wall_clock_ms() + (is_taking_ ? 10 : between_looks_ms));
  if (!std::exchange(is_taking_, true)) shard_.spawn(take_what_is_due());
}

Task<> Dispatcher::take_what_is_due() {
  try {
    co_await take_some();
  } catch (const std::exception&) {
    logging::write(logging::Level::warning, "notices_delayed");
  }
  is_taking_ = false;
}

Task<> Dispatcher::take_some() {
  while (in_hand_ < most_in_hand) {
    const std::vector<storage::Notice> first = co_await read_players(
        shard_, [](storage::PlayerTables& tables) { return tables.list_notices(1); });
    if (first.empty()) co_return;
    if (first.front().due_ms > wall_clock_ms())
      co_return shard_.host.look_for_notices(first.front().due_ms);
    const std::int64_t count = std::min(most_taken_at_once, most_in_hand - in_hand_);
    std::vector<storage::Notice> taken =
        co_await write_players(shard_, [&](storage::PlayerTables& tables) {
          return tables.take_notices(wall_clock_ms(), wall_clock_ms() + time_in_hand.count(),
                                     count);
        });
    // Another node is taking them.
    if (taken.empty()) co_return;
    for (storage::Notice& each : taken) shard_.spawn(deal_with(std::move(each)));
  }
}

Task<> Dispatcher::deal_with(storage::Notice taken) {
  ++in_hand_;
  try {
    co_await try_to_send(taken);
  } catch (const std::exception&) {
    // It falls due again by itself.
    logging::write(logging::Level::warning, "notices_delayed");
  }
  if (in_hand_-- == most_in_hand) shard_.host.look_for_notices(wall_clock_ms());
}

Task<> Dispatcher::try_to_send(const storage::Notice& taken) {
  record::Dispatch notice;
  std::optional<Addressed> addressed;
  if (notice.ParseFromString(taken.body))
    addressed = co_await address_notice(shard_, notice, own_site_);
  std::optional<std::int64_t> again_ms;
  if (addressed) again_ms = co_await attempt(notice, *addressed);
  std::optional<storage::Notice> next;
  if (again_ms) next = storage::Notice{taken.key, *again_ms, notice.SerializeAsString()};
  co_await write_players(shard_, [&](storage::PlayerTables& tables) {
    tables.settle_notice(taken, next);
    return true;
  });
  if (again_ms) shard_.host.look_for_notices(*again_ms);
}

Task<std::optional<std::int64_t>> Dispatcher::attempt(record::Dispatch& notice,
                                                      const Addressed& addressed) {
  const Addressee& to = addressed.to;
  const bool is_mail = to.service == v1::SERVICE_EMAIL;
  const std::string host = is_mail ? "mail" : authority_in(to.address);
  if (const auto later_ms = throttle_.begin(host, to.address, wall_clock_ms())) co_return later_ms;
  const auto end_call = [&](Throttle* throttle) { throttle->end(host); };
  const std::unique_ptr<Throttle, decltype(end_call)> call(&throttle_, end_call);
  if (is_mail && notice.code() == record::SECRET_KIND_UNSPECIFIED && notice.failures() == 0) {
    const bool has_room =
        co_await is_allowed(shard_, "notices", notice.player(), most_mailed_notices_an_hour);
    if (!has_room) co_return wall_clock_ms() + (an_hour_ms / 6);
  }
  Parcel parcel = co_await parcel_for(notice, addressed);
  Receipt receipt = co_await send_parcel(shard_, to, std::move(parcel));
  co_return co_await take_receipt(notice, to, std::move(receipt));
}

Task<Parcel> Dispatcher::parcel_for(const record::Dispatch& notice, const Addressed& addressed) {
  const Smtp& smtp = shard_.host.settings.smtp;
  if (notice.code() == record::SECRET_KIND_UNSPECIFIED)
    co_return parcel_for_notice(notice, addressed.others, addressed.to, smtp);
  std::string code;
  const auto issue = [&](Account& account) {
    // Otherwise a code that one address gets could confirm another.
    if (account.mailbox_for(notice.code()) != addressed.to.address)
      throw Denied(409, "the address has changed");
    code = account.issue(notice.code()).code();
  };
  co_await change_account_by_id(shard_, notice.player(), issue);
  co_return parcel_for_code(notice.code(), code, addressed.to, smtp);
}

Task<std::optional<std::int64_t>> Dispatcher::take_receipt(record::Dispatch& notice,
                                                           const Addressee& to, Receipt receipt) {
  v1::Delivery delivery = delivery_of(receipt, to.service);
  std::optional<std::int64_t> again_ms;
  shard_.host.metrics.count_notice(receipt.is_delivered);
  if (!receipt.is_delivered) {
    again_ms = retry_time_ms(notice, receipt, delivery.time_ms());
    delivery.set_retry_ms(again_ms.value_or(0));
    throttle_.pause(to.address, delivery.time_ms() + (1000 * receipt.retry_after.count()));
    logging::write(logging::Level::warning,
                   to.service == v1::SERVICE_EMAIL ? "email_failed" : "webhook_failed",
                   {{"game", notice.game_id()}, {"reason", receipt.reason}});
  }
  // It is left to itself, so that a failure to note it cannot have the notice sent again.
  if (!notice.player().empty())
    shard_.spawn(note_delivery(shard_, notice.player(), std::move(delivery)));
  co_return again_ms;
}

}  // namespace vedette::host
