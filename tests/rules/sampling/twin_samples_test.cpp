#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/state/dice.hpp"
#include "tests/secrecy/twins/seat_recorder.hpp"
#include "tests/secrecy/twins/twin.hpp"
#include "tests/support/simulated.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

constexpr std::size_t script_steps = 60;
constexpr std::size_t steps_between_samples = 20;

/// Takes a sample every `steps_between_samples`, from the opening on. Each is played a little, to
/// expose its dice.
Lines samples_along(std::span<const Outcome> outcomes) {
  Belief belief(outcomes[0].frames.at(0).snapshot());
  Lines samples;
  for (std::size_t step = 0; step < outcomes.size(); ++step) {
    for (const v1::ServerMessage& frame : outcomes[step].frames) {
      if (frame.has_update()) belief.hear(frame.update());
    }
    if (step % steps_between_samples != 0) continue;
    Simulation sample = belief.sample(7);
    follow_advice(sample, 10);
    samples.push_back(truth_of(sample));
  }
  return samples;
}

/// Gives how many samples were compared.
std::size_t compare_samples(const Scenario& written, std::uint32_t seed) {
  Random random(seed);
  const std::string secret = secret_from_seed(seed);
  const auto scenario = pinned(written, secret);
  const SeatIndex seat = seed % 2;
  SeatRecorder first(scenario, secret, seat, nullptr);
  RandomPlay play(random, first.world());
  std::vector<Step> script;
  std::vector<Outcome> outcomes{first.opening()};
  while (script.size() < script_steps && !first.world().game().is_over()) {
    outcomes.push_back(first.play(script.emplace_back(play.next_step())));
  }
  std::vector<const Scene*> scenes;
  scenes.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) scenes.push_back(&outcome.scene);
  SightCache looks;
  const Twin twin = TwinMaker(scenario, seat, scenes, looks).make(random);
  const Reference reference{*scenario, seat, twin.secrets, looks};

  SeatRecorder second(twin.scenario, secret, seat, nullptr);
  std::vector<Outcome> alike;
  for (Outcome outcome = second.opening(); !twin.secrets.empty();) {
    const Scene& original = outcomes[alike.size()].scene;
    if (reference.gives_away(original) || reference.gives_away(outcome.scene) ||
        reference.have_parted(original, outcome.scene) ||
        original.rejected != outcome.scene.rejected) {
      break;
    }
    alike.push_back(std::move(outcome));
    if (alike.size() > script.size()) break;
    const Step& step = script[alike.size() - 1];
    const bool is_own =
        step.seat != no_seat && scenario->seat(step.seat).side == scenario->seat(seat).side;
    outcome = second.play(
        is_own ? step
               : twin.translate(step).value_or(Step{step.seat, with_id(step.order.id(), {})}));
  }
  if (alike.empty()) return 0;
  const Lines samples = samples_along(alike);
  CHECK((samples == samples_along(std::span(outcomes).first(alike.size()))));
  return samples.size();
}

TEST_CASE("twin worlds give the same samples") {
  for (const char* name :
       {"ardennes-crossroads", "varreval-hedgerows", "crow-hill", "heron-gate"}) {
    CAPTURE(name);
    const auto scenario = read_scenario(find_bundled(bundled_scenarios(), name).value());
    std::size_t compared = 0;
    for (std::uint32_t seed = 1; seed <= 20 && compared < 6; ++seed) {
      compared += compare_samples(*scenario, seed);
    }
    CHECK(compared >= 6);
  }
}

}  // namespace
}  // namespace vedette::test
