#include "server/net/url/url.hpp"

#include "server/http/game_request.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

std::string endpoint_text(const std::optional<net::Endpoint>& endpoint) {
  if (!endpoint) return "refused";
  return endpoint->host + " " + endpoint->port + (endpoint->is_secure ? " tls" : "");
}

TEST_CASE("HOST:PORT is taken apart, or refused") {
  CHECK(endpoint_text(net::parse_endpoint("127.0.0.1:0")) == "127.0.0.1 0");
  CHECK(endpoint_text(net::parse_endpoint("[fe80::1%eth0]:80")) == "fe80::1%eth0 80");
  CHECK(endpoint_text(net::parse_endpoint("[::]:65535")) == ":: 65535");
  CHECK(endpoint_text(net::parse_endpoint("1st_club.example.org", "80")) ==
        "1st_club.example.org 80");
  CHECK(endpoint_text(net::parse_endpoint("10.0.0.1.example.org:80")) == "10.0.0.1.example.org 80");
  for (const char* text : {"", "club", ":80", "club:", "club:65536", "club:4294967376", "club:8o",
                           "me@club:80", "club:80/", "a club:80", "[::1:80", "[::1]:80%eth0"}) {
    CAPTURE(text);
    CHECK_FALSE(net::parse_endpoint(text));
  }
}

TEST_CASE("a server's URL has a scheme, a host and nothing more") {
  CHECK(endpoint_text(net::parse_server_url("https://club.example.org/")) ==
        "club.example.org 443 tls");
  CHECK(endpoint_text(net::parse_server_url("http://10.0.0.1.nip.io")) == "10.0.0.1.nip.io 80");
  CHECK(endpoint_text(net::parse_server_url("http://[::1]:8420")) == "::1 8420");
  for (const char* text : {"club:80", "ws://club", "http://", "http:club", "http://club/games",
                           "http://club?a", "http://club/#token", "http://me:secret@club"}) {
    CAPTURE(text);
    CHECK_FALSE(net::parse_server_url(text));
  }
}

TEST_CASE("an origin is written as a browser sends it") {
  CHECK(net::plain_origin("HTTPS://Club.Example.org:443/") == "https://club.example.org");
  CHECK(net::plain_origin("http://10.0.0.1.nip.io:80") == "http://10.0.0.1.nip.io");
  CHECK(net::plain_origin("http://10.0.0.1:8420") == "http://10.0.0.1:8420");
  CHECK(net::plain_origin("http://club:80") == "http://club");
  CHECK(net::plain_origin("https://club:80") == "https://club:80");
  CHECK(net::plain_origin("http://[::1]:8420") == "http://[::1]:8420");
  CHECK(net::plain_origin("capacitor://localhost") == "capacitor://localhost");
  for (const char* text :
       {"", "null", "club.example.org", "https://", "https://*.example.org", "https://club/page",
        "https://club?a", "https://club#a", "https://me@club", "https://a club"}) {
    CAPTURE(text);
    CHECK_FALSE(net::plain_origin(text));
  }
}

TEST_CASE("a game's query is read as a form, and nothing in it is passed over") {
  const auto bots_in = [](const std::string& query) {
    return host::parse_game_request(query).value().bots;
  };
  CHECK(bots_in("").empty());
  CHECK(bots_in("bot=red+guard&bot=a%26b%2B&") == std::set<std::string>{"red guard", "a&b+"});
  CHECK(bots_in("bot=Armée[1]") == std::set<std::string>{"Armée[1]"});
  CHECK(bots_in("bot=" + net::percent_encoded("é &=+%#")) == std::set<std::string>{"é &=+%#"});
  CHECK_FALSE(host::parse_game_request("referee=none").value().refereed);
  for (const char* query :
       {"bot", "bot=%zz", "referee=no", "referee", "=none", "scenario=a&scenario=b", "bots=red"}) {
    CAPTURE(query);
    CHECK_FALSE(host::parse_game_request(query));
  }
}

}  // namespace
}  // namespace vedette::test
