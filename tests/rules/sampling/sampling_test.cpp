// Checks sampled games against the real games that they were sampled from.

#include <google/protobuf/util/message_differencer.h>

#include "rules/bot/sparring.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/sampling/sample.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/umpire/resolution_context.hpp"
#include "rules/umpire/state/dice.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

using sampling::Evidence;

/// Leaves out the ids, which depend on the game's history.
Lines contacts_and_clouds(const Knowledge& knowledge) {
  Lines lines;
  for (const KnownContact& known : knowledge.contacts()) {
    v1::Contact contact = known.message();
    contact.clear_id();
    lines.push_back(contact.ShortDebugString());
  }
  std::ranges::sort(lines);
  lines.push_back(knowledge.clouds().ShortDebugString());
  return lines;
}

/// A march is kept in the seats' views, and not in the truth.
Lines units_without_marches(const Knowledge& knowledge) {
  Lines lines;
  for (const KnownUnit& known : knowledge.units()) {
    v1::Unit unit = known.message();
    unit.clear_march();
    lines.push_back(unit.ShortDebugString());
  }
  return lines;
}

/// A sample is given the seat's view directly, so this also recomputes it from the sample's truth.
void check_sample(const Game& real, SeatIndex seat, const Evidence& evidence, const Game& sample) {
  const Knowledge& known = real.knowledge(seat);
  REQUIRE(sample.knowledge(evidence.seat()).snapshot().DebugString() ==
          known.snapshot().DebugString());
  Truth truth = sample.truth();
  const Knowledge fresh = opening_knowledge(truth, 0, false).at(evidence.seat());
  REQUIRE(contacts_and_clouds(fresh) == contacts_and_clouds(known));
  REQUIRE(units_without_marches(fresh) == units_without_marches(known));
  const std::vector<Counter>& counters = truth.sight().counters();
  for (const Counter& first : counters) {
    REQUIRE(truth.board().contains(first.at));
    REQUIRE(std::ranges::none_of(counters, [&](const Counter& second) {
      return first.on_board && second.on_board && first.side != second.side &&
             truth.board().overlap(first.stand(), second.stand());
    }));
  }
}

/// Plays one order, from the built-in bot or an idle referee.
record::Entry advance(Game& game, const std::vector<bot::Player>& bots) {
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    auto order = game.scenario().seat(seat).is_referee() ? bot::next_ruling(game.seat_context(seat))
                                                         : bots[seat].advice(game.knowledge(seat));
    if (!order) continue;
    order->set_id("idle " + std::to_string(game.knowledge(seat).sequence()));
    record::Entry entry = game.submit(seat, *order);
    REQUIRE(entry.rejection().message() == "");
    return entry;
  }
  throw std::logic_error("the game waits for nobody");
}

std::vector<bot::Player> bots_for(const Game& game) {
  std::vector<bot::Player> bots;
  bots.reserve(game.seat_count());
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) bots.emplace_back(game.briefing(seat));
  return bots;
}

/// Follows every player's seat, and samples one of them now and then.
class Sampler {
 public:
  Sampler(const Game& game, std::uint32_t seed) : game_(game), random_(seed) {
    for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
      if (!game.scenario().seat(seat).is_referee()) evidence_.emplace(seat, game.snapshot(seat));
    }
  }

  void hear(const record::Entry& entry) {
    for (const record::Told& told : entry.told()) {
      if (evidence_.contains(told.seat())) evidence_.at(told.seat()).hear(told.update());
    }
  }

  void sample_one_time_in(int odds) {
    if (!random_.one_in(odds)) return;
    const auto& [seat, evidence] =
        *std::next(evidence_.begin(), random_.below(static_cast<int>(evidence_.size())));
    INFO(game_.scenario().seat(seat).name, " at ", evidence.view().sequence());
    Game sample = sampling::sample_of(evidence, random_.below(1'000'000));
    check_sample(game_, seat, evidence, sample);
    if (!game_.briefing(seat).refereed()) {
      REQUIRE(sample.knowledge(referee_seat(sample.scenario())).desk().rulings().empty());
    }
    contacts_ += evidence.view().contacts().size();
    if (!random_.one_in(20)) return;
    const std::vector<bot::Player> bots = bots_for(sample);
    for (int orders = 0; orders < 150 && !sample.is_over(); ++orders) advance(sample, bots);
  }

  std::size_t contacts() const { return contacts_; }

 private:
  const Game& game_;
  Random random_;
  std::map<SeatIndex, Evidence> evidence_;
  std::size_t contacts_ = 0;
};

