#pragma once

#include <string>

#include "rules/umpire/scenario.hpp"
#include "server/host/codec.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// A connection, as a game sees it.
struct Client {
  net::Peer& peer;
  Encoding encoding;
  SeatIndex seat = 0;

  void send(const v1::ServerMessage& message) const { peer.send(encode(message, encoding)); }

  void send(const v1::Update& update) const {
    v1::ServerMessage message;
    *message.mutable_update() = update;
    send(message);
  }

  void send(const v1::Rejection& rejection) const {
    v1::ServerMessage message;
    *message.mutable_rejection() = rejection;
    send(message);
  }

  void dismiss(v1::ErrorCode code, std::string text) const {
    send(error_message(code, std::move(text)));
    peer.close(code == v1::ERROR_CODE_UNAVAILABLE ? net::CloseCode::try_again
                                                  : net::CloseCode::policy);
  }

  void dismiss_as_unavailable() const {
    dismiss(v1::ERROR_CODE_UNAVAILABLE,
            "the server's storage failed; connect again, and resend any order that had no answer");
  }
};

}  // namespace vedette::host
