#include "tests/secrecy/twins/harness.hpp"

#include <future>

#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/umpire/state/dice.hpp"
#include "tests/secrecy/twins/twin.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_couriers.hpp"
#include "tests/support/worlds/random_free_play.hpp"
#include "tests/support/worlds/random_play.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

using google::protobuf::Message;

constexpr int twins_per_game = 10;
constexpr std::uint32_t games_per_round = 4;
constexpr std::uint32_t games_per_bundled_one = 10;
constexpr std::uint32_t games_per_house_campaign = 5;
constexpr std::uint32_t games_per_free_campaign = 5;
constexpr std::uint32_t games_per_long_campaign = 5;
constexpr std::size_t fewest_useful_steps = 20;
constexpr std::size_t longest_script = 1500;

/// A scenario that is given is played in each mode, so that every message can come up.
std::shared_ptr<const Scenario> scenario_for(const Trial& trial, std::uint32_t game,
                                             Random& random) {
  constexpr std::array campaigns{random_campaign, random_tactical_campaign, random_campaign,
                                 random_table_campaign};
  if (trial.campaign != nullptr) return trial.campaign(random).read();
  if (!trial.scenario && game % games_per_house_campaign == 2)
    return random_house_campaign(random).read();
  if (!trial.scenario && game % games_per_free_campaign == 4)
    return random_free_campaign(random).read();
  if (!trial.scenario && game % games_per_long_campaign == 3)
    return random_long_campaign(random).read();
  if (!trial.scenario && game % games_per_bundled_one != 0)
    return campaigns.at(game % campaigns.size())(random).read();
  const auto bundled = bundled_scenarios();
  auto scenario = std::make_shared<Scenario>(
      trial.scenario
          ? *trial.scenario
          : *read_scenario(bundled[game / games_per_bundled_one % bundled.size()].source()));
  if (random.one_in(3)) scenario->public_rules.at_once = !scenario->public_rules.at_once;
  if (random.one_in(8)) scenario->public_rules.review = true;
  if (random.one_in(8)) scenario->public_rules.referee_combat = true;
  return scenario;
}

void count_kind(const Message& message, Findings& findings) {
  const auto* kinds = message.GetDescriptor()->FindOneofByName("kind");
  const auto* kind = message.GetReflection()->GetOneofFieldDescriptor(message, kinds);
  if (kind != nullptr) ++findings.seen[kind->full_name()];
}

void count_kinds(const Outcome& outcome, Findings& findings) {
  for (const std::string& order : outcome.orders) ++findings.seen[order];
  if (outcome.exported) ++findings.seen["export"];
  for (const v1::ServerMessage& frame : outcome.frames) {
    count_kind(frame, findings);
    count_kind(frame.reply(), findings);
    for (const v1::Event& event : frame.update().events()) {
      count_kind(event, findings);
      count_kind(event.notice(), findings);
    }
  }
}

std::string first_difference(const Outcome& first, const Outcome& second) {
  const auto shown = [](const Outcome& outcome, std::size_t index) {
    if (index < outcome.frames.size()) return outcome.frames[index].ShortDebugString();
    return outcome.exported ? outcome.exported->ShortDebugString() : "(nothing)";
  };
  const std::vector<std::string> bytes = first.encoded();
  const auto index =
      static_cast<std::size_t>(std::ranges::mismatch(bytes, second.encoded()).in1 - bytes.begin());
  const std::string one = shown(first, index);
  const std::string other = shown(second, index);
  const auto agreed = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const std::size_t start = agreed - std::min<std::size_t>(agreed, 200);
  return fmt::format("\n  in the game: {}\n  in its twin: {}", one.substr(start, 500),
                     other.substr(start, 500));
}

/// One game, as one seat saw it, and its twins.
class TwinTrial {
 public:
  TwinTrial(const Trial& trial, std::uint32_t number)
      : trial_(trial),
        number_(number),
        random_(number),
        secret_(secret_from_seed(number)),
        scenario_(pinned(*scenario_for(trial, number, random_), secret_)),
        side_(static_cast<SideIndex>(random_.below(static_cast<int>(scenario_->sides.size())))),
        seat_(random_.pick(scenario_->sides[side_].seats)) {}

