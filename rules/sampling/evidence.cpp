#include "rules/sampling/evidence.hpp"

#include <fmt/core.h>

#include "rules/sampling/stand_in.hpp"
#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"

namespace vedette::sampling {
namespace {

constexpr std::size_t most_at_large = 2000;

Spot opposite(const Board& board, Spot spot) {
  if (board.is_table()) return Point{board.table().width, board.table().depth} - spot.point();
  const HexGrid& grid = board.grid();
  return grid.at(grid.columns + 1 - grid.column_of(spot.hex()),
                 grid.rows + 1 - grid.row_of(spot.hex()));
}

bool are_alike(const v1::SeenUnit& first, const v1::SeenUnit& second) {
  return first.name() == second.name() && first.type() == second.type();
}

bool has_face(const v1::Contact& contact, const v1::SeenUnit& face) {
  return std::ranges::any_of(contact.contents().units(),
                             [&](const v1::SeenUnit& each) { return are_alike(each, face); });
}

bool could_be(const v1::Contact& lost, const v1::Contact& found) {
  const bool shows_both_sides = !side_of(lost).empty() && !side_of(found).empty();
  if (shows_both_sides && side_of(lost) != side_of(found)) return false;
  if (!lost.has_contents() || !found.has_contents()) return true;
  return std::ranges::any_of(lost.contents().units(),
                             [&](const v1::SeenUnit& face) { return has_face(found, face); });
}

std::uint64_t strength_shown(const v1::Contact& contact) {
  std::uint64_t strength = 0;
  for (const v1::SeenUnit& face : contact.contents().units()) strength += face.strength();
  return strength;
}

/// Why the expected unit is invalid. Empty if it is valid.
std::string fault_in(const Scenario& scenario, const std::string& own_side, const v1::Unit& unit) {
  if (!scenario.find_side(unit.side()) || unit.side() == own_side) {
    return fmt::format("its side is {}, which is not one of the other sides", quote(unit.side()));
  }
  if (!spot_at(scenario.board(), unit.at())) return "it is not on the board";
  for (const std::string& trait : unit.traits()) {
    if (!scenario.rules.traits.find(trait)) return "the rules have no trait " + quote(trait);
  }
  for (const double length : {unit.movement(), unit.fire_range(), unit.barrage_range(), unit.base(),
                              unit.height(), unit.awareness(), unit.facing()}) {
    const bool is_in_range = length >= 0 && length <= longest_measure;
    if (!is_in_range) return fmt::format("{} is not from 0 to {}", length, longest_measure);
  }
  return "";
}

}  // namespace

Length range_in(const Scenario& scenario, Movement movement, std::uint32_t turns) {
  const auto moves = std::ranges::count_if(scenario.public_rules.phases, [](const Phase& phase) {
    return phase.activities.has(Activity::move);
  });
  return std::min<Length>(movement.worth * moves * turns, 2 * whole_length * longest_measure);
}

Evidence::Evidence(const v1::Snapshot& opening)
    : scenario_(stand_in_for(opening.briefing())),
      seat_(scenario_->find_seat(opening.briefing().seat().name()).value()),
      is_refereed_(opening.briefing().refereed()),
      view_(opening) {
  mirror_own_forces();
  start_from_marks();
}

void Evidence::hear(const v1::Update& update) {
  if (update.sequence() <= view_.sequence()) return;
  if (update.sequence() != view_.sequence() + 1) {
    throw InputError(fmt::format("update {} cannot follow {}; give those between, or a snapshot",
                                 update.sequence(), view_.sequence()));
  }
  for (const v1::Event& event : update.events()) {
    note(event);
    view_.apply(event);
    if (!event.has_reset()) continue;
    // After a rewind, the transcript does not say which of the observed losses were undone.
    fallen_.clear();
    losses_.clear();
    start_from_marks();
  }
  view_.advance();
}

void Evidence::hear(const v1::Snapshot& later) {
  view_ = Knowledge(later);
  start_from_marks();
}

void Evidence::expect(std::vector<v1::Unit> forces) {
  for (std::size_t index = 0; index < forces.size(); ++index) {
    const std::string fault = fault_in(*scenario_, scenario_->seat(seat_).side, forces[index]);
    if (!fault.empty()) throw InputError(fmt::format("expected unit {}: {}", index + 1, fault));
  }
  expected_ = std::move(forces);
}

void Evidence::mirror_own_forces() {
  const Board& board = scenario_->board();
  for (const Side& side : scenario_->sides) {
    if (side.id == scenario_->seat(seat_).side) continue;
    for (const KnownUnit& own : view_.units()) {
      v1::Unit unit = own.message();
      unit.set_side(side.id);
      unit.clear_name();
      *unit.mutable_at() = place_of(board, opposite(board, spot_at(board, unit.at()).value()));
      if (board.is_table() || scenario_->book().faces_travel) {
        unit.set_facing(units_in(facing_of(unit.facing() + 180)));
      }
      expected_.push_back(std::move(unit));
    }
  }
}

void Evidence::start_from_marks() {
  lost_contacts_.clear();
  for (const KnownContact& mark : view_.last_known())
    lost_contacts_.push_back(mark.message_of_mark());
}

void Evidence::note(const v1::Event& event) {
  if (event.has_contact_found() && event.contact_found().split_from() == 0) {
    note_found(event.contact_found().contact());
  } else if (event.has_contact_changed()) {
    const v1::ContactChanged& change = event.contact_changed();
    note_change(view_.contacts().at(change.contact().id()).message(), change);
  } else if (event.contact_lost().fate() == v1::FATE_OUT_OF_SIGHT) {
    if (lost_contacts_.size() >= most_at_large) lost_contacts_.erase(lost_contacts_.begin());
    *lost_contacts_.emplace_back().mutable_contact() =
        view_.contacts().at(event.contact_lost().id()).message();
    lost_contacts_.back().set_turn(event.contact_lost().turn());
  } else if (event.contact_lost().fate() == v1::FATE_DESTROYED) {
    const v1::Contact contact = view_.contacts().at(event.contact_lost().id()).message();
    for (const v1::SeenUnit& face : contact.contents().units())
      note_fallen(side_of(contact), &face);
    if (!contact.has_contents()) note_fallen(side_of(contact), nullptr);
  }
}

/// Assumes that a new contact is the nearest lost one that could have got there.
void Evidence::note_found(const v1::Contact& contact) {
  const Board& board = scenario_->board();
  Movement fastest = scenario_->rules.unit.movement;
  for (const v1::Unit& unit : expected_) {
    fastest = std::max(fastest, Movement::from_points(unit.movement()));
  }
  auto best = lost_contacts_.end();
  Length nearest = 0;
  for (auto each = lost_contacts_.begin(); each != lost_contacts_.end(); ++each) {
    if (!could_be(each->contact(), contact)) continue;
    const Length gap = board.gap(stand_of(board, KnownContact(each->contact())),
                                 stand_of(board, KnownContact(contact)));
    const Length range = range_in(*scenario_, fastest, view_.turn().number() + 1 - each->turn());
    if (gap > range || (best != lost_contacts_.end() && gap > nearest)) continue;
    best = each;
    nearest = gap;
  }
  if (best != lost_contacts_.end()) lost_contacts_.erase(best);
}

void Evidence::note_change(const v1::Contact& before, const v1::ContactChanged& change) {
  const v1::Contact& now = change.contact();
  const auto& faces = before.contents().units();
  if (change.losses()) {
    const auto is_gone = [&](const v1::SeenUnit& face) { return !has_face(now, face); };
    const auto gone = std::ranges::find_if(faces, is_gone);
    note_fallen(side_of(before), gone == faces.end() || !now.has_contents() ? nullptr : &*gone);
  } else if (faces.size() == now.contents().units_size() && same_place(before.at(), now.at())) {
    losses_[side_of(before)] +=
        strength_shown(before) - std::min(strength_shown(before), strength_shown(now));
  }
}

void Evidence::note_fallen(const std::string& side, const v1::SeenUnit* face) {
  fallen_.push_back({side, face != nullptr ? *face : v1::SeenUnit()});
  losses_[side] += face != nullptr ? face->strength() : scenario_->rules.unit.strength;
}

}  // namespace vedette::sampling
