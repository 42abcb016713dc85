// The questions that sight answers. A single pair is judged afresh, since most are not kept.

#include "rules/sight/sight.hpp"
#include "rules/sight/tracker/troop_screens.hpp"

namespace vedette {
namespace {

/// Tests the empty set, and a set for each member.
template <class Tag, class Test>
bool holds_for_none_and_each(TagSet<Tag> tags, Test test) {
  if (!test({})) return false;
  for (; !tags.empty(); tags = tags - TagSet<Tag>{tags.first()}) {
    if (!test({tags.first()})) return false;
  }
  return true;
}

}  // namespace

std::vector<UnitIndex> Sight::opponents_near(UnitIndex unit) const {
  std::vector<UnitIndex> units = units_within(judge().reach(), state_.positions[unit].stand());
  std::erase_if(units, [&](UnitIndex other) {
    return !state_.are_opposed(unit, other) || counters()[other].side == counters()[unit].side;
  });
  return units;
}

Perception Sight::shared_look(UnitIndex observer, UnitIndex target) const {
  const GroupIndex group = groups().of(observer);
  const bool by_air = groups().viewer_of(group) != no_viewer &&
                      state_.is_examined_from_the_air(groups()[group].side, target);
  return best_of(counts_.shared(group, target).perception, {false, by_air});
}

std::vector<GroupIndex> Sight::groups_minding(UnitIndex target) const {
  std::vector<GroupIndex> found;
  for (const VisibilityCounts::Tally& tally : counts_.of(target)) found.push_back(tally.group);
  for (const Memories::Entry& entry : memories().of(target)) found.push_back(entry.group);
  groups().sort(found);
  return found;
}

std::vector<Cloud> Sight::clouds_seen_by(Viewer viewer) const {
  std::vector<Cloud> seen;
  for (std::size_t index = 0; index < clouds().all().size(); ++index) {
    if (clouds_.sees(viewer, index)) seen.push_back(clouds().all()[index]);
  }
  return seen;
}

bool Sight::could_find(Viewer viewer, const Stand& stand, std::optional<TraitSet> traits,
                       std::span<const Spot> posts) const {
  const Positions& positions = state_.positions;
  std::vector<UnitIndex> seekers;
  const auto add_seeker = [&](UnitIndex unit) {
    if (groups().viewer_of(groups().of(unit)) == viewer &&
        positions.board().are_within(judge().reach(), stand, positions[unit].stand()))
      seekers.push_back(unit);
  };
  if (posts.empty()) positions.visit_within(judge().reach(), stand, add_seeker);
  for (const Spot post : posts) positions.visit_at(post, add_seeker);
  if (seekers.empty()) return false;

  Counter quiet;
  quiet.at = stand.at;
  quiet.figure = {stand.base, stand.height};
  Stance imagined = judge().stance_of(quiet);
  const auto would_find_it = [&](UnitIndex unit) {
    if (positions[unit].at == stand.at) return true;
    const Verdict seen = look_at(unit, imagined);
    return seen.perception.is_sighted() && !seen.in_beam;
  };
  const auto would_be_found_with = [&](TraitSet its_traits) {
    imagined.aspect.traits = its_traits;
    return holds_for_none_and_each(judge().markers() - built_in_markers, [&](MarkerSet markers) {
      imagined.aspect.markers = markers;
      return std::ranges::any_of(seekers, would_find_it);
    });
  };
  return traits ? would_be_found_with(*traits)
                : holds_for_none_and_each(judge().traits(), would_be_found_with);
}

Verdict Sight::verdict(UnitIndex observer, UnitIndex target) const {
  return verdict_given(observer, target, state_.relations_between(observer, target));
}

int Sight::first_roll_needed(UnitIndex observer, UnitIndex target) const {
  const Relations by_dice{Relation::spotted, Relation::known, Relation::tracked};
  const Chance chance =
      verdict_given(observer, target, state_.relations_between(observer, target) - by_dice).chance;
  return chance.kind == Chance::Kind::warning ? 0 : chance.needs;
}

Verdict Sight::verdict_given(UnitIndex observer, UnitIndex target, Relations given) const {
  if (!state_.are_opposed(observer, target)) return {};
  return state_.between(observer, target,
                        look_at(observer, stance_towards(observer, target), given));
}

Verdict Sight::look_at(UnitIndex observer, const Stance& target, Relations given) const {
  Circumstances circumstances{given, {}};
  if (!keeps_stances()) return judge().judge(state_.stance_of(observer), target, circumstances);
  add_screens(observer, target, circumstances);
  return judge().judge(pairs_.stances()[observer], target, circumstances);
}

Verdict Sight::at_best(UnitIndex observer, const Stance& target) const {
  if (!keeps_stances()) return judge().at_best(state_.stance_of(observer), target, {});
  return judge().at_best(pairs_.stances()[observer], target, {});
}

void Sight::add_screens(UnitIndex observer, const Stance& target,
                        Circumstances& circumstances) const {
  if (judge().troop_multipliers().empty()) return;
  circumstances.screen = [this, observer, &target](Length multiplier) {
    return TroopScreens(state_, pairs_.stances(), observer).before(target.footing(), multiplier);
  };
}

Stance Sight::stance_of(UnitIndex unit) const {
  return keeps_stances() ? pairs_.stances()[unit] : state_.stance_of(unit);
}

Stance Sight::stance_towards(UnitIndex observer, UnitIndex target) const {
  const auto apparent = state_.without_hidden_stackmates(observer, target, pairs_.stances());
  return apparent ? *apparent : stance_of(target);
}

Relations Sight::relations_between(UnitIndex observer, UnitIndex target) const {
  const Relations given = state_.relations_between(observer, target);
  return state_.positions[target].on_board ? given | stance_of(target).surroundings : given;
}

Situation Sight::situation_of(UnitIndex observer, UnitIndex target) const {
  return judge().situation_of(stance_of(observer), stance_of(target),
                              state_.relations_between(observer, target));
}

bool Sight::has_aircraft(UnitIndex observer, const Counter& target) const {
  return groups().viewer_of(groups().of(observer)) != no_viewer &&
         state_.is_sought_from_the_air(state_.positions[observer].side, target);
}

Explanation Sight::explain(UnitIndex observer, UnitIndex target,
                           const std::function<std::string(UnitIndex)>& name_of,
                           const Vocabulary<Terrain>& terrain) const {
  const Counter& counter = state_.positions[target];
  const Stance there = stance_towards(observer, target);
  Circumstances circumstances{state_.relations_between(observer, target), {}};
  add_screens(observer, there, circumstances);
  return judge().explain({state_.positions[observer], stance_of(observer), counter, there,
                          shared_look(observer, target), has_aircraft(observer, counter)},
                         circumstances, name_of, terrain);
}

Explanation Sight::explain(UnitIndex observer, const Counter& imagined, Relations given,
                           const std::function<std::string(UnitIndex)>& name_of,
                           const Vocabulary<Terrain>& terrain) const {
  const Stance there = judge().stance_of(imagined);
  Circumstances circumstances{given, {}};
  add_screens(observer, there, circumstances);
  return judge().explain({state_.positions[observer],
                          stance_of(observer),
                          imagined,
                          there,
                          {},
                          has_aircraft(observer, imagined)},
                         circumstances, name_of, terrain);
}

}  // namespace vedette
