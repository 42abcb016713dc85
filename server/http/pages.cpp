#include "server/http/pages.hpp"

#include <algorithm>

namespace vedette::host {
namespace {

/// Forbids inline code, other origins, and turning strings into markup (Trusted Types).
constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'";

net::Response response_with(const WebFile& file) {
  return {
      200,
      std::string(file.content_type),
      std::string(file.bytes),
      {{"Content-Security-Policy", content_security_policy}, {"Referrer-Policy", "no-referrer"}}};
}

}  // namespace

net::Response web_page() {
  return response_with(web_files().front());
}

bool is_web_asset(std::string_view path) {
  return std::ranges::count(web_files().subspan(1), path, &WebFile::path) > 0;
}

net::Response web_asset(std::string_view path) {
  net::Response response = response_with(*std::ranges::find(web_files(), path, &WebFile::path));
  response.headers.emplace_back("Cache-Control", "max-age=31536000, immutable");
  return response;
}

}  // namespace vedette::host
