#pragma once

// A small blocking HTTP and WebSocket client. It keeps Beast out of every other file.

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "server/net/url/url.hpp"

namespace vedette::bot {

struct NetworkError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct HttpRequest {
  std::string method;
  std::string target;
  std::string bearer_token;
  std::string body;
};

struct HttpResponse {
  unsigned status = 0;
  std::string body;
};

/// Throws NetworkError if no answer comes.
HttpResponse fetch(const net::Endpoint& server, const HttpRequest& request);

/// Each member throws NetworkError if the connection fails.
class WebSocket {
 public:
  WebSocket(const net::Endpoint& server, const std::string& target, const std::string& subprotocol);
  ~WebSocket();

  void send(std::string_view frame, bool text);
  /// The next frame, or nothing once the server has closed. Without `patience`, it waits for as
  /// long as the server answers pings.
  std::optional<std::string> receive(std::optional<std::chrono::seconds> patience = std::nullopt);
  /// The status with which the server closed, or 0.
  unsigned close_code() const;
  std::string close_reason() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vedette::bot
