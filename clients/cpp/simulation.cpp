#include "vedette/simulation.hpp"

#include <fmt/core.h>

#include "clients/cpp/state.hpp"
#include "rules/bot/sparring.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/invariant.hpp"
#include "rules/seat/checks/check_result.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "rules/umpire/state/dice.hpp"
#include "server/files/disk.hpp"

namespace vedette {
namespace {

Game game_of(const Scenario& written, std::int64_t seed) {
  const auto scenario = std::make_shared<Scenario>(written);
  scenario->seed = seed;
  scenario->clock_seconds = 0;
  return {scenario, {}};
}

std::vector<std::string> seat_names(const Scenario& scenario) {
  std::vector<std::string> names;
  names.reserve(scenario.public_rules.seats.size());
  for (const Seat& seat : scenario.public_rules.seats) names.push_back(seat.name);
  return names;
}

SeatIndex seat_named(const Game& game, std::string_view name) {
  if (const auto seat = game.scenario().find_seat(name)) return *seat;
  throw std::invalid_argument(fmt::format("the game has no seat {}; {}", quote(name),
                                          suggestion_for(name, seat_names(game.scenario()))));
}

bot::Kind bot_named(std::string_view name) {
  const std::vector<std::string> names = bot::kind_names();
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<bot::Kind>(found - names.begin());
  throw std::invalid_argument(
      fmt::format("there is no bot {}; {}", quote(name), suggestion_for(name, names)));
}

bool is_awaited(const Game& game, SeatIndex seat) {
  const SeatContext context = game.seat_context(seat);
  return context.seat.is_referee() ? bot::next_ruling(context).has_value() : context.is_awaited();
}

/// A sampled game may hold sealed orders whose ids a client chose, so avoid those.
std::string unused_order_id(const Knowledge& knowledge) {
  std::string id = std::to_string(knowledge.sequence() + 1);
  const auto has_it = [&](const v1::SealedOrder& sealed) { return sealed.order().id() == id; };
  while (std::ranges::any_of(knowledge.sealed().all(), has_it)) id += '+';
  return id;
}

}  // namespace

Aids::Aids(std::shared_ptr<const Scenario> scenario) : scenario_(std::move(scenario)) {
  for (SeatIndex seat = 0; seat < scenario_->seat_count(); ++seat)
    advisers_.emplace_back(briefing_for(*scenario_, {}, seat));
}

const Layout& Aids::layout() const {
  std::call_once(has_layout_, [&] { layout_.emplace(briefing_for(*scenario_, {}, 0)); });
  return layout_.value();
}

std::optional<v1::Order> Simulation::State::advice(SeatIndex seat, bot::Kind kind) const {
  const SeatContext context = game.seat_context(seat);
  if (context.seat.is_referee()) return bot::next_ruling(context);
  if (kind == bot::Kind::built_in) return aids->adviser(seat).advice(context.knowledge);
  if (kind == bot::Kind::rush) return bot::rushing_order(context, aids->adviser(seat).goals());
  // It keeps no state, so that a copy of the game plays on as the game would.
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  std::mt19937_64 random((static_cast<std::uint64_t>(seed) * odd + seat) * odd +
                         context.knowledge.sequence());
  return bot::random_order(context, random);
}

EncodedEntry Simulation::State::submit(SeatIndex seat, v1::Order& order) {
  order.set_id(unused_order_id(game.knowledge(seat)));
  return game.judge(seat, order);
}

const tensors::Chooser& Simulation::State::chooser(SeatIndex seat) const {
  static const tensors::Chooser unused;
  return choosers.empty() ? unused : choosers[seat];
}

v1::LegalOrders legal_orders_for(const SeatContext& context,
                                 const std::vector<std::string>& units) {
  v1::AskLegalOrders question;
  assign(*question.mutable_units(), units);
  if (const CheckResult found =
          units.empty() ? CheckResult() : check_units(context, question.units())) {
    throw std::invalid_argument(found->message());
  }
  return legal_orders_of_all(context, std::move(question));
}

Simulation::Simulation(const std::string& scenario, std::int64_t seed) {
  const auto read = with_standard_errors([&] { return load_scenario(scenario); });
  state_ = std::make_unique<State>(std::make_shared<Aids>(read), game_of(*read, seed), seed);
}

Simulation Simulation::from_toml(std::string toml, std::int64_t seed) {
  const auto read =
      with_standard_errors([&] { return read_scenario({"scenario", std::move(toml)}); });
  return Simulation(
      std::make_unique<State>(std::make_shared<Aids>(read), game_of(*read, seed), seed));
}

Simulation Simulation::restarted(std::int64_t seed) const {
  if (state_->is_a_sample) throw std::invalid_argument("a sample has no opening to restart from");
  return Simulation(
      std::make_unique<State>(state_->aids, game_of(state_->aids->scenario(), seed), seed));
}

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other) {
  if (this != &other) *this = Simulation(other);
  return *this;
}

