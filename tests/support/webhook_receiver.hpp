#pragma once

#include <deque>
#include <mutex>

#include "server/net/server.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/connection.hpp"
#include "tests/support/eventually.hpp"

namespace vedette::test {

struct Post {
  net::Request request;
  net::Clock::time_point time;
};

/// A webhook receiver on loopback, which keeps what is posted to it.
class WebhookReceiver {
 public:
  std::string authority() const { return server_.authority(); }
  std::string url(const std::string& path = "/hook") const {
    return "http://" + authority() + path;
  }

  /// For the next post that has no answer yet. The others get 200.
  void answer_with(unsigned status, std::vector<std::pair<std::string, std::string>> headers = {}) {
    const std::scoped_lock lock(mutex_);
    answers_.push_back({status, "", "", std::move(headers)});
  }

  std::size_t waiting() const {
    const std::scoped_lock lock(mutex_);
    return posts_.size();
  }

  Post take_post() {
    REQUIRE(eventually([&] { return waiting() > 0; }));
    const std::scoped_lock lock(mutex_);
    Post post = std::move(posts_.front());
    posts_.pop_front();
    return post;
  }

  v1::YourTurn take() {
    v1::YourTurn call;
    parse_json(take_post().request.body, call);
    return call;
  }

 private:
  struct Slot final : net::Service {
    explicit Slot(WebhookReceiver& its_box) : box(its_box) {}
    net::Admission admit(const net::Request& /*head*/) override { return net::ReadBody{}; }
    void answer(const net::Request& request, std::function<void(net::Response)> reply) override {
      const std::scoped_lock lock(box.mutex_);
      box.posts_.push_back({request, net::Clock::now()});
      reply(box.answers_.empty() ? net::Response() : box.answers_.front());
      if (!box.answers_.empty()) box.answers_.pop_front();
    }
    net::Response refusal(unsigned /*status*/, std::string_view /*reason*/) override { return {}; }
    std::unique_ptr<net::Session> open(const net::Upgrade& /*upgrade*/,
                                       net::Peer& /*peer*/) override {
      return nullptr;
    }
    WebhookReceiver& box;
  };

  mutable std::mutex mutex_;
  std::deque<Post> posts_;
  std::deque<net::Response> answers_;
  net::Server server_{{}, [this](const net::EventLoop&) { return std::make_unique<Slot>(*this); }};
};

}  // namespace vedette::test
