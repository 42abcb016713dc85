// The reference's part for free play, zones of control and hazards.

#include "rules/seat/hazards.hpp"
#include "rules/seat/wire/place.hpp"
#include "tests/secrecy/twins/parting.hpp"

namespace vedette::test {
namespace {

bool passes_within(const Board& board, Length range, const std::vector<Counter>& trail,
                   const Stand& place) {
  return std::ranges::any_of(trail, [&](const Counter& each) {
    return each.on_board && board.gap(each.stand(), place) <= range;
  });
}

/// On a table, a stride may pass over the edge of one.
bool may_have_entered(const Board& board, const std::vector<Counter>& trail,
                      const v1::Hazard& hazard) {
  const Length slack = board.is_table() ? 2 * board.table().gauge.stride : 0;
  return hazard.has_at() && passes_within(board, slack, trail, stand_of(board, hazard));
}

/// It ignores what would switch a zone off, and so errs towards yes.
bool meets_a_zone_of_control(const Scenario& scenario, const Scene& scene, const std::string& id) {
  const std::optional<ZonesOfControl>& zones = scenario.public_rules.zones_of_control;
  if (!zones) return false;
  const std::vector<Counter>& trail = scene.trails.at(id);
  return std::ranges::any_of(scene.trails, [&](const auto& entry) {
    const auto& [other_id, other] = entry;
    const auto is_in_range = [&](const Counter& each) {
      return each.on_board && passes_within(scenario.board(), zones->range, trail, each.stand());
    };
    return other[0].side != trail[0].side &&
           (scene.movers.contains(id) || scene.movers.contains(other_id)) &&
           std::ranges::any_of(other, is_in_range);
  });
}

}  // namespace

bool Reference::is_met_by_hand(const Scene& scene, const std::string& id) const {
  const Board& board = scenario.board();
  const std::vector<Counter>& trail = scene.trails.at(id);
  const auto sounds_an_alarm = [&](const auto& entry) {
    return entry.second.alarm() && scene.movers.contains(id) &&
           may_have_entered(board, trail, entry.second);
  };
  // Units that cannot be brought on touch those that are in their way with all that are beside.
  const auto is_beside_it = [&](const v1::MoveHalted& collision) {
    const Length beside = board.is_table() ? 3 * board.step() + scene.largest_base : board.step();
    return scenario.public_rules.free_play && !scene.edits.empty() &&
           passes_within(board, beside, trail, {spot_at(board, collision.before()).value()});
  };
  return meets_a_zone_of_control(scenario, scene, id) ||
         std::ranges::any_of(scene.hazards, sounds_an_alarm) ||
         std::ranges::any_of(scene.collisions, is_beside_it);
}

bool Reference::passes_on_a_secret(const Scene& scene) const {
  return std::ranges::any_of(scene.edits, [&](const Scene::Edit& edit) {
    return edit.regroups && std::ranges::any_of(edit.units, [&](const std::string& id) {
             return secrets.contains(id);
           });
  });
}

bool Reference::have_parted_by_hand(const Scene& first, const Scene& second) const {
  const auto enters_one_of_its_own = [&](const Scene& scene, const Scene& other) {
    return std::ranges::any_of(scene.hazards, [&](const auto& entry) {
      if (other.hazards.contains(entry.first)) return false;
      return std::ranges::any_of(scene.movers, [&](const std::string& id) {
        const auto found = secrets.find(id);
        return (found == secrets.end() || found->second != Secret::whole) &&
               may_have_entered(scenario.board(), scene.trails.at(id), entry.second);
      });
    });
  };
  const auto printing_in = [&](const Scene& scene) {
    std::map<std::string, std::string> printing = scene.printing;
    std::erase_if(printing, [&](const auto& entry) { return secrets.contains(entry.first); });
    return printing;
  };
  // A seat that knew of a hazard finds that it has gone, in a world that has it no longer.
  const auto finds_one_gone = [&](const Scene& scene, const Scene& other) {
    Scene moves = other;
    moves.hazards = scene.hazards;
    return enters_one_of_its_own(moves, other);
  };
  const bool hazards_differ =
      !std::ranges::equal(first.hazards, second.hazards,
                          [](const auto& a, const auto& b) { return a.first == b.first; });
  return printing_in(first) != printing_in(second) ||
         (hazards_differ &&
          (enters_one_of_its_own(first, second) || enters_one_of_its_own(second, first) ||
           finds_one_gone(first, second) || finds_one_gone(second, first)));
}

}  // namespace vedette::test
