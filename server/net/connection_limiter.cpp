#include "server/net/connection_limiter.hpp"

namespace vedette::net {
namespace {

constexpr std::size_t most_being_turned_away = 256;
constexpr std::size_t most_guessers_remembered = 65'536;

}  // namespace

bool ConnectionLimiter::is_empty() const {
  const std::scoped_lock lock(mutex_);
  return admitted_ + turned_away_ == 0;
}

Ticket::Ticket(ConnectionLimiter& limiter, const Address& peer)
    : limiter_(&limiter), client_(peer) {
  const std::scoped_lock lock(limiter.mutex_);
  if (limiter.admitted_ >= limiter.limits_.connections) verdict_ = Verdict::server_is_full;
  ++(verdict_ == Verdict::admitted ? limiter.admitted_ : limiter.turned_away_);
}

Ticket::Ticket(Ticket&& other) noexcept
    : limiter_(std::exchange(other.limiter_, nullptr)),
      client_(other.client_),
      is_charged_(other.is_charged_),
      verdict_(other.verdict_) {}

Ticket::~Ticket() {
  if (limiter_ == nullptr) return;
  const std::scoped_lock lock(limiter_->mutex_);
  discharge();
  --(verdict_ == Verdict::admitted ? limiter_->admitted_ : limiter_->turned_away_);
  if (limiter_->admitted_ + limiter_->turned_away_ == 0) limiter_->on_empty_();
}

void Ticket::charge_to(const Address& client) {
  const std::scoped_lock lock(limiter_->mutex_);
  discharge();
  client_ = client;
  if (verdict_ != Verdict::admitted) return;
  if (limiter_->limits_.spares_loopback && is_loopback(client)) return;
  std::size_t& count = limiter_->admitted_by_household_[limit_key_of(client)];
  is_charged_ = count < limiter_->limits_.connections_per_address;
  if (is_charged_) {
    ++count;
    return;
  }
  verdict_ = Verdict::address_has_too_many;
  --limiter_->admitted_;
  ++limiter_->turned_away_;
}

bool Ticket::deserves_an_answer() const {
  const std::scoped_lock lock(limiter_->mutex_);
  return verdict_ == Verdict::admitted || limiter_->turned_away_ <= most_being_turned_away;
}

std::chrono::milliseconds Ticket::note_wrong_token() {
  const std::scoped_lock lock(limiter_->mutex_);
  auto& guesses = limiter_->guesses_by_household_;
  if (const auto now = ConnectionLimiter::Clock::now(); now >= limiter_->guesses_forgotten_at_) {
    guesses.clear();
    limiter_->guesses_forgotten_at_ = now + std::chrono::minutes(1);
  }
  const bool is_free = guesses.size() < most_guessers_remembered &&
                       ++guesses[limit_key_of(client_)] <= limiter_->limits_.free_guesses;
  return is_free ? std::chrono::milliseconds(0) : limiter_->limits_.guess_delay;
}

void Ticket::discharge() {
  if (!std::exchange(is_charged_, false)) return;
  const auto entry = limiter_->admitted_by_household_.find(limit_key_of(client_));
  if (--entry->second == 0) limiter_->admitted_by_household_.erase(entry);
}

}  // namespace vedette::net
