#include "server/http/addresses.hpp"

#include <array>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

namespace vedette::host {
namespace {

/// IPv4 only, since those are short enough to type.
std::vector<std::string> interface_addresses() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, ::freeifaddrs);
  std::vector<std::string> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool is_usable = each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
                           (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    std::array<char, INET_ADDRSTRLEN> text{};
    if (is_usable && ::getnameinfo(each->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(),
                                   nullptr, 0, NI_NUMERICHOST) == 0) {
      found.emplace_back(text.data());
    }
  }
  return found;
}

}  // namespace

bool is_wildcard(const std::string& host) {
  return host == "0.0.0.0" || host == "::";
}

std::vector<std::string> addresses_behind(const std::string& host) {
  if (is_wildcard(host)) return interface_addresses();
  if (host == "localhost" || host == "::1" || host.starts_with("127.")) return {};
  return {host.find(':') == std::string::npos ? host : "[" + host + "]"};
}

}  // namespace vedette::host
