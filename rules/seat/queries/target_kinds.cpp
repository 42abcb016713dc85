#include "rules/seat/queries/target_kinds.hpp"

#include <set>

#include <fmt/format.h>

#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

/// Each kind multiplies the work of a preview.
constexpr std::size_t most_target_kinds = 32;

bool decides_what_is_seen(const effect::Any& any) {
  using namespace effect;
  return std::visit(
      []<class Kind>(const Kind& /*effect*/) {
        return std::is_base_of_v<Distance, Kind> ||
               []<class... Those> {
                 return (std::is_same_v<Kind, Those> || ...);
               }.template operator()<Adds, AddsPerLevel, Hides, Arc, DeadGround, Recognises, Sign,
                                     Beam, Needs, Harder, EvenChance, RolledRange, Search>();
      },
      any);
}

void add_each_mix(TraitSet traits, MarkerSet markers, std::set<TargetKind>& kinds) {
  for (const TraitSet trait : none_or_each_of(traits)) {
    for (const MarkerSet marker : none_or_each_of(markers)) kinds.insert({trait, marker});
  }
}

}  // namespace

std::vector<TargetKind> target_kinds_in(const PublicRules& public_rules, const SightRules& sight) {
  std::set<TargetKind> found;
  if (const auto* operational = std::get_if<OperationalRules>(&sight)) {
    add_each_mix({}, {Marker::attack, Marker::fieldwork, Marker::moving}, found);
    for (const TraitSet rocket : none_or_each_of(operational->rocket)) {
      if (!rocket.empty()) found.insert({rocket, {Marker::fired}});
    }
  }
  if (std::holds_alternative<TacticalRules>(sight)) found.insert({{}, {Marker::spotted}});
  for (const Rule& rule : public_rules.book.rules) {
    if (!decides_what_is_seen(rule.effect)) continue;
    for (const Clauses* clauses : {&rule.when, &rule.unless})
      add_each_mix(clauses->target.traits, clauses->target.markers, found);
  }
  found.erase(TargetKind());
  std::vector<TargetKind> kinds(found.begin(), found.end());
  std::ranges::sort(kinds, {}, [](TargetKind kind) {
    return std::pair(!kind.traits.empty() && !kind.markers.empty(), kind);
  });
  kinds.resize(std::min(kinds.size(), most_target_kinds));
  return kinds;
}

TargetKind kind_in(const PublicRules& public_rules, const v1::TargetKind& message) {
  return {Vocabulary<Trait>{public_rules.traits}.set_of(message.traits()),
          public_rules.book.markers.set_of(message.markers())};
}

v1::TargetKind message_of(const PublicRules& public_rules, TargetKind kind) {
  v1::TargetKind message;
  assign(*message.mutable_traits(), Vocabulary<Trait>{public_rules.traits}.names_in(kind.traits));
  assign(*message.mutable_markers(), public_rules.book.markers.names_in(kind.markers));
  return message;
}

std::string words_for(const PublicRules& public_rules, TargetKind kind) {
  const v1::TargetKind names = message_of(public_rules, kind);
  std::string traits = fmt::to_string(fmt::join(names.traits(), " "));
  if (kind.markers.empty()) return traits;
  return fmt::format("{} marked {}", traits.empty() ? "a unit" : traits,
                     fmt::join(names.markers(), " and "));
}

}  // namespace vedette
