#include "tests/secrecy/twins/parting.hpp"

#include <limits>

#include <fmt/format.h>

#include "rules/seat/wire/wire.hpp"
#include "tests/reference/plain_operational.hpp"
#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

using Trail = std::vector<Counter>;

/// On a table: the greatest distance from the end of a blocked stride to the base that blocked it.
Length reach_of_a_collision(const Scenario& scenario) {
  if (!scenario.board().is_table()) return 0;
  return 2 * scenario.board().table().gauge.stride +
         5 * scenario.public_rules.usual_figure.base / 2;
}

Length longest_sight(const Scenario& scenario) {
  if (std::holds_alternative<OperationalRules>(scenario.sight) && !scenario.book().shapes_sight)
    return PlainOperational(scenario, {}, {}).longest_range() * whole_length;
  const Options& options = scenario.options;
  const bool is_unlimited =
      scenario.board().is_table() || options.height_extends_range || scenario.book().shapes_sight;
  return is_unlimited ? std::numeric_limits<Length>::max()
                      : std::max(options.day_range, options.night_range) * whole_length;
}

bool is_wholly_secret(const Reference& reference, const std::string& id) {
  const auto found = reference.secrets.find(id);
  return found != reference.secrets.end() && found->second == Secret::whole;
}

bool comes_within(const Scenario& scenario, Length gap, const Trail& trail, Spot spot) {
  return std::ranges::any_of(trail, [&](const Counter& each) {
    return each.on_board && scenario.board().gap(each.stand(), {spot}) <= gap;
  });
}

/// Every marker that the unit may have had during the step, except `moving` and `fieldwork`, which
/// depend on timing.
MarkerSet markers_at_most(const Scenario& scenario, const Scene& scene, const std::string& id) {
  MarkerSet markers;
  for (const Counter& each : scene.trails.at(id)) {
    markers = markers | each.markers;
    if (!each.markers.has(Marker::moving)) continue;
    markers.add(Marker::moved);
    if (scenario.board().terrain_at(each.at).any_of(scenario.public_rules.movement_costs.road))
      markers.add(Marker::road);
  }
  for (const v1::Engagement& engagement : scene.engagements) {
    if (!std::ranges::binary_search(engagement.attackers(), id)) continue;
    markers.add(engagement.kind() == v1::COMBAT_KIND_ASSAULT ? Marker::attack : Marker::fired);
    markers = markers | scenario.rules.combat.firing_places;
  }
  if (scene.declared_from.contains(scene.trails.at(id).front().at)) markers.add(Marker::attack);
  for (const v1::MoveHalted& collision : scene.collisions) {
    if (std::ranges::binary_search(collision.units(), id)) markers.add(Marker::moved);
  }
  return markers - MarkerSet{Marker::moving, Marker::fieldwork};
}

/// Cached, since the plain version is slow. On a table only place and size matter.
Perception remembered_look(const Reference& reference, const Counter& observer,
                           const Counter& target) {
  if (!observer.on_board || observer.dummy || !target.on_board) return {};
  const auto [entry, is_new] = reference.looks.on_a_table.try_emplace(
      {observer.at, observer.figure.base, observer.figure.height, observer.figure.awareness,
       target.at, target.figure.base, target.figure.height});
  if (is_new) entry->second = plain_table(reference.scenario, observer, target);
  return entry->second;
}

Perception seen_on_a_table(const Reference& reference, const Scene& scene, const Trail& trail) {
  Perception most;
  for (const auto& [id, watcher] : scene.trails) {
    if (watcher[0].side != reference.viewer) continue;
    for (const Counter& observer : watcher) {
      for (const Counter& target : trail) {
        const Perception seen = remembered_look(reference, observer, target);
        if (seen.examined) return seen;
        if (seen.is_disclosed()) most = seen;
      }
    }
  }
  return most;
}

