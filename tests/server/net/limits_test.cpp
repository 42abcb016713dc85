// The network layer's limits, made small, under a service that floods on request.

#include <list>

#include <netinet/in.h>
#include <unistd.h>

#include "clients/cpp/socket/transport.hpp"
#include "server/net/connection_limiter.hpp"
#include "server/net/server.hpp"
#include "server/session/rate_limiter.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t chunk_bytes = 1000;

/// Answers a frame that holds a number with that many chunks.
struct FloodSession final : net::Session {
  explicit FloodSession(net::Peer& its_peer) : peer(its_peer) {}

  void receive(std::string_view frame, bool /*text*/, std::function<void()> done) override {
    for (int left = std::stoi(std::string(frame)); left > 0; --left)
      peer.send(std::string(chunk_bytes, 'x'));
    done();
  }

  net::Peer& peer;
};

struct Flood final : net::Service {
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
    return std::make_unique<FloodSession>(its_peer);
  }
};

struct Limited {
  explicit Limited(const net::Limits& limits)
      : server({"127.0.0.1", 0, 1, false, limits, nullptr, {}},
               [](const net::EventLoop&) { return std::make_unique<Flood>(); }) {}

  net::Endpoint address() const { return *net::parse_endpoint(server.authority()); }
  bot::WebSocket connect() const { return {address(), "/", ""}; }

  net::Server server;
};

/// Waits for a frame. Returns "" if one comes, or else how the wait ended.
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
  CHECK(contains(socket.close_reason(), "max-frame-bytes is 100"));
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
  // Beside the limit, there is room for the frame being written, the largest, and the one added.
  slow.send("14", false);
  CHECK(failure_of(slow).empty());
  CHECK(failure_of(slow) == "closed 1013");
  CHECK(contains(slow.close_reason(), "max-send-queue-bytes is 10000"));
  other.send("13", false);
  for (int chunk = 0; chunk < 13; ++chunk) CHECK(failure_of(other).empty());
}

TEST_CASE("a connection that never speaks is dropped") {
  const Limited limited({.handshake_time = 500ms});
  bot::WebSocket silent = limited.connect();
  CHECK(failure_of(silent) == "closed 1013");
  CHECK(contains(silent.close_reason(), "handshake-seconds"));
}

TEST_CASE("a quiet socket is pinged, long before it would be dropped") {
  const Limited limited({.ping_interval = 20ms});
  const net::Endpoint server = limited.address();
  const int line = ::socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET,
                            htons(static_cast<std::uint16_t>(std::stoi(server.port))),
                            {htonl(INADDR_LOOPBACK)},
                            {}};
  REQUIRE(::connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
  const std::string handshake =
      "GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
  REQUIRE(::write(line, handshake.data(), handshake.size()) > 0);
  const std::string two_pings("\x89\0\x89\0", 4);
  std::string received;
  for (char byte = 0; !received.ends_with(two_pings) && ::read(line, &byte, 1) == 1;)
    received += byte;
  ::close(line);
  CHECK(received.ends_with(two_pings));
  CHECK(net::Limits().ping_interval < 30s);
}

TEST_CASE("connections beyond the limit are turned away") {
  const Limited limited({.connections = 1});
  const bot::WebSocket only = limited.connect();
  CHECK_THROWS_WITH(limited.connect(), doctest::Contains("503"));
}

net::Address ip(const char* text) {
  return net::parse_ip(text).value();
}

TEST_CASE("connections are counted by household, and loopback only on request") {
  using Verdict = net::Ticket::Verdict;
  net::ConnectionLimiter limiter({.connections_per_address = 1}, [] {});
  std::list<net::Ticket> tickets;
  const auto verdict_for = [&](const char* address) {
    tickets.emplace_back(limiter, ip(address)).charge_to(ip(address));
    return tickets.back().verdict();
  };
  for (const char* first :
       {"192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1", "::1", "::1"}) {
    CHECK(verdict_for(first) == Verdict::admitted);
  }
  CHECK(verdict_for("::ffff:192.0.2.1") == Verdict::address_has_too_many);
  CHECK(verdict_for("2001:db8::2") == Verdict::address_has_too_many);
  tickets.pop_front();
  CHECK(verdict_for("192.0.2.1") == Verdict::admitted);
  tickets.clear();
  CHECK(limiter.is_empty());
}

TEST_CASE("an address's wrong tokens are slowed beyond the free ones, and no other's") {
  net::ConnectionLimiter limiter({.free_guesses = 2}, [] {});
  const auto delay_for = [&](const char* address) {
    return net::Ticket(limiter, ip(address)).note_wrong_token();
  };
  CHECK(delay_for("192.0.2.1") == 0s);
  CHECK(delay_for("192.0.2.1") == 0s);
  CHECK(delay_for("192.0.2.1") == 1s);
  CHECK(delay_for("192.0.2.2") == 0s);
}

TEST_CASE("a forwarded address is believed only as far as the proxies are trusted") {
  const std::array proxies{net::parse_subnet("10.0.0.0/9").value(),
                           net::parse_subnet("::1").value()};
  const auto client = [&](const char* peer, const char* header) {
    return net::text_of(net::client_behind(ip(peer), header, proxies));
  };
  CHECK(client("10.128.0.1", "192.0.2.1") == "10.128.0.1");
  CHECK(client("10.127.0.1", "192.0.2.9, 192.0.2.1") == "192.0.2.1");
  CHECK(client("::1", "192.0.2.9,192.0.2.1:4711 , 10.0.0.2") == "192.0.2.1");
  CHECK(client("::1", "[2001:db8::1]:80") == "2001:db8::1");
  CHECK(client("::1", "192.0.2.9, unknown") == "::1");
  CHECK(client("::1", "") == "::1");
  for (const char* bad : {"", "proxy", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.0/-1"})
    CHECK_FALSE(net::parse_subnet(bad));
}

TEST_CASE("a second's worth of requests may come at once, and a large one counts as several") {
  host::RateLimiter limiter;
  const auto start = host::RateLimiter::Clock::now();
  for (int count = 0; count < 4; ++count) CHECK(limiter.allows(4, 100, start));
  CHECK_FALSE(limiter.allows(4, 100, start + 200ms));
  CHECK(limiter.allows(4, 100, start + 300ms));
  CHECK(limiter.allows(4, 3072, start + 1h));
  CHECK_FALSE(limiter.allows(4, 100, start + 1h));
}

}  // namespace
}  // namespace vedette::test
