#include "rules/seat/checks/referee_check.hpp"

#include <fmt/format.h>

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::uint32_t longest_retreat = 30;

template <class Number>
CheckResult check_range(std::string_view what, Number value, std::uint32_t most) {
  if (value >= Number{} && value <= most) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is {}; it must be from 0 to {}", what, value,
               most);
}

CheckResult check_word(std::string_view what, const std::string& word) {
  if (auto found = check_length(what, word, 1, 64)) return found;
  if (printable(word) == word) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is a word or name on one line, not {}", what,
               quote(word));
}

CheckResult check_value(const ConditionKind& kind, const std::string& value) {
  if (!kind.is_length) return check_one_of(kind.name, value, kind.values);
  if (auto found = check_length("a length", value, 1, 64)) return found;
  if (value == no_length || length_set_by(value)) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is a number from 0 to {}, or {}, and not {}",
               kind.name, longest_measure, quote(no_length), quote(value));
}

/// For a Unit or an EditUnit.
template <class Card>
CheckResult check_figure(const PublicRules& public_rules, const Card& card) {
  const bool has_any = card.base() != 0 || card.height() != 0 || card.awareness() != 0 ||
                       (card.facing() != 0 && !public_rules.book.faces_travel);
  if (has_any && !public_rules.board.is_table()) {
    return fault(v1::REJECTION_CODE_MALFORMED,
                 "only a model on a table has a base, height, awareness or facing");
  }
  if (auto found = check_range("base", card.base(), longest_measure)) return found;
  if (auto found = check_range("height", card.height(), longest_measure)) return found;
  if (auto found = check_range("awareness", card.awareness(), longest_measure)) return found;
  return check_facing(card.facing());
}

template <class Card>
CheckResult check_card(const PublicRules& public_rules, const Card& card) {
  const std::uint32_t longest =
      public_rules.board.is_table() ? longest_measure : longest_range_in_hexes;
  if (auto found = check_figure(public_rules, card)) return found;
  if (auto found = check_length("a name", card.name(), 0, 200)) return found;
  if (auto found = check_length("a formation", card.formation(), 0, 200)) return found;
  if (auto found = check_range("strength", card.strength(), most_strength)) return found;
  if (auto found = check_range("movement", card.movement(), most_movement)) return found;
  if (auto found = check_range("movementLeft", card.movement_left(), most_movement)) return found;
  if (auto found = check_range("fireRange", card.fire_range(), longest)) return found;
  return check_range("barrageRange", card.barrage_range(), longest);
}

/// Whether a sealed order or pending combat still names `id`. A new unit with the id of a lost one
/// would inherit them.
bool is_id_still_referenced(const SeatContext& context, const std::string& id) {
  const auto lists_it = [&](const Strings& ids) { return std::ranges::find(ids, id) != ids.end(); };
  const auto involves_it = [&](const v1::Engagement& each) {
    return lists_it(each.attackers()) ||
           std::ranges::any_of(
               each.defences(), lists_it,
               [](const v1::Defence& defence) -> const Strings& { return defence.units(); });
  };
  return !context.knowledge.sealed().naming(id).empty() ||
         std::ranges::any_of(context.knowledge.desk().pending(), involves_it);
}

CheckResult check_site(const SeatContext& context, const v1::Unit& unit, const v1::Place& place,
                       Length base) {
  if (auto found = check_place(context, place)) return found;
  if (unit.arrives() > 0) return {};
  const Stand stand{context.spot_of(place), base};
  for (const v1::Unit& other : context.knowledge.units()) {
    if (other.side() == unit.side() || other.arrives() > 0) continue;
    if (!context.public_rules.board.overlap(stand, stand_of(context.public_rules.board, other)))
      continue;
    return fault(v1::REJECTION_CODE_OCCUPIED, "{} holds {}", quote(other.side()), label_of(place));
  }
  // There is no sight during deployment, so the zone's owner could not be warned off this spot.
  const auto reserves_it = [&](const Zone& zone) {
    return zone.side != unit.side() && zone.setup == ZoneSetup::secret && zone.meets(stand);
  };
  if (!context.is_deploying() || std::ranges::none_of(context.public_rules.zones, reserves_it))
    return {};
  return fault(v1::REJECTION_CODE_WRONG_ZONE, "another side may still deploy at {}",
               label_of(place));
}

