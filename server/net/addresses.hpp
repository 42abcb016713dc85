#pragma once

// Whose connection it is. An address here is IPv6 in binary, with IPv4 mapped into that.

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
/// The same for all the addresses that one household has.
Address household_of(const Address& address);

/// The last hop of X-Forwarded-For that is not a trusted proxy. Whatever stands before that hop,
/// the client wrote itself.
Address client_behind(Address peer, std::string_view forwarded_for,
                      std::span<const Subnet> proxies);

/// Removes the last item of a header's list, and gives it.
std::string_view take_last_item(std::string_view& list);

}  // namespace vedette::net
