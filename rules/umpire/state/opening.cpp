#include "rules/umpire/state/opening.hpp"

#include "rules/board/table/disc_index.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

/// On a table, a model that finds no room in this many spots is left overlapping friendly models.
constexpr std::size_t most_berths_tried = 500;

/// Tracks the units placed so far, for the stacking limit.
class Crowds {
 public:
  explicit Crowds(const PublicRules& public_rules) : public_rules_(public_rules) {}

  void add(const Stand& stand) {
    if (public_rules_.board.is_table()) {
      bases_.add(stand.disc(), static_cast<std::uint32_t>(models_.size()));
      models_.push_back(stand);
    }
    ++stacks_[stand.at];
  }

  bool has_room_for(const Stand& stand) {
    if (!public_rules_.board.is_table()) return public_rules_.has_room_for(stacks_[stand.at] + 1);
    const auto overlaps = [&](std::uint32_t other) {
      return public_rules_.board.overlap(stand, models_[other]);
    };
    return public_rules_.has_room_for(
        static_cast<std::size_t>(std::ranges::count_if(bases_.near(stand.disc()), overlaps)) + 1);
  }

 private:
  const PublicRules& public_rules_;
  std::map<Spot, std::size_t> stacks_;
  std::vector<Stand> models_;
  DiscIndex bases_;
};

/// The first berth from `rolled` on that has room and a way out, or else room.
Spot berth_from(const PublicRules& public_rules, Crowds& crowds, std::span<const Spot> berths,
                std::size_t rolled, Counter counter, Movement movement) {
  // On a hex map, the scenario reader has already checked that there is room.
  const std::size_t tries = public_rules.board.is_table() ? most_berths_tried : berths.size();
  std::optional<Spot> shut_in;
  for (std::size_t passed = 0; passed < tries; ++passed) {
    counter.at = berths[(rolled + passed) % berths.size()];
    if (counter.on_board && !crowds.has_room_for(counter.stand())) continue;
    if (movement == Movement() || !public_rules.is_hemmed_in(counter.at, counter.traits, movement))
      return counter.at;
    if (!shut_in) shut_in = counter.at;
  }
  return shut_in.value_or(counter.at);
}

void place_by_dice(const Scenario& scenario, const std::string& secret,
                   std::vector<Counter>& counters) {
  // With couriers, where the dice put a unit must not depend on its friends.
  std::map<Viewer, Crowds> by_commander;
  const auto crowds_for = [&](UnitIndex unit) -> Crowds& {
    const Viewer commander =
        scenario.has_couriers()
            ? scenario.viewer_of(counters[unit].side, scenario.roster.cards[unit].formation, {})
            : 0;
    return by_commander.try_emplace(commander, scenario.public_rules).first->second;
  };
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) {
    const bool is_placed = !std::ranges::binary_search(scenario.unplaced, unit);
    if (is_placed && counters[unit].on_board) crowds_for(unit).add(counters[unit].stand());
  }
  const PublicRules& public_rules = scenario.public_rules;
  std::map<std::tuple<std::string, Length, TerrainSet>, std::vector<Spot>> berths_by_zone;
  for (const UnitIndex unit : scenario.unplaced) {
    const UnitCard& card = scenario.roster.cards[unit];
    Counter& counter = counters[unit];
    const TerrainSet closed = public_rules.terrain_closed_to(counter.traits, card.movement);
    std::vector<Spot>& berths = berths_by_zone[{card.zone, counter.figure.base, closed}];
    const Zone& zone = *public_rules.find_zone(card.zone);
    if (berths.empty()) berths = public_rules.open_berths(zone, counter.figure.base, closed);
    // A unit that has no movement may have a zone with no open ground, as a shore battery does.
    if (berths.empty()) berths = zone.berths(scenario.board(), counter.figure.base);
    const std::size_t rolled = roll_for_one_of(secret, "set-up\n" + card.id, berths.size());
    Crowds& crowds = crowds_for(unit);
    counter.at = berth_from(public_rules, crowds, berths, rolled, counter, card.movement);
    if (counter.on_board) crowds.add(counter.stand());
  }
}

}  // namespace

Truth::Position opening_position(const std::shared_ptr<const Scenario>& scenario,
                                 const std::string& secret) {
  Truth::Position position{{scenario, &scenario->roster},
                           scenario->opening,
                           start_of_turn(*scenario, 1),
                           scenario->conditions,
                           secret.empty() ? secret_from_seed(scenario->seed.value_or(0)) : secret,
                           0,
                           {},
                           {},
                           {}};
  if (!scenario->unplaced.empty()) place_by_dice(*scenario, position.secret, position.counters);
  position.moment.share = scenario->book().turn_share(scenario->board(), position.conditions);
  const auto is_secret = [](const Zone& zone) { return zone.setup == ZoneSetup::secret; };
  if (std::ranges::any_of(scenario->public_rules.zones, is_secret)) {
    position.moment = {0, Moment::every_side, 0};
  }
  return position;
}

Moment start_of_turn(const Scenario& scenario, std::uint32_t turn) {
  return {turn, scenario.public_rules.at_once ? Moment::every_side : 0, 0};
}

}  // namespace vedette
