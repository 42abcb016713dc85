#include "rules/seat/checks/check_result.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

CheckResult check_point(const Board& board, const v1::Place& place) {
  if (spot_at(board, place)) return {};
  if (!place.has_point()) {
    return fault(v1::REJECTION_CODE_NO_SUCH_PLACE,
                 R"(a place on a table is a point, as in {{"point": {{"x": 1.5, "y": 2}}}})");
  }
  return fault(v1::REJECTION_CODE_NO_SUCH_PLACE, "({}, {}) is off the table, which is {} by {}",
               place.point().x(), place.point().y(), units_in(board.table().width),
               board.text_of(board.table().depth));
}

}  // namespace

v1::Rejection refusal(v1::RejectionCode code, std::string message) {
  v1::Rejection rejection;
  rejection.set_code(code);
  rejection.set_message(std::move(message));
  return rejection;
}

v1::Rejection needs_free_play(std::string_view what) {
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "{} is for games with free_play = true", what);
}

CheckResult check_unit(const SeatContext& context, const std::string& id) {
  if (context.knowledge.unit(id) != nullptr) return {};
  return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "{} no unit {}",
               context.seat.is_referee() ? "there is" : "you have", quote(id));
}

CheckResult check_units(const SeatContext& context, const Strings& ids) {
  if (ids.empty()) return fault(v1::REJECTION_CODE_MALFORMED, "the order names no units");
  std::unordered_set<std::string_view> named;
  for (const std::string& id : ids) {
    if (auto found = check_unit(context, id)) return found;
    if (ids.size() > 1 && !named.insert(id).second) {
      return fault(v1::REJECTION_CODE_MALFORMED, "the order names {} twice", quote(id));
    }
  }
  return {};
}

CheckResult check_on_board(const KnownUnit& unit) {
  if (unit.arrives() == 0) return {};
  if (unit.in_tray())
    return fault(v1::REJECTION_CODE_UNABLE, "{} is in the tray; bring it on", quote(unit.id()));
  return fault(v1::REJECTION_CODE_UNABLE, "{} has not arrived; it is due on turn {}",
               quote(unit.id()), unit.arrives());
}

CheckResult check_together(const SeatContext& context, const Strings& ids) {
  const KnownUnit& leader = *context.knowledge.unit(ids[0]);
  for (const std::string& id : ids) {
    const KnownUnit& unit = *context.knowledge.unit(id);
    if (same_place(unit.at(), leader.at())) continue;
    return fault(v1::REJECTION_CODE_NOT_TOGETHER, "{} is at {}, but {} is at {}",
                 quote(leader.id()), context.label(leader.at()), quote(id),
                 context.label(unit.at()));
  }
  return {};
}

CheckResult check_place(const SeatContext& context, const v1::Place& place) {
  if (context.board().is_table()) return check_point(context.board(), place);
  const HexGrid& grid = context.board().grid();
  const auto hex = grid.parse(place.hex());
  if (!hex) {
    return fault(v1::REJECTION_CODE_NO_SUCH_PLACE,
                 "{} is not a hex; a hex is its column and then its row, as in {}{}",
                 place.has_point() ? "a point" : quote(place.hex()), grid.code({}),
                 grid.numbering ? ", and not its printed label" : "");
  }
  if (grid.contains(*hex)) return {};
  return fault(v1::REJECTION_CODE_NO_SUCH_PLACE, "there is no hex {}: {}", place.hex(),
               grid.edge_before(*hex));
}

CheckResult check_neighbour(const SeatContext& context, Spot from, const v1::Place& place) {
  if (auto found = check_place(context, place)) return found;
  if (adjacent(from.hex(), context.spot_of(place).hex())) return {};
  return fault(v1::REJECTION_CODE_NOT_ADJACENT, "{} is not next to {}", context.label(place),
               context.board().label(from));
}

CheckResult check_footing(const SeatContext& context, const KnownUnit& unit,
                          const v1::Place& place) {
  const PublicRules& public_rules = context.public_rules;
  const auto barrier = public_rules.barrier_at(
      context.spot_of(place), public_rules.terrain_closed_to(
                                  context.traits_of(unit), Movement::from_points(unit.movement())));
  if (!barrier || unit.movement() == 0) return {};
  return fault(v1::REJECTION_CODE_IMPASSABLE, "the {} at {} is impassable to {}",
               public_rules.movement_costs.terrain.name(*barrier), context.label(place),
               quote(unit.id()));
}

CheckResult check_one_of(std::string_view kind, const std::string& name,
                         const std::vector<std::string>& known) {
  if (std::ranges::find(known, name) != known.end()) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no {} {}; use one of {}", kind, quote(name),
               fmt::to_string(fmt::join(known, ", ")));
}

CheckResult check_tags(const SeatContext& context, const Strings& traits, const Strings& markers) {
  for (const std::string& name : traits) {
    if (auto found = check_one_of("trait", name, context.public_rules.traits)) return found;
  }
  for (const std::string& name : markers) {
    if (auto found = check_one_of("marker", name, context.public_rules.book.markers.names))
      return found;
  }
  return {};
}

CheckResult check_facing(double degrees) {
  if (std::abs(degrees) <= 360) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "a facing is from -360 to 360 degrees, not {}",
               degrees);
}

CheckResult check_players_seat(const SeatContext& context, const std::string& name) {
  const Seat* seat = context.public_rules.find_seat(name);
  if (seat != nullptr && !seat->is_referee()) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "no player has the seat {}", quote(name));
}

CheckResult check_side(const SeatContext& context, const std::string& id) {
  if (context.public_rules.alliances.contains(id)) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no side {}", quote(id));
}

CheckResult check_length(std::string_view what, std::string_view text, std::size_t least_bytes,
                         std::size_t most_bytes) {
  if (text.size() >= least_bytes && text.size() <= most_bytes) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} has {} to {} bytes, not {}", what, least_bytes,
               most_bytes, text.size());
}

CheckResult check_word(std::string_view what, const std::string& word) {
  if (auto found = check_length(what, word, 1, 64)) return found;
  if (printable(word) == word) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is a word or name on one line, not {}", what,
               quote(word));
}

CheckResult check_radius(const SeatContext& context, double radius) {
  if (context.board().is_table()) return check_range("radius", radius, longest_measure);
  if (radius == 0) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "a radius is for a table, and this is a hex map");
}

CheckResult check_crowd(const SeatContext& context, Place place, std::size_t crowd) {
  if (context.public_rules.has_room_for(crowd)) return {};
  if (context.board().is_table() && context.public_rules.stacking_limit == 1) {
    return fault(v1::REJECTION_CODE_OVERSTACKED, "at {}, two of your bases would overlap",
                 context.label(place));
  }
  return fault(v1::REJECTION_CODE_OVERSTACKED, "{} would hold {} units, and the limit is {}",
               context.label(place), crowd, context.public_rules.stacking_limit);
}

CheckResult check_faces(const google::protobuf::RepeatedField<std::uint32_t>& faces,
                        std::uint32_t sides) {
  for (const std::uint32_t face : faces) {
    if (face >= 1 && face <= sides) continue;
    return fault(v1::REJECTION_CODE_MALFORMED, "a die shows 1 to {}, not {}", sides, face);
  }
  return {};
}

}  // namespace vedette
