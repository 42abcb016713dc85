// Tests of the harness. Each planted leak rewrites frames as a faulty server would have made them.

#include "tests/secrecy/twins/harness.hpp"

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/umpire/state/dice.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_rules.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

const KnownUnit* true_unit_at(const Playthrough& world, const v1::Place& place) {
  const auto units = world.game().knowledge(referee_seat(world.game().scenario())).units_at(place);
  if (units.empty()) return nullptr;
  return std::ranges::min(units, {}, &KnownUnit::id);
}

/// Numbers a seat's updates by the journal's position, which all seats share.
void shared_counter(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  frame.mutable_update()->set_sequence(static_cast<std::uint64_t>(world.history().entries_size()));
}

/// Gives a contact the true id of the unit in it.
void true_id(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    const KnownUnit* unit = true_unit_at(world, event.contact_found().contact().at());
    if (unit == nullptr) continue;
    event.mutable_contact_found()->mutable_contact()->set_id(
        *world.game().truth().find_unit(unit->id()));
  }
}

/// Rejects fire at a hidden unit differently from fire at an empty hex.
void rejection_from_the_truth(const Playthrough& world, SeatIndex /*viewer*/,
                              v1::ServerMessage& frame) {
  const v1::Order& order = world.history().entries().empty()
                               ? v1::Order::default_instance()
                               : world.history().entries().rbegin()->order();
  if (frame.has_rejection() && true_unit_at(world, order.fire().target()) != nullptr) {
    frame.mutable_rejection()->set_code(v1::REJECTION_CODE_OCCUPIED);
  }
}

/// Draws every combat's dice from one stream, which hidden combats advance too.
void shared_dice_stream(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    if (event.notice().combat().dice().empty()) continue;
    std::ptrdiff_t draws = 0;
    for (const record::Entry& entry : world.history().entries()) {
      for (const record::Told& told : entry.told()) {
        draws += std::ranges::count_if(told.update().events(), &v1::Event::has_engagement_settled);
      }
    }
    event.mutable_notice()->mutable_combat()->set_dice(
        0, roll_dice("", std::to_string(draws), 1, 6)[0]);
  }
}

/// Reports new contacts in the order of their units' ids.
void order_by_hidden_ids(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  auto& events = *frame.mutable_update()->mutable_events();
  for (int index = 1; index < events.size(); ++index) {
    const KnownUnit* earlier =
        true_unit_at(world, events[index - 1].contact_found().contact().at());
    const KnownUnit* later = true_unit_at(world, events[index].contact_found().contact().at());
    if (earlier != nullptr && later != nullptr && later->id() < earlier->id())
      events.SwapElements(index - 1, index);
  }
}

/// Leaves the hexes of hidden enemies out of the reach.
void reach_from_the_truth(const Playthrough& world, SeatIndex /*viewer*/,
                          v1::ServerMessage& frame) {
  if (!frame.reply().has_reach()) return;
  for (v1::Reached& hex : *frame.mutable_reply()->mutable_reach()->mutable_places()) {
    hex.set_full(true_unit_at(world, hex.at()) != nullptr);
  }
}

/// Works out odds from the true strength of the seat's contacts.
void odds_from_the_truth(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (frame.reply().forecast().odds().empty()) return;
  const Truth& truth = world.game().truth();
  std::uint64_t strength = 0;
  for (const Counter& counter : truth.sight().counters()) {
    const v1::Place place = place_of(truth.board(), counter.at);
    if (counter.on_board && world.game().knowledge(viewer).contact_at(place) != nullptr)
      strength += counter.strength;
  }
  frame.mutable_reply()->mutable_forecast()->mutable_odds(0)->set_least_defence(strength);
}

/// Gives a seat the notices of other sides' actions, or of the referee's changes to their units.
template <v1::Notice::KindCase kind>
void others_notices(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_snapshot()) return;
  for (const v1::Notice& notice :
       world.game().knowledge(referee_seat(world.game().scenario())).log()) {
    if (notice.kind_case() == kind) frame.mutable_snapshot()->add_log();
  }
}

/// Says whether a blind barrage found anyone.
void telltale_barrage(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    const v1::Combat& combat = event.notice().combat();
    if (combat.kind() != v1::COMBAT_KIND_BARRAGE || !combat.dice().empty()) continue;
    if (true_unit_at(world, combat.target()) != nullptr)
      event.mutable_notice()->mutable_combat()->mutable_profile();
  }
}

/// Names a model that is known only as a position.
void named_position(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  const auto name = [&](v1::Contact& contact) {
    const KnownUnit* unit = true_unit_at(world, contact.at());
    if (unit == nullptr || contact.grade() != v1::GRADE_HIDDEN) return;
    contact.mutable_top()->set_type(unit->name());
  };
  if (frame.has_snapshot())
    std::ranges::for_each(*frame.mutable_snapshot()->mutable_contacts(), name);
  if (!frame.has_update()) return;
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    if (event.has_contact_found()) name(*event.mutable_contact_found()->mutable_contact());
  }
}

