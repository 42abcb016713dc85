#pragma once

// The interface between the network layer and the application. Nothing here mentions Asio, so that
// Beast is compiled in two files and the application can be tested without sockets.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "server/net/event_loop.hpp"

namespace vedette::net {

struct Request {
  std::string method;
  std::string path;
  std::string query;
  /// The Host header, or the client's original one if a trusted proxy forwards it.
  std::string host;
  /// The client used TLS, to this server or to a trusted proxy.
  bool is_secure = false;
  /// The client's address, as limits count it: for IPv6, its first 64 bits.
  std::string client;
  std::string origin;
  std::string authorization;
  std::string if_none_match;
  /// Set for a WebSocket handshake: the subprotocols offered, perhaps none.
  std::optional<std::vector<std::string>> subprotocols;
  bool has_body = false;
  std::string body;
};

/// Gets the next part of a body: "" at its end, or nothing if it cannot be finished.
using TakePart = std::function<void(std::optional<std::string>)>;

struct Response {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  /// If set, `body` is only the first part, and this is asked for each of the rest in turn.
  std::function<void(TakePart)> more = nullptr;
  /// It counts as a wrong token, as a 401 to an Authorization header does.
  bool refuses_a_guess = false;
};

/// The most that a body may have, and the name of the setting that says so.
struct BodyLimit {
  const char* name;
  std::size_t bytes;
};

struct Vetted {
  std::optional<Response> refusal;
  /// It is kept until the request has been answered.
  std::shared_ptr<const void> slot;
};

/// Read the body, then call Service::answer.
struct ReadBody {
  /// It has `Limits::module_bytes` for its limit.
  bool is_a_module = false;
  /// It holds if it is lower than the usual one.
  std::optional<BodyLimit> own_limit = std::nullopt;
  /// For a caller whom only storage knows. If set, nothing is read until it has replied.
  std::function<void(std::function<void(Vetted)>)> vet = nullptr;
};

/// Accept the WebSocket.
struct Upgrade {
  /// Connections with the same key are served on the same thread.
  std::string key;
  /// Empty if the client offered none.
  std::string subprotocol;
  bool text = false;
  /// The server's origin as the client addressed it, such as https://example.org.
  std::string site;
};

/// The index of the thread that serves a key. Threads are numbered as their services are made.
inline std::size_t thread_for(const std::string& key, std::size_t threads) {
  return std::hash<std::string>{}(key) % threads;
}

using Admission = std::variant<Response, ReadBody, Upgrade>;

enum class CloseCode : std::uint16_t {
  going_away = 1001,
  policy = 1008,
  too_big = 1009,
  try_again = 1013,
};

/// The far end of a WebSocket. It outlives its Session.
class Peer {
 public:
  virtual ~Peer() = default;
  /// Queues a frame. A peer that lets too many pile up is dropped.
  virtual void send(std::string frame) = 0;
  /// Closes once the queued frames are out.
  virtual void close(CloseCode code) = 0;
  /// Records a wrong token. After too many from the address, the answer to this frame is delayed.
  virtual void note_wrong_token() = 0;
};

/// The application's end of a WebSocket.
class Session {
 public:
  virtual ~Session() = default;
  /// Until `done` is called, no other frame is read and the session stays alive.
  virtual void receive(std::string_view frame, bool text, std::function<void()> done) = 0;
  /// Calls `then` once every frame received has been answered, unless the session ends first.
  virtual void when_answered(const std::function<void()>& then) { then(); }
};

/// The application. Each network thread has its own, and calls it from that thread alone.
class Service {
 public:
  virtual ~Service() = default;
  /// Decides from the headers alone, so that an unauthorized body is never held in memory.
  virtual Admission admit(const Request& head) = 0;
  /// `request` stays valid until the reply. A 401 counts as a wrong token.
  virtual void answer(const Request& request, std::function<void(Response)> reply) = 0;
  /// Builds the response for a request that the network layer has refused.
  virtual Response refusal(unsigned status, std::string_view reason) = 0;
  /// The network layer has enforced a limit, such as "max-frame-bytes".
  virtual void note_limit(const char* /*name*/) {}
  virtual std::unique_ptr<Session> open(const Upgrade& upgrade, Peer& peer) = 0;
};

}  // namespace vedette::net
