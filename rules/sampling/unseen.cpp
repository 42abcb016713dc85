#include "rules/sampling/unseen.hpp"

#include <ranges>

#include "rules/sampling/shown.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette::sampling {
namespace {

constexpr int most_hiding_places = 40;
/// Random draws per hiding place, so that an obviously invalid place does not use up an attempt.
constexpr int draws_for_each_place = 8;

/// The expected units that nothing yet accounts for.
class UnitPool {
 public:
  UnitPool(const SampleBuilder& builder, SeededRandom& random) : random_(random) {
    for (const v1::Unit& unit : builder.evidence().expected()) {
      left_.push_back(sampled_unit_of(builder.scenario(), unit));
    }
  }

  /// Removes the closest match. Returns false if the side has no units left.
  bool strike_off(SideIndex side, const std::string& name, const std::string& type) {
    std::array<std::vector<std::size_t>, 3> by_likeness;
    for (std::size_t index = 0; index < left_.size(); ++index) {
      const UnitCard& card = left_[index].card;
      if (left_[index].counter.side != side) continue;
      if (!name.empty() && card.name == name) by_likeness[0].push_back(index);
      by_likeness[card.type == type ? 1 : 2].push_back(index);
    }
    const auto* const best =
        std::ranges::find_if(by_likeness, [](const auto& list) { return !list.empty(); });
    if (best == by_likeness.end()) return false;
    left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(random_.pick(*best)));
    return true;
  }

  std::vector<SampledUnit> left() && { return std::move(left_); }

 private:
  SeededRandom& random_;
  std::vector<SampledUnit> left_;
};

/// Where an unseen unit came from.
struct Journey {
  Spot origin;
  /// How far it can have gone since.
  Length range = 0;
  /// If false, the origin is only a guess.
  bool was_seen_there = false;
  bool is_placed = false;
};

class Hider {
 public:
  Hider(const SampleBuilder& builder, std::vector<SampledUnit>& sampled_units, SeededRandom& random)
      : builder_(builder),
        scenario_(builder.scenario()),
        board_(builder.board()),
        view_(builder.evidence().view()),
        sampled_units_(sampled_units),
        shown_(sampled_units.size()),
        random_(random) {}

  void gather() {
    UnitPool pool(builder_, random_);
    for (const SampledUnit& each : sampled_units_) {
      pool.strike_off(each.counter.side, each.card.name, each.card.type);
    }
    for (const auto& [id, face] : builder_.evidence().fallen()) {
      if (const auto side = scenario_.find_side(id))
        pool.strike_off(*side, face.name(), face.type());
    }
    for (const v1::LastKnown& mark : std::views::reverse(builder_.evidence().lost_contacts())) {
      for (SampledUnit& each : units_behind(mark.contact())) {
        if (is_named_already(each.card.name)) continue;
        // An unnamed contact may be a unit already counted, but a new name is certainly another.
        const bool was_expected =
            pool.strike_off(each.counter.side, each.card.name, each.card.type);
        if (was_expected || !each.card.name.empty()) add(std::move(each), mark.turn(), true);
      }
    }
    for (SampledUnit& each : std::move(pool).left()) {
      const std::uint32_t entered = std::max(each.counter.arrives, 1U);
      add(std::move(each), entered, false);
    }
  }

  void hide() {
    for (int failures = 0; failures < most_hiding_places && !is_done(); ++failures) {
      for (std::size_t index = 0; index < journeys_.size(); ++index) {
        if (!journeys_[index].is_placed) place(index, failures);
      }
      take_back_those_that_show();
    }
    // Repeat, since each unit removed may have been screening another.
    while (take_back_those_that_show()) continue;
    std::erase_if(sampled_units_,
                  [](const SampledUnit& each) { return !each.counter.is_in_the_game(); });
  }

 private:
  Counter& counter_of(std::size_t journey) { return sampled_units_[shown_ + journey].counter; }
  bool is_done() const { return std::ranges::all_of(journeys_, &Journey::is_placed); }

  bool is_named_already(const std::string& name) const {
    const auto has_it = [&](const SampledUnit& each) { return each.card.name == name; };
    const auto had_it = [&](const Evidence::Casualty& each) { return each.face.name() == name; };
    return !name.empty() && (std::ranges::any_of(sampled_units_, has_it) ||
                             std::ranges::any_of(builder_.evidence().fallen(), had_it));
  }

  std::vector<SampledUnit> units_behind(const v1::Contact& contact) {
    std::vector<SampledUnit> units;
    for (const v1::SeenUnit& face : contact.contents().units()) {
      units.push_back(sampled_unit_of(
          scenario_, face, likely_unit(builder_, side_of(contact), face.type(), random_)));
    }
    if (units.empty()) {
      units.push_back(likely_unit(builder_, side_of(contact), contact.top().type(), random_));
    }
    for (SampledUnit& each : units) {
      each.counter.at = spot_at(board_, contact.at()).value();
      each.counter.arrives = 0;
      each.counter.markers = {};
    }
    return units;
  }