  Findings hold() && {
    play_first_world();
    std::vector<const Scene*> scenes{&opening_.scene};
    for (const Line& line : script_) scenes.push_back(&line.outcome.scene);
    const TwinMaker maker(scenario_, seat_, scenes, looks_);
    findings_.games = 1;
    for (int count = 0; count < twins_per_game && findings_.leaks.empty(); ++count)
      compare(maker.make(random_));
    return std::move(findings_);
  }

 private:
  struct Line {
    Step step;
    v1::Query query;
    Outcome outcome;
    bool in_contact = false;
  };

  void play_first_world() {
    SeatRecorder witness(scenario_, secret_, seat_, trial_.leak);
    const Game& game = witness.world().game();
    RandomPlay play(random_, witness.world());
    opening_ = witness.opening();
    while (!game.is_over() && script_.size() < longest_script) {
      Line& line = script_.emplace_back();
      line.step = play.next_step();
      line.outcome = witness.play(line.step);
      line.query = random_query(random_, game, seat_);
      witness.ask(line.query, line.outcome);
      line.in_contact = game.knowledge(seat_).last_contact_id() > 0;
    }
  }

  void compare(const Twin& twin) {
    ++findings_.tried;
    const Reference reference{*scenario_, seat_, twin.secrets, looks_};
    SeatRecorder witness(twin.scenario, secret_, seat_, trial_.leak);
    std::size_t compared = 0;
    bool agree = agrees(reference, opening_, witness.opening(), "the opening");
    while (agree && compared < script_.size()) {
      if (random_.one_in(5)) give_hidden_order(twin, reference, witness);
      agree = findings_.leaks.empty() && follow(twin, reference, witness, script_[compared]);
      if (agree) ++compared;
    }
    if (compared < fewest_useful_steps || twin.secrets.empty()) return;
    ++findings_.usable;
    for (const std::string& change : twin.changes) ++findings_.seen[change];
    for (const Line& line : std::span(script_).first(compared)) {
      ++findings_.steps;
      if (line.in_contact) ++findings_.steps_in_contact;
      count_kinds(line.outcome, findings_);
    }
  }

  bool is_in_own_command(SeatIndex seat) const {
    return scenario_->command_at(seat) == scenario_->command_at(seat_);
  }

  /// Plays one step in the twin and compares it. Returns false once the worlds have diverged.
  bool follow(const Twin& twin, const Reference& reference, SeatRecorder& witness,
              const Line& line) {
    // An order that the referee gives for a seat has that seat's ids.
    const SeatIndex seat = scenario_->find_seat(line.step.order.seat()).value_or(line.step.seat);
    const bool is_own = seat != no_seat && is_in_own_command(seat);
    const std::optional<Step> step = is_own ? line.step : twin.translate(line.step);
    // In place of a dropped order, an empty one is rejected, which keeps the two scripts in step.
    Outcome outcome =
        witness.play(step.value_or(Step{line.step.seat, with_id(line.step.order.id(), {})}));
    // What a secret unit sees or stands on can change what others are allowed to do.
    const bool is_the_viewers = is_own && scenario_->viewer_at(seat) == scenario_->viewer_at(seat_);
    if (!is_the_viewers && step && outcome.scene.rejected != line.outcome.scene.rejected)
      return false;
    witness.ask(line.query, outcome);
    return agrees(reference, line.outcome, outcome, "order " + line.step.order.ShortDebugString());
  }

  bool agrees(const Reference& reference, const Outcome& first, const Outcome& second,
              const std::string& when) {
    if (reference.gives_away(first.scene) || reference.gives_away(second.scene) ||
        reference.have_parted(first.scene, second.scene)) {
      return false;
    }
    if (first.encoded() == second.encoded()) return true;
    report(when, first, second);
    return false;
  }

