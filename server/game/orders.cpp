#include "server/game/orders.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "server/game/game_clock.hpp"
#include "server/notices/destinations.hpp"
#include "server/session/admission.hpp"

namespace vedette::host {
namespace {

/// Why the server will not let the rules judge the order, if it will not.
std::optional<v1::Rejection> over_a_limit(Host& host, const Game& game, const Client& client,
                                          const v1::Order& order) {
  const Limits& limits = host.settings.limits;
  const auto over = [&](const char* name, std::uint64_t limit, const char* what) {
    return rejection_of(order, v1::REJECTION_CODE_MALFORMED, host.enforce(name, limit, what));
  };
  if (std::cmp_greater(order.move().path_size() + order.march().path_size(), limits.path_steps)) {
    return over("max-path-steps", limits.path_steps, "the path is over the limit");
  }
  if (order.chat().text().size() > limits.chat_bytes) {
    return over("max-chat-bytes", limits.chat_bytes, "the line of chat is over the limit");
  }
  if (order.letter().text().size() > limits.chat_bytes) {
    return over("max-chat-bytes", limits.chat_bytes, "the letter is over the limit");
  }
  // A player's limit goes by its own units, or it would count the enemy's.
  if ((order.has_add_unit() || order.has_split()) &&
      (game.scenario().public_rules.free_play || game.scenario().seat(client.seat).is_referee()) &&
      game.knowledge(client.seat).units().size() >= limits.units) {
    return over("max-units", limits.units, "the game has no room for a unit");
  }
  const std::string& url = order.set_webhook().url();
  if (url.empty() || may_post_to(url, host.settings.webhook_hosts)) return std::nullopt;
  return rejection_of(order, v1::REJECTION_CODE_HOST_NOT_ALLOWED, webhook_advice);
}

v1::ServerMessage answer_again(GameStore& store, const Client& client, const v1::Order& order,
                               const record::Entry& earlier) {
  if (earlier.order().SerializeAsString() != for_the_journal(order).SerializeAsString()) {
    return server_message(
        rejection_of(order, v1::REJECTION_CODE_ID_REUSED,
                     "this id was used for a different order; give each its own"));
  }
  for (const record::Told& told : earlier.told()) {
    if (told.update().order_id().empty()) continue;
    v1::Update update = told.update();
    if (auto link = link_made_by(store.id(), store.game(), client, earlier))
      *update.mutable_link() = std::move(*link);
    return server_message(std::move(update));
  }
  return server_message(earlier.rejection());
}

Change judge(GameStore& store, Client& client, const v1::Order& order, std::int64_t now_ms) {
  Game& game = store.game();
  const StoredHistory history = store.history();
  const OrderContext context{now_ms, &history};
  Change change(order.has_set_webhook() ? game.judge(client.seat, for_the_journal(order), context)
                                        : game.judge(client.seat, order, context));
  change.access = access_after(game, store.access(), client, order, change.entries.front());
  if (order.has_set_webhook() && change.access) {
    change.reseat = [&client, seat = change.entries.front().seat](record::Seating& seating) {
      seating.mutable_seats(static_cast<int>(seat))->set_site(client.site);
    };
  }
  change.sender.client = &client;
  if (change.access)
    change.sender.link = link_made_by(store.id(), game, client, change.entries.front().message());
  return change;
}

}  // namespace

std::optional<std::string> rate_limit_refusal(Host& host, RateLimiter& limiter,
                                              const Client& client,
                                              const google::protobuf::Message& request) {
  const std::uint64_t limit = host.settings.limits.orders_per_second;
  if (limiter.allows(limit, request.ByteSizeLong(), client.start)) return std::nullopt;
  return host.enforce("max-orders-per-second", limit,
                      "that came too soon; send it again in a second");
}

Task<> take_order(SharedGame& shared, Client& client, RateLimiter& limiter, const v1::Order& order,
                  bool can_store) {
  Host& host = shared.shard.host;
  const auto refuse = [&](v1::RejectionCode code, std::string text) {
    client.answer(server_message(rejection_of(order, code, std::move(text))));
  };
  if (const auto bad_id = check_order_id(order))
    co_return refuse(bad_id->code(), bad_id->message());
  if (client.role != Role::holder)
    co_return refuse(v1::REJECTION_CODE_WRONG_SEAT, "this connection only watches");

  const std::optional<record::Entry> earlier =
      co_await shared.store.find_order(client.seat, order.id());
  if (earlier) {
    std::string frame = co_await shared.shard.on_pool([&] {
      return encode(answer_again(shared.store, client, order, *earlier), client.encoding);
    });
    co_return client.answer(std::move(frame));
  }

  // Limits come only after the check for resends: a committed order must never be refused.
  if (auto text = rate_limit_refusal(host, limiter, client, order))
    co_return refuse(v1::REJECTION_CODE_UNAVAILABLE, *text);
  if (auto excess = over_a_limit(host, shared.game(), client, order))
    co_return client.answer(server_message(*excess));

  const std::int64_t now_ms = time_for_an_order(shared, client.start);
  const auto make = [&] { return judge(shared.store, client, order, now_ms); };
  bool is_kept = false;
  if (can_store) is_kept = co_await shared.commit(client.start, make);
  if (!is_kept)
    refuse(v1::REJECTION_CODE_UNAVAILABLE,
           "the server could not store the order; send it again later");
}

}  // namespace vedette::host
