#include "rules/umpire/resolution_context.hpp"

#include <fmt/core.h>

#include "rules/seat/checks/edit_check.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {

std::vector<UnitIndex> ResolutionContext::units_named(const Strings& ids) const {
  std::vector<UnitIndex> units;
  units.reserve(static_cast<std::size_t>(ids.size()));
  for (const std::string& id : ids) units.push_back(truth().find_unit(id).value());
  return units;
}

bool ResolutionContext::is_place_pinned(UnitIndex unit) const {
  return std::ranges::count(facts().desk().pinned_places(), truth().card(unit).id) > 0;
}

bool ResolutionContext::is_strength_pinned(UnitIndex unit) const {
  return std::ranges::count(facts().desk().pinned_strengths(), truth().card(unit).id) > 0;
}

std::string ResolutionContext::purpose_of(std::string_view kind) const {
  const v1::Turn& turn = facts().turn();
  const Length time = turn.number() * whole_length + length_of(turn.elapsed());
  return fmt::format("{}\n{}\n{}\n{}\n{}", kind, units_in(time), turn.side(), turn.phase_index(),
                     facts().desk().rewinds());
}

std::string ResolutionContext::lot_of(const std::string& id) const {
  return digest_of(purpose_of("lot") + "\n" + id, dice_secret);
}

v1::Event ResolutionContext::event_of(v1::Notice notice) const {
  v1::Event event;
  notice.set_turn(truth().moment().turn);
  *event.mutable_notice() = std::move(notice);
  return event;
}

void ResolutionContext::notify(std::optional<SeatIndex> seat, v1::Notice notice) const {
  const v1::Event event = event_of(std::move(notice));
  seat ? outbox.to_command_and_referee(*seat, event) : outbox.to_everyone(event);
}

int ResolutionContext::roll_for(const Rule& rule, UnitIndex unit, std::uint32_t sides) const {
  const std::string purpose =
      fmt::format("{}\n{}\n{}", purpose_of("row"), rule.id, truth().dice_name(unit));
  return static_cast<int>(roll_dice(dice_secret, purpose, 1, sides).front());
}

void ResolutionContext::tell_of_roll(const Rule& rule, UnitIndex unit, int face,
                                     bool passed) const {
  v1::Event event;
  event.mutable_notice()->set_turn(truth().moment().turn);
  v1::Tested& tested = *event.mutable_notice()->mutable_tested();
  tested.set_rule(rule.id);
  tested.set_unit(truth().card(unit).id);
  tested.add_dice(static_cast<std::uint32_t>(face));
  tested.set_passed(passed);
  outbox.to_viewer_and_referee(truth().viewer_of(unit), event);
}

void ResolutionContext::stop_showing(std::span<const UnitIndex> units) const {
  if (!scenario().public_rules.free_play) return;
  const std::vector<Change> changes =
      altered(units, [](Counter& counter, UnitIndex) { counter.shown_to = 0; });
  if (!changes.empty()) disclosure.rearrange(changes);
}

void ResolutionContext::tidy_desk() const {
  if (facts().desk().rulings().empty() && facts().desk().entered_dice().empty()) return;
  const auto is_gone = [&](const auto& item) { return !truth().find_unit(item.unit()); };
  edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_rulings(), is_gone);
    erase_from(*desk.mutable_entered_dice(), is_gone);
  });
}

std::string SenderContext::id_for_new_unit(const std::string& own_id) const {
  if (sender().is_referee()) return own_id;
  // A unit that an undo brings back takes the id that its sealed orders have.
  std::string qualified = qualified_id(own_id, scenario().command_at(seat));
  if (truth().find_unit(own_id) || !facts().sealed().naming(qualified).empty()) return qualified;
  const SeatIndex keeper = scenario().has_couriers() ? seat : side_of(seat);
  const bool is_in_own_orders = !outbox.known_to(keeper).sealed().naming(own_id).empty();
  return is_in_own_orders || !is_id_still_referenced(facts(), own_id) ? own_id : qualified;
}

void SenderContext::announce(v1::Announcement what, v1::Announced details) const {
  details.set_seat(sender().name);
  details.set_what(what);
  v1::Notice notice;
  *notice.mutable_announced() = std::move(details);
  notify(std::nullopt, std::move(notice));
}

}  // namespace vedette