  /// Gives an extra order to a secret unit, and undoes it if the reference says that it would show.
  void give_hidden_order(const Twin& twin, const Reference& reference, SeatRecorder& witness) {
    const Game& game = witness.world().game();
    if (twin.secrets.empty()) return;
    const auto& [id, secret] =
        *std::next(twin.secrets.begin(), random_.below(static_cast<int>(twin.secrets.size())));
    const KnownUnit* unit = game.knowledge(referee_seat(*scenario_))
                                .unit(twin.aliases.contains(id) ? twin.aliases.at(id) : id);
    // In free play, another side may have taken the id of a secret unit that is not in this world.
    if (unit == nullptr || !unit->patrol().empty() ||
        !twin.scenario->roster.by_id.contains(unit->id()))
      return;
    Step step{*scenario_->find_seat(unit->commander().empty() ? unit->side() : unit->commander()),
              {}};
    if (is_in_own_command(step.seat)) return;
    step.order = random_order_for(random_, game, step.seat, unit->message());
    const bool is_for_no_unit = step.order.has_place_hazard() || step.order.roll().secret();
    if (!is_for_no_unit && (secret == Secret::face || !is_for(unit->message(), step.order))) {
      step.order = quiet_word_from(game, step.seat);
    }
    const Scene before = witness.still_scene();
    const Outcome outcome = witness.play_aside(step);
    if (reference.gives_away(outcome.scene) || !reference.touches_only_secrets(outcome.scene) ||
        reference.have_parted_by_post(before, outcome.scene)) {
      witness.take_back();
    } else if (!outcome.frames.empty()) {
      report("hidden order " + step.order.ShortDebugString(), {}, outcome);
    } else if (!outcome.orders.empty() && !step.order.has_chat()) {
      ++findings_.seen["hidden orders"];
    }
  }

  /// Chat or a letter that the viewer should not hear, at least for now.
  v1::Order quiet_word_from(const Game& game, SeatIndex seat) {
    const Seat& speaker = scenario_->seat(seat);
    const std::string& viewer = scenario_->seat(seat_).name;
    const bool is_a_colleague = speaker.side == scenario_->seat(seat_).side;
    const v1::Staff& staff = game.knowledge(referee_seat(*scenario_)).post().staff_of(viewer);
    if (is_a_colleague &&
        (game.is_over() || std::ranges::count(staff.together(), speaker.name) > 0))
      return order_of("set_webhook {}");
    if (is_a_colleague && random_.one_in(8))
      return order_of(fmt::format("letter {{ to: '{}' text: 'Soon' }}", viewer));
    const bool is_to_all = is_a_colleague && random_.one_in(2);
    return order_of(
        fmt::format("chat {{ side: '{}' text: 'Quietly, now.' }}", is_to_all ? "" : speaker.side));
  }

  static bool is_for(const v1::Unit& unit, const v1::Order& order) {
    const auto names_it = [&](const auto& ids) { return ids.size() == 1 && ids[0] == unit.id(); };
    return names_it(units_named_by(order)) || names_it(order.deploy().units()) ||
           names_it(order.set_standing_orders().units()) || names_it(order.remove().units()) ||
           names_it(order.march().units()) || names_it(order.bring_on().units()) ||
           order.choose_top().unit() == unit.id() || order.edit_unit().id() == unit.id() ||
           same_place(order.declare_attack().stack(), unit.at());
  }

  void report(const std::string& when, const Outcome& first, const Outcome& second) {
    findings_.leaks.push_back(fmt::format("game {}, twin {}: {} is told different things at {}{}",
                                          number_, findings_.tried, scenario_->seat(seat_).name,
                                          when, first_difference(first, second)));
  }

  const Trial& trial_;
  std::uint32_t number_;
  Random random_;
  std::string secret_;
  std::shared_ptr<const Scenario> scenario_;
  SideIndex side_;
  SeatIndex seat_;
  Outcome opening_;
  std::vector<Line> script_;
  SightCache looks_;
  Findings findings_;
};

bool is_mostly_in_contact(const Findings& findings) {
  return 2 * findings.steps_in_contact >= findings.steps;
}

/// The kinds of message that cannot come up in this scenario, or that its play does not try for.
std::vector<std::string> kinds_unused_in(const Scenario& scenario) {
  const Rulebook& book = scenario.book();
  std::vector<std::string> kinds;
  const auto leave_out = [&](const char* names) {
    for (const std::string& name : words_in(names)) kinds.push_back("vedette.v1." + name);
  };
  if (!scenario.public_rules.free_play)
    leave_out("Event.edited Event.edit_undone Event.path_taken Notice.shown Notice.fire_declared");
  if (!has_orders_by_hand(scenario)) {
    leave_out(
        "Event.hazard_placed Event.hazard_removed Notice.hazard_met Notice.pointed "
        "Notice.announced Reply.pictures");
  }
  if (!has_long_orders(scenario)) leave_out("Event.march_changed Event.waiting_changed");
  if (!scenario.has_couriers())
    leave_out("Event.letter_filed Event.enclosure_read Event.staff_changed");
  if (book.actions.empty()) kinds.emplace_back("vedette.v1.Notice.acted");
  if (!book.has_clouds()) kinds.emplace_back("vedette.v1.Event.clouds_changed");
  if (!book.has<effect::Contest>()) kinds.emplace_back("vedette.v1.Event.looks_changed");
  if (!book.has<effect::Contest, effect::Cohesion>())
    kinds.emplace_back("vedette.v1.Notice.tested");
  // No unit is ever wholly hidden where every counter is on show.
  if (book.has<effect::Contest>()) kinds.emplace_back("hidden orders");
  return kinds;
}

