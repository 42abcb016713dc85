// The reference, for games whose rules affect sight. It asks the plain version about each state
// that two units may have been in, and takes the results of hidden dice from the referee's desk.

#include "rules/seat/wire/board_wire.hpp"
#include "tests/reference/plain_rules.hpp"
#include "tests/secrecy/twins/parting.hpp"

namespace vedette::test {
namespace {

template <class Tag>
std::vector<TagSet<Tag>> subsets_of(TagSet<Tag> tags) {
  std::vector<TagSet<Tag>> subsets(1);
  for (; !tags.empty(); tags = tags - TagSet<Tag>{tags.first()}) {
    for (const TagSet<Tag> each : std::vector(subsets))
      subsets.push_back(each | TagSet<Tag>{tags.first()});
  }
  return subsets;
}

/// What can make a difference to sight under a rule set.
struct Concerns {
  explicit Concerns(const Scenario& scenario) {
    if (std::holds_alternative<TacticalRules>(scenario.sight)) of_targets.add(Marker::spotted);
    for (const Rule& rule : scenario.book().rules) {
      for (const Clauses* clauses : {&rule.when, &rule.unless}) {
        of_observers = of_observers | clauses->unit.markers;
        of_targets = of_targets | clauses->target.markers;
        relations = relations | clauses->relations;
      }
      std::visit(
          [&](const auto& effect) {
            if constexpr (requires { effect.marker; }) passing.add(effect.marker);
          },
          rule.effect);
    }
    for (const Action& action : scenario.book().actions) {
      if (action.does == ActionKind::mark) passing.add(action.marks);
    }
  }

  MarkerSet of_observers;
  MarkerSet of_targets;
  Relations relations{Relation::spotted, Relation::examined};
  /// Every marker that a unit may briefly get by moving, firing, spotting or acting.
  MarkerSet passing{Marker::moving, Marker::moved, Marker::fired, Marker::spotted};
};

/// Each state that the unit may have been in, among `places`. A marker can hide as well as reveal,
/// so each that may have come or gone, and is of `concern`, is tried both ways.
std::vector<Counter> poses_along(const std::vector<Counter>& trail,
                                 const std::vector<Counter>& places, MarkerSet passing,
                                 MarkerSet concern) {
  MarkerSet varying;
  for (const Counter& each : trail) {
    const bool is_active = each.at != trail[0].at || each.attempts > trail[0].attempts ||
                           !(each.markers - trail[0].markers).empty();
    varying = varying | (each.markers - trail[0].markers) | (trail[0].markers - each.markers) |
              (is_active ? passing : MarkerSet());
  }
  varying = varying & concern;
  std::vector<Counter> poses;
  for (const Counter& place : places) {
    if (!place.on_board) continue;
    for (const MarkerSet markers : subsets_of(varying))
      poses.emplace_back(place).markers = (place.markers - varying) | markers;
  }
  return poses;
}

/// The clouds that let the most be seen: only smoke that lasted the whole step, and every light.
std::vector<Cloud> kindest_clouds(const Scene& scene) {
  std::set<Cloud> clouds = scene.lasting_clouds.value();
  for (const auto& [maker, cloud] : scene.plumes) {
    if (cloud.kind == CloudKind::light) clouds.insert(cloud);
  }
  // A firer sees through the smoke that its own joins, even if its own did not last.
  const bool may_have_joined = std::ranges::any_of(scene.plumes, [&](const auto& plume) {
    return plume.second.source && !clouds.contains(plume.second);
  });
  std::erase_if(clouds, [&](const Cloud& cloud) { return may_have_joined && cloud.source; });
  return {clouds.begin(), clouds.end()};
}

Perception most_of(Perception first, Perception second) {
  return {first.observed || second.observed, first.examined || second.examined,
          std::max(first.grade, second.grade), first.located || second.located};
}

/// The most that the seat can have perceived of one unit in one step.
class Search {
 public:
  Search(const Reference& reference, const Scene& scene, const std::string& id,
         const std::vector<Counter>& trail)
      : reference_(reference),
        scenario_(reference.scenario),
        scene_(scene),
        concerns_(scenario_),
        is_a_friend_(scene.colleagues.contains(id)),
        is_by_stacks_(std::holds_alternative<OperationalRules>(scenario_.sight)) {
    std::vector<Counter> places = trail;
    for (const auto& [other_id, other] : scene.trails) {
      const std::vector<Counter> others = places_of(other_id, trail);
      if (is_by_stacks_) stacks_.insert(stacks_.end(), others.begin(), others.end());
      if (other_id == id) places = others;
      if (other[0].dummy && other.back().dummy) continue;
      if (!reference.sees_through(scene, other_id)) continue;
      std::ranges::copy(poses_along(other, others, concerns_.passing, concerns_.of_observers),
                        std::back_inserter(watchers_));
    }
    poses_ = poses_along(trail, places, concerns_.passing, concerns_.of_targets);
  }

  /// Each of `possible` may have held at some times, and not at others.
  Perception most(Relations possible) const {
    const std::vector<Cloud> clouds = kindest_clouds(scene_);
    if (clouds.size() < scene_.plumes.size()) possible.add(Relation::in_smoke);
    Perception most;
    for (const Conditions& conditions : scene_.conditions) {
      const PlainRules plain(scenario_, stacks_, conditions, clouds);
      Known& known =
          reference_.looks.by_rules[(is_a_friend_ ? "+" : "-") + key_of(conditions, clouds)];
      for (const Relations given : subsets_of(possible & concerns_.relations)) {
        for (const Counter& pose : poses_) {
          most = most_of(most, seen_in(pose, given, plain, known));
          if (most.examined) return most;
        }
      }
    }
    return most;
  }

