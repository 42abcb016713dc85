#include "clients/load/skirmish.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "rules/scenario/public/public_rules.hpp"

namespace vedette::load {
namespace {

constexpr int columns = 40;
constexpr int rows = 30;
constexpr int sight_hexes = 2;
/// Each side stays this near its own edge, which keeps about a fifth of the enemy in sight.
constexpr int zone_columns = 23;
constexpr std::array side_ids{"blue", "red"};

/// Mulberry32, because the other servers' drivers use it.
std::size_t draw_below(std::size_t bound, std::uint32_t& state) {
  state += 0x6d2b79f5U;
  std::uint32_t mixed = (state ^ (state >> 15U)) * (state | 1U);
  mixed ^= mixed + (mixed ^ (mixed >> 7U)) * (mixed | 61U);
  return (mixed ^ (mixed >> 14U)) % bound;
}

bool is_in_zone(std::size_t side, int hex) {
  return side == 0 ? hex % columns < zone_columns : hex % columns >= columns - zone_columns;
}

int slant_of(int hex) {
  return hex / columns - hex % columns / 2;
}

int hexes_between(int first, int second) {
  const int across = first % columns - second % columns;
  const int down = slant_of(first) - slant_of(second);
  return std::max({std::abs(across), std::abs(down), std::abs(across + down)});
}

int any_neighbour(int hex, std::uint32_t& random_state) {
  std::array<int, hex_directions.size()> found{};
  std::size_t count = 0;
  for (const auto [across, down] : {Hex{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}) {
    const int column = hex % columns + across;
    const int row = slant_of(hex) + down + column / 2;
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      found[count++] = row * columns + column;
    }
  }
  return found[draw_below(count, random_state)];
}

std::string hex_label(int hex) {
  return fmt::format("{:02}{:02}", hex % columns + 1, hex / columns + 1);
}

}  // namespace

Positions positions_in(const Knowledge& knowledge) {
  Positions positions;
  for (const KnownUnit& unit : knowledge.units())
    positions[unit.name()] = unit.at().message().hex();
  for (const KnownContact& contact : knowledge.contacts()) {
    const std::vector<v1::SeenUnit> units = contact.units();
    // A contact that is not exactly one unit, not yet listed, must make the comparison fail.
    const bool is_plain = units.size() == 1 && !positions.contains(units[0].name());
    positions[is_plain ? units[0].name() : fmt::format("contact {}", contact.id())] =
        contact.at().message().hex();
  }
  return positions;
}

Skirmish::Skirmish(std::uint32_t opening_seed, std::uint32_t orders_seed)
    : random_state_(~orders_seed) {
  hexes_.fill(-1);
  for (std::size_t unit = 0; unit < hexes_.size();) {
    const auto hex = static_cast<int>(draw_below(std::size_t{columns} * rows, opening_seed));
    if (is_in_zone(unit / units_per_side, hex) && std::ranges::count(hexes_, hex) == 0) {
      hexes_[unit++] = hex;
    }
  }
}

std::string Skirmish::scenario() const {
  std::string text = fmt::format(
      "format = 1\ntitle = 'Skirmish'\nrules = 'tactical-hex'\nturns = {}\nphases = ['movement']\n"
      "options.day_range = {}\nside = [{{ id = '{}' }}, {{ id = '{}' }}]\n"
      "map = {{ kind = 'hex', columns = {}, rows = {}, low_columns = 'even' }}\nunit = [\n",
      most_turns, sight_hexes, side_ids[0], side_ids[1], columns, rows);
  for (std::size_t unit = 0; unit < hexes_.size(); ++unit) {
    text += fmt::format(
        "{{ id = '{0}', name = '{0}', side = '{1}', at = '{2}', movement = {3} }},\n", unit,
        side_ids[unit / units_per_side], hex_label(hexes_[unit]), steps_per_phase);
  }
  return text + "]\n";
}

SeatOrder Skirmish::next() {
  SeatOrder next{static_cast<std::uint32_t>(issued_ / orders_per_phase % side_ids.size()), {}};
  next.order.set_id(std::to_string(++issued_));
  if (issued_ % orders_per_phase == 0) {
    next.order.mutable_end_phase();
  } else {
    add_step(next.seat, *next.order.mutable_move());
  }
  return next;
}

void Skirmish::add_step(std::size_t side, v1::Move& move) {
  for (;;) {
    const std::size_t unit = side * units_per_side + draw_below(units_per_side, random_state_);
    const int to = any_neighbour(hexes_[unit], random_state_);
    if (!is_in_zone(side, to) || std::ranges::count(hexes_, to) > 0) continue;
    hexes_[unit] = to;
    move.add_units(std::to_string(unit));
    move.add_path()->set_hex(hex_label(to));
    return;
  }
}

bool Skirmish::is_over() const {
  return issued_ == most_turns * side_ids.size() * orders_per_phase;
}

Positions Skirmish::known_to(std::size_t side) const {
  const auto own = std::span(hexes_).subspan(side * units_per_side, units_per_side);
  Positions positions;
  for (std::size_t unit = 0; unit < hexes_.size(); ++unit) {
    const auto sees_it = [&](int post) { return hexes_between(post, hexes_[unit]) <= sight_hexes; };
    if (std::ranges::any_of(own, sees_it))
      positions[std::to_string(unit)] = hex_label(hexes_[unit]);
  }
  return positions;
}

}  // namespace vedette::load
