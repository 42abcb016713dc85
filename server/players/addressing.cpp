#include "server/players/addressing.hpp"

#include "server/notices/destinations.hpp"
#include "server/players/cards.hpp"

namespace vedette::host {
namespace {

std::string site_for(const std::string& stored, const Settings& settings,
                     const std::string& own_site) {
  if (!settings.public_url.empty()) return settings.public_url;
  return stored.empty() ? own_site : stored;
}

bool still_holds(const record::Dispatch& notice, const KnownGame& game) {
  if (notice.kind() == v1::NOTICE_KIND_JOINED) return true;
  const record::SeatRecord* const seat = seat_record_of(game.seating, notice.player());
  if (seat == nullptr || seat->name() != notice.seat()) return false;
  const v1::Standing& now = latest_standing(*seat);
  const bool is_unseen = std::cmp_less(game.marks.seen, notice.sequence());
  switch (notice.kind()) {
    case v1::NOTICE_KIND_TURN: return is_unseen && seat->called_at() == notice.sequence();
    case v1::NOTICE_KIND_DEADLINE:
      return now.waits_for_me() && now.deadline_ms() == notice.standing().deadline_ms() &&
             now.deadline_ms() > wall_clock_ms();
    case v1::NOTICE_KIND_CHAT: return unread_lines(*seat, game.marks, wall_clock_ms()) > 0;
    case v1::NOTICE_KIND_REMATCH:
      return !now.over() && state_in(game.seating, seat->name()) == v1::SEAT_STATE_OFFERED;
    default: return is_unseen;
  }
}

std::string others_in(const v1::GameCard& card) {
  std::string names;
  for (const v1::SeatCard& seat : card.seats()) {
    if (!seat.is_mine() && !seat.player().empty())
      names += (names.empty() ? "" : ", ") + seat.player();
  }
  return names;
}

/// Its link never goes by a request's Host header, which whoever asked for it could have forged.
std::optional<Addressed> address_code(const record::Dispatch& notice, const Account& account,
                                      const Settings& settings, const std::string& own_site) {
  const std::string& address = account.mailbox_for(notice.code());
  if (address.empty()) return std::nullopt;
  return Addressed{{v1::SERVICE_EMAIL, address, site_for("", settings, own_site)}, ""};
}

}  // namespace

Addressee addressee_of(const Account& account, const Settings& settings,
                       const std::string& own_site) {
  const v1::Channel& channel = account.data.channel();
  return {channel.service(),
          channel.service() == v1::SERVICE_EMAIL ? account.data.email() : channel.url(),
          site_for(account.data.site(), settings, own_site)};
}

Task<std::optional<Addressed>> address_notice(const Shard& shard, const record::Dispatch& notice,
                                              const std::string& own_site) {
  const Settings& settings = shard.host.settings;
  if (!notice.webhook().empty()) {
    co_return Addressed{{service_at(notice.webhook()), notice.webhook(),
                         site_for(notice.site(), settings, own_site)},
                        ""};
  }
  const std::optional<Account> account = co_await account_by_id(shard, notice.player());
  if (!account) co_return std::nullopt;
  if (notice.code() != record::SECRET_KIND_UNSPECIFIED)
    co_return address_code(notice, *account, settings, own_site);
  const v1::Channel& channel = account->data.channel();
  if (channel.service() == v1::SERVICE_UNSPECIFIED ||
      std::ranges::count(channel.muted(), notice.kind()) > 0) {
    co_return std::nullopt;
  }
  std::optional<KnownGame> game = co_await known_game(shard, notice.game_id(), account->id);
  if (!game || !still_holds(notice, *game)) co_return std::nullopt;
  const v1::GameCard card = co_await card_for(shard, std::move(*game), account->id);
  co_return Addressed{addressee_of(*account, settings, own_site), others_in(card)};
}

bool may_send_to(const Addressee& to, const Settings& settings) {
  return to.service == v1::SERVICE_EMAIL ? !settings.smtp.url.empty()
                                         : may_post_to(to.address, settings.webhook_hosts);
}

Task<Receipt> send_parcel(const Shard& shard, const Addressee& to, Parcel parcel) {
  Host& host = shard.host;
  if (!may_send_to(to, host.settings)) {
    co_return Receipt{false, 0, "the server's operator no longer allows notices to go there", true};
  }
  co_return co_await shard.reply_to<Receipt>(
      [&](auto reply) { host.caller.send(std::move(parcel), reply); });
}

v1::Delivery delivery_of(const Receipt& receipt, v1::Service service) {
  v1::Delivery delivery;
  delivery.set_delivered(receipt.is_delivered);
  delivery.set_status(receipt.status);
  if (!receipt.is_delivered) delivery.set_reason(receipt.reason);
  delivery.set_time_ms(wall_clock_ms());
  delivery.set_service(service);
  return delivery;
}

Task<> note_delivery(Shard& shard, std::string player, v1::Delivery delivery) {
  if (delivery.delivered()) {
    const std::optional<Account> account = co_await account_by_id(shard, player);
    if (!account || account->data.failure().service() != delivery.service()) co_return;
  }
  const auto note = [&](Account& account) {
    account.data.clear_failure();
    if (!delivery.delivered()) *account.data.mutable_failure() = delivery;
  };
  co_await change_account_by_id(shard, player, note);
}

}  // namespace vedette::host
