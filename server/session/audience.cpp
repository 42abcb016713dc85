#include "server/session/audience.hpp"

#include "rules/invariant.hpp"
#include "server/session/admission.hpp"
#include "server/session/hot_seat.hpp"

namespace vedette::host {
namespace {

v1::ServerMessage message_in(const UpdateFrames& update) {
  v1::ServerMessage message;
  ensure(message.ParseFromString(update.binary), "an update can be read back");
  return message;
}

std::string frame_for(const Client& client, const UpdateFrames& update, const Sender& sender) {
  if (&client != sender.client || !sender.link) {
    return client.encoding == Encoding::binary ? update.binary : update.json;
  }
  v1::ServerMessage message = message_in(update);
  *message.mutable_update()->mutable_link() = *sender.link;
  return encode(message, client.encoding);
}

}  // namespace

void add_frames(const EncodedEntry& entry, std::span<const Listener> listeners,
                std::vector<UpdateFrames>& updates) {
  for (const EncodedUpdate& told : entry.told) {
    const auto listener = std::ranges::find(listeners, told.seat, &Listener::seat);
    if (listener == listeners.end()) continue;
    UpdateFrames& frames = updates.emplace_back(UpdateFrames{told.seat, told.sequence, {}, {}});
    constexpr std::size_t usual_overhead = 16;
    frames.binary.reserve(told.events.size() + usual_overhead);
    Encoder out(frames.binary);
    out.message(v1::ServerMessage::kUpdateFieldNumber, [&] { told.encode(out); });
    if (listener->takes_json) frames.json = encode(message_in(frames), Encoding::json);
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

void Audience::deliver(Time cause, const Game& game, std::span<const UpdateFrames> updates,
                       const Sender& sender) {
  for (const auto& client : clients_) {
    if (client->delay_turns > 0) continue;
    const auto send = [&](std::string frame, std::optional<std::uint64_t> sequence) {
      client.get() == sender.client ? client->answer(std::move(frame))
                                    : client->tell(cause, std::move(frame), sequence);
    };
    for (const UpdateFrames& update : updates) {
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
