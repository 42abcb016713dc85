// Checks the transcript in docs/clients.md against what the server really sends.

#include <sstream>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

constexpr std::string_view sent = "→ ";
constexpr std::string_view received = "← ";

/// A frame continues on the indented lines that follow it.
Lines frames_in(const std::string& page) {
  Lines frames;
  std::istringstream lines(page);
  bool is_in_frame = false;
  for (std::string line; std::getline(lines, line);) {
    const bool starts_one = line.starts_with(sent) || line.starts_with(received);
    if (starts_one) frames.emplace_back();
    is_in_frame = starts_one || (is_in_frame && line.starts_with(' '));
    if (is_in_frame) frames.back() += line;
  }
  return frames;
}

TEST_CASE("the guide for client authors has every frame of a real game") {
  const ServedGame served(read_file("docs/examples/first-contact.toml"));
  const v1::CreatedGame game =
      create_game(served.address(), read_file("docs/examples/first-contact.toml"), "?bot=red");
  std::optional<Connection> connection;
  for (std::string frame : frames_in(read_file("docs/clients.md"))) {
    CAPTURE(frame);
    if (contains(frame, "TOKEN")) {
      frame.replace(frame.find("TOKEN"), 5, game.seats(blue).token());
      connection.emplace(served.address(), game.game_id(), Encoding::json);
    }
    if (frame.starts_with(sent)) {
      connection->send_frame(frame.substr(sent.size()));
      continue;
    }
    boost::json::value real = boost::json::parse(connection->socket().receive().value());
    if (auto* snapshot = real.as_object().if_contains("snapshot")) snapshot->at("briefing") = "…";
    REQUIRE_MESSAGE((boost::json::parse(frame.substr(received.size())) == real),
                    boost::json::serialize(real));
  }
  CHECK(Connection(served.address(), game, blue).knowledge().result());
}

}  // namespace
}  // namespace vedette::test
