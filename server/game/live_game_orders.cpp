// LiveGame's handling of orders.

#include "rules/seat/checks/order_check.hpp"
#include "server/game/live_game.hpp"
#include "server/session/admission.hpp"

namespace vedette::host {
namespace {

std::optional<std::string> excess_in(const v1::Order& order, Host& host) {
  const Limits& limits = host.settings.limits;
  if (std::cmp_greater(order.move().path_size(), limits.path_steps)) {
    return host.enforce("max-path-steps", limits.path_steps, "the path is over the limit");
  }
  if (order.chat().text().size() > limits.chat_bytes) {
    return host.enforce("max-chat-bytes", limits.chat_bytes, "the line of chat is over the limit");
  }
  return std::nullopt;
}

}  // namespace

void LiveGame::take_order() {
  const v1::Order& order = message().order();
  if (const auto rejection = check_order_id(order)) {
    refuse_order(rejection->code(), rejection->message());
  } else if (client().role != Role::holder) {
    refuse_order(v1::REJECTION_CODE_WRONG_SEAT, "this connection only watches");
  } else if (game().may_have_used(client().seat, order.id())) {
    store_.find_order(client().seat, order.id(),
                      [this](const std::optional<record::Entry>& earlier) {
                        earlier ? answer_again(*earlier) : judge();
                      });
  } else {
    judge();
  }
}

void LiveGame::answer_again(const record::Entry& earlier) {
  if (earlier.order().SerializeAsString() !=
      for_the_journal(message().order()).SerializeAsString()) {
    refuse_order(v1::REJECTION_CODE_ID_REUSED,
                 "this id was used for a different order; give each its own");
    return;
  }
  if (earlier.has_rejection()) client().send(earlier.rejection());
  for (const record::Told& told : earlier.told()) {
    if (told.update().order_id().empty()) continue;
    v1::Update update = told.update();
    if (auto link = link_made_by(store_.id(), game(), client(), earlier)) {
      *update.mutable_link() = std::move(*link);
    }
    client().send(update);
  }
  finish();
}

void LiveGame::judge() {
  const v1::Order& order = message().order();
  const std::string& url = order.set_webhook().url();
  const bool is_referee = game().scenario().seat(client().seat).is_referee();
  const std::uint64_t most_units = shard_.host.settings.limits.units;
  // Rate-limit only here, after the check for resends: a committed order must never be refused.
  if (auto refusal = rate_limit_refusal()) {
    refuse_order(v1::REJECTION_CODE_UNAVAILABLE, std::move(*refusal));
  } else if (auto excess = excess_in(order, shard_.host)) {
    refuse_order(v1::REJECTION_CODE_MALFORMED, std::move(*excess));
  } else if (is_referee && order.has_add_unit() && game().truth().unit_count() >= most_units) {
    refuse_order(v1::REJECTION_CODE_MALFORMED,
                 shard_.host.enforce("max-units", most_units, "the game has no room for a unit"));
  } else if (!url.empty() && !shard_.host.webhooks.allows(url)) {
    refuse_order(v1::REJECTION_CODE_HOST_NOT_ALLOWED,
                 "a webhook is an http or https URL, on a host that the server's operator has "
                 "listed with --webhook-host");
  } else if (order.has_rewind() && is_referee) {
    store_.read_history([this](const History& history) { submit(history); });
  } else {
    submit(nullptr);
  }
}

void LiveGame::submit(const History& history) {
  apply_and_commit(
      [this, history, seat = client().seat, &order = message().order()] {
        const OrderContext order_context{wall_clock_ms(), history.get()};
        return order.has_set_webhook() ? game().submit(seat, for_the_journal(order), order_context)
                                       : game().submit(seat, order, order_context);
      },
      [this](bool kept) {
        if (kept) {
          finish();
        } else {
          refuse_order(v1::REJECTION_CODE_UNAVAILABLE,
                       "the server could not store the order; send it again later");
        }
      });
}

void LiveGame::refuse_order(v1::RejectionCode code, std::string text) {
  client().send(rejection_of(message().order(), code, std::move(text)));
  finish();
}

}  // namespace vedette::host
