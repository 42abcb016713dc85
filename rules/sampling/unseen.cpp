#include "rules/sampling/unseen.hpp"

#include <ranges>

#include "rules/sampling/shown.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette::sampling {
namespace {

constexpr int most_hiding_places = 40;
/// A place that is plainly no good does not count as one of those.
constexpr int draws_for_each_place = 8;

/// The expected units that nothing yet accounts for.
class Muster {
 public:
  Muster(const Stage& stage, Lots& lots) : lots_(lots) {
    for (const v1::Unit& unit : stage.dossier().expected()) {
      left_.push_back(phantom_of(stage.scenario(), unit));
    }
  }

  /// Strikes off the one that is most like it. False if its side has none left.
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
    left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(lots_.pick(*best)));
    return true;
  }

  std::vector<Phantom> left() && { return std::move(left_); }

 private:
  Lots& lots_;
  std::vector<Phantom> left_;
};

/// Where an unseen unit came from.
struct Errand {
  Spot origin;
  /// How far it can have gone since.
  Length range = 0;
  /// Otherwise the origin is only a guess.
  bool was_seen_there = false;
  bool is_placed = false;
};

class Hider {
 public:
  Hider(const Stage& stage, std::vector<Phantom>& phantoms, Lots& lots)
      : stage_(stage),
        scenario_(stage.scenario()),
        board_(stage.board()),
        view_(stage.dossier().view()),
        phantoms_(phantoms),
        shown_(phantoms.size()),
        lots_(lots) {}

  void gather() {
    Muster muster(stage_, lots_);
    for (const Phantom& each : phantoms_) {
      muster.strike_off(each.counter.side, each.card.name, each.card.type);
    }
    for (const auto& [id, face] : stage_.dossier().fallen()) {
      if (const auto side = scenario_.find_side(id))
        muster.strike_off(*side, face.name(), face.type());
    }
    for (const v1::LastKnown& mark : std::views::reverse(stage_.dossier().at_large())) {
      for (Phantom& each : units_behind(mark.contact())) {
        if (is_named_already(each.card.name)) continue;
        // A glimpse may have been of a unit that was counted before, but a name cannot.
        const bool was_expected =
            muster.strike_off(each.counter.side, each.card.name, each.card.type);
        if (was_expected || !each.card.name.empty()) add(std::move(each), mark.turn(), true);
      }
    }
    for (Phantom& each : std::move(muster).left()) {
      const std::uint32_t entered = std::max(each.counter.arrives, 1U);
      add(std::move(each), entered, false);
    }
  }

  void hide() {
    for (int failures = 0; failures < most_hiding_places && !is_done(); ++failures) {
      for (std::size_t index = 0; index < errands_.size(); ++index) {
        if (!errands_[index].is_placed) place(index, failures);
      }
      take_back_those_that_show();
    }
    // Each that is taken back could have been screening another.
    while (take_back_those_that_show()) continue;
    std::erase_if(phantoms_, [](const Phantom& each) { return !each.counter.is_in_the_game(); });
  }

 private:
  Counter& counter_of(std::size_t errand) { return phantoms_[shown_ + errand].counter; }
  bool is_done() const { return std::ranges::all_of(errands_, &Errand::is_placed); }

  bool is_named_already(const std::string& name) const {
    const auto has_it = [&](const Phantom& each) { return each.card.name == name; };
    const auto had_it = [&](const Dossier::Casualty& each) { return each.face.name() == name; };
    return !name.empty() && (std::ranges::any_of(phantoms_, has_it) ||
                             std::ranges::any_of(stage_.dossier().fallen(), had_it));
  }

  std::vector<Phantom> units_behind(const v1::Contact& contact) {
    std::vector<Phantom> units;
    for (const v1::SeenUnit& face : contact.contents().units()) {
      units.push_back(
          phantom_of(scenario_, face, likely_unit(stage_, side_of(contact), face.type(), lots_)));
    }
    if (units.empty()) {
      units.push_back(likely_unit(stage_, side_of(contact), contact.top().type(), lots_));
    }
    for (Phantom& each : units) {
      each.counter.at = spot_at(board_, contact.at()).value();
      each.counter.arrives = 0;
      each.counter.markers = {};
    }
    return units;
  }

  void add(Phantom phantom, std::uint32_t since, bool was_seen) {
    if (stage_.unit_of(phantoms_.size()) >= scenario_.theatre.most_units()) return;
    const std::uint32_t turn = view_.turn().number();
    const bool is_to_come = phantom.counter.arrives > turn;
    if (!is_to_come) phantom.counter.arrives = 0;
    phantom.counter.on_board = false;
    errands_.push_back(
        {phantom.counter.at,
         range_in(scenario_, phantom.card.movement, turns_played(phantom, since, was_seen)),
         was_seen, is_to_come});
    phantoms_.push_back(std::move(phantom));
  }

