#include "rules/seat/checks/edit_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/card_check.hpp"
#include "rules/seat/checks/site_check.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr int most_units_in_a_players_edit = 1000;

CheckResult check_editable(const CheckContext& context, const std::string& id) {
  if (auto found = check_unit(context, id)) return found;
  if (context.seat.is_referee()) return {};
  if (auto found = check_commanded(context, context.unit(id))) return found;
  if (!has_marker(context.unit(id), {Marker::engaged})) return {};
  return fault(v1::REJECTION_CODE_COMMITTED, "{} waits for the referee's result", quote(id));
}

CheckResult check_all_editable(const CheckContext& context, const Strings& ids) {
  if (ids.size() > most_units_in_a_players_edit && !context.seat.is_referee()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "an edit names at most {} units",
                 most_units_in_a_players_edit);
  }
  if (auto found = check_units(context, ids)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_editable(context, id)) return found;
  }
  return {};
}

CheckResult check_id_is_free(const CheckContext& context, const std::string& id,
                             const std::string& side) {
  const Knowledge& knowledge = context.knowledge;
  const bool is_taken_by_side =
      context.public_rules.free_play && knowledge.unit(qualified_id(id, side)) != nullptr;
  if (knowledge.unit(id) == nullptr && !is_taken_by_side && !is_id_still_referenced(knowledge, id))
    return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "the id {} is in use", quote(id));
}

CheckResult check_new_id(const CheckContext& context, const std::string& id,
                         const std::string& side) {
  const PublicRules& public_rules = context.public_rules;
  if (auto found = check_word("a unit's id", id)) return found;
  if (public_rules.free_play && public_rules.couriers && id.find('@') != std::string::npos)
    return fault(v1::REJECTION_CODE_MALFORMED, "in this game, an id cannot have {}", quote("@"));
  for (const std::string& each : public_rules.side_ids) {
    if (!public_rules.free_play || own_id(id, each) == id) continue;
    return fault(v1::REJECTION_CODE_MALFORMED, "an id cannot end in {}", quote("@" + each));
  }
  if (auto found = check_id_is_free(context, id, side)) return found;
  // A side's limit must not depend on how many units the others have.
  std::size_t most = public_rules.most_units;
  const char* holder = "game";
  if (!context.seat.is_referee()) {
    const auto commands = std::ranges::count(public_rules.seats, context.seat.side, &Seat::side);
    most /= public_rules.side_ids.size() *
            (public_rules.couriers ? static_cast<std::size_t>(commands) : 1);
    holder = public_rules.couriers ? "commander" : "side";
  }
  if (context.knowledge.units().size() < most) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "a {} has at most {} units", holder, most);
}

/// With couriers, a unit that a player gave to another's formation would carry news in no time.
CheckResult check_formation(const CheckContext& context, const std::string& side,
                            const std::string& formation, const std::string& id) {
  if (!context.public_rules.couriers) return {};
  const std::string& commander = context.commander_of(side, formation).name;
  if (!context.seat.is_referee()) {
    if (commander == context.seat.name) return {};
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "the formation {} takes its orders from {}",
                 quote(formation), quote(commander));
  }
  for (const std::string& twin : {own_id(id, commander), qualified_id(id, commander)}) {
    const KnownUnit* other = twin == id ? nullptr : context.knowledge.unit(twin);
    if (other == nullptr ||
        context.commander_of(other->side(), other->formation()).name != commander)
      continue;
    return fault(v1::REJECTION_CODE_MALFORMED, "{} already has a unit {}", quote(commander),
                 quote(own_id(id, commander)));
  }
  return {};
}

CheckResult check_players_place_and_base(const CheckContext& context, const v1::EditUnit& edit) {
  const KnownUnit& unit = context.unit(edit.id());
  if (edit.has_at() && !same_place(edit.at(), unit.at())) {
    const char* verb = context.is_deploying() ? "deploy" : "move";
    return fault(v1::REJECTION_CODE_WRONG_SEAT,
                 "nothing changes place without passing the umpire; {} {}",
                 unit.arrives() > 0 ? "bring on" : verb, quote(unit.id()));
  }
  if (!context.is_deploying() || unit.arrives() > 0 || edit.base() <= unit.base()) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "a base on the table cannot grow during deployment");
}

CheckResult check_referees_place_and_base(const CheckContext& context, const v1::EditUnit& edit) {
  if (!edit.has_at() && !edit.has_base()) return {};
  v1::Unit mover = context.unit(edit.id()).message();
  const Length base = length_of(edit.has_base() ? edit.base() : mover.base());
  if (edit.has_at() && mover.in_tray()) mover.clear_arrives();
  if (auto found =
          check_referees_site(context, mover, edit.has_at() ? edit.at() : mover.at(), base))
    return found;
  if (edit.has_movement()) mover.set_movement(edit.movement());
  if (edit.has_traits()) *mover.mutable_traits() = edit.traits().names();
  return edit.has_at() ? check_footing(context, mover, edit.at()) : CheckResult();
}

CheckResult check_place_of_new_unit(const CheckContext& context, v1::Unit unit) {
  const PublicRules& public_rules = context.public_rules;
  if (unit.in_tray()) return public_rules.free_play ? CheckResult() : needs_free_play("a tray");
  if (auto found = check_range("arrives", unit.arrives(), most_turns)) return found;
  const Length base =
      unit.base() == 0 ? Length{public_rules.usual_figure.base} : length_of(unit.base());
  if (auto found = context.seat.is_referee() ? check_referees_site(context, unit, unit.at(), base)
                                             : check_players_site(context, unit.at(), base, 1))
    return found;
  if (unit.movement() == 0) unit.set_movement(public_rules.usual_movement.points());
  return check_footing(context, unit, unit.at());
}

