// A forecast must be what play then gives, as far as the seat can know it.

#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/umpire/combat/engagement.hpp"
#include "tests/rules/rulebook/odds.hpp"
#include "tests/support/table.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

v1::Reply ask_about(const Game& game, SeatIndex seat, const v1::Order& order) {
  v1::Query query;
  *query.mutable_forecast()->mutable_order() = order;
  return answer(game, {seat}, query, {});
}

v1::Forecast forecast_at(const Table& table, const v1::Order& order) {
  const v1::Reply reply = ask_about(table.game(), blue, order);
  REQUIRE(reply.refusal().message() == std::string());
  return reply.forecast();
}

std::string cell_of(const v1::Outcome& outcome) {
  return fmt::format("A{} D{} R{}", outcome.attacker_loss(), outcome.defender_loss(),
                     outcome.retreat());
}

/// Each chance in 36ths.
Lines chances_in(const v1::Odds& odds) {
  Lines lines;
  for (const v1::Chance& chance : odds.chances())
    lines.push_back(fmt::format("{:.4g} {}", chance.probability() * 36, cell_of(chance.outcome())));
  return lines;
}

Lines modifiers_in(const v1::Odds& odds) {
  Lines lines;
  for (const v1::Modifier& each : odds.modifiers())
    lines.push_back(fmt::format("{} {:+}", each.cause(), each.amount()));
  return lines;
}

Lines caveats_in(const v1::Forecast& forecast) {
  return {forecast.caveats().begin(), forecast.caveats().end()};
}

/// With the combat tables of `common`, and one phase for everything.
Sketch skirmish(const std::string& rules = "") {
  return Sketch()
      .house_rules("plain", "unit.fire_range.default = 3\n" + rules)
      .setting("phases = ['combat']");
}

TEST_CASE("a shot's chances are its column of the table, under the modifiers") {
  const auto odds_with = [](const std::string& rules, const std::string& firers) {
    const Table table(skirmish(rules)
                          .terrain("woods", "0506")
                          .blue("a", "0505", "strength = 2")
                          .blue("b", "0505", "strength = 2")
                          .red("r", "0506"));
    const v1::Forecast forecast = forecast_at(table, fire(firers, "0506"));
    CHECK(caveats_in(forecast) == Lines{});
    REQUIRE(forecast.odds_size() == 1);
    return forecast.odds(0);
  };
  const std::string bare = "combat.terrain.woods = 0\n";
  CHECK(chances_in(odds_with(bare, "a")) == Lines{"24 A0 D0 R0", "12 A0 D1 R0"});
  CHECK(chances_in(odds_with(bare, "a b")) == Lines{"18 A0 D0 R0", "12 A0 D1 R0", "6 A0 D2 R0"});
  const v1::Odds covered = odds_with("combat.terrain.woods = -1", "a b");
  CHECK(chances_in(covered) == Lines{"24 A0 D0 R0", "12 A0 D1 R0"});
  CHECK(modifiers_in(covered) == Lines{"woods -1"});
  CHECK(chances_in(odds_with(bare + "combat.dice = 2", "a")) ==
        Lines{"6 A0 D0 R0", "9 A0 D1 R0", "21 A0 D2 R0"});
}

TEST_CASE("an assault on an unknown stack has odds for each span of strength") {
  const auto against = [](const std::string& keys) {
    const Table table(skirmish("rule.far.recognises = 0")
                          .blue("a", "0505", "strength = 6")
                          .red("r", "0506", keys));
    return forecast_at(table, attack("0505", "0506", true));
  };
  const v1::Forecast forecast = against("strength = 1");
  CHECK(forecast.DebugString() == against("strength = 40").DebugString());
  Lines spans;
  for (const v1::Odds& odds : forecast.odds())
    spans.push_back(fmt::format("{}-{}", odds.least_defence(), odds.most_defence()));
  REQUIRE(spans == Lines{"1-3", "4-6", "7-0"});
  CHECK(modifiers_in(forecast.odds(0)) == Lines{"prepared assault +1"});
  CHECK(chances_in(forecast.odds(2)) ==
        Lines{"12 A1 D0 R0", "6 A0 D0 R0", "6 A0 D0 R2", "12 A0 D1 R2"});
}

TEST_CASE("a declaration's odds count the attacks already made on that place, sealed or not") {
  for (const char* play : {"in-turn", "at-once"}) {
    Table table(skirmish()
                    .setting(fmt::format("play = '{}'", play))
                    .blue("a", "0505", "strength = 2")
                    .blue("b", "0507", "strength = 3")
                    .red("r", "0506"));
    CHECK(forecast_at(table, attack("0507", "0506", true)).odds(0).strength() == 3);
    table.play(blue, attack("0505", "0506"));
    const v1::Odds odds = forecast_at(table, attack("0507", "0506", true)).odds(0);
    CHECK(odds.strength() == 5);
    CHECK(modifiers_in(odds) == Lines{});
  }
}

