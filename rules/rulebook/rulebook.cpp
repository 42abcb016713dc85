#include "rules/rulebook/rulebook.hpp"

namespace vedette {

const Vocabulary<Activity>& activity_names() {
  static const Vocabulary<Activity> vocabulary{
      {"move", "dig-in", "declare-attack", "fire", "barrage", "assault"}};
  return vocabulary;
}

const Vocabulary<ActionKind>& action_kind_names() {
  static const Vocabulary<ActionKind> vocabulary{{"mark", "smoke", "light", "search", "examine"}};
  return vocabulary;
}

const Vocabulary<Cost>& cost_names() {
  static const Vocabulary<Cost> vocabulary{{"nothing", "movement", "fire"}};
  return vocabulary;
}

const Action* Rulebook::find_action(std::string_view name) const {
  const auto found = std::ranges::find(actions, name, &Action::name);
  return found == actions.end() ? nullptr : &*found;
}

bool Rulebook::has_clouds() const {
  return has<effect::Fumes>() || std::ranges::any_of(actions, [](const Action& action) {
           return action.does == ActionKind::smoke || action.does == ActionKind::light;
         });
}

bool Rulebook::rolls_to_spot() const {
  return has<effect::Needs, effect::EvenChance, effect::Warns, effect::RangeErrors>();
}

bool Rulebook::has_change_side_effects() const {
  return !rules.empty() || std::ranges::any_of(lifetimes, [](const Lifetime& each) {
    return !each.ended_by.empty();
  });
}

MarkerSet Rulebook::own_markers() const {
  MarkerSet own = markers.set_of(std::span(markers.names).subspan(marker_names().names.size()));
  for (const Action& action : actions) own = own - MarkerSet{action.used};
  return own;
}

bool Rulebook::has_lifetime(Expiry expiry) const {
  return std::ranges::count(lifetimes, expiry, &Lifetime::expiry) > 0;
}

MarkerSet Rulebook::after_expiry(MarkerSet held, Expiry expiry) const {
  MarkerSet expired;
  MarkerSet successors;
  for (const Lifetime& lifetime : lifetimes) {
    if (lifetime.expiry != expiry || !held.has(lifetime.marker)) continue;
    expired.add(lifetime.marker);
    successors = successors | lifetime.then;
  }
  return (held - expired) | successors;
}

MarkerSet Rulebook::after_gaining(MarkerSet held, MarkerSet before) const {
  MarkerSet ended;
  for (const Lifetime& lifetime : lifetimes) {
    const MarkerSet news = before.has(lifetime.marker) ? held - before : held;
    if (lifetime.ended_by.any_of(news)) ended.add(lifetime.marker);
  }
  return held - ended;
}

Length Rulebook::turn_share(const Board& board, const Conditions& conditions) const {
  const auto shortened = last<effect::TurnShare>({board, conditions});
  return shortened ? shortened->share : whole_length;
}

Conditions Rulebook::for_sight(const Board& board, const Conditions& conditions) const {
  const auto fog = last<effect::CountsAsNight>({board, conditions});
  return fog ? overlaid(conditions, fog->night) : conditions;
}

}  // namespace vedette
