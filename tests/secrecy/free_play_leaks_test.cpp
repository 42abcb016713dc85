// Leaks that a server could have in free play, each planted to show that the twins would catch it.

#include "rules/seat/order_kinds.hpp"
#include "tests/secrecy/twins/harness.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_free_play.hpp"

namespace vedette::test {
namespace {

const Knowledge& truth_of(const Playthrough& world) {
  return world.game().knowledge(referee_seat(world.game().scenario()));
}

/// The order that this frame answers. Empty if it answers none.
const v1::Order& answered_by(const Playthrough& world, const v1::ServerMessage& frame) {
  const bool answers = frame.has_rejection() || !frame.update().order_id().empty();
  return answers ? world.history().entries().rbegin()->order() : v1::Order::default_instance();
}

bool holds_an_enemy(const Playthrough& world, SeatIndex viewer, const v1::Place& place) {
  const std::vector<const KnownUnit*> units = truth_of(world).units_at(place);
  return !units.empty() && units[0]->side() != world.game().scenario().seat(viewer).side;
}

bool is_an_enemys(const Playthrough& world, SeatIndex viewer, const std::string& id) {
  const KnownUnit* unit = truth_of(world).unit(id);
  return unit != nullptr && unit->side() != world.game().scenario().seat(viewer).side;
}

/// Any difference will do for a leak.
void hint(v1::ServerMessage& frame, const std::string& text = "!") {
  frame.mutable_error()->set_message(text);
}

/// The answer to each accepted order of that kind counts the units in the game.
Leak headcount_with(const std::string& kind) {
  return [kind](const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
    const v1::Order& order = answered_by(world, frame);
    if (frame.has_update() && kind_of(order) && name_of_kind(order) == kind)
      hint(frame, std::to_string(truth_of(world).units().size()));
  };
}

void edit_of_an_enemy(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (is_an_enemys(world, viewer, answered_by(world, frame).edit_unit().id())) hint(frame);
}

void id_in_use(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (is_an_enemys(world, viewer, answered_by(world, frame).add_unit().unit().id())) hint(frame);
}

/// Refuses an undo if any other seat was told of it.
void undo_while_watched(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (answered_by(world, frame).has_undo())
    hint(frame, std::to_string(world.history().entries().rbegin()->told_size()));
}

void telltale_fire(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (holds_an_enemy(world, viewer, answered_by(world, frame).declare_fire().target())) hint(frame);
}

/// Shows the backs of counters with their fronts.
void both_faces(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  std::string backs;
  for (const v1::Event& event : frame.update().events()) {
    for (const v1::SeenUnit& seen : event.notice().shown().contents().units()) {
      for (const KnownUnit* unit : truth_of(world).units_at(event.notice().shown().at())) {
        if (unit->name() == seen.name() && unit->faces().size() > 1)
          backs += unit->faces()[1].factors();
      }
    }
  }
  if (!backs.empty()) hint(frame, backs);
}

void private_markers(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  std::string markers;
  for (const v1::Contact& contact : frame.snapshot().contacts()) {
    for (const KnownUnit* unit : truth_of(world).units_at(contact.at())) {
      if (contact.has_contents() && !unit->markers().empty()) markers += *unit->markers().rbegin();
    }
  }
  if (!markers.empty()) hint(frame, markers);
}

void secret_rolls(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  const auto is_secret = [](const v1::Notice& notice) { return notice.rolled().secret(); };
  if (frame.has_snapshot())
    hint(frame, std::to_string(std::ranges::count_if(truth_of(world).log(), is_secret)));
}

/// Names whatever stopped a mover.
void named_controller(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  const auto is_the_halt = [](const v1::Event& event) {
    return event.move_halted().cause() == v1::HALT_CAUSE_ZONE_OF_CONTROL;
  };
  if (std::ranges::none_of(frame.update().events(), is_the_halt)) return;
  std::string names;
  for (const KnownContact& contact : world.game().knowledge(viewer).contacts()) {
    for (const KnownUnit* unit : truth_of(world).units_at(contact.at()))
      names += unit->name() == "Masked" ? "!" : "";
  }
  hint(frame, names);
}

void every_hazard(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (frame.has_snapshot()) hint(frame, std::to_string(truth_of(world).hazards().size()));
}

/// Tells a side when its hazards are met, alarm or none.
void silent_mines(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  const auto is_its_own = [&](const v1::Notice& notice) {
    return notice.hazard_met().hazard().side() == world.game().scenario().seat(viewer).side;
  };
  if (frame.has_snapshot())
    hint(frame, std::to_string(std::ranges::count_if(truth_of(world).log(), is_its_own)));
}

/// Lists the game's pictures.
void every_picture(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.reply().has_pictures()) return;
  for (const PictureFile& picture : world.game().scenario().pictures)
    frame.mutable_reply()->mutable_pictures()->add_pictures()->set_id(picture.id);
}

/// Gives the referee's own id to an order that the referee gave for the seat.
void referees_sequence(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (frame.has_update() && world.history().entries().rbegin()->order().seat() ==
                                world.game().scenario().seat(viewer).name)
    hint(frame, std::to_string(truth_of(world).sequence()));
}

bool is_caught_in_free_play(const Leak& leak, std::uint64_t twins = 1500) {
  return !look_for_leaks({.twins = twins, .leak = leak, .campaign = random_free_campaign})
              .leaks.empty();
}

// ctest runs this one with the others, as twins_planted_leaks.
TEST_CASE("each planted leak of free play is caught" * doctest::skip()) {
  for (const std::string& kind :
       words_in("editUnit addUnit remove destroy bringOn split merge undo show pointAt declareFire "
                "setConditions stepTurn endGame placeHazard removeHazard")) {
    CAPTURE(kind);
    CHECK(is_caught_in_free_play(headcount_with(kind)));
  }
  CHECK(is_caught_in_free_play(edit_of_an_enemy));
  CHECK(is_caught_in_free_play(id_in_use));
  // It is rare that only a hidden unit watches an undo.
  CHECK(is_caught_in_free_play(undo_while_watched, 6000));
  CHECK(is_caught_in_free_play(telltale_fire));
  CHECK(is_caught_in_free_play(both_faces));
  CHECK(is_caught_in_free_play(private_markers));
  CHECK(is_caught_in_free_play(secret_rolls));
  CHECK(is_caught_in_free_play(named_controller));
  CHECK(is_caught_in_free_play(every_hazard));
  CHECK(is_caught_in_free_play(silent_mines));
  CHECK(is_caught_in_free_play(every_picture));
  CHECK(is_caught_in_free_play(referees_sequence));
}

}  // namespace
}  // namespace vedette::test
