#pragma once

// Small checks shared by the checks of orders and queries.

#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {

/// Why something is refused. Empty when the check passes.
using CheckResult = std::optional<v1::Rejection>;

/// A seat's context while one of its orders is checked.
struct CheckContext : SeatContext {
  /// True when rechecking a sealed order. Skips the checks that apply only when an order is given.
  bool unsealing = false;

  /// For an id that has passed `check_unit`.
  const KnownUnit& unit(const std::string& id) const { return *knowledge.unit(id); }
};

v1::Rejection refusal(v1::RejectionCode code, std::string message);

template <class... Arguments>
v1::Rejection fault(v1::RejectionCode code, fmt::format_string<Arguments...> text,
                    Arguments&&... arguments) {
  return refusal(code, fmt::format(text, std::forward<Arguments>(arguments)...));
}

template <class Number>
CheckResult check_range(std::string_view what, Number value, std::uint32_t most) {
  if (value >= Number{} && value <= most) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is {}; it must be from 0 to {}", what, value,
               most);
}

/// `what` names the thing asked for, as in "a tray".
v1::Rejection needs_free_play(std::string_view what);

CheckResult check_unit(const SeatContext& context, const std::string& id);
/// There must be at least one unit, and each must be known and named only once.
CheckResult check_units(const SeatContext& context, const Strings& ids);
CheckResult check_on_board(const KnownUnit& unit);
/// The units must be known.
CheckResult check_together(const SeatContext& context, const Strings& ids);
CheckResult check_place(const SeatContext& context, const v1::Place& place);
/// Hex maps only.
CheckResult check_neighbour(const SeatContext& context, Spot from, const v1::Place& place);
/// Checks that the unit is not put where it could never move. One with no movement may stand
/// anywhere. `place` must be on the board.
CheckResult check_footing(const SeatContext& context, const KnownUnit& unit,
                          const v1::Place& place);
/// `kind` names what they are in the error message, as in "trait".
CheckResult check_one_of(std::string_view kind, const std::string& name,
                         const std::vector<std::string>& known);
CheckResult check_tags(const SeatContext& context, const Strings& traits, const Strings& markers);
CheckResult check_facing(double degrees);
/// For the referee, who knows every seat.
CheckResult check_players_seat(const SeatContext& context, const std::string& name);
CheckResult check_side(const SeatContext& context, const std::string& id);
/// `what` names the text in the error message, as in "a label".
CheckResult check_length(std::string_view what, std::string_view text, std::size_t least_bytes,
                         std::size_t most_bytes);
/// One line of 1 to 64 bytes.
CheckResult check_word(std::string_view what, const std::string& word);
CheckResult check_radius(const SeatContext& context, double radius);
/// Whether that many of a side's units may be at one place.
CheckResult check_crowd(const SeatContext& context, Place place, std::size_t crowd);
CheckResult check_faces(const google::protobuf::RepeatedField<std::uint32_t>& faces,
                        std::uint32_t sides);

}  // namespace vedette
