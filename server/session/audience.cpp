#include "server/session/audience.hpp"

#include "rules/invariant.hpp"
#include "server/session/admission.hpp"
#include "server/session/hot_seat.hpp"

namespace vedette::host {
namespace {

std::string frame_for(const Client& client, const EncodedUpdate& update, const Sender& sender) {
  if (&client != sender.client || !sender.link) {
    return client.encoding == Encoding::binary ? update.binary : update.json;
  }
  v1::ServerMessage message;
  ensure(message.ParseFromString(update.binary), "an update can be read back");
  *message.mutable_update()->mutable_link() = *sender.link;
  return encode(message, client.encoding);
}

}  // namespace

void encode_updates(record::Entry& entry, std::span<const Listener> listeners,
                    std::vector<EncodedUpdate>& updates) {
  v1::ServerMessage message;
  for (record::Told& told : *entry.mutable_told()) {
    const auto listener = std::ranges::find(listeners, told.seat(), &Listener::seat);
    if (listener == listeners.end()) continue;
    message.mutable_update()->Swap(told.mutable_update());
    updates.push_back({told.seat(), message.update().sequence(), encode(message, Encoding::binary),
                       listener->takes_json ? encode(message, Encoding::json) : ""});
    message.mutable_update()->Swap(told.mutable_update());
  }
}

void Audience::remove(const Client& client) {
  std::erase_if(clients_, [&](const auto& each) { return each.get() == &client; });
}

std::vector<Listener> Audience::listeners() const {
  std::vector<Listener> found;
  for (const auto& client : clients_) {
    if (client->delay_turns > 0) continue;
    const auto known = std::ranges::find(found, client->seat, &Listener::seat);
    Listener& listener =
        known != found.end() ? *known : found.emplace_back(Listener{client->seat, false});
    if (client->encoding == Encoding::json) listener.takes_json = true;
  }
  return found;
}

std::vector<std::shared_ptr<Client>> Audience::delayed() const {
  std::vector<std::shared_ptr<Client>> found;
  std::ranges::copy_if(clients_, std::back_inserter(found),
                       [](const auto& client) { return client->delay_turns > 0; });
  return found;
}

std::vector<SeatIndex> Audience::seats_held() const {
  std::vector<SeatIndex> seats;
  for (const auto& client : clients_) {
    if (client->role != Role::holder || client->is_dismissed) continue;
    for (const Key& key : client->keys) seats.push_back(key.holder.seat);
  }
  return seats;
}

void Audience::deliver(Time cause, const Game& game, std::span<const EncodedUpdate> updates,
                       const Sender& sender) {
  for (const auto& client : clients_) {
    if (client->delay_turns > 0) continue;
    const auto send = [&](std::string frame, std::optional<std::uint64_t> sequence) {
      client.get() == sender.client ? client->answer(std::move(frame))
                                    : client->tell(cause, std::move(frame), sequence);
    };
    for (const EncodedUpdate& update : updates) {
      if (client->awaits_handover || update.seat != client->seat) continue;
      send(frame_for(*client, update, sender), update.sequence);
      if (client->view && !client->view->add_update(update.sequence, update.binary))
        client->view.reset();
    }
    if (const auto handover = hand_over_if_due(*client, game))
      send(encode(*handover, client->encoding), {});
  }
}

void Audience::check_keys(Time cause, const storage::Access& access) {
  std::erase_if(clients_, [&](const auto& client) {
    if (still_holds_keys(*client, access)) return false;
    client->dismiss(cause, v1::ERROR_CODE_UNAUTHORIZED, "this link has been replaced or withdrawn");
    return true;
  });
}

void Audience::check_consents(Time cause, const Game& game) {
  std::erase_if(clients_, [&](const auto& client) {
    if (client->role != Role::gallery || gallery_delay(game) == client->delay_turns) return false;
    client->dismiss(cause, v1::ERROR_CODE_FORBIDDEN, "a side has changed its terms for spectators");
    return true;
  });
}

void Audience::dismiss_all(Time cause, v1::ErrorCode code, const std::string& text) {
  for (const auto& client : std::exchange(clients_, {})) client->dismiss(cause, code, text);
}

}  // namespace vedette::host