CheckResult check_combat_dice(const SeatContext& context,
                              const google::protobuf::RepeatedField<std::uint32_t>& faces) {
  if (faces.empty() || std::cmp_equal(faces.size(), context.public_rules.combat_dice)) {
    return check_faces(faces, 6);
  }
  return fault(v1::REJECTION_CODE_MALFORMED, "a combat takes {} {}, not {}",
               context.public_rules.combat_dice,
               context.public_rules.combat_dice == 1 ? "die" : "dice", faces.size());
}

CheckResult check_outcome(v1::CombatKind kind, const v1::Outcome& outcome) {
  if (kind == v1::COMBAT_KIND_BARRAGE && outcome.attacker_loss() > 0) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a barrage costs the attacker nothing");
  }
  return check_range("retreat", outcome.retreat(), longest_retreat);
}

}  // namespace

CheckResult check_referees_end_of_phase(const SeatContext& context) {
  const auto is_playing = [&](const Seat& seat) {
    return SeatContext{context.public_rules, context.knowledge, seat}.plays_this_phase() &&
           !context.knowledge.is_ready(seat.name);
  };
  if (std::ranges::any_of(context.public_rules.seats, is_playing)) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "the players have finished, and wait for your {}",
               context.knowledge.desk().pending().empty() ? "release" : "results");
}

CheckResult check_referees_withdrawal(const SeatContext& context, const v1::Withdraw& withdrawal) {
  const auto is_the_one = [&](const v1::Order& each) { return each.id() == withdrawal.order_id(); };
  if (withdrawal.seat().empty()) {
    if (std::ranges::any_of(context.knowledge.desk().corrections(), is_the_one)) return {};
    return fault(v1::REJECTION_CODE_NOT_FOUND,
                 "there is no correction {}; for a player's order, name the seat",
                 quote(withdrawal.order_id()));
  }
  if (context.knowledge.sealed().find(withdrawal.seat(), withdrawal.order_id()) != nullptr)
    return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "{} has no sealed order {}", quote(withdrawal.seat()),
               quote(withdrawal.order_id()));
}

CheckResult check_destroy(const SeatContext& context, const v1::Destroy& order) {
  return check_units(context, order.units());
}

CheckResult check_remove(const SeatContext& context, const v1::Remove& order) {
  return check_units(context, order.units());
}

CheckResult check_add_unit(const SeatContext& context, const v1::AddUnit& order) {
  const v1::Unit& unit = order.unit();
  if (auto found = check_word("a unit's id", unit.id())) return found;
  if (context.knowledge.unit(unit.id()) != nullptr || is_id_still_referenced(context, unit.id())) {
    return fault(v1::REJECTION_CODE_MALFORMED, "the id {} is in use", quote(unit.id()));
  }
  if (context.knowledge.units().size() >= context.public_rules.most_units) {
    return fault(v1::REJECTION_CODE_UNABLE, "a game has at most {} units",
                 context.public_rules.most_units);
  }
  if (auto found = check_side(context, unit.side())) return found;
  if (auto found = check_range("arrives", unit.arrives(), most_turns)) return found;
  if (auto found = check_card(context.public_rules, unit)) return found;
  const Length base =
      unit.base() == 0 ? context.public_rules.usual_figure.base : length_of(unit.base());
  if (auto found = check_site(context, unit, unit.at(), base)) return found;
  if (auto found = check_tags(context, unit.traits(), unit.markers())) return found;
  v1::Unit mover = unit;
  if (unit.movement() == 0) mover.set_movement(context.public_rules.usual_movement.points());
  if (auto found = check_footing(context, mover, unit.at())) return found;
  return unit.type().empty() ? CheckResult() : check_word("a type", unit.type());
}

