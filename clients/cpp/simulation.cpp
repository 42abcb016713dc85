#include "vedette/simulation.hpp"

#include <fmt/core.h>

#include "clients/cpp/state.hpp"
#include "rules/bot/sparring.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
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

/// A sampled game may hold sealed orders whose ids a client chose, so avoid those.
std::string unused_order_id(const Knowledge& knowledge) {
  std::string id = std::to_string(knowledge.sequence() + 1);
  const auto has_it = [&](const v1::SealedOrder& sealed) { return sealed.order().id() == id; };
  while (std::ranges::any_of(knowledge.sealed().all(), has_it)) id += '+';
  return id;
}

}  // namespace

Advisers advisers_for(const Scenario& scenario) {
  auto advisers = std::make_shared<std::vector<bot::Player>>();
  for (SeatIndex seat = 0; seat < scenario.seat_count(); ++seat) {
    advisers->emplace_back(briefing_for(scenario, {}, seat));
  }
  return advisers;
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
  state_ = std::make_unique<State>(advisers_for(*read), game_of(*read, seed));
}

Simulation Simulation::from_toml(std::string toml, std::int64_t seed) {
  const auto read =
      with_standard_errors([&] { return read_scenario({"scenario", std::move(toml)}); });
  return Simulation(std::make_unique<State>(advisers_for(*read), game_of(*read, seed)));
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
    const SeatContext context = state_->game.seat_context(seat);
    if (context.seat.is_referee() ? bot::next_ruling(context).has_value() : context.is_awaited()) {
      names.push_back(context.seat.name);
    }
  }
  return names;
}

std::optional<v1::Result> Simulation::result() const {
  return state_->game.knowledge(0).result();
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

std::optional<v1::Order> Simulation::advice(std::string_view seat) const {
  const SeatIndex index = seat_named(state_->game, seat);
  const SeatContext context = state_->game.seat_context(index);
  if (context.seat.is_referee()) return bot::next_ruling(context);
  return state_->advisers->at(index).advice(context.knowledge);
}

Simulation::Answer Simulation::apply(std::string_view seat, v1::Order order) {
  Game& game = state_->game;
  const SeatIndex index = seat_named(game, seat);
  order.set_id(unused_order_id(game.knowledge(index)));
  if (order.has_rewind()) {
    return {rejection_of(order, v1::REJECTION_CODE_UNABLE,
                         "a simulation keeps no history; keep a copy of it instead"),
            {}};
  }
  record::Entry entry = game.submit(index, order);
  Answer answer;
  if (entry.has_rejection()) answer.rejection = entry.rejection();
  for (record::Told& told : *entry.mutable_told()) {
    answer.told.push_back(
        {game.scenario().seat(told.seat()).name, std::move(*told.mutable_update())});
  }
  return answer;
}

}  // namespace vedette
