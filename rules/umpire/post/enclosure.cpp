#include "rules/umpire/post/enclosure.hpp"

#include <numeric>

#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/disclosure/staffs.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_marks_enclosed = 1000;

std::vector<v1::LastKnown> own_stacks_of(const ResolutionContext& context, SeatIndex seat) {
  const Truth& truth = context.truth();
  std::map<Spot, std::vector<UnitIndex>> stacks;
  for (const KnownUnit& unit : context.outbox.known_to(seat).units()) {
    if (unit.arrives() > 0) continue;
    stacks[context.spot_of(unit.at())].push_back(
        truth.find_unit(truth.true_id(seat, unit.id())).value());
  }
  std::vector<v1::LastKnown> marks;
  for (const auto& [spot, units] : stacks) {
    v1::LastKnown& mark = marks.emplace_back();
    mark.set_turn(truth.moment().turn);
    *mark.mutable_contact()->mutable_at() = place_of(truth.board(), spot);
    mark.mutable_contact()->set_observed(true);
    *mark.mutable_contact()->mutable_contents() = contents_of(truth, units);
  }
  return marks;
}

}  // namespace

v1::Enclosure map_of(const ResolutionContext& context, SeatIndex writer) {
  const Knowledge& known = context.outbox.known_to(writer);
  const std::uint32_t turn = context.truth().moment().turn;
  std::vector<v1::LastKnown> marks = own_stacks_of(context, writer);
  for (const KnownContact& contact : known.contacts()) {
    *marks.emplace_back().mutable_contact() = contact.message();
    marks.back().set_turn(turn);
  }
  for (const KnownContact& mark : known.last_known()) marks.push_back(mark.message_of_mark());

  // Both orders end in the writer's own, so that neither depends on the library's sort.
  std::vector<std::size_t> kept(marks.size());
  std::iota(kept.begin(), kept.end(), std::size_t{0});
  std::ranges::sort(kept, {},
                    [&](std::size_t index) { return std::pair(~marks[index].turn(), index); });
  kept.resize(std::min(kept.size(), most_marks_enclosed));
  std::ranges::sort(kept, {}, [&](std::size_t index) {
    return std::pair(context.spot_of(marks[index].contact().at()), index);
  });

  v1::Enclosure enclosure;
  enclosure.set_from(context.scenario().seat(writer).name);
  enclosure.set_turn(turn);
  for (const std::size_t index : kept) {
    v1::Contact& contact = *(*enclosure.add_marks() = std::move(marks[index])).mutable_contact();
    contact.clear_id();
    contact.clear_observed_by();
  }
  return enclosure;
}

std::optional<v1::Place> last_word_of(const ResolutionContext& context, SeatIndex writer,
                                      SeatIndex reader) {
  const Truth& truth = context.truth();
  const v1::Staff& staff = staff_of(context.scenario(), context.outbox, reader);
  std::optional<v1::Place> place;
  if (staff.has_first_at()) place = staff.first_at();
  const std::optional<UnitIndex> headquarters = headquarters_of(truth, context.outbox, reader);
  if (!headquarters) return place;
  if (is_shown(truth, writer, *headquarters))
    return place_of(truth.board(), truth.observations().apparent_spot(writer, *headquarters));

  const UnitCard& card = truth.card(*headquarters);
  const auto is_it = [&](const v1::SeenUnit& unit) {
    return unit.name() == card.name && unit.type() == card.type &&
           unit.formation() == card.formation;
  };
  const auto error_of = [&](const v1::Place& at) {
    return truth.board().gap({context.spot_of(at)}, truth.counter(*headquarters).stand());
  };
  std::uint32_t latest = 0;
  const auto consider = [&](const v1::LastKnown& mark) {
    const v1::Contents& contents = mark.contact().contents();
    if (mark.turn() < latest || contents.side() != context.scenario().seat(reader).side ||
        std::ranges::none_of(contents.units(), is_it))
      return;
    // Among units that look alike, the writer knows which is the reader's.
    if (place && mark.turn() == latest && error_of(mark.contact().at()) > error_of(*place)) return;
    latest = mark.turn();
    place = mark.contact().at();
  };
  const Knowledge& known = context.outbox.known_to(writer);
  for (const v1::Enclosure& enclosure : known.post().enclosures())
    std::ranges::for_each(enclosure.marks(), consider);
  for (const KnownContact& mark : known.last_known()) consider(mark.message_of_mark());
  return place;
}

}  // namespace vedette
