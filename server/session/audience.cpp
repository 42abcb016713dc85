#include "server/session/audience.hpp"

#include "server/session/admission.hpp"

namespace vedette::host {
namespace {

std::optional<SeatIndex> first_awaited(const Client& client, const Game& game) {
  for (const Key& key : client.keys) {
    if (game.seat_context(key.holder.seat).is_awaited()) return key.holder.seat;
  }
  return std::nullopt;
}

void begin_handover(Client& client, const Game& game, SeatIndex seat) {
  client.seat = seat;
  client.awaits_handover = true;
  v1::ServerMessage message;
  message.mutable_handover()->set_seat(game.scenario().seat(seat).name);
  client.send(message);
}

void send_update(const Client& client, const EncodedUpdate& update, const v1::SeatLink* link) {
  if (client.encoding == Encoding::binary && link == nullptr) {
    client.peer.send(update.frame);
    return;
  }
  v1::ServerMessage message;
  if (!message.ParseFromString(update.frame)) throw std::logic_error("an update is unreadable");
  if (link != nullptr) *message.mutable_update()->mutable_link() = *link;
  client.send(message);
}

}  // namespace

bool Audience::has(const Client& client) const {
  return std::ranges::find(clients_, &client) != clients_.end();
}

std::vector<Client*> Audience::delayed() const {
  std::vector<Client*> found;
  std::ranges::copy_if(clients_, std::back_inserter(found),
                       [](const Client* client) { return client->delay_turns > 0; });
  return found;
}

std::vector<EncodedUpdate> Audience::encoded_updates_in(record::Entry& entry) const {
  std::vector<EncodedUpdate> updates;
  v1::ServerMessage message;
  for (record::Told& told : *entry.mutable_told()) {
    if (std::ranges::find(clients_, told.seat(), &Client::seat) == clients_.end()) continue;
    message.mutable_update()->Swap(told.mutable_update());
    updates.push_back({told.seat(), message.SerializeAsString()});
    message.mutable_update()->Swap(told.mutable_update());
  }
  return updates;
}

void Audience::deliver(const Game& game, std::span<const EncodedUpdate> updates,
                       const Client* sender, const std::optional<v1::SeatLink>& link) {
  for (Client* client : clients_) {
    if (client->delay_turns > 0) continue;
    for (const EncodedUpdate& update : updates) {
      if (client->awaits_handover || update.seat != client->seat) continue;
      send_update(*client, update, client == sender && link ? &*link : nullptr);
    }
    hand_over_if_due(*client, game);
  }
}

void Audience::check_keys(const storage::Access& access) {
  std::erase_if(clients_, [&](const Client* client) {
    if (still_holds_keys(*client, access)) return false;
    client->dismiss(v1::ERROR_CODE_UNAUTHORIZED, "this link has been replaced or withdrawn");
    return true;
  });
}

void Audience::check_consents(const Game& game) {
  std::erase_if(clients_, [&](const Client* client) {
    if (client->role != Role::gallery || gallery_delay(game) == client->delay_turns) return false;
    client->dismiss(v1::ERROR_CODE_FORBIDDEN, "a side has changed its terms for spectators");
    return true;
  });
}

void Audience::dismiss_all(v1::ErrorCode code, const std::string& text) {
  for (const Client* client : std::exchange(clients_, {})) client->dismiss(code, text);
}

void hand_over_if_due(Client& client, const Game& game) {
  if (client.keys.size() < 2 || game.seat_context(client.seat).is_awaited()) return;
  if (const auto due = first_awaited(client, game)) begin_handover(client, game, *due);
}

void begin_first_handover(Client& client, const Game& game, const std::string& at_screen) {
  const std::optional<SeatIndex> last = game.scenario().find_seat(at_screen);
  const auto opens_it = [&](const Key& key) { return key.holder.seat == last; };
  const bool had_it = last && std::ranges::any_of(client.keys, opens_it);
  const SeatIndex seat = had_it ? *last : client.seat;
  const bool keeps_it = game.seat_context(seat).is_awaited();
  begin_handover(client, game, keeps_it ? seat : first_awaited(client, game).value_or(seat));
}

}  // namespace vedette::host