Perception perceived_at_most(const Reference& reference, const Scene& scene,
                             const std::string& id) {
  const auto reveals_it = [&](const v1::RuleOnSight& ruling) {
    return ruling.unit() == id && ruling.ruling() == v1::SIGHT_RULING_REVEAL;
  };
  if (std::ranges::any_of(scene.rulings, reveals_it)) return {true, true};
  const Trail& trail = scene.trails.at(id);
  const auto is_on_show = [&](const Counter& each) { return each.is_shown_to(reference.viewer); };
  if (std::ranges::any_of(trail, is_on_show)) return {true, true};
  if (scene.deploying) return {};
  if (reference.scenario.book().shapes_sight) {
    const auto found = scene.finds.find({reference.scenario.sides[reference.viewer].id, id});
    return reference.seen_by_rules(scene, id, trail,
                                   found == scene.finds.end() ? Relations() : found->second);
  }
  if (reference.scenario.board().is_table()) return seen_on_a_table(reference, scene, trail);
  Trail stances;
  add_stances(reference.scenario, scene, id, trail, stances);
  const std::size_t own = stances.size();
  for (const auto& [other_id, other] : scene.trails) {
    const Length matters_within =
        other[0].side == reference.viewer ? longest_sight(reference.scenario) : 0;
    const auto is_near = [&, &path = other](const Counter& each) {
      return comes_within(reference.scenario, matters_within, path, each.at);
    };
    if (other_id == id || std::ranges::none_of(trail, is_near)) continue;
    add_stances(reference.scenario, scene, other_id, trail, stances);
  }
  Perception most;
  for (const Conditions& conditions : scene.conditions) {
    const Perceptions all = plain_sight(reference.scenario, stances, conditions);
    for (const Perception each : std::span(all[reference.viewer]).first(own)) {
      most = {most.observed || each.observed, most.examined || each.examined};
    }
  }
  return most;
}

/// Whether the unit was perceived as the step began, with nothing to change that before a barrage.
bool is_surely_perceived(const Reference& reference, const Scene& scene, const std::string& id) {
  const auto was_placed = [](const auto& entry) {
    const Trail& trail = entry.second;
    return trail.size() > 2 || trail.back().at != trail[0].at || !trail.back().on_board;
  };
  std::vector<v1::SightRuling> rulings;
  for (const v1::RuleOnSight& each : scene.rulings) {
    if (each.unit() == id && each.side() == reference.scenario.sides[reference.viewer].id)
      rulings.push_back(each.ruling());
  }
  // A ruling that holds throughout is recorded twice: before the step and after it.
  if (!rulings.empty()) return rulings == std::vector(2, v1::SIGHT_RULING_REVEAL);
  if (scene.conditions.size() > 1 || reference.scenario.board().is_table() ||
      reference.scenario.book().shapes_sight)
    return false;
  Trail counters{scene.trails.at(id).front()};
  for (const auto& entry : scene.trails) {
    if (entry.first == id) continue;
    if (entry.second[0].side == reference.viewer && was_placed(entry)) continue;
    Counter& added = counters.emplace_back(entry.second[0]);
    // What a patrol sees is not its side's.
    if (scene.viewers.contains(entry.first) && scene.viewers.at(entry.first).contains(no_viewer))
      added.dummy = true;
  }
  return plain_sight(reference.scenario, counters, scene.conditions[0])[reference.viewer][0]
      .observed;
}

/// A barrage that is observed hits harder, so its victims may guess that they are watched.
bool has_a_secret_spotter(const Reference& reference, const Scene& scene,
                          const v1::Engagement& engagement) {
  if (engagement.kind() != v1::COMBAT_KIND_BARRAGE || engagement.defences().empty()) return false;
  const Spot target = spot_at(reference.scenario.board(), engagement.target()).value();
  return std::ranges::any_of(scene.trails, [&](const auto& entry) {
    return is_wholly_secret(reference, entry.first) &&
           reference.scenario.sides[entry.second[0].side].id == engagement.side() &&
           comes_within(reference.scenario, longest_sight(reference.scenario), entry.second,
                        target);
  });
}