TEST_CASE("the odds count each firer's roll to fire") {
  const auto scenario = skirmish("rule.nerve.cohesion = { level = 1, sides = 2 }")
                            .blue("a", "0505", "strength = 2")
                            .blue("b", "0505", "strength = 2")
                            .red("r", "0506", "strength = 9; fire_range = 0")
                            .read();
  const v1::Forecast forecast = forecast_at(Table(scenario, "any"), fire("a b", "0506"));
  REQUIRE(chances_in(forecast.odds(0)) == Lines{"25.5 A0 D0 R0", "9 A0 D1 R0", "1.5 A0 D2 R0"});
  check_odds(forecast.odds(0).chances(0).probability(), 600, [&](const std::string& secret) {
    Table table(scenario, secret);
    table.play(blue, fire("a b", "0506"));
    return table.unit("r").strength() == 9;
  });
}

TEST_CASE("a great many rolls to fire are not counted, and the forecast says so") {
  Sketch sketch = skirmish("rule.nerve.cohesion = { level = 1, sides = 2 }").red("r", "0506");
  std::string firers;
  for (int index = 0; index < 19; ++index) {
    sketch.blue(fmt::format("a{}", index), "0505", fmt::format("strength = {}", 1 << index));
    firers += fmt::format("a{} ", index);
  }
  CHECK(caveats_in(forecast_at(Table(sketch), fire(firers, "0506"))) ==
        Lines{"The odds suppose that every unit passes its roll to fire."});
}

TEST_CASE("a forecast says what it supposes, and what it cannot tell") {
  const Table guns(Sketch()
                       .setting("phases = ['combat']")
                       .blue("g", "0505", "traits = ['artillery']")
                       .red("r", "1212"));
  const Lines blind = caveats_in(forecast_at(guns, barrage("g", "0508")));
  REQUIRE(blind.size() == 2);
  CHECK(blind[0] == "You know of no enemy there. The odds hold if there is one.");
  CHECK(contains(blind[1], "hides no armor and is not dug in."));

  const Table table(skirmish("rule.flash = { when.target_marked = 'fired', fire_modifier = 2 }")
                        .blue("a", "0505")
                        .red("r", "0506"));
  CHECK(
      caveats_in(forecast_at(table, fire("a", "0506"))) ==
      Lines{
          R"(You cannot tell whether the rule "flash" applies. The odds suppose that it does not.)"});
}

TEST_CASE("a shot that the rules let fall short is offered, with no chance") {
  const Table table(skirmish("rule.guess.measures_after = true")
                        .blue("a", "0505", "fire_range = 1")
                        .red("r", "0508"));
  const auto offered = table.ask(blue, "legal_orders { units: 'a' }").legal_orders().orders();
  CHECK(std::ranges::count_if(offered, &v1::Order::has_fire) == 1);
  const v1::Forecast forecast = forecast_at(table, fire("a", "0508"));
  CHECK(chances_in(forecast.odds(0)) == Lines{"36 A0 D0 R0"});
  CHECK(caveats_in(forecast) == Lines{"The target is out of range, so the shot would be wasted."});
}

TEST_CASE("an order that would be rejected gets that answer, and a referee's combat has no odds") {
  Table table(
      skirmish().tables("[options]\ncombat = 'referee'").blue("a", "0505").red("r", "0506"));
  const v1::Forecast forecast = forecast_at(table, fire("a", "0506"));
  CHECK(forecast.odds().empty());
  CHECK(caveats_in(forecast) == Lines{"The referee settles each combat in this game."});
  for (const v1::Order& order :
       {fire("a", "0507"), fire("r", "0505"), move("a", "0504"), v1::Order()})
    CHECK(ask_about(table.game(), blue, order).refusal().message() == table.refusal(blue, order));
  v1::Order for_blue = fire("nobody", "0506");
  for_blue.set_seat("blue");
  CHECK(contains(ask_about(table.game(), referee, for_blue).refusal().message(), "name the seat"));
}

TEST_CASE("a run costs a disguise, and a walk does not") {
  const Table table(
      Sketch::on_a_table()
          .rules("stealth")
          .blue("a", "5,5", "traits = ['ninja']; movement = 8; markers = ['disguised']")
          .red("r", "45,45"));
  CHECK(forecast_at(table, move("a", "9,5")).markers().empty());
  CHECK(forecast_at(table, move("a", "9.5,5")).ShortDebugString() ==
        R"(markers { unit: "a" lost: "disguised" gained: "running" })");
}