/// This and the next function return how many contacts the samples had to account for.
std::size_t sample_wild_play(const std::shared_ptr<const Scenario>& scenario, std::uint32_t seed,
                             int odds) {
  Random random(seed);
  Playthrough world(scenario, secret_from_seed(seed));
  RandomPlay play(random, world);
  Sampler sampler(world.game(), seed);
  sampler.sample_one_time_in(1);
  while (!world.game().is_over() && world.steps() < 600) {
    for (const record::Entry& entry : world.play(play.next_step())) sampler.hear(entry);
    sampler.sample_one_time_in(odds);
  }
  return sampler.contacts();
}

std::size_t sample_unrefereed_play(const std::shared_ptr<const Scenario>& scenario,
                                   std::uint32_t seed, int odds) {
  Game game(scenario, {secret_from_seed(seed), false});
  const std::vector<bot::Player> bots = bots_for(game);
  Sampler sampler(game, seed);
  while (!game.is_over()) {
    sampler.hear(advance(game, bots));
    sampler.sample_one_time_in(game.is_over() ? 1 : odds);
  }
  return sampler.contacts();
}

void sample_bundled_scenarios(std::uint32_t games, int odds) {
  for (const BundledFile& file : bundled_scenarios()) {
    const auto scenario = read_scenario(file.source());
    std::size_t contacts = 0;
    for (std::uint32_t seed = 1; seed <= games; ++seed) {
      INFO(file.name, ", game ", seed);
      contacts += sample_unrefereed_play(scenario, seed, odds);
      if (games > 1) contacts += sample_wild_play(scenario, seed, odds);
    }
    if (games > 1) CHECK_MESSAGE(contacts > 0, file.name);
  }
}

void sample_campaigns(std::uint32_t games, int odds) {
  constexpr std::array campaigns{random_campaign, random_tactical_campaign, random_table_campaign};
  std::size_t contacts = 0;
  for (std::uint32_t seed = 1; seed <= games; ++seed) {
    CAPTURE(seed);
    Random random(seed);  // NOLINT(misc-const-correctness): the campaign draws from it.
    contacts += sample_wild_play(campaigns.at(seed % campaigns.size())(random).read(), seed, odds);
  }
  CHECK(contacts > games);
}

TEST_CASE("a sample gives the seat its real view, and can be played on") {
  sample_bundled_scenarios(1, 60);
  sample_campaigns(3, 30);
}

TEST_CASE("many samples do, under a meddling referee too" * doctest::skip()) {
  sample_bundled_scenarios(2, 4);
  sample_campaigns(60, 4);
}

TEST_CASE("a sample has the real rules, map and options") {
  const auto public_part = [](v1::Briefing briefing) {
    briefing.clear_dice();
    briefing.clear_clock_seconds();
    briefing.mutable_map()->clear_picture();
    erase_from(*briefing.mutable_rules()->mutable_settings(),
               [](const v1::Setting& each) { return each.name() == "extends"; });
    return briefing;
  };
  for (const BundledFile& file : bundled_scenarios()) {
    CAPTURE(file.name);
    const Game real(read_scenario(file.source()), {secret_from_seed(1)});
    const Game sample = sampling::sample_of(Evidence(real.snapshot(1)), 1);
    std::string differences;
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&differences);
    const bool are_equal =
        differencer.Compare(public_part(sample.briefing(1)), public_part(real.briefing(1)));
    CHECK_MESSAGE(are_equal, differences);
  }
}

}  // namespace
}  // namespace vedette::test