/// It reads the schema, so a new kind of message or order fails the trial until play brings it up.
std::vector<std::string> kinds_expected(const Trial& trial) {
  std::vector<std::string> kinds{"export", "masked", "hidden orders"};
  for (const char* frame : {"snapshot", "update", "rejection", "reply"}) {
    kinds.push_back(v1::ServerMessage::descriptor()->FindFieldByName(frame)->full_name());
  }
  std::vector families{v1::Reply::descriptor(), v1::Event::descriptor(), v1::Notice::descriptor()};
  // A given scenario may have no use for some orders, and no room to hide a whole unit.
  if (!trial.scenario) {
    families.push_back(v1::Order::descriptor());
    kinds.insert(kinds.end(), {"moved", "added", "removed", "retyped", "mined", "colleague"});
  }
  for (const auto* family : families) {
    const auto* members = family->FindOneofByName("kind");
    for (int index = 0; index < members->field_count(); ++index) {
      const bool is_the_referees =
          members->field(index)->message_type() != nullptr &&
          members->field(index)->message_type()->file() == v1::Desk::descriptor()->file();
      if (!is_the_referees) kinds.push_back(members->field(index)->full_name());
    }
  }
  if (!trial.scenario) return kinds;
  if (trial.scenario->has_couriers()) kinds.emplace_back("colleague");
  if (!trial.scenario->book().actions.empty()) kinds.emplace_back("vedette.v1.Order.act");
  for (const std::string& unused : kinds_unused_in(*trial.scenario)) std::erase(kinds, unused);
  return kinds;
}

}  // namespace

void Findings::add(const Findings& other) {
  games += other.games;
  tried += other.tried;
  usable += other.usable;
  steps += other.steps;
  steps_in_contact += other.steps_in_contact;
  for (const auto& [kind, count] : other.seen) seen[kind] += count;
  leaks.insert(leaks.end(), other.leaks.begin(), other.leaks.end());
}

Findings look_for_leaks(const Trial& trial) {
  Findings findings;
  std::uint32_t number = trial.first_game;
  const std::vector<std::string> kinds = kinds_expected(trial);
  const auto wants_more = [&] {
    if (findings.usable < trial.twins) return findings.tried < 2 * trial.twins;
    const auto has_come_up = [&](const std::string& kind) { return findings.seen.contains(kind); };
    const bool is_enough =
        std::ranges::all_of(kinds, has_come_up) && is_mostly_in_contact(findings);
    return !is_enough && findings.tried < trial.patience;
  };
  while (wants_more() && findings.leaks.empty()) {
    std::array<std::future<Findings>, games_per_round> round;
    for (std::future<Findings>& each : round) {
      // Some kinds come up in one bundled scenario alone, so a long wait for them skips to those.
      const bool is_waiting =
          findings.usable >= trial.twins && 2 * findings.tried >= trial.patience;
      while (is_waiting && number % games_per_bundled_one != 0) ++number;
      each = std::async(std::launch::async,
                        [&trial, game = number++] { return TwinTrial(trial, game).hold(); });
    }
    for (std::future<Findings>& each : round) findings.add(each.get());
  }
  return findings;
}

std::vector<std::string> faults_in(const Trial& trial, const Findings& findings) {
  if (!findings.leaks.empty()) return findings.leaks;
  std::vector<std::string> faults;
  if (findings.usable < trial.twins) {
    faults.push_back(
        fmt::format("only {} of {} twins were usable", findings.usable, findings.tried));
  }
  if (!is_mostly_in_contact(findings)) {
    faults.emplace_back("under half the steps compared came after first contact");
  }
  for (const std::string& kind : kinds_expected(trial)) {
    if (!findings.seen.contains(kind)) faults.push_back("it never came up: " + kind);
  }
  return faults;
}

}  // namespace vedette::test