bool combat_gives_away(const Reference& reference, const Scene& scene,
                       const v1::Engagement& engagement) {
  const auto is_secret = [&](const std::string& id) { return reference.secrets.contains(id); };
  std::vector<std::string> defenders;
  for (const v1::Defence& defence : engagement.defences()) {
    std::ranges::copy(defence.units(), std::back_inserter(defenders));
  }
  if (std::ranges::any_of(engagement.attackers(), is_secret)) return !defenders.empty();
  if (std::ranges::none_of(defenders, is_secret)) return false;
  const bool is_the_viewers = engagement.side() == reference.scenario.sides[reference.viewer].id;
  const bool is_barrage = engagement.kind() == v1::COMBAT_KIND_BARRAGE;
  if (engagement.kind() == v1::COMBAT_KIND_ASSAULT || !(is_barrage || is_the_viewers)) return true;
  // A shot must treat the units that its side knows of as if no others were there.
  return !std::ranges::all_of(defenders, [&](const std::string& id) {
    if (is_secret(id)) return is_wholly_secret(reference, id);
    return !is_barrage || (is_the_viewers && is_surely_perceived(reference, scene, id));
  });
}

/// Whether others run into it, share its fieldwork, or learn at the end that it holds an objective.
bool presence_gives_away(const Reference& reference, const Scene& scene, const std::string& id) {
  const Scenario& scenario = reference.scenario;
  const Trail& trail = scene.trails.at(id);
  const auto involves_it = [&](const v1::MoveHalted& collision) {
    return std::ranges::binary_search(collision.units(), id) ||
           comes_within(scenario, reach_of_a_collision(scenario), trail,
                        spot_at(scenario.board(), collision.before()).value());
  };
  const auto shelters_another = [&](const Counter& stance) {
    if (!stance.on_board || !stance.markers.any_of({Marker::fieldwork, Marker::digging}))
      return false;
    return std::ranges::any_of(scene.trails, [&](const auto& other) {
      const Trail ends{other.second.front(), other.second.back()};
      return !is_wholly_secret(reference, other.first) &&
             comes_within(scenario, 0, scene.engagements.empty() ? ends : other.second, stance.at);
    });
  };
  const auto is_held = [&](const Objective& objective) {
    return comes_within(scenario, objective.radius, trail, objective.at);
  };
  const bool stacks_show = scenario.options.unobserved_stacks != UnobservedStacks::absent;
  return (stacks_show && !scene.deploying && std::ranges::any_of(trail, &Counter::on_board)) ||
         std::ranges::any_of(scene.collisions, involves_it) ||
         std::ranges::any_of(trail, shelters_another) ||
         (scene.game_over && std::ranges::any_of(scenario.objectives, is_held));
}

/// Who attacked whom, and with what result, leaving out the secrets.
struct CombatSummary {
  std::string parties;
  std::string result;
  bool is_the_viewers = false;

  friend bool operator==(const CombatSummary&, const CombatSummary&) = default;
};

std::vector<CombatSummary> combats_in(const Reference& reference, const Scene& scene) {
  const auto is_known = [&](const std::string& id) { return !reference.secrets.contains(id); };
  std::vector<CombatSummary> combats;
  for (const v1::Engagement& each : scene.engagements) {
    if (std::ranges::none_of(each.attackers(), is_known)) continue;
    CombatSummary& combat =
        combats.emplace_back(fmt::format("{} {} {}:", fmt::join(each.attackers(), " "),
                                         v1::CombatKind_Name(each.kind()), label_of(each.target())),
                             fmt::to_string(fmt::join(each.dice(), " ")),
                             each.side() == reference.scenario.sides[reference.viewer].id);
    for (const v1::Defence& defence : each.defences()) {
      if (std::ranges::none_of(defence.units(), is_known)) continue;
      for (const std::string& id : defence.units()) combat.parties += is_known(id) ? " " + id : "";
      combat.result += ";" + defence.outcome().SerializeAsString();
    }
  }
  return combats;
}

