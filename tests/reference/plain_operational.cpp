#include <map>
#include <string_view>

#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

using Names = std::initializer_list<std::string_view>;

class PlainSight {
 public:
  PlainSight(const Scenario& scenario, const std::vector<Counter>& counters,
             const Conditions& conditions)
      : scenario_(scenario),
        clear_(all_hold({{"weather", "clear"}}, conditions)),
        overcast_(all_hold({{"weather", "overcast"}}, conditions)),
        night_(all_hold({{"light", "night"}}, conditions)) {
    for (const Counter& unit : counters) {
      if (unit.on_board) markers_in_[unit.at.hex()] = markers_in_[unit.at.hex()] | unit.markers;
    }
  }

  bool observes(const Counter& observer, const Counter& target) const {
    const int apart = distance(observer.at.hex(), target.at.hex());
    const bool flash = has(target, "rocket") && target.markers.has(Marker::fired);
    const bool in_range = apart <= range(observer.at.hex(), target.at.hex(), 1, flash) ||
                          apart <= range(observer.at.hex(), target.at.hex(), -1, flash);
    const bool covered = moving(target) ? covers_movers(target.at.hex())
                                        : covers_static(observer.at.hex(), target.at.hex());
    const bool attack = apart == 1 && (attacking(observer.at.hex()) || attacking(target.at.hex()));
    return in_range && (!covered || flash || attack);
  }

  static bool has_finished_moving(const Counter& unit) {
    return unit.markers.has(Marker::moved) && !unit.markers.has(Marker::moving) &&
           unit.movement_left.worth == 0;
  }

  bool examines(const Counter& observer, const Counter& target, bool observed) const {
    const bool scouts = has(observer, "recon") && has_finished_moving(observer) &&
                        distance(observer.at.hex(), target.at.hex()) == 1;
    if (!(observed || scouts) || is(target.at.hex(), {"fortification"})) return false;
    Counter holder;
    holder.at = target.at.hex();
    const bool fieldwork_in_view =
        markers_in_.at(target.at.hex()).has(Marker::fieldwork) && observes(observer, holder);
    if (!in_fieldwork(target) && !fieldwork_in_view) return true;
    return is(observer.at.hex(), {"vantage"}) && !covers_static(observer.at.hex(), target.at.hex());
  }

  bool aircraft_examine(const Counter& target) const {
    if (!clear_ || night_) return false;
    if (in_fieldwork(target) || is(target.at.hex(), {"fortification"})) return false;
    const bool open =
        !covers_movers(target.at.hex()) && !is(target.at.hex(), {"location", "village"});
    return open || target.markers.has(Marker::road);
  }

 private:
  bool is(Hex hex, Names names) const {
    return scenario_.board().terrain_at(hex).any_of(
        scenario_.public_rules.movement_costs.terrain.set_of(names));
  }

  bool has(const Counter& unit, std::string_view trait) const {
    return unit.traits.has(scenario_.rules.traits.find(trait).value());
  }

  static bool moving(const Counter& unit) {
    return unit.markers.has(Marker::moving) || unit.markers.has(Marker::retreating);
  }

  bool in_fieldwork(const Counter& unit) const {
    if (unit.markers.has(Marker::fieldwork)) return true;
    return !moving(unit) && markers_in_.at(unit.at.hex()).has(Marker::fieldwork);
  }

  bool attacking(Hex hex) const {
    return markers_in_.at(hex).any_of({Marker::attack, Marker::prepared_assault});
  }

  bool blocks(Hex from, Hex hex) const {
    if (is(from, {"vantage"})) return is(hex, {"vantage"});
    if (is(from, {"town", "city"})) return is(hex, {"city", "vantage"});
    return is(hex, {"woods", "forest", "vantage", "city"});
  }

  int range(Hex from, Hex to, int lean, bool flash) const {
    int hexes = 1;
    if (is(from, {"location", "village", "town", "city"})) hexes = 2;
    if (is(from, {"vantage"})) hexes = 3;
    bool rough = false;
    for (const Hex hex : plain_trace(from, to, lean)) {
      if (hex != to && blocks(from, hex)) return 0;
      rough = rough || is(hex, {"rough"});
    }
    if (rough && hexes > 1) --hexes;
    if (overcast_) hexes = std::min(hexes, 2);
    if (night_) hexes = 1;
    return flash ? std::min(hexes + 1, 3) : hexes;
  }

  bool covers_movers(Hex hex) const {
    return is(hex, {"town", "city", "woods", "forest", "fortification"});
  }

  bool covers_static(Hex from, Hex hex) const {
    const bool overlooked = scenario_.options.vantage_sees_into_villages && is(from, {"vantage"}) &&
                            distance(from, hex) <= 2;
    return covers_movers(hex) || (is(hex, {"location", "village"}) && !overlooked);
  }

  const Scenario& scenario_;
  bool clear_;
  bool overcast_;
  bool night_;
  std::map<Hex, MarkerSet> markers_in_;
};

}  // namespace

Perceptions plain_operational(const Scenario& scenario, const std::vector<Counter>& counters,
                              const Conditions& conditions) {
  const PlainSight sight(scenario, counters, conditions);
  const SideTrait aircraft = scenario.rules.side_traits.find("air-observation").value();
  Perceptions perceptions(scenario.sides.size(), std::vector<Perception>(counters.size()));
  for (UnitIndex index = 0; index < counters.size(); ++index) {
    const Counter& target = counters[index];
    if (!target.on_board) continue;
    for (SideIndex side = 0; side < scenario.sides.size(); ++side) {
      const bool flies = side != target.side && scenario.sides[side].traits.has(aircraft);
      perceptions[side][index].examined = flies && sight.aircraft_examine(target);
    }
    for (const Counter& observer : counters) {
      if (!observer.on_board || observer.dummy || observer.side == target.side) continue;
      if (distance(observer.at.hex(), target.at.hex()) > 3) continue;
      Perception& perception = perceptions[observer.side][index];
      const bool observed = sight.observes(observer, target);
      perception.observed = perception.observed || observed;
      perception.examined = perception.examined || sight.examines(observer, target, observed);
    }
  }
  return perceptions;
}

}  // namespace vedette::test
