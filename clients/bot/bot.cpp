#include "clients/bot/bot.hpp"

#include "clients/bot/player.hpp"
#include "rules/board/quoting.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::bot {
namespace {

v1::ServerMessage next_message(WebSocket& socket) {
  const std::optional<std::string> frame = socket.receive();
  if (!frame) throw NetworkError("the server closed the connection");
  v1::ServerMessage message;
  if (!message.ParseFromString(*frame)) throw NetworkError("the server sent a damaged frame");
  if (message.has_error()) {
    throw std::runtime_error("the server refused: " + printable(message.error().message()));
  }
  // A stale order was overtaken by an update, so the next is made from newer knowledge.
  if (message.has_rejection() && message.rejection().code() != v1::REJECTION_CODE_STALE) {
    throw std::runtime_error("the server rejected an order: " +
                             printable(message.rejection().message()));
  }
  return message;
}

}  // namespace

void play(const SeatLink& link, const std::function<void(const News&)>& report) {
  WebSocket socket(link.server, link.socket_path(), "vedette.v1.proto");
  v1::ClientMessage outgoing;
  outgoing.mutable_hello()->set_token(link.token);
  socket.send(outgoing.SerializeAsString(), false);

  v1::ServerMessage first = next_message(socket);
  if (first.has_claimed()) {
    report({0, "",
            "The invitation is used up. The seat's link is " + printable(first.claimed().url())});
    first = next_message(socket);
  }
  const v1::Snapshot& snapshot = first.snapshot();
  const Player player(snapshot.briefing());
  Knowledge knowledge(snapshot);
  std::ranges::for_each(narrate(knowledge), report);

  std::string unanswered;
  while (!knowledge.result()) {
    if (auto order = unanswered.empty() ? player.next_order(knowledge) : std::nullopt) {
      unanswered = order->id();
      *outgoing.mutable_order() = std::move(*order);
      socket.send(outgoing.SerializeAsString(), false);
    }
    const v1::ServerMessage message = next_message(socket);
    if (message.has_update()) std::ranges::for_each(narrate(message.update(), knowledge), report);
    if (message.has_rejection() || message.update().order_id() == unanswered) unanswered.clear();
  }
}

}  // namespace vedette::bot
