#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/seat/packed/place.hpp"
#include "vedette/v1/unit.pb.h"

namespace vedette {

using Strings = google::protobuf::RepeatedPtrField<std::string>;

/// A `v1::Unit` in 48 bytes. It holds what changes from step to step, and refers to a *card*
/// for the rest, which seats and games share. Like a view, it is valid only while its card is.
class KnownUnit {
 public:
  /// The message serves as its card.
  KnownUnit(const v1::Unit& message)
      : card_(&message),
        at_(message.at()),
        target_(message.target()),
        strength_(message.strength()),
        attempts_(message.attempts()),
        stirred_(message.stirred()) {
    set_movement_left(message.movement_left());
    set_facing(message.facing());
  }

  v1::Unit message() const;

  Place at() const { return at_; }
  Place target() const { return target_; }
  bool has_target() const { return target_.is_set(); }
  double movement_left() const {
    return units_in(static_cast<Length>(std::uint64_t{movement_left_} << 16U) >> 16U);
  }
  double facing() const { return units_in(facing_); }
  std::uint32_t strength() const { return strength_; }
  std::uint32_t attempts() const { return attempts_; }
  std::uint32_t stirred() const { return stirred_; }

  std::vector<std::string> markers() const;
  /// Those that `names` has, which must begin with the built-in ones.
  MarkerSet markers_among(const Vocabulary<Marker>& names) const {
    return card_->markers().empty() ? leading_markers()
                                    : leading_markers() | names.set_of(card_->markers());
  }

  const std::string& id() const { return card_->id(); }
  const std::string& side() const { return card_->side(); }
  const std::string& name() const { return card_->name(); }
  const std::string& type() const { return card_->type(); }
  const std::string& formation() const { return card_->formation(); }
  const std::string& commander() const { return card_->commander(); }
  const std::string& zone() const { return card_->zone(); }
  const Strings& traits() const { return card_->traits(); }
  const Strings& shown_markers() const { return card_->shown_markers(); }
  const Strings& shown_to() const { return card_->shown_to(); }
  double movement() const { return card_->movement(); }
  double fire_range() const { return card_->fire_range(); }
  double barrage_range() const { return card_->barrage_range(); }
  double base() const { return card_->base(); }
  double height() const { return card_->height(); }
  double awareness() const { return card_->awareness(); }
  bool dummy() const { return card_->dummy(); }
  bool in_tray() const { return card_->in_tray(); }
  bool has_standing_orders() const { return card_->has_standing_orders(); }
  bool has_march() const { return card_->has_march(); }
  std::uint32_t top_rank() const { return card_->top_rank(); }
  std::uint32_t arrives() const { return card_->arrives(); }
  std::uint32_t waypoint() const { return card_->waypoint(); }
  std::uint32_t face() const { return card_->face(); }
  const v1::StandingOrders& standing_orders() const { return card_->standing_orders(); }
  const v1::Route& march() const { return card_->march(); }
  const auto& faces() const { return card_->faces(); }
  const auto& patrol() const { return card_->patrol(); }

 private:
  friend class KnownUnits;

  /// The built-in markers that start its list, in their own order. The card has the rest.
  MarkerSet leading_markers() const { return MarkerSet::from_bits(markers_); }
  void set_leading_markers(MarkerSet markers) {
    static_assert(built_in_markers.bits() <= 0xffff);
    markers_ = static_cast<std::uint16_t>(markers.bits());
  }
  // The umpire's own are whole ten-thousandths, so these lose nothing.
  void set_movement_left(double points) {
    movement_left_ = static_cast<std::uint64_t>(length_of(points)) & 0xffff'ffff'ffffU;
  }
  void set_facing(double degrees) { facing_ = static_cast<std::int32_t>(length_of(degrees)); }

  const v1::Unit* card_;
  Place at_;
  Place target_;
  std::uint64_t movement_left_ : 48 = 0;
  std::uint16_t markers_ = 0;
  std::uint32_t strength_;
  std::uint32_t attempts_;
  std::uint32_t stirred_;
  std::int32_t facing_ = 0;
};
static_assert(sizeof(KnownUnit) <= 48);

}  // namespace vedette