 private:
  using Known = decltype(SightCache::by_rules)::mapped_type;

  static std::string key_of(const Conditions& conditions, const std::vector<Cloud>& clouds) {
    std::string key;
    for (const Condition& condition : conditions) key += condition.value + "\n";
    for (const Cloud& cloud : clouds) key += message_of(cloud).SerializeAsString();
    return key;
  }

  static SightCache::Poise poise_of(const Counter& unit, MarkerSet concern) {
    return {unit.at,          unit.side,          unit.traits,          unit.markers & concern,
            unit.figure.base, unit.figure.height, unit.figure.awareness};
  }

  std::vector<Counter> places_of(const std::string& id, const std::vector<Counter>& target) const {
    if (!is_by_stacks_) return scene_.trails.at(id);
    std::vector<Counter> stances;
    add_stances(scenario_, scene_, id, target, stances);
    return stances;
  }

  Perception seen_in(const Counter& pose, Relations given, const PlainRules& plain,
                     Known& known) const {
    Perception most{false, plain.aircraft_examine(reference_.viewer, pose)};
    for (const Counter& watcher : watchers_) {
      if (watcher.dummy) continue;
      const auto look = [&] {
        const bool scouts = is_by_stacks_ && has_scouts(*plain.operational(), watcher.at);
        Perception seen;
        // The observer faces the target, since the trail does not say when it turned. The rules
        // may hide those whose fieldwork the target passes through.
        const PlainPair pair{watcher, pose, given, scouts, true, false, {}, {Marker::fieldwork}};
        for (const Verdict& each : plain.verdicts(pair)) {
          seen = most_of(seen, each.perception);
          if (is_a_friend_ && each.chance != Chance() && each.chance.kind != Chance::Kind::warning)
            seen.observed = true;
        }
        return seen;
      };
      if (is_by_stacks_) {
        most = most_of(most, look());
      } else {
        const auto [entry, is_new] =
            known.try_emplace({poise_of(watcher, concerns_.of_observers),
                               poise_of(pose, concerns_.of_targets), given});
        if (is_new) entry->second = look();
        most = most_of(most, entry->second);
      }
      if (most.examined) break;
    }
    return most;
  }

  bool has_scouts(const PlainOperational& operational, Spot spot) const {
    return std::ranges::any_of(watchers_, [&](const Counter& each) {
      return each.at == spot && operational.scouts(each);
    });
  }

  const Reference& reference_;
  const Scenario& scenario_;
  const Scene& scene_;
  Concerns concerns_;
  /// It needs no roll to be spotted.
  bool is_a_friend_;
  /// Under the operational policy a verdict depends on two stacks, so none is cached.
  bool is_by_stacks_;
  std::vector<Counter> stacks_;
  std::vector<Counter> watchers_;
  std::vector<Counter> poses_;
};

/// Whether two units may have been in company at some time in the step.
bool keep_company(const Scenario& scenario, const std::vector<Counter>& first,
                  const std::vector<Counter>& second) {
  const Length within = scenario.book().company_within;
  if (within == 0 || &first == &second || first[0].side != second[0].side) return false;
  return std::ranges::any_of(first, [&](const Counter& one) {
    return std::ranges::any_of(second, [&](const Counter& other) {
      return one.on_board && other.on_board &&
             scenario.board().gap(one.stand(), other.stand()) <= within;
    });
  });
}

}  // namespace

bool Reference::sees_through(const Scene& scene, const std::string& id) const {
  if (scene.trails.at(id).front().side != viewer) return false;
  const auto told = scene.viewers.find(id);
  return told == scene.viewers.end() || told->second.contains(scenario.viewer_at(seat)) ||
         told->second.contains(no_viewer);
}

Perception Reference::seen_by_rules(const Scene& scene, const std::string& id,
                                    const std::vector<Counter>& trail, Relations found) const {
  const auto is_its_company = [&](const auto& other) {
    return keep_company(scenario, trail, other.second);
  };
  if (std::ranges::any_of(scene.trails, is_its_company)) found.add(Relation::in_company);
  return Search(*this, scene, id, trail).most(found);
}

bool Reference::makes_another_show(const Scene& scene, const std::string& id) const {
  const Relations anything{Relation::in_company, Relation::spotted, Relation::known,
                           Relation::tracked};
  return std::ranges::any_of(scene.trails, [&](const auto& other) {
    return keep_company(scenario, scene.trails.at(id), other.second) &&
           Search(*this, scene, other.first, other.second).most(anything).is_disclosed();
  });
}

bool Reference::could_see_clouds_of(const Scene& scene, const std::string& id) const {
  for (const auto& [maker, cloud] : scene.plumes) {
    if (maker != id) continue;
    const Tabletop& table = scenario.board().table();
    const Box box = box_around(cloud.outline);
    const Model all_of_it(table, {scaled(box.least + box.most, 1, 2), distance(box.least, box.most),
                                  2 * scenario.public_rules.usual_figure.height});
    const auto could_see_it = [&](const Counter& watcher) {
      return watcher.on_board && !watcher.dummy &&
             is_in_true_sight(Model(table, watcher.stand()), all_of_it) != Answer::no;
    };
    for (const auto& [watcher, trail] : scene.trails) {
      if (sees_through(scene, watcher) && std::ranges::any_of(trail, could_see_it)) return true;
    }
  }
  return false;
}

}  // namespace vedette::test
