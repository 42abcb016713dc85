#include "server/session/admission.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

using Refusal = std::optional<v1::Error>;

/// Marks a spectator's token, so that a client can hide the controls that it may not use.
constexpr const char* spectators_prefix = "watch-";

v1::Error error_of(v1::ErrorCode code, std::string text) {
  return error_message(code, std::move(text)).error();
}

Refusal admit_to_hot_seat(const Game& game, const storage::Access& access, const v1::Hello& hello,
                          Client& client) {
  if (!hello.view().empty() || std::cmp_greater(hello.hot_seat_size(), game.seat_count())) {
    return error_of(v1::ERROR_CODE_MALFORMED,
                    "hot-seat takes one token for each seat, and no view");
  }
  for (const std::string& token : hello.hot_seat()) {
    const std::optional<Key> key = key_for(access, token);
    if (!key) return error_of(v1::ERROR_CODE_UNAUTHORIZED, std::string(unknown_token));
    if (key->holder.kind == Holder::Kind::invitation) {
      return error_of(v1::ERROR_CODE_FORBIDDEN, "claim each invitation by itself first");
    }
    client.keys.push_back(*key);
  }
  for (const Key& key : client.keys) {
    if (key.holder.kind == Holder::Kind::spectators ||
        game.scenario().seat(key.holder.seat).is_referee()) {
      return error_of(v1::ERROR_CODE_FORBIDDEN, "only players' seats can share a connection");
    }
  }
  return {};
}

Refusal admit_to_view(const Game& game, const std::string& view, Client& client) {
  const Seat& own = game.scenario().seat(client.seat);
  if (view.empty() || view == own.name) return {};
  if (client.role == Role::follower && view == referee_name) {
    const auto delay = gallery_delay(game);
    if (!delay) return error_of(v1::ERROR_CODE_FORBIDDEN, "not every side has opened the table");
    client.role = Role::gallery;
    client.delay_turns = *delay;
    client.seat = referee_seat(game.scenario());
    return {};
  }
  if (!own.is_referee()) {
    return error_of(v1::ERROR_CODE_FORBIDDEN,
                    "this token gives only the view of " + quote(own.name));
  }
  const auto seat = game.scenario().find_seat(view);
  if (!seat) return error_of(v1::ERROR_CODE_MALFORMED, "there is no seat " + quote(view));
  client.role = Role::follower;
  client.seat = *seat;
  return {};
}

std::string token_made_by(const Client& sender, const record::Entry& entry) {
  const auto opens_the_seat = [&](const Key& key) { return key.holder.seat == entry.seat(); };
  const std::string prefix = entry.order().has_invite_spectators() ? spectators_prefix : "";
  return prefix +
         derived_token(std::ranges::find_if(sender.keys, opens_the_seat)->token, entry.link_salt());
}

}  // namespace

std::optional<Key> key_for(const storage::Access& access, const std::string& token) {
  for (const auto& [number, hash] : access.token_hashes) {
    if (token_matches(token, hash)) return Key{Holder::from_number(number), token};
  }
  return std::nullopt;
}

Refusal check_new_token(const storage::Access& access, const std::string& token) {
  const bool is_fit = is_fit_token(token) && !is_invitation(token) && !is_device_key(token) &&
                      !token.starts_with(spectators_prefix) && !key_for(access, token);
  if (token.empty() || is_fit) return {};
  return error_of(v1::ERROR_CODE_MALFORMED,
                  "a new token is 32 to 200 fresh, random letters, digits, - and _");
}