CheckResult check_edit_unit(const SeatContext& context, const v1::EditUnit& edit) {
  if (auto found = check_unit(context, edit.id())) return found;
  if (auto found = check_card(context.public_rules, edit)) return found;
  if (edit.has_at() || edit.has_base()) {
    const v1::Unit& unit = *context.knowledge.unit(edit.id());
    const Length base = length_of(edit.has_base() ? edit.base() : unit.base());
    if (auto found = check_site(context, unit, edit.has_at() ? edit.at() : unit.at(), base))
      return found;
  }
  if (auto found = check_tags(context, edit.traits().names(), edit.markers().names())) return found;
  if (edit.has_at()) {
    v1::Unit mover = *context.knowledge.unit(edit.id());
    if (edit.has_movement()) mover.set_movement(edit.movement());
    if (edit.has_traits()) *mover.mutable_traits() = edit.traits().names();
    if (auto found = check_footing(context, mover, edit.at())) return found;
  }
  return edit.has_type() ? check_word("a type", edit.type()) : CheckResult();
}

CheckResult check_set_conditions(const SeatContext& context, const v1::SetConditions& order) {
  if (order.conditions().empty()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "the order names no conditions");
  }
  for (const v1::Setting& each : order.conditions()) {
    const auto kind =
        std::ranges::find(context.public_rules.conditions, each.name(), &ConditionKind::name);
    if (kind == context.public_rules.conditions.end()) {
      return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no condition {}", quote(each.name()));
    }
    if (auto found = check_value(*kind, each.value())) return found;
  }
  return {};
}

CheckResult check_rule_on_sight(const SeatContext& context, const v1::RuleOnSight& ruling) {
  if (auto found = check_unit(context, ruling.unit())) return found;
  if (auto found = check_side(context, ruling.side())) return found;
  if (!v1::SightRuling_IsValid(ruling.ruling())) {
    return fault(v1::REJECTION_CODE_MALFORMED, "this server knows no such ruling");
  }
  if (context.knowledge.unit(ruling.unit())->side() != ruling.side()) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is that side's own unit", quote(ruling.unit()));
}

CheckResult check_report(const SeatContext& context, const v1::Report& report) {
  if (auto found = check_side(context, report.side())) return found;
  if (auto found = check_length("a report", report.text(), 1, longest_message)) return found;
  return report.has_at() ? check_place(context, report.at()) : CheckResult();
}

CheckResult check_enter_dice(const SeatContext& context, const v1::EnterDice& dice) {
  if (auto found = check_unit(context, dice.unit())) return found;
  return check_combat_dice(context, dice.faces());
}

CheckResult check_adjudicate(const SeatContext& context, const v1::Adjudicate& result) {
  const auto& pending = context.knowledge.desk().pending();
  const auto combat = std::ranges::find(pending, result.engagement(), &v1::Engagement::id);
  if (combat == pending.end()) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "no combat {} is pending", result.engagement());
  }
  if (result.has_unseen_outcome() && (!result.has_outcome() || combat->defences_size() < 2)) {
    return fault(v1::REJECTION_CODE_MALFORMED,
                 "unseenOutcome goes with an outcome, for a combat that has two defences");
  }
  if (!result.has_outcome()) return check_combat_dice(context, result.dice());
  if (!result.dice().empty()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "give dice or an outcome, not both");
  }
  if (auto found = check_outcome(combat->kind(), result.outcome())) return found;
  return check_outcome(combat->kind(), result.unseen_outcome());
}

CheckResult check_rewind(const SeatContext& context, const v1::Rewind& rewind) {
  if (rewind.sequence() <= context.knowledge.sequence()) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no sequence {}; you are at {}",
               rewind.sequence(), context.knowledge.sequence());
}

CheckResult check_replace_link(const SeatContext& context, const v1::ReplaceLink& order) {
  const std::string& name = order.seat();
  const Seat* seat = context.public_rules.find_seat(name);
  if (seat != nullptr && !seat->is_referee()) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "no player has the seat {}", quote(name));
}

CheckResult check_release(const SeatContext& context, const v1::Release& /*order*/) {
  if (context.knowledge.desk().review() == v1::REVIEW_WAITING) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "no phase waits to be released");
}

}  // namespace vedette