  void add(SampledUnit sampled, std::uint32_t since, bool was_seen) {
    if (builder_.unit_of(sampled_units_.size()) >= scenario_.public_rules.most_units) return;
    // A friend that was lost from sight may since have been handed over.
    if (scenario_.viewer_of(sampled.counter.side, sampled.card.formation, view_.retired()) ==
        builder_.viewer())
      return;
    const std::uint32_t turn = view_.turn().number();
    const bool is_to_come = sampled.counter.arrives > turn;
    if (!is_to_come) sampled.counter.arrives = 0;
    sampled.counter.on_board = false;
    journeys_.push_back(
        {sampled.counter.at,
         range_in(scenario_, sampled.card.movement, turns_played(sampled, since, was_seen)),
         was_seen, is_to_come});
    sampled_units_.push_back(std::move(sampled));
  }

  /// How many turns it can have moved in. A unit that was seen may have been in mid-move.
  std::uint32_t turns_played(const SampledUnit& sampled, std::uint32_t since, bool was_seen) const {
    const v1::Turn& now = view_.turn();
    const auto playing = scenario_.find_side(now.side());
    const bool has_played = was_seen || (playing && *playing >= sampled.counter.side);
    const std::uint32_t until = now.number() + (has_played ? 1 : 0);
    return until - std::min(since, until);
  }

  void place(std::size_t index, int failures) {
    Counter& counter = counter_of(index);
    Journey& journey = journeys_[index];
    for (int draw = 0; draw < draws_for_each_place && !journey.is_placed; ++draw) {
      counter.at = likely_place(journey, counter.side, failures);
      const auto crowd = builder_.crowd_under(counter, sampled_units_);
      const bool is_too_far =
          journey.was_seen_there && board_.gap({journey.origin}, {counter.at}) > journey.range;
      journey.is_placed = crowd && scenario_.public_rules.has_room_for(*crowd + 1) && !is_too_far &&
                          could_stand(sampled_units_[shown_ + index]);
    }
    counter.on_board = journey.is_placed;
  }

  /// A random place: under an unexamined stack, or part of the way towards an objective.
  Spot likely_place(const Journey& journey, SideIndex side, int failures) {
    if (shown_ > 0 && !board_.is_table() && random_.one_in(4)) {
      const Counter& top = sampled_units_[random_.below(shown_)].counter;
      const KnownContact* contact = view_.contact_at(place_of(board_, top.at));
      if (top.side == side && !contact->has_contents() && !contact->has_estimate()) return top.at;
    }
    if (journey.was_seen_there && failures == 0 && random_.one_in(2)) return journey.origin;
    const Spot goal =
        scenario_.objectives.empty() ? board_.middle() : random_.pick(scenario_.objectives).at;
    const Length whole = std::max<Length>(board_.gap({journey.origin}, {goal}), 1);
    const Length most = std::min(journey.range, whole);
    const Length gone = std::max(random_.between(0, most), random_.between(0, most));
    // On hexes, treating the two axial coordinates as a point works just as well.
    const Length stray = std::min<Length>((2 + failures) * (board_.is_table() ? board_.step() : 1),
                                          longest_measure * whole_length / 2);
    const Point origin = journey.origin.point();
    return origin + scaled(goal.point() - origin, gone, whole) +
           Point{random_.between(-stray, stray), random_.between(-stray, stray)};
  }

  bool could_stand(const SampledUnit& sampled) const {
    const Stand stand = sampled.counter.stand();
    const PublicRules& public_rules = scenario_.public_rules;
    const TerrainSet closed =
        public_rules.terrain_closed_to(sampled.counter.traits, sampled.card.movement);
    if (public_rules.barrier_at(stand.at, closed)) return false;
    const auto is_kept_from_it = [&](const Zone& zone) {
      return zone.is_reserved() && zone.meets(stand);
    };
    return view_.turn().number() > 0 ||
           std::ranges::none_of(scenario_.public_rules.zones, is_kept_from_it);
  }

  /// Removes the placed units that the seat would see, and returns whether there were any.
  bool take_back_those_that_show() {
    const Truth truth = builder_.truth_with(sampled_units_);
    bool were_any = false;
    for (std::size_t index = 0; index < journeys_.size(); ++index) {
      Counter& counter = counter_of(index);
      if (!counter.on_board) continue;
      const KnownContact* contact = view_.contact_at(place_of(board_, counter.at));
      // On a table, even a unit inside a known stack might screen another contact.
      const bool shows = contact != nullptr && !board_.is_table()
                             ? !builder_.shows(truth, *contact)
                             : is_shown(truth, builder_.viewer(), builder_.unit_of(shown_ + index));
      if (!shows) continue;
      counter.on_board = journeys_[index].is_placed = false;
      were_any = true;
    }
    return were_any;
  }

  const SampleBuilder& builder_;
  const Scenario& scenario_;
  const Board& board_;
  const Knowledge& view_;
  /// The `shown_` units behind the contacts come first, then one for each of `origins_`.
  std::vector<SampledUnit>& sampled_units_;
  std::size_t shown_;
  std::vector<Journey> journeys_;
  SeededRandom& random_;
};

}  // namespace

void add_unseen(const SampleBuilder& builder, std::vector<SampledUnit>& sampled_units,
                SeededRandom& random) {
  Hider hider(builder, sampled_units, random);
  hider.gather();
  hider.hide();
}

}  // namespace vedette::sampling
