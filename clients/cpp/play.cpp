#include "vedette/play.hpp"

#include <array>

#include <fmt/format.h>
#include <sodium.h>

#include "clients/cpp/socket/remote_play.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette {
namespace {

class BeliefSource : public bot::OrderSource {
 public:
  explicit BeliefSource(const std::function<v1::Order(Belief&)>& choose) : choose_(choose) {}

  void hear(const v1::ServerMessage& message) override {
    if (message.has_snapshot() && !belief_) {
      belief_.emplace(message.snapshot());
    } else if (message.has_snapshot()) {
      belief_->hear(message.snapshot());
    } else if (message.has_update() && belief_) {
      belief_->hear(message.update());
    }
  }

  v1::Order choose(const Knowledge& /*knowledge*/) override { return choose_(belief_.value()); }

 private:
  const std::function<v1::Order(Belief&)>& choose_;
  std::optional<Belief> belief_;
};

std::string random_token() {
  if (sodium_init() < 0) throw std::runtime_error("there is no source of random numbers");
  std::array<unsigned char, 24> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace

v1::Result play(const std::string& link, const std::function<v1::Order(Belief&)>& choose,
                const PlayOptions& options) {
  const auto seat = bot::parse_seat_link(link);
  if (!seat) {
    throw std::invalid_argument(
        "that is not a seat's link; give all of http://HOST:PORT/games/ID#TOKEN");
  }
  if (seat->is_invitation() && !options.report) {
    throw std::invalid_argument(
        "this link is an invitation, and works once; set `report` to be told the seat's own link");
  }
  const auto report = [&](const bot::News& news) {
    if (options.report) options.report(news.text);
  };
  BeliefSource source(choose);
  return bot::play(*seat, source, report, {options.patience, random_token()});
}

}  // namespace vedette