/// What neither an edit sets nor an undo takes back.
std::string edited_part_of(v1::Unit unit) {
  unit.clear_target();
  unit.clear_top_rank();
  unit.clear_standing_orders();
  unit.clear_shown_to();
  unit.clear_march();
  return unit.SerializeAsString();
}

}  // namespace

bool is_id_still_referenced(const Knowledge& knowledge, const std::string& id) {
  const auto lists_it = [&](const Strings& ids) { return std::ranges::find(ids, id) != ids.end(); };
  const auto involves_it = [&](const v1::Engagement& each) {
    return lists_it(each.attackers()) ||
           std::ranges::any_of(
               each.defences(), lists_it,
               [](const v1::Defence& defence) -> const Strings& { return defence.units(); });
  };
  return !knowledge.sealed().naming(id).empty() ||
         std::ranges::any_of(knowledge.desk().pending(), involves_it);
}

CheckResult check_destroy(const CheckContext& context, const v1::Destroy& order) {
  return check_all_editable(context, order.units());
}

CheckResult check_remove(const CheckContext& context, const v1::Remove& order) {
  if (order.to_tray() && !context.public_rules.free_play) return needs_free_play("a tray");
  return check_all_editable(context, order.units());
}

CheckResult check_add_unit(const CheckContext& context, const v1::AddUnit& order) {
  const v1::Unit& unit = order.unit();
  const std::string& side = context.seat.is_referee() ? unit.side() : context.seat.side;
  if (auto found = check_new_id(context, unit.id(), side)) return found;
  if (auto found = check_side(context, side)) return found;
  if (!unit.side().empty() && unit.side() != side) {
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "you can add units only to {}", quote(side));
  }
  if (auto found = check_card(context, unit)) return found;
  if (context.seat.is_referee() || !unit.formation().empty()) {
    if (auto found = check_formation(context, side, unit.formation(), unit.id())) return found;
  }
  return check_place_of_new_unit(context, unit);
}

CheckResult check_edit_unit(const CheckContext& context, const v1::EditUnit& edit) {
  if (auto found = check_editable(context, edit.id())) return found;
  if (auto found = check_card(context, edit)) return found;
  if (edit.has_formation()) {
    const std::string& side = context.unit(edit.id()).side();
    if (auto found = check_formation(context, side, edit.formation(), edit.id())) return found;
  }
  return context.seat.is_referee() ? check_referees_place_and_base(context, edit)
                                   : check_players_place_and_base(context, edit);
}

CheckResult check_bring_on(const CheckContext& context, const v1::BringOn& order) {
  if (auto found = check_all_editable(context, order.units())) return found;
  for (const std::string& id : order.units()) {
    if (context.unit(id).arrives() > 0) continue;
    return fault(v1::REJECTION_CODE_UNABLE, "{} is on the board already; move it", quote(id));
  }
  if (auto found = check_players_site(context, order.at(), context.stand_of(order.units()).base,
                                      static_cast<std::size_t>(order.units_size())))
    return found;
  for (const std::string& id : order.units()) {
    if (auto found = check_footing(context, context.unit(id), order.at())) return found;
  }
  return {};
}

CheckResult check_split(const CheckContext& context, const v1::Split& order) {
  if (auto found = check_editable(context, order.unit())) return found;
  if (auto found = check_new_id(context, order.new_id(), context.seat.side)) return found;
  if (auto found = check_length("a name", order.name(), 0, 200)) return found;
  return check_range("the new unit's strength", order.strength(),
                     context.unit(order.unit()).strength());
}

CheckResult check_merge(const CheckContext& context, const v1::Merge& order) {
  if (auto found = check_all_editable(context, order.units())) return found;
  if (order.units_size() < 2) return fault(v1::REJECTION_CODE_MALFORMED, "name two units or more");
  const Board& board = context.board();
  const KnownUnit& first = context.unit(order.units(0));
  std::uint64_t strength = 0;
  for (const std::string& id : order.units()) {
    const KnownUnit& unit = context.unit(id);
    strength += unit.strength();
    if (auto found = check_on_board(unit)) return found;
    if (first.dummy() && unit.strength() > 0) return check_real(first);
    if (board.is_table() &&
        !board.are_within(board.beside(), stand_of(board, first), stand_of(board, unit))) {
      return fault(v1::REJECTION_CODE_NOT_TOGETHER, "{} is over {} from {}", quote(id),
                   board.text_of(board.beside()), quote(first.id()));
    }
  }
  if (auto found = check_range("strength", strength, most_strength)) return found;
  return board.is_table() ? CheckResult() : check_together(context, order.units());
}

CheckResult check_undo(const CheckContext& context, const v1::Undo& /*order*/) {
  const v1::Edit* edit = context.knowledge.last_edit_by(context.seat.name);
  if (edit == nullptr) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "you have no edit to undo in this phase");
  }
  for (const v1::Unit& left : edit->after()) {
    const KnownUnit* now = context.knowledge.unit(left.id());
    if (now != nullptr && edited_part_of(now->message()) == edited_part_of(left)) continue;
    return fault(v1::REJECTION_CODE_STALE, "{} has moved or changed since; edit it instead",
                 quote(left.id()));
  }
  for (const v1::Unit& was : edit->before()) {
    if (std::ranges::count(edit->after(), was.id(), &v1::Unit::id) > 0) continue;
    if (context.knowledge.unit(was.id()) == nullptr) continue;
    return fault(v1::REJECTION_CODE_STALE, "another unit now has the id {}", quote(was.id()));
  }
  return {};
}

}  // namespace vedette
