// Random games, each beside a twin in which red has extra units creeping about the forests. For as
// long as the plain reference says that blue perceives none of them, it must be told the same.

#include "rules/seat/wire.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

constexpr UnitIndex ghost_count = 3;

bool is_forest(const Scenario& scenario, Hex hex) {
  return scenario.theatre.map.terrain_at(hex).has(*scenario.theatre.going.terrain.find("forest"));
}

/// The ghosts come first, so every other unit has a different index in the twin.
std::shared_ptr<const Scenario> with_ghosts(const Scenario& original, Random& random) {
  std::vector<Hex> haunts;
  for (std::size_t cell = 0; cell < original.grid().cell_count(); ++cell) {
    const Hex hex = original.grid().hex_of(cell);
    const auto keeps_out = [&](const Counter& unit) { return unit.at == hex && unit.side != red; };
    if (is_forest(original, hex) && std::ranges::none_of(original.opening, keeps_out))
      haunts.push_back(hex);
  }
  auto twin = std::make_shared<Scenario>(original);
  for (auto& [id, index] : twin->unit_by_id) index += ghost_count;
  for (UnitIndex ghost = ghost_count; ghost-- > 0;) {
    const std::string id = "ghost" + std::to_string(ghost);
    const Movement movement = Movement::from_points(50);
    twin->cards.insert(twin->cards.begin(), {id, id, "ghost", "", 1, movement});
    const MarkerSet markers = random.one_in(3) ? MarkerSet{Marker::fieldwork} : MarkerSet{};
    twin->opening.insert(twin->opening.begin(),
                         {random.pick(haunts), red, {}, markers, movement, 0, {}, true});
    twin->unit_by_id[id] = ghost;
  }
  return twin;
}

class Twins {
 public:
  explicit Twins(std::uint32_t seed)
      : random_(seed),
        scenario_(random_world(random_).setting("seed = 1").read()),
        first_(scenario_, ""),
        second_(with_ghosts(*scenario_, random_), "") {}

  /// Gives the number of orders over which the two were compared.
  int play() {
    int compared = 0;
    for (; ghosts_are_hidden() && !first_.knowledge(blue).result(); ++compared) {
      REQUIRE(first_.snapshot(blue).SerializeAsString() ==
              second_.snapshot(blue).SerializeAsString());
      const SideIndex side = first_.truth().moment().side;
      if (side == red && random_.one_in(2)) {
        const std::string told = for_blue(second_.submit(red, ghost_order()));
        if (ghosts_are_hidden()) REQUIRE(told.empty());
      } else if (!play_in_both(side)) {
        break;
      }
    }
    return compared;
  }

 private:
  static std::string for_blue(const record::Entry& entry) {
    if (entry.seat() == blue && entry.has_rejection()) return entry.rejection().SerializeAsString();
    for (const record::Told& told : entry.told()) {
      if (told.seat() == blue) return told.update().SerializeAsString();
    }
    return "";
  }

  /// Single steps only, so that the reference sees every position that blue does.
  bool play_in_both(SideIndex side) {
    const v1::Order order = with_id(
        "order", random_order(random_, scenario_->grid(), first_.knowledge(side).units(), 1));
    const record::Entry first = first_.submit(side, order);
    const record::Entry second = second_.submit(side, order);
    // What a ghost sees can make an order of red's illegal, and the worlds then really part.
    if (side != blue && first.has_rejection() != second.has_rejection()) return false;
    if (ghosts_are_hidden()) REQUIRE(for_blue(first) == for_blue(second));
    return true;
  }

  v1::Order ghost_order() {
    const auto ghost = static_cast<UnitIndex>(random_.below(ghost_count));
    const std::string& id = second_.scenario().cards[ghost].id;
    const Hex next = second_.truth().counter(ghost).at + random_.pick(hex_directions);
    if (is_forest(*scenario_, next)) return move(id, scenario_->grid().label(next), true);
    return choose_top(id);
  }

  /// Running into one gives it away, and so can a real unit that has stopped in its fieldwork.
  bool ghosts_are_hidden() const {
    const Truth& truth = second_.truth();
    const Perceptions reference = plain_sight(truth.scenario(), truth.sight().counters(),
                                              scenario_->conditions_in(truth.moment().turn));
    for (UnitIndex ghost = 0; ghost < ghost_count; ++ghost) {
      const Counter& counter = truth.counter(ghost);
      const bool shelters = counter.markers.has(Marker::fieldwork) &&
                            truth.sight().units_at(counter.at).back() >= ghost_count;
      if (reference[blue][ghost] != Perception{} || shelters) return false;
    }
    return truth.touches().empty() || truth.touches().begin()->first >= ghost_count;
  }

  Random random_;
  std::shared_ptr<const Scenario> scenario_;
  Game first_;
  Game second_;
};

TEST_CASE("hidden units and their orders change nothing that blue is sent") {
  int compared = 0;
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    compared += Twins(seed).play();
  }
  MESSAGE("orders compared: ", compared);
  CHECK(compared > 2000);
}

}  // namespace
}  // namespace vedette::test
