#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace vedette::net {

struct Limits {
  std::size_t connections = 20'000;
  /// An IPv6 address counts by its first 64 bits, since one household has all of those.
  std::size_t connections_per_address = 256;
  /// Exempts loopback from that limit, since every client of an unlisted proxy comes from there.
  bool spares_loopback = true;
  std::uint32_t head_bytes = 16U << 10U;
  std::size_t body_bytes = 128U << 20U;
  std::size_t module_bytes = 512U << 20U;
  std::size_t frame_bytes = 256U << 10U;
  /// The most that may queue for a slow reader, not counting the largest queued frame, the one
  /// being written and the one being added.
  std::size_t send_queue_bytes = 4U << 20U;
  /// For one HTTP request or answer to cross the wire, and again for each 8 MiB of it.
  std::chrono::milliseconds request_time = std::chrono::seconds(60);
  /// For TLS and the first request's head, and again for a WebSocket's first frame.
  std::chrono::milliseconds handshake_time = std::chrono::seconds(10);
  /// A peer that is silent for this long is dropped.
  std::chrono::milliseconds idle_time = std::chrono::minutes(5);
  /// How often a silent peer is pinged, at the least. Proxies cut a quiet socket at 30 or 60
  /// seconds.
  std::chrono::milliseconds ping_interval = std::chrono::seconds(25);
  /// For the last frames to go out once a connection is closing.
  std::chrono::milliseconds closing_time = std::chrono::seconds(2);
  /// Wrong tokens allowed from one address in a minute. Further refusals wait for `guess_delay`.
  std::size_t free_guesses = 20;
  std::chrono::milliseconds guess_delay = std::chrono::seconds(1);
};

}  // namespace vedette::net
