// The body that each service gets. Only mocks on loopback are called.

#include <boost/json.hpp>

#include "server/notices/destinations.hpp"
#include "server/notices/labels.hpp"
#include "server/players/addressing.hpp"
#include "server/players/channels.hpp"
#include "server/session/denied.hpp"
#include "tests/server/players/club.hpp"

namespace vedette::test {
namespace {

constexpr const char* hostile_title = "@everyone <!here> <@1> *a* [b](http://c) & \"d\"\nX-Evil: 1";

struct Mocked : Club {
  /// What the service is sent when red's turn comes.
  boost::json::object notice_by(const std::string& service, const std::string& path,
                                const std::string& title = hostile_title) {
    marshal.change("{'name': '@here _x_'}");
    id = marshal.start_against(general, long_duel(title));
    general.send_notices_to(box.url(path), service);
    marshal.visit(id, {"end_phase {}"});
    request = box.take_post().request;
    for (const std::string& secret : Lines{general.key, "#", "0101", "1010\""})
      CHECK_FALSE(contains(host::replace_all(request.body, link(), ""), secret));
    return boost::json::parse(request.body).as_object();
  }

  std::string link() const { return "http://" + net::authority_of(address()) + "/games/" + id; }

  std::string id;
  net::Request request;
};

/// With a bar for each space of no width.
std::string shown(const boost::json::value& text) {
  return host::replace_all(std::string(text.as_string()), "\u200b", "¦");
}

TEST_CASE_FIXTURE(Mocked, "Discord gets content that allows no mentions, with no Markdown") {
  const auto body = notice_by("DISCORD", "/api/webhooks/1/token");
  CHECK(request.path == "/api/webhooks/1/token");
  CHECK(shown(body.at("content")) ==
        R"(Vedette: "@¦everyone <¦!here> <¦@¦1> \*a\* \[b\](http:/¦/c) & "d" X-Evil: 1" with )"
        R"(@¦here \_x\_ waits for red (turn 1, movement). )" +
            link());
  CHECK(body.at("allowed_mentions") == boost::json::parse(R"({"parse": []})"));
}

TEST_CASE_FIXTURE(Mocked, "a long title is cut short") {
  const auto body = notice_by("DISCORD", "/api/webhooks/1/token", std::string(200, '*'));
  CHECK(contains(host::replace_all(shown(body.at("content")), "\\*", "*"),
                 '"' + std::string(99, '*') + "…\" with"));
}

TEST_CASE_FIXTURE(Mocked, "Slack gets text with its three marks escaped, and no mrkdwn") {
  const auto body = notice_by("SLACK", "/services/T/B/token");
  CHECK(shown(body.at("text")) ==
        R"(Vedette: "@¦everyone &lt;¦!here&gt; &lt;¦@¦1&gt; *a* [b](http:/¦/c) &amp; "d" )"
        R"(X-Evil: 1" with @¦here _x_ waits for red (turn 1, movement). )" +
            link());
  CHECK(body.at("mrkdwn") == false);
}

TEST_CASE_FIXTURE(Mocked, "ntfy gets JSON at its root, with the topic and a link to click") {
  const auto body = notice_by("NTFY", "/push/my-topic/?auth=abc", "Łódź");
  CHECK(request.path == "/push/");
  CHECK(request.query == "auth=abc");
  CHECK(shown(body.at("topic")) == "my-topic");
  CHECK(shown(body.at("message")) == R"("Łódź" with @here _x_ waits for red (turn 1, movement).)");
  CHECK(shown(body.at("click")) == link());
}

TEST_CASE_FIXTURE(Mocked,
                  "a plain webhook gets the title as it is, and text that mentions nobody") {
  const auto body = notice_by("WEBHOOK", "/hook");
  CHECK(shown(body.at("title")) == hostile_title);
  CHECK(shown(body.at("url")) == link());
  CHECK(body.at("content") == body.at("text"));
  CHECK(contains(shown(body.at("text")), "@¦everyone <¦!here>"));
}

// These only read URLs, and call none.
TEST_CASE("the three public services need no setting, and nothing that only looks like one") {
  using host::service_at;
  CHECK(service_at("https://discord.com/api/webhooks/1/a-B_c") == v1::SERVICE_DISCORD);
  CHECK(service_at("HTTPS://Discordapp.com:443/api/v10/webhooks/1/a?thread_id=2") ==
        v1::SERVICE_DISCORD);
  CHECK(service_at("https://hooks.slack.com/services/T/B/x") == v1::SERVICE_SLACK);
  CHECK(service_at("https://ntfy.sh/topic") == v1::SERVICE_NTFY);
  CHECK(host::may_post_to("https://ntfy.sh/topic", {}));
  for (const std::string url :
       {"http://ntfy.sh/topic", "https://ntfy.sh:8443/topic", "https://ntfy.sh/",
        "https://ntfy.sh/v1/account", "https://ntfy.sh.example.org/topic",
        "https://ntfy.sh@example.org/topic", "https://example.org#@ntfy.sh/topic",
        "https://discord.com/api/users/1/x", "https://discord.com/api/webhooks/1/x/../../../users",
        "https://hooks.slack.com/services/%2e%2e/api", "ntfy.sh/topic", "file:///topic", ""}) {
    CHECK_MESSAGE(!host::may_post_to(url, {}), url);
  }
}

TEST_CASE("with no settings, each public service's notice is allowed, and goes to its own host") {
  for (const auto& [given, called] : std::map<std::string, std::string>{
           {"https://discord.com/api/webhooks/1/a", "https://discord.com/api/webhooks/1/a"},
           {"https://hooks.slack.com/services/T/B/x", "https://hooks.slack.com/services/T/B/x"},
           {"https://ntfy.sh/topic", "https://ntfy.sh/"}}) {
    const host::Addressee to{host::service_at(given), given, ""};
    CHECK(may_send_to(to, {}));
    CHECK(parcel_for_notice({}, "", to, {}).url == called);
  }
}

TEST_CASE_FIXTURE(Club, "a host that the operator has taken off the list is no longer called") {
  marshal.send_notices_to(box.url());
  flags.clear();
  restart();
  CHECK(contains(marshal.post("/v1/me/test-notice").body, "no longer allows"));
  CHECK(box.waiting() == 0);
}

TEST_CASE("a service's URL is taken as people paste it") {
  const auto set = [](v1::Service service, const char* url) {
    host::Account account;
    v1::Channel channel;
    channel.set_service(service);
    channel.set_url(url);
    set_channel(account, channel, {});
    return v1::Service_Name(account.data.channel().service()) + " " + account.data.channel().url();
  };
  for (const char* typed : {"topic", "ntfy.sh/topic", " https://ntfy.sh/topic\n"})
    CHECK(set(v1::SERVICE_NTFY, typed) == "SERVICE_NTFY https://ntfy.sh/topic");
  CHECK(set(v1::SERVICE_WEBHOOK, "discord.com/api/webhooks/1/a") ==
        "SERVICE_DISCORD https://discord.com/api/webhooks/1/a");
  CHECK_THROWS_WITH(set(v1::SERVICE_DISCORD, "https://discord.com/channels/1/2"),
                    doctest::Contains("https://discord.com/api/webhooks/"));
  CHECK_THROWS_AS(set(v1::SERVICE_NTFY, "two words"), host::Denied);
  CHECK_THROWS_AS(set(v1::SERVICE_EMAIL, ""), host::Denied);
}

}  // namespace
}  // namespace vedette::test