  /// The turns in which it can have moved. One that was seen may have been in the middle of a move.
  std::uint32_t turns_played(const Phantom& phantom, std::uint32_t since, bool was_seen) const {
    const v1::Turn& now = view_.turn();
    const auto playing = scenario_.find_side(now.side());
    const bool has_played = was_seen || (playing && *playing >= phantom.counter.side);
    const std::uint32_t until = now.number() + (has_played ? 1 : 0);
    return until - std::min(since, until);
  }

  void place(std::size_t index, int failures) {
    Counter& counter = counter_of(index);
    Errand& errand = errands_[index];
    for (int draw = 0; draw < draws_for_each_place && !errand.is_placed; ++draw) {
      counter.at = likely_place(errand, counter.side, failures);
      const auto crowd = stage_.crowd_under(counter, phantoms_);
      const bool is_too_far =
          errand.was_seen_there && board_.gap({errand.origin}, {counter.at}) > errand.range;
      errand.is_placed = crowd && scenario_.theatre.has_room_for(*crowd + 1) && !is_too_far &&
                         could_stand(phantoms_[shown_ + index]);
    }
    counter.on_board = errand.is_placed;
  }

  /// Under a stack that has not been examined, or some way towards an objective.
  Spot likely_place(const Errand& errand, SideIndex side, int failures) {
    if (shown_ > 0 && !board_.is_table() && lots_.one_in(4)) {
      const Counter& top = phantoms_[lots_.below(shown_)].counter;
      const v1::Contact* contact = view_.contact_at(place_of(board_, top.at));
      if (top.side == side && !contact->has_contents() && !contact->has_estimate()) return top.at;
    }
    if (errand.was_seen_there && failures == 0 && lots_.one_in(2)) return errand.origin;
    const Spot goal =
        scenario_.objectives.empty() ? board_.middle() : lots_.pick(scenario_.objectives).at;
    const Length whole = std::max<Length>(board_.gap({errand.origin}, {goal}), 1);
    const Length most = std::min(errand.range, whole);
    const Length gone = std::max(lots_.between(0, most), lots_.between(0, most));
    // A hex's two coordinates serve here as well as a point's.
    const Length stray = std::min<Length>((2 + failures) * (board_.is_table() ? board_.step() : 1),
                                          longest_measure * whole_length / 2);
    const Point origin = errand.origin.point();
    return origin + scaled(goal.point() - origin, gone, whole) +
           Point{lots_.between(-stray, stray), lots_.between(-stray, stray)};
  }

  bool could_stand(const Phantom& phantom) const {
    const Stand stand = phantom.counter.stand();
    const Going& going = scenario_.theatre.going;
    const Movement most = std::max(phantom.card.movement, scenario_.rules.unit.movement);
    for (std::size_t index = 0; index < going.move_costs.size(); ++index) {
      const bool is_too_dear = going.move_costs[index] > most;
      if (is_too_dear && board_.terrain_at(stand.at).has(static_cast<Terrain>(index))) return false;
    }
    const auto is_kept_from_it = [&](const Zone& zone) {
      return zone.is_reserved() && zone.meets(stand);
    };
    return view_.turn().number() > 0 ||
           std::ranges::none_of(scenario_.theatre.zones, is_kept_from_it);
  }

  /// Gives whether there were any.
  bool take_back_those_that_show() {
    const Truth truth = stage_.truth_with(phantoms_);
    bool were_any = false;
    for (std::size_t index = 0; index < errands_.size(); ++index) {
      Counter& counter = counter_of(index);
      if (!counter.on_board) continue;
      const v1::Contact* contact = view_.contact_at(place_of(board_, counter.at));
      // In a stack on a table, it might screen another contact.
      const bool shows = contact != nullptr && !board_.is_table()
                             ? !stage_.shows(truth, *contact)
                             : is_shown(truth, stage_.viewer(), stage_.unit_of(shown_ + index));
      if (!shows) continue;
      counter.on_board = errands_[index].is_placed = false;
      were_any = true;
    }
    return were_any;
  }

  const Stage& stage_;
  const Scenario& scenario_;
  const Board& board_;
  const Knowledge& view_;
  /// Those that give the contacts come first, and then one for each errand.
  std::vector<Phantom>& phantoms_;
  std::size_t shown_;
  std::vector<Errand> errands_;
  Lots& lots_;
};

}  // namespace

void add_unseen(const Stage& stage, std::vector<Phantom>& phantoms, Lots& lots) {
  Hider hider(stage, phantoms, lots);
  hider.gather();
  hider.hide();
}

}  // namespace vedette::sampling
