#include "rules/seat/queries/supposition.hpp"

#include "rules/seat/queries/target_kinds.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

/// The simplest first.
std::vector<Supposition> suppositions_about(const SeatContext& context,
                                            const PreviewRules& preview_rules,
                                            const KnownContact& contact) {
  const std::vector<TargetKind> kinds = target_kinds_in(context.public_rules, preview_rules.rules);
  const std::vector<Counter> shown = units_shown_by(context, contact);
  std::vector<Supposition> all;
  all.reserve(shown.size());
  for (const Counter& unit : shown) all.push_back({{unit, {}}, ""});
  const Rulebook& book = context.public_rules.book;
  const Relations found{Relation::spotted, Relation::known, Relation::tracked};
  for (const Counter& unit : shown) {
    for (const TargetKind kind : kinds) {
      if (contact.has_contents() && !(kind.traits - unit.traits).empty()) continue;
      all.push_back({{kind.laid_on(unit), {}}, "of " + words_for(context.public_rules, kind)});
    }
  }
  if (!book.shapes_sight) return all;
  // That it was found is a likelier story than any marker, so these go before those.
  auto next = all.begin() + std::ssize(shown);
  for (const Counter& unit : shown) {
    for (const auto& [relations, words] :
         {std::pair(found, "once it has been found, and kept in sight"),
          {found | Relations{Relation::examined}, "once a look has been spent on it"},
          {Relations{Relation::in_company}, "if it is in company"},
          {found | Relations{Relation::trespassing}, "once there has been warning of it"}}) {
      next = all.insert(next, {{unit, relations}, words}) + 1;
    }
  }
  return all;
}

}  // namespace

Supposition likeliest_supposition(const SeatContext& context, const PreviewRules& preview_rules,
                                  const KnownContact& contact) {
  const std::vector<Supposition> all = suppositions_about(context, preview_rules, contact);
  const Surveyor side(context, preview_rules, onlookers(context, std::nullopt));
  const Supposition* near_enough = nullptr;
  for (const Supposition& each : all) {
    const Perception seen = side.best_look_at(each.quarry);
    if (seen.observed != contact.observed()) continue;
    const bool shows_as_much =
        contact.observed() ? seen.examined == contact.has_contents() : seen.is_disclosed();
    if (shows_as_much) return each;
    if (near_enough == nullptr) near_enough = &each;
  }
  return near_enough != nullptr ? *near_enough : Supposition{all.front().quarry, "", false};
}

const KnownContact* contact_under(const SeatContext& context, const v1::Place& place) {
  const Board& board = context.board();
  if (!board.is_table()) return context.stranger_at(place);
  const Spot spot = context.spot_of(place);
  const KnownContact* nearest = nullptr;
  Length least = 0;
  for (const KnownContact& contact : context.knowledge.contacts()) {
    if (context.is_colleague(contact)) continue;
    Stand stand = stand_of(board, contact);
    if (!contact.has_contents()) stand.base = context.public_rules.usual_figure.base;
    const Length apart = board.gap({stand.at}, {spot});
    if (board.gap(stand, {spot}) > 0 || (nearest != nullptr && apart >= least)) continue;
    nearest = &contact;
    least = apart;
  }
  return nearest;
}

}  // namespace vedette
