#include "rules/umpire/referee/audit.hpp"

#include <set>

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

/// The entry's bytes, without what the host adds or what may differ between compatible versions.
std::string comparable_bytes(record::Entry entry) {
  entry.clear_engine();
  entry.clear_link_salt();
  if (entry.has_rejection()) entry.mutable_rejection()->clear_message();
  return entry.SerializeAsString();
}

/// A game that was played under other rulings may be honest, and still differ.
std::string excuse_for(const std::string& engine) {
  if (engine == rulings_version()) return "";
  return fmt::format("; version {} judges it differently from version {}, so verify it with that",
                     rulings_version(), quote(engine));
}

void count(const record::Entry& entry, Audit& found) {
  if (!entry.has_order()) return;
  ++found.orders;
  if (entry.has_rejection()) return;
  const v1::Order& order = entry.order();
  if (order.has_rewind()) ++found.rewinds;
  const bool is_by_hand = !order.roll().faces().empty() || !order.enter_dice().faces().empty() ||
                          !order.adjudicate().dice().empty() || order.adjudicate().has_outcome();
  if (is_by_hand) ++found.by_hand;
}

class Auditor {
 public:
  Auditor(const std::shared_ptr<const Scenario>& scenario, const record::Archive& archive)
      : archive_(archive), game_(scenario, parameters_in(archive.setup())) {}

  Audit run() && {
    found_.fault = check_opening();
    for (int index = 0; !found_.fault && index < archive_.entries_size(); ++index) {
      const record::Entry& stored = archive_.entries(index);
      if (const auto fault = check(stored)) {
        found_.fault = fmt::format("entry {}{}: {}", index + 1, describe(stored), *fault);
      }
    }
    found_.finished = game_.is_over();
    return std::move(found_);
  }

 private:
  std::optional<std::string> check_opening() const {
    const record::Setup& setup = archive_.setup();
    if (commitment_to(setup.dice_secret()) != setup.dice_commitment() ||
        game_.setup().dice_secret() != setup.dice_secret()) {
      return "the dice secret is not the one that was committed to";
    }
    if (game_.checkpoint().SerializeAsString() == archive_.opening().SerializeAsString()) return {};
    return "the opening position does not follow from the scenario and the dice" +
           excuse_for(setup.engine());
  }

  std::optional<std::string> check(const record::Entry& stored) {
    record::Entry judged;
    if (stored.has_claimed_seat()) {
      // The journal does not say which seats had invitations. Only the last claim tells anyone.
      const bool is_the_last = !stored.told().empty();
      judged = game_.claim(stored.claimed_seat(), is_the_last, stored.time_ms());
    } else if (stored.timeout()) {
      const auto deadline_ms = game_.deadline_ms();
      if (!deadline_ms || stored.time_ms() < *deadline_ms) return "the clock had not run out";
      judged = game_.time_out(stored.time_ms());
    } else {
      if (stored.seat() >= game_.seat_count()) return "the game has no such seat";
      if (!used_ids_.emplace(stored.seat(), stored.order().id()).second) return "its id is reused";
      judged = game_.submit(stored.seat(), stored.order(), {stored.time_ms(), &history_});
    }
    if (comparable_bytes(judged) != comparable_bytes(stored)) {
      return "its results do not follow from the rules and the dice" + excuse_for(stored.engine());
    }
    count(stored, found_);
    for (const record::Told& told : stored.told()) {
      found_.combats += static_cast<std::uint64_t>(
          std::ranges::count_if(told.update().events(), &v1::Event::has_engagement_settled));
    }
    return {};
  }

  std::string describe(const record::Entry& entry) const {
    if (entry.seat() >= game_.seat_count()) return "";
    return fmt::format(" (order {} of {})", quote(entry.order().id()),
                       quote(game_.scenario().seat(entry.seat()).name));
  }

  const record::Archive& archive_;
  ArchiveHistory history_{archive_};
  Game game_;
  std::set<std::pair<SeatIndex, std::string>> used_ids_;
  Audit found_;
};

}  // namespace

Audit audit(const std::shared_ptr<const Scenario>& scenario, const record::Archive& archive) {
  return Auditor(scenario, archive).run();
}

}  // namespace vedette