/// Plays at random, and holds each accepted order to the forecast that was made of it.
struct ForecastAudit {
  int combats = 0;
  int marker_changes = 0;

  void play(const std::shared_ptr<const Scenario>& scenario, Random& random) {
    if (scenario->public_rules.seals_orders() || scenario->public_rules.referee_combat) return;
    Playthrough world(scenario, "secret");
    RandomPlay players(random, world);
    while (!world.game().is_over() && world.steps() < 250) {
      const Step step = players.next_step();
      if (step.seat >= referee_seat(*scenario)) {
        world.play(step);
        continue;
      }
      const Game before = world.game();
      const v1::Reply reply = ask_about(before, step.seat, step.order);
      const record::Entry entry = world.play(step).front();
      CAPTURE(step.order.ShortDebugString());
      REQUIRE(reply.refusal().message() == entry.rejection().message());
      if (entry.has_rejection()) continue;
      check_odds_of(reply.forecast(), before, entry);
      check_markers_of(reply.forecast(), before, world.game(), entry);
    }
  }

  static std::vector<v1::Event> facts_in(const Game& game, const record::Entry& entry) {
    std::vector<v1::Event> events;
    for (const record::Told& told : entry.told()) {
      if (told.seat() == referee_seat(game.scenario()))
        std::ranges::copy(told.update().events(), std::back_inserter(events));
    }
    return events;
  }

  void check_odds_of(const v1::Forecast& forecast, const Game& before, const record::Entry& entry) {
    const std::vector<v1::Event> events = facts_in(before, entry);
    const auto settled = std::ranges::find_if(events, &v1::Event::has_engagement_settled);
    if (forecast.odds_size() != 1 || !forecast.caveats().empty() || settled == events.end()) return;
    v1::Engagement engagement = settled->engagement_settled();
    const KnownContact* contact = before.knowledge(entry.seat()).contact_at(engagement.target());
    const auto there = before.truth().sight().units_at(
        spot_at(before.truth().board(), engagement.target()).value());
    // Units that the seat cannot see may be there too.
    if (contact == nullptr || contact->look().units != there.size() ||
        engagement.defences(0).units_size() != std::ssize(there) || engagement.dice_size() != 1)
      return;
    std::map<std::string, long> foreseen;
    std::map<std::string, long> played;
    for (const v1::Chance& chance : forecast.odds(0).chances())
      foreseen[cell_of(chance.outcome())] = std::lround(chance.probability() * 6);
    for (std::uint32_t face = 1; face <= 6; ++face) {
      engagement.set_dice(0, face);
      look_up_outcomes(before.truth(), engagement);
      ++played[cell_of(engagement.defences(0).outcome())];
    }
    CHECK(foreseen == played);
    ++combats;
  }

  void check_markers_of(const v1::Forecast& forecast, const Game& before, const Game& after,
                        const record::Entry& entry) {
    const v1::Order& order = entry.order();
    const auto is_a_surprise = [](const v1::Event& event) {
      return event.has_move_halted() || event.has_unit_hit() || event.has_unit_destroyed() ||
             event.engagement_settled().kind() == v1::COMBAT_KIND_OPPORTUNITY_FIRE ||
             event.notice().has_tested();
    };
    if (std::ranges::any_of(facts_in(before, entry), is_a_surprise)) return;
    const Rulebook& book = before.scenario().book();
    if (!order.has_move() && !order.has_act() && !order.has_fire() && !order.has_barrage()) return;
    for (const std::string& id : units_named_by(order)) {
      const auto held_in = [&](const Game& game) {
        return book.markers.set_of(game.knowledge(entry.seat()).unit(id)->markers()) &
               book.own_markers();
      };
      MarkerSet foreseen = held_in(before);
      for (const v1::MarkerForecast& change : forecast.markers()) {
        if (change.unit() != id) continue;
        foreseen =
            (foreseen - book.markers.set_of(change.lost())) | book.markers.set_of(change.gained());
        ++marker_changes;
      }
      CHECK(book.markers.names_in(foreseen) == book.markers.names_in(held_in(after)));
    }
  }
};

TEST_CASE("in seeded games, refusals, odds and markers are as they were forecast") {
  ForecastAudit audit;
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    for (const auto campaign : {random_campaign, random_tactical_campaign, random_table_campaign})
      audit.play(campaign(random).read(), random);
  }
  for (const auto& bundled : bundled_scenarios()) {
    CAPTURE(bundled.name);
    audit.play(read_scenario(bundled.source()), random);
  }
  CHECK(audit.combats > 100);
  CHECK(audit.marker_changes > 50);
}

}  // namespace
}  // namespace vedette::test
