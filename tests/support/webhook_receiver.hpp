#pragma once

#include <array>
#include <future>

#include "server/net/server.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/connection.hpp"

namespace vedette::test {

/// A webhook receiver on loopback, which keeps what is posted to it.
class WebhookReceiver {
 public:
  std::string authority() const { return server_.authority(); }

  v1::YourTurn take() {
    std::future<std::string> body = posts_.at(taken_++).get_future();
    REQUIRE(body.wait_for(std::chrono::seconds(30)) == std::future_status::ready);
    v1::YourTurn call;
    parse_json(body.get(), call);
    return call;
  }

 private:
  struct Slot final : net::Service {
    explicit Slot(WebhookReceiver& its_box) : box(its_box) {}
    net::Admission admit(const net::Request& /*head*/) override { return net::ReadBody{}; }
    void answer(const net::Request& request, std::function<void(net::Response)> reply) override {
      box.posts_.at(box.received_++).set_value(request.body);
      reply({});
    }
    net::Response refusal(unsigned /*status*/, std::string_view /*reason*/) override { return {}; }
    std::unique_ptr<net::Session> open(const net::Upgrade& /*upgrade*/,
                                       net::Peer& /*peer*/) override {
      return nullptr;
    }
    WebhookReceiver& box;
  };

  std::array<std::promise<std::string>, 8> posts_;
  std::size_t received_ = 0;
  std::size_t taken_ = 0;
  net::Server server_{{}, [this](const net::EventLoop&) { return std::make_unique<Slot>(*this); }};
};

}  // namespace vedette::test
