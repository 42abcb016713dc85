#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/secrecy/twins/scene.hpp"
#include "tests/support/worlds/playthrough.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::test {

/// The result of one step: what really happened, and what the viewer was sent.
struct Outcome {
  Scene scene;
  std::vector<v1::ServerMessage> frames;
  std::optional<v1::Export> exported;
  /// The orders that were carried out, by their names in the schema.
  std::vector<std::string> orders;

  /// All that the viewer gets, as it goes over the wire.
  std::vector<std::string> encoded() const;
};

/// A planted leak: rewrites a frame on its way to the viewer, as a faulty server would.
using Leak =
    std::function<void(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame)>;

/// Plays one world, and gathers all that one seat is sent in it.
class SeatRecorder {
 public:
  SeatRecorder(const std::shared_ptr<const Scenario>& scenario, const std::string& secret,
               SeatIndex viewer, Leak leak);

  Outcome opening() const;
  /// Of a step in which nothing happens.
  Scene still_scene();
  Outcome play(const Step& step);
  Outcome play_aside(const Step& step);
  void take_back() { world_.take_back(); }
  /// Adds the query's reply until the game is over, and now and then a snapshot or an export.
  void ask(const v1::Query& query, Outcome& outcome) const;

  const Playthrough& world() const { return world_; }

 private:
  template <class Act>
  Outcome watch(Act act);
  void send(v1::ServerMessage frame, Outcome& outcome) const;
  void send_snapshot(Outcome& outcome) const;

  Playthrough world_;
  SeatIndex viewer_;
  Leak leak_;
};

}  // namespace vedette::test
