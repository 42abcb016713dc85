#include "server/net/addresses.hpp"

#include <algorithm>
#include <charconv>

#include <arpa/inet.h>

namespace vedette::net {
namespace {

constexpr Subnet all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr std::size_t ipv4_offset = 12;

Address first_bits(Address address, unsigned bits) {
  for (unsigned char& byte : address) {
    const unsigned kept = std::min(bits, 8U);
    byte &= static_cast<unsigned char>(0xff00U >> kept);
    bits -= kept;
  }
  return address;
}

bool is_in(const Address& address, const Subnet& subnet) {
  return first_bits(address, subnet.bits) == first_bits(subnet.start, subnet.bits);
}

/// Some proxies add the port, as in 192.0.2.1:80 and [2001:db8::1]:80.
std::string_view without_port(std::string_view hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

std::optional<Address> parse_ip(std::string_view text) {
  const std::string terminated(text);
  Address address = all_of_ipv4.start;
  const bool is_valid = ::inet_pton(AF_INET, terminated.c_str(), &address[ipv4_offset]) == 1 ||
                        ::inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1;
  return is_valid ? std::optional(address) : std::nullopt;
}

std::optional<Subnet> parse_subnet(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<Address> start = parse_ip(text.substr(0, slash));
  if (!start) return std::nullopt;
  if (slash == std::string_view::npos) return Subnet{*start, 128};
  const unsigned implied = text.find(':') == std::string_view::npos ? all_of_ipv4.bits : 0;
  unsigned bits = 0;
  const auto [end, error] = std::from_chars(text.begin() + slash + 1, text.end(), bits);
  if (error != std::errc{} || end != text.end() || bits > 128 - implied) return std::nullopt;
  return Subnet{*start, implied + bits};
}

std::string text_of(const Address& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const bool is_ipv4 = is_in(address, all_of_ipv4);
  return ::inet_ntop(is_ipv4 ? AF_INET : AF_INET6, &address[is_ipv4 ? ipv4_offset : 0], text.data(),
                     text.size());
}

bool is_among(const Address& address, std::span<const Subnet> subnets) {
  return std::ranges::any_of(subnets, [&](const Subnet& subnet) { return is_in(address, subnet); });
}

bool is_loopback(const Address& address) {
  static const std::array subnets{*parse_subnet("127.0.0.0/8"), *parse_subnet("::1")};
  return is_among(address, subnets);
}

Address limit_key_of(const Address& address) {
  return is_in(address, all_of_ipv4) ? address : first_bits(address, 64);
}

Address client_behind(Address peer, std::string_view forwarded_for,
                      std::span<const Subnet> proxies) {
  while (is_among(peer, proxies)) {
    const std::optional<Address> hop = parse_ip(without_port(take_last_item(forwarded_for)));
    if (!hop) break;
    peer = *hop;
  }
  return peer;
}

std::string_view take_last_item(std::string_view& list) {
  const std::size_t comma = list.rfind(',');
  std::string_view item = list.substr(comma + 1);
  list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
  item.remove_prefix(std::min(item.find_first_not_of(" \t"), item.size()));
  return item.substr(0, item.find_last_not_of(" \t") + 1);
}

}  // namespace vedette::net