Refusal admit(const Game& game, const storage::Access& access, const v1::Hello& hello,
              Client& client) {
  std::optional<Key> key = key_for(access, hello.token());
  if (const std::optional<SeatIndex> seat = seat_of_player(access, client.player)) {
    if (has_holder(access, {Holder::Kind::invitation, *seat}))
      return error_of(v1::ERROR_CODE_FORBIDDEN, "this seat is only offered; join the game first");
    key = {{Holder::Kind::player, *seat}, hello.token()};
  }
  if (!key && is_invitation(hello.token())) key = key_for(access, hello.new_token());
  if (!key) return error_of(v1::ERROR_CODE_UNAUTHORIZED, std::string(unknown_token));
  client.keys = {*key};
  client.seat = key->holder.seat;
  client.role = key->holder.kind == Holder::Kind::spectators ? Role::follower : Role::holder;
  if (key->holder.kind == Holder::Kind::invitation) {
    if (auto refusal = check_new_token(access, hello.new_token())) return refusal;
  } else if (!hello.new_token().empty() && hello.new_token() != key->token) {
    return error_of(v1::ERROR_CODE_FORBIDDEN,
                    "this is no invitation, so whoever sent it would keep a way in; to take the "
                    "seat anyway, leave out the new token");
  }
  return hello.hot_seat().empty() ? admit_to_view(game, hello.view(), client)
                                  : admit_to_hot_seat(game, access, hello, client);
}

storage::Access claim_seat(storage::Access access, const v1::Hello& hello, Client& client) {
  Key& key = client.keys.front();
  access.token_hashes.erase(key.holder.number());
  key = {{Holder::Kind::seat, key.holder.seat},
         hello.new_token().empty() ? new_token() : hello.new_token()};
  access.token_hashes[key.holder.number()] = hash_of_token(key.token);
  return access;
}

bool still_holds_keys(const Client& client, const storage::Access& access) {
  return std::ranges::all_of(client.keys, [&](const Key& key) {
    const auto found = access.token_hashes.find(key.holder.number());
    if (found == access.token_hashes.end()) return false;
    return key.holder.kind == Holder::Kind::player ? found->second == client.player
                                                   : token_matches(key.token, found->second);
  });
}

std::optional<std::uint32_t> gallery_delay(const Game& game) {
  const std::vector<v1::Consent>& consents =
      game.knowledge(referee_seat(game.scenario())).consents();
  if (consents.size() < game.scenario().sides.size()) return std::nullopt;
  std::uint32_t delay = 0;
  for (const v1::Consent& each : consents) delay = std::max(delay, each.terms().delay_turns());
  return delay;
}

v1::Order for_the_journal(v1::Order order) {
  if (!order.set_webhook().url().empty()) {
    order.mutable_set_webhook()->set_url(hexadecimal(hash_of_token(order.set_webhook().url())));
  }
  return order;
}

std::optional<storage::Access> access_after(const Game& game, const storage::Access& access,
                                            const Client& sender, const v1::Order& order,
                                            EncodedEntry& entry) {
  const bool changes_it =
      order.has_set_webhook() || order.has_invite_spectators() || order.has_replace_link();
  if (!changes_it || entry.rest.has_rejection()) return std::nullopt;
  storage::Access after = access;
  const auto make_link = [&](Holder holder) {
    entry.rest.set_link_salt(random_bytes(32));
    after.token_hashes[holder.number()] = hash_of_token(token_made_by(sender, entry.message()));
  };
  if (order.has_set_webhook()) {
    after.webhooks.erase(entry.seat);
    const std::string& url = order.set_webhook().url();
    if (!url.empty()) after.webhooks[entry.seat] = url;
  } else if (order.has_invite_spectators()) {
    const Holder spectators{Holder::Kind::spectators, entry.seat};
    after.token_hashes.erase(spectators.number());
    if (!order.invite_spectators().revoke()) make_link(spectators);
  } else {
    const SeatIndex seat = game.scenario().find_seat(order.replace_link().seat()).value();
    vacate_seat(after, seat);
    make_link({Holder::Kind::seat, seat});
  }
  return after;
}

std::optional<v1::SeatLink> link_made_by(const std::string& game_id, const Game& game,
                                         const Client& sender, const record::Entry& entry) {
  if (entry.link_salt().empty()) return std::nullopt;
  const std::string& name = entry.order().has_replace_link()
                                ? entry.order().replace_link().seat()
                                : game.scenario().seat(entry.seat()).name;
  return link_to(sender.site, game_id, name, token_made_by(sender, entry));
}

}  // namespace vedette::host
