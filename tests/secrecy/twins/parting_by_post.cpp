// The reference's part for couriers, marches and waiting. It takes it from the referee's record
// that a letter came, or that two headquarters were together. tests/rules/couriers checks those.

#include "tests/secrecy/twins/parting.hpp"

namespace vedette::test {

bool Reference::joins_the_viewer(const Scene& scene, const std::string& id) const {
  if (!scenario.has_couriers()) return false;
  return (scene.viewers.contains(id) && scene.viewers.at(id).contains(seat)) ||
         (scene.colleagues.contains(id) && scene.trails.at(id).front().side == viewer);
}

bool Reference::have_parted_by_post(const Scene& first, const Scene& second) const {
  const std::string& name = scenario.seat(seat).name;
  const auto conduct_in = [&](const Scene& scene) {
    const auto own_part_of = [&](const std::map<std::string, std::string>& by_seat) {
      return by_seat.contains(name) ? by_seat.at(name) : "";
    };
    std::map<std::string, std::string> waits = scene.waits;
    waits.erase(name);
    std::map<std::string, std::string> marches = scene.marches;
    std::erase_if(marches, [&](const auto& entry) {
      const auto secret = secrets.find(entry.first);
      return (secret != secrets.end() && secret->second == Secret::whole) ||
             scene.viewers.at(entry.first).contains(scenario.viewer_at(seat));
    });
    return std::tuple(own_part_of(scene.post), own_part_of(scene.company), waits, marches);
  };
  return conduct_in(first) != conduct_in(second);
}

bool Reference::inherits(const Scene& scene) const {
  return std::ranges::any_of(scene.retiring, [&](const std::string& name) {
    return name != scenario.seat(seat).name &&
           scenario.public_rules.find_seat(name)->side == scenario.seat(seat).side &&
           std::ranges::any_of(scene.viewers, [&](const auto& entry) {
             return entry.second.size() > 1 && entry.second.contains(seat);
           });
  });
}

}  // namespace vedette::test
