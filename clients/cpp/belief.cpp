#include "vedette/belief.hpp"

#include "clients/cpp/state.hpp"
#include "rules/sampling/sample.hpp"

namespace vedette {

struct Belief::State {
  explicit State(const v1::Snapshot& opening)
      : briefing(std::make_shared<v1::Briefing>(opening.briefing())),
        evidence(opening),
        aids(std::make_shared<Aids>(evidence.scenario())) {}

  SeatContext context() const {
    const Scenario& scenario = *evidence.scenario();
    return {scenario.public_rules, evidence.view(), scenario.seat(evidence.seat())};
  }

  std::shared_ptr<const v1::Briefing> briefing;
  sampling::Evidence evidence;
  std::shared_ptr<const Aids> aids;
  tensors::Chooser chooser;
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
  return legal_orders_for(state_->context(), units);
}

std::optional<v1::Order> Belief::advice() const {
  return state_->aids->adviser(state_->evidence.seat()).advice(state_->evidence.view());
}

const Layout& Belief::layout() const {
  return state_->aids->layout();
}

void Belief::observe(std::span<float> planes) const {
  Tensors(layout(), state_->context()).observe(state_->chooser, planes);
}

void Belief::action_mask(std::span<std::int8_t> mask) const {
  Tensors(layout(), state_->context()).write_mask(state_->chooser, mask);
}

std::optional<v1::Order> Belief::step(std::size_t action) {
  return Tensors(layout(), state_->context()).step(state_->chooser, action);
}

Simulation Belief::sample(std::int64_t seed) const {
  auto state = std::make_unique<Simulation::State>(
      state_->aids, sampling::sample_of(state_->evidence, seed), seed);
  state->is_a_sample = true;
  return Simulation(std::move(state));
}

}  // namespace vedette
