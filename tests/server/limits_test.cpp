// The network layer's limits, made small, under a service that floods on request.

#include "clients/bot/seat_link.hpp"
#include "server/net/server.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t chunk_bytes = 1000;

/// Answers a frame that holds a number with that many chunks.
struct Flood final : net::Service, net::Session {
  net::Admission admit(const net::Request& head) override {
    return head.subprotocols ? net::Admission(net::Upgrade{}) : net::ReadBody{};
  }
  void answer(const net::Request& /*request*/, std::function<void(net::Response)> reply) override {
    reply({});
  }
  net::Response refusal(unsigned status, std::string_view /*reason*/) override {
    return {status, "", "", {}};
  }
  std::unique_ptr<net::Session> open(const net::Upgrade& /*upgrade*/,
                                     net::Peer& its_peer) override {
    auto session = std::make_unique<Flood>();
    session->peer = &its_peer;
    return session;
  }
  void receive(std::string_view frame, bool /*text*/, std::function<void()> done) override {
    for (int left = std::stoi(std::string(frame)); left > 0; --left)
      peer->send(std::string(chunk_bytes, 'x'));
    done();
  }

  net::Peer* peer = nullptr;
};

struct Limited {
  explicit Limited(const net::Limits& limits)
      : server({"127.0.0.1", 0, 1, false, limits},
               [](const net::Post&) { return std::make_unique<Flood>(); }) {}

  bot::Address address() const { return *bot::parse_address(server.authority()); }
  bot::WebSocket connect() const { return {address(), "/", ""}; }

  net::Server server;
};

/// How the wait for a frame ends, if not with one.
std::string failure_of(bot::WebSocket& socket) try {
  return socket.receive(30s) ? "" : "closed " + std::to_string(socket.close_code());
} catch (const bot::NetworkError& error) {
  return contains(error.what(), "timed out") ? "still open" : "dropped";
}

TEST_CASE("a frame may reach the limit but not pass it") {
  const Limited limited({.frame_bytes = 100});
  bot::WebSocket socket = limited.connect();
  socket.send("1" + std::string(99, ' '), false);
  CHECK(failure_of(socket).empty());
  socket.send("1" + std::string(100, ' '), false);
  CHECK(failure_of(socket) == "closed 1009");
}

TEST_CASE("a body or a head may reach its limit but not pass it") {
  const Limited limited({.head_bytes = 500, .body_bytes = 100});
  CHECK(bot::fetch(limited.address(), {"POST", "/", "", std::string(100, 'x')}).status == 200);
  CHECK(bot::fetch(limited.address(), {"POST", "/", "", std::string(101, 'x')}).status == 413);
  CHECK(bot::fetch(limited.address(), {"POST", "/", std::string(2000, 'x'), ""}).status == 431);
}

TEST_CASE("a reader that falls too far behind is dropped, and others are not") {
  const Limited limited({.send_queue_bytes = 10 * chunk_bytes});
  bot::WebSocket slow = limited.connect();
  bot::WebSocket other = limited.connect();
  slow.send("13", false);
  CHECK(failure_of(slow) == "dropped");
  other.send("12", false);
  for (int chunk = 0; chunk < 12; ++chunk) CHECK(failure_of(other).empty());
}

TEST_CASE("a connection that never speaks is dropped") {
  const Limited limited({.first_frame_time = 500ms});
  bot::WebSocket silent = limited.connect();
  CHECK(failure_of(silent) == "dropped");
}

TEST_CASE("connections beyond the limit are turned away") {
  const Limited limited({.connections = 1});
  const bot::WebSocket only = limited.connect();
  CHECK_THROWS_AS(limited.connect(), bot::NetworkError);
}

}  // namespace
}  // namespace vedette::test
