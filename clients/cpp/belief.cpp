#include "vedette/belief.hpp"

#include "clients/cpp/state.hpp"
#include "rules/sampling/sample.hpp"

namespace vedette {

struct Belief::State {
  explicit State(const v1::Snapshot& opening)
      : briefing(std::make_shared<v1::Briefing>(opening.briefing())),
        evidence(opening),
        advisers(advisers_for(*evidence.scenario())) {}

  std::shared_ptr<const v1::Briefing> briefing;
  sampling::Evidence evidence;
  Advisers advisers;
};

Belief::Belief(const v1::Snapshot& opening)
    : state_(with_standard_errors([&] { return std::make_unique<State>(opening); })) {}

Belief::Belief(const Belief& other) : state_(std::make_unique<State>(*other.state_)) {}
Belief::Belief(Belief&& other) noexcept = default;
Belief& Belief::operator=(Belief&& other) noexcept = default;
Belief::~Belief() = default;

Belief& Belief::operator=(const Belief& other) {
  if (this != &other) *this = Belief(other);
  return *this;
}

void Belief::hear(const v1::Update& update) {
  with_standard_errors([&] { state_->evidence.hear(update); });
}

void Belief::hear(const v1::Snapshot& later) {
  state_->evidence.hear(later);
}

void Belief::expect(std::vector<v1::Unit> forces) {
  with_standard_errors([&] { state_->evidence.expect(std::move(forces)); });
}

const std::string& Belief::seat() const {
  return briefing().seat().name();
}

const v1::Briefing& Belief::briefing() const {
  return *state_->briefing;
}

v1::Snapshot Belief::view() const {
  return state_->evidence.view().snapshot();
}

v1::LegalOrders Belief::legal_orders(const std::vector<std::string>& units) const {
  const sampling::Evidence& evidence = state_->evidence;
  const Scenario& scenario = *evidence.scenario();
  return legal_orders_for({scenario.public_rules, evidence.view(), scenario.seat(evidence.seat())},
                          units);
}

std::optional<v1::Order> Belief::advice() const {
  return state_->advisers->at(state_->evidence.seat()).advice(state_->evidence.view());
}

Simulation Belief::sample(std::int64_t seed) const {
  return Simulation(std::make_unique<Simulation::State>(
      state_->advisers, sampling::sample_of(state_->evidence, seed)));
}

}  // namespace vedette