std::vector<std::string> Simulation::seats() const {
  return seat_names(state_->game.scenario());
}

std::vector<std::string> Simulation::awaited() const {
  std::vector<std::string> names;
  for (SeatIndex seat = 0; seat < state_->game.seat_count(); ++seat) {
    if (is_awaited(state_->game, seat)) names.push_back(state_->game.scenario().seat(seat).name);
  }
  return names;
}

std::optional<v1::Result> Simulation::result() const {
  return state_->game.knowledge(0).result();
}

int Simulation::reward(std::string_view seat) const {
  const SeatContext context = state_->game.seat_context(seat_named(state_->game, seat));
  const std::optional<v1::Result>& result = context.knowledge.result();
  if (!result || result->winners().empty() || context.seat.is_referee()) return 0;
  return std::ranges::count(result->winners(), context.seat.side) > 0 ? 1 : -1;
}

v1::Snapshot Simulation::view(std::string_view seat) const {
  return state_->game.knowledge(seat_named(state_->game, seat)).snapshot();
}

v1::Snapshot Simulation::snapshot(std::string_view seat) const {
  return state_->game.snapshot(seat_named(state_->game, seat));
}

v1::LegalOrders Simulation::legal_orders(std::string_view seat,
                                         const std::vector<std::string>& units) const {
  return legal_orders_for(state_->game.seat_context(seat_named(state_->game, seat)), units);
}

std::optional<v1::Order> Simulation::advice(std::string_view seat, std::string_view bot) const {
  return state_->advice(seat_named(state_->game, seat), bot_named(bot));
}

std::vector<std::string> Simulation::bots() {
  return bot::kind_names();
}

Simulation::Answer Simulation::apply(std::string_view seat, v1::Order order) {
  const Game& game = state_->game;
  const SeatIndex index = seat_named(game, seat);
  if (order.has_rewind()) {
    order.set_id(unused_order_id(game.knowledge(index)));
    return {rejection_of(order, v1::REJECTION_CODE_UNABLE,
                         "a simulation keeps no history; keep a copy of it instead"),
            {}};
  }
  const EncodedEntry entry = state_->submit(index, order);
  Answer answer;
  if (entry.rest.has_rejection()) answer.rejection = entry.rest.rejection();
  for (const EncodedUpdate& told : entry.told)
    answer.told.push_back({game.scenario().seat(told.seat).name, told.message()});
  return answer;
}

void Simulation::play_others(const std::vector<std::string>& seats, std::string_view bot) {
  const Game& game = state_->game;
  const bot::Kind kind = bot_named(bot);
  std::vector<SeatIndex> own;
  own.reserve(seats.size());
  for (const std::string& name : seats) own.push_back(seat_named(game, name));
  const auto awaits = [&](SeatIndex seat) { return is_awaited(game, seat); };
  while (!game.is_over() && std::ranges::none_of(own, awaits)) {
    SeatIndex seat = 0;
    while (seat < game.seat_count() && !awaits(seat)) ++seat;
    ensure(seat < game.seat_count(), "a game that is not over waits for someone");
    v1::Order order = state_->advice(seat, kind).value();
    ensure(!state_->submit(seat, order).rest.has_rejection(), "a bot gives legal orders");
  }
}

const Layout& Simulation::layout() const {
  return state_->aids->layout();
}

void Simulation::observe(std::string_view seat, std::span<float> planes) const {
  const SeatIndex index = seat_named(state_->game, seat);
  Tensors(layout(), state_->game.seat_context(index)).observe(state_->chooser(index), planes);
}

void Simulation::action_mask(std::string_view seat, std::span<std::int8_t> mask) const {
  const SeatIndex index = seat_named(state_->game, seat);
  Tensors(layout(), state_->game.seat_context(index)).write_mask(state_->chooser(index), mask);
}

std::optional<v1::Order> Simulation::step(std::string_view seat, std::size_t action) {
  const SeatIndex index = seat_named(state_->game, seat);
  state_->choosers.resize(state_->game.seat_count());
  std::optional<v1::Order> order =
      Tensors(layout(), state_->game.seat_context(index)).step(state_->choosers[index], action);
  ensure(!order || !state_->submit(index, *order).rest.has_rejection(),
         "actions give legal orders");
  return order;
}

}  // namespace vedette