/// Ends an explanation differently where the hex is occupied, as the rule about hedges might.
void preview_from_the_truth(const Playthrough& world, SeatIndex /*viewer*/,
                            v1::ServerMessage& frame) {
  if (true_unit_at(world, frame.reply().explanation().target()) == nullptr) return;
  frame.mutable_reply()->mutable_explanation()->add_steps();
}

/// Puts every cloud in a snapshot, seen or not.
void every_cloud(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_snapshot()) return;
  const Knowledge& truth = world.game().knowledge(referee_seat(world.game().scenario()));
  *frame.mutable_snapshot()->mutable_clouds() = truth.clouds().clouds();
}

/// Gives a commander the contacts of the side's other seats too.
void pooled_contacts(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  if (!frame.has_snapshot()) return;
  const Scenario& scenario = world.game().scenario();
  for (const SeatIndex seat : scenario.sides[scenario.side_of(viewer)].seats) {
    for (const KnownContact& contact : world.game().knowledge(seat).contacts())
      *frame.mutable_snapshot()->add_contacts() = contact.message();
  }
}

/// Reveals how many hidden rolls the side could make, as a notice of each failed roll would.
void failed_rolls(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  const Truth& truth = world.game().truth();
  for (UnitIndex pair = 0; frame.has_update() && pair < truth.unit_count() * truth.unit_count();
       ++pair) {
    const UnitIndex observer = pair / truth.unit_count();
    const Chance chance = truth.sight().verdict(observer, pair % truth.unit_count()).chance;
    if (truth.viewer_of(observer) == viewer && chance.needs > 0)
      frame.mutable_update()->add_events();
  }
}

bool is_caught_in(std::string_view bundled, const Leak& leak) {
  const auto scenario = read_scenario(find_bundled(bundled_scenarios(), bundled).value());
  return !look_for_leaks({.twins = 400, .scenario = scenario, .leak = leak}).leaks.empty();
}

bool is_caught(const Leak& leak, Sketch (*campaign)(Random&) = random_campaign) {
  return !look_for_leaks({.twins = 1000, .leak = leak, .campaign = campaign}).leaks.empty();
}

// ctest runs this one by itself, as twins_planted_leaks.
TEST_CASE("each planted leak is caught" * doctest::skip()) {
  CHECK(is_caught(shared_counter));
  CHECK(is_caught(true_id));
  CHECK(is_caught(rejection_from_the_truth));
  CHECK(is_caught(shared_dice_stream));
  CHECK(is_caught(order_by_hidden_ids));
  CHECK(is_caught(reach_from_the_truth));
  CHECK(is_caught(telltale_barrage));
  CHECK(is_caught(odds_from_the_truth));
  CHECK(is_caught(others_notices<v1::Notice::kCorrected>));
  CHECK(is_caught_in("heron-gate", others_notices<v1::Notice::kActed>));
  for (const auto campaign :
       {random_tactical_campaign, random_table_campaign, random_house_campaign}) {
    CHECK(is_caught(true_id, campaign));
    CHECK(is_caught(preview_from_the_truth, campaign));
  }
  CHECK(is_caught(named_position, random_table_campaign));
  CHECK(is_caught_in("brack-siding", every_cloud));
  CHECK(is_caught_in("tarnau-heights", pooled_contacts));
  CHECK(is_caught_in("heron-gate", failed_rolls));
}

TEST_CASE("the same games show no leak when none is planted, and too few of them prove nothing") {
  for (const auto campaign : {random_campaign, random_tactical_campaign, random_table_campaign}) {
    const Findings findings = look_for_leaks({.twins = 1, .campaign = campaign});
    CHECK(findings.leaks == Lines{});
    CHECK(findings.usable > 0);
    CHECK(faults_in({.twins = 1000}, findings).at(0).starts_with("only "));
  }
}

TEST_CASE("a trial fails if the sides never meet") {
  const Sketch apart = Sketch()
                           .setting("turns = 4")
                           .size(60, 1)
                           .terrain("woods", "5801 5901 6001")
                           .blue("a", "0101", "movement = 0")
                           .red("r", "6001", "movement = 0");
  const Trial trial{.twins = 1, .scenario = apart.read()};
  const Lines faults = faults_in(trial, look_for_leaks(trial));
  CHECK(std::ranges::count(faults, "under half the steps compared came after first contact") == 1);
  CHECK(std::ranges::count(faults, "it never came up: vedette.v1.Event.contact_moved") == 1);
}

}  // namespace
}  // namespace vedette::test
