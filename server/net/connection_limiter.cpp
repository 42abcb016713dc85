#include "server/net/connection_limiter.hpp"

namespace vedette::net {
namespace {

constexpr std::size_t most_being_turned_away = 256;
constexpr std::size_t most_guessers_remembered = 65'536;

}  // namespace

bool Gate::is_empty() const {
  const std::lock_guard lock(mutex_);
  return admitted_ + turned_away_ == 0;
}

Ticket::Ticket(Gate& gate, const Address& peer) : gate_(&gate), client_(peer) {
  const std::lock_guard lock(gate.mutex_);
  if (gate.admitted_ >= gate.limits_.connections) verdict_ = Verdict::server_is_full;
  ++(verdict_ == Verdict::admitted ? gate.admitted_ : gate.turned_away_);
}

Ticket::Ticket(Ticket&& other) noexcept
    : gate_(std::exchange(other.gate_, nullptr)),
      client_(other.client_),
      is_charged_(other.is_charged_),
      verdict_(other.verdict_) {}

Ticket::~Ticket() {
  if (gate_ == nullptr) return;
  const std::lock_guard lock(gate_->mutex_);
  discharge();
  --(verdict_ == Verdict::admitted ? gate_->admitted_ : gate_->turned_away_);
  if (gate_->admitted_ + gate_->turned_away_ == 0) gate_->on_empty_();
}

void Ticket::charge_to(const Address& client) {
  const std::lock_guard lock(gate_->mutex_);
  discharge();
  client_ = client;
  if (verdict_ != Verdict::admitted) return;
  if (gate_->limits_.spares_loopback && is_loopback(client)) return;
  std::size_t& count = gate_->admitted_by_household_[household_of(client)];
  is_charged_ = count < gate_->limits_.connections_per_address;
  if (is_charged_) {
    ++count;
    return;
  }
  verdict_ = Verdict::address_has_too_many;
  --gate_->admitted_;
  ++gate_->turned_away_;
}

bool Ticket::deserves_an_answer() const {
  const std::lock_guard lock(gate_->mutex_);
  return verdict_ == Verdict::admitted || gate_->turned_away_ <= most_being_turned_away;
}

std::chrono::milliseconds Ticket::note_wrong_token() {
  const std::lock_guard lock(gate_->mutex_);
  auto& guesses = gate_->guesses_by_household_;
  if (const auto now = Gate::Clock::now(); now >= gate_->guesses_forgotten_at_) {
    guesses.clear();
    gate_->guesses_forgotten_at_ = now + std::chrono::minutes(1);
  }
  const bool is_free = guesses.size() < most_guessers_remembered &&
                       ++guesses[household_of(client_)] <= gate_->limits_.free_guesses;
  return is_free ? std::chrono::milliseconds(0) : gate_->limits_.guess_delay;
}

void Ticket::discharge() {
  if (!std::exchange(is_charged_, false)) return;
  const auto entry = gate_->admitted_by_household_.find(household_of(client_));
  if (--entry->second == 0) gate_->admitted_by_household_.erase(entry);
}

}  // namespace vedette::net
