#pragma once

// Client IP addresses. An Address is IPv6 in binary, with IPv4 as IPv4-mapped addresses.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vedette::net {

using Address = std::array<unsigned char, 16>;

struct Subnet {
  Address start{};
  unsigned bits = 0;
};

std::optional<Address> parse_ip(std::string_view text);
/// ADDRESS, or ADDRESS/BITS.
std::optional<Subnet> parse_subnet(std::string_view text);
std::string text_of(const Address& address);

bool is_among(const Address& address, std::span<const Subnet> subnets);
bool is_loopback(const Address& address);
/// The key for per-address limits: a whole IPv4 address, or the first 64 bits of an IPv6 one.
Address limit_key_of(const Address& address);

/// The last hop of X-Forwarded-For that is not a trusted proxy. Earlier hops may be forged.
Address client_behind(Address peer, std::string_view forwarded_for,
                      std::span<const Subnet> proxies);

/// Removes and returns the last item of a header's comma-separated list.
std::string_view take_last_item(std::string_view& list);

}  // namespace vedette::net