/// What the units did, leaving out those that are wholly secret and the seat's own observers.
auto conduct_in(const Reference& reference, const Scene& scene) {
  std::map<std::string, Trail> trails;
  for (const auto& [id, trail] : scene.trails) {
    const bool is_own =
        scene.viewers.contains(id)
            ? scene.viewers.at(id) == std::set{reference.scenario.viewer_at(reference.seat)}
            : trail[0].side == reference.viewer;
    if (is_own || is_wholly_secret(reference, id)) continue;
    Trail& kept = trails[id] = trail;
    for (Counter& each : kept) {
      // Only the order of ranks matters, and a secret unit may have taken one.
      each.top_rank = 0;
      if (reference.secrets.contains(id)) each.strength = 0;
    }
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
  }
  std::multiset<std::string> attacks;
  for (const auto& [id, trail] : trails) {
    if (scene.declared_from.contains(trail[0].at)) attacks.insert(id);
  }
  for (const CombatSummary& combat : combats_in(reference, scene)) {
    if (!combat.is_the_viewers) attacks.insert(combat.parties);
  }
  std::set<std::pair<std::string, std::string>> collisions;
  for (const v1::MoveHalted& collision : scene.collisions) {
    for (const std::string& id : collision.units()) {
      if (trails.contains(id)) collisions.emplace(id, label_of(collision.before()));
    }
  }
  auto plumes = scene.plumes;
  std::erase_if(plumes, [&](const auto& plume) { return !trails.contains(plume.first); });
  return std::tuple(trails, attacks, collisions, plumes);
}

}  // namespace

void add_stances(const Scenario& scenario, const Scene& scene, const std::string& id,
                 const Trail& target, Trail& stances) {
  const Trail& trail = scene.trails.at(id);
  MarkerSet markers = markers_at_most(scenario, scene, id);
  const auto stays_dug_in = [&](const Counter& each) {
    return each.at == trail[0].at && each.markers.has(Marker::fieldwork);
  };
  // A fieldwork that a reinforcement brings did not shelter a target that was there before it.
  const bool comes_in_time = trail[0].on_board || !target[0].on_board;
  if (comes_in_time && std::ranges::all_of(trail, stays_dug_in)) markers.add(Marker::fieldwork);
  for (Counter stance : trail) {
    const bool is_stepping = stance.markers.has(Marker::moving);
    stance.markers = markers;
    stance.movement_left = {};
    stances.push_back(stance);
    stance.markers.add(Marker::moving);
    if (is_stepping) stances.push_back(stance);
  }
}

bool Reference::gives_away(const Scene& scene) const {
  for (const auto& [id, secret] : secrets) {
    if (could_see_clouds_of(scene, id)) return true;
    if (!scene.trails.contains(id)) continue;
    const Perception perception = perceived_at_most(*this, scene, id);
    if (joins_the_viewer(scene, id) || (perception.is_disclosed() && scene.colleagues.contains(id)))
      return true;
    if (perception.examined || (perception.observed && scenario.book().has<effect::Misreports>()))
      return true;
    if (secret == Secret::whole &&
        (perception.is_disclosed() || presence_gives_away(*this, scene, id) ||
         makes_another_show(scene, id) || is_met_by_hand(scene, id)))
      return true;
  }
  if (passes_on_a_secret(scene) || inherits(scene)) return true;
  return std::ranges::any_of(scene.engagements, [&](const v1::Engagement& engagement) {
    return combat_gives_away(*this, scene, engagement) ||
           has_a_secret_spotter(*this, scene, engagement);
  });
}

bool Reference::have_parted(const Scene& first, const Scene& second) const {
  // The same combat with a different result is the umpire's doing, so it must not excuse a leak.
  const std::vector<CombatSummary> ones = combats_in(*this, first);
  const std::vector<CombatSummary> others = combats_in(*this, second);
  const auto [one, other] = std::ranges::mismatch(ones, others);
  if (one != ones.end() && other != others.end() && one->parties == other->parties) return false;

  std::vector<std::uint64_t> losses = first.losses;
  if (!scenario.has_couriers()) losses[viewer] = second.losses[viewer];
  if ((first.game_over || second.game_over) && losses != second.losses) return true;
  return conduct_in(*this, first) != conduct_in(*this, second) ||
         have_parted_by_hand(first, second) || have_parted_by_post(first, second);
}

bool Reference::touches_only_secrets(const Scene& scene) const {
  return std::ranges::all_of(scene.trails, [&](const auto& entry) {
    return entry.second.size() == 1 || is_wholly_secret(*this, entry.first);
  });
}

}  // namespace vedette::test
