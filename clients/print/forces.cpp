#include "clients/print/forces.hpp"

#include <map>

#include <fmt/format.h>

#include "rules/seat/wire/place.hpp"

namespace vedette::print {
namespace {

constexpr std::string_view unknown_side = "#4b4740";

/// A side named after a colour gets that colour, and the others take the remaining ones in order.
std::map<std::string, std::string_view> colours_of(const v1::Briefing& briefing) {
  std::vector<std::pair<std::string_view, std::string_view>> free{
      {"blue", "#33619f"},   {"red", "#a8382b"},  {"yellow", "#8a6a14"}, {"green", "#3f7040"},
      {"purple", "#714a8f"}, {"teal", "#1f7478"}, {"orange", "#a1501a"}, {"grey", "#5c6068"}};
  std::map<std::string, std::string_view> colours;
  for (const v1::Side& side : briefing.sides()) {
    const auto own =
        std::ranges::find(free, side.id(), [](const auto& each) { return each.first; });
    if (own == free.end()) continue;
    colours[side.id()] = own->second;
    free.erase(own);
  }
  for (std::size_t next = 0; const v1::Side& side : briefing.sides()) {
    if (colours.contains(side.id())) continue;
    colours[side.id()] = free.empty() ? unknown_side : free[next++ % free.size()].second;
  }
  return colours;
}

std::string factors_of(const v1::SeenUnit& unit) {
  return unit.factors();
}

std::string factors_of(const v1::Unit& unit) {
  return unit.faces().empty() ? "" : unit.faces(static_cast<int>(unit.face())).factors();
}

template <class Face>
std::string description_of(const Face& face) {
  std::vector<std::string> parts{face.type()};
  const std::string factors = factors_of(face);
  const std::string worth = factors.empty() ? fmt::format("strength {}", face.strength()) : factors;
  parts.push_back(face.dummy() ? "dummy" : worth);
  for (const std::string& trait : face.traits()) {
    if (trait != face.type()) parts.push_back(trait);
  }
  return fmt::format("{}{}({})", face.name(), face.name().empty() ? "" : " ",
                     fmt::join(parts, ", "));
}

/// What a counter shows.
struct Token {
  std::string side;
  std::string label;
  /// The size of the model's base, on a table.
  double base = 0;
  std::size_t depth = 1;
  bool is_a_contact = false;
};

class ForcesPainter {
 public:
  ForcesPainter(Element parent, const Layout& layout, const v1::Briefing& briefing)
      : page_(add(parent, "g", {{"text-anchor", "middle"}})),
        layout_(layout),
        briefing_(briefing),
        colours_(colours_of(briefing)) {}

  std::vector<Listing> paint(const PublicRules& public_rules, const v1::Snapshot& view) && {
    for (const v1::Side& side : briefing_.sides()) paint_units(side, view);
    listings_.push_back({"Contacts", std::string(unknown_side), {}});
    for (const v1::Contact& contact : view.contacts()) add_contact(contact);
    for (const Zone& zone : public_rules.zones) paint_zone(zone);
    listings_.push_back({"Hazards", std::string(unknown_side), {}});
    for (const v1::Hazard& hazard : view.hazards()) paint_hazard(hazard);
    listings_.push_back({"Objectives", "#b8860b", {}});
    for (const v1::Objective& objective : briefing_.objectives()) paint_objective(objective);
    for (const auto& [spot, token] : tokens_) paint_token(layout_.at(spot), token);
    std::erase_if(listings_, [](const Listing& listing) { return listing.lines.empty(); });
    return std::move(listings_);
  }

 private:
  std::string_view colour_of(const std::string& side) const {
    return colours_.contains(side) ? colours_.at(side) : unknown_side;
  }

  Spot spot_of(const v1::Place& place) const { return spot_at(layout_.board(), place).value(); }

  void paint_zone(const Zone& zone) {
    std::string path;
    if (zone.box) {
      const auto [least, most] = *zone.box;
      path = layout_.outline_of(Outline{least, {most.x, least.y}, most, {least.x, most.y}});
    }
    for (const Hex hex : zone.hexes) {
      for (const Hex way : hex_directions) {
        if (!zone.holds({hex + way})) path += layout_.side_between(hex, hex + way);
      }
    }
    add(page_, "path",
        {{"d", path},
         {"fill", "none"},
         {"stroke", colour_of(zone.side)},
         {"stroke-width", 2.5},
         {"stroke-dasharray", "6 4"}});
  }

  void paint_hazard(const v1::Hazard& hazard) {
    if (!hazard.has_at()) {
      listings_.back().lines.push_back(
          fmt::format("Stock  {} of {} ({})", hazard.stock(), hazard.name(), hazard.side()));
      return;
    }
    const auto [x, y] = layout_.at(spot_of(hazard.at()));
    add(page_, "circle",
        {{"cx", x},
         {"cy", y},
         {"r", layout_.board().is_table() ? layout_.length(hazard.radius()) : 21.0},
         {"fill", "none"},
         {"stroke", colour_of(hazard.side())},
         {"stroke-width", 4},
         {"stroke-dasharray", "2 5"}});
    listings_.back().lines.push_back(fmt::format(
        "{}  {} ({})", label_of(layout_.board(), hazard.at()), hazard.name(), hazard.side()));
  }

  void paint_objective(const v1::Objective& objective) {
    const auto [x, y] = layout_.at(spot_of(objective.at()));
    const double radius = std::max(layout_.length(objective.radius()), 25.0);
    add(page_, "circle",
        {{"cx", x},
         {"cy", y},
         {"r", radius},
         {"fill", "none"},
         {"stroke", "#b8860b"},
         {"stroke-width", 3}});
    listings_.back().lines.push_back(fmt::format("{}  {}, worth {}",
                                                 label_of(layout_.board(), objective.at()),
                                                 objective.name(), objective.points()));
  }

  void paint_units(const v1::Side& side, const v1::Snapshot& view) {
    Listing& listing = listings_.emplace_back(side.name(), std::string(colour_of(side.id())));
    for (const v1::Unit& unit : view.units()) {
      if (unit.side() != side.id()) continue;
      if (unit.in_tray()) {
        listing.lines.push_back(fmt::format("Tray  {}: {}", unit.id(), description_of(unit)));
        continue;
      }
      listing.lines.push_back(fmt::format(
          "{}  {}: {}{}", label_of(layout_.board(), unit.at()), unit.id(), description_of(unit),
          unit.arrives() == 0 ? "" : fmt::format(", from turn {}", unit.arrives())));
      if (unit.arrives() != 0) continue;
      const auto [token, is_new] =
          tokens_.try_emplace(spot_of(unit.at()), Token{unit.side(), unit.id(), unit.base()});
      if (!is_new) ++token->second.depth;
    }
  }

  void add_contact(const v1::Contact& contact) {
    Token token{"", fmt::format("?{}", contact.id()), 0, 1, true};
    std::vector<std::string> parts;
    if (contact.has_top()) {
      token.side = contact.top().side();
      parts.push_back(contact.top().type() + " on top");
    } else if (contact.has_estimate()) {
      token.side = contact.estimate().side();
      parts.push_back(fmt::format("reported at strength {}", contact.estimate().strength()));
    } else if (contact.has_contents()) {
      token.side = contact.contents().side();
      for (const v1::SeenUnit& unit : contact.contents().units()) {
        parts.push_back(description_of(unit));
        token.base = std::max(token.base, unit.base());
      }
      if (contact.contents().has_top())
        parts.push_back(contact.contents().top().type() + " on top");
      token.depth = parts.size();
    } else {
      const std::string& sign = contact.position_only().sign();
      parts.push_back(sign.empty() ? "something" : sign);
    }
    for (const std::string& part : parts) {
      listings_.back().lines.push_back(
          fmt::format("{}  {}: {}", label_of(layout_.board(), contact.at()), token.label, part));
    }
    tokens_.try_emplace(spot_of(contact.at()), std::move(token));
  }

  /// A contact is drawn hollow, so that it differs from a unit even in black and white.
  void paint_token(DrawingPoint at, const Token& token) {
    const std::string_view colour = colour_of(token.side);
    const bool is_a_model = layout_.board().is_table();
    const double size =
        is_a_model ? std::max(layout_.length(token.base), 20.0) : Layout::counter_size;
    add(page_, "rect",
        {{"x", at.x - size / 2},
         {"y", at.y - size / 2},
         {"width", size},
         {"height", size},
         {"rx", is_a_model ? size / 2 : 3},
         {"fill", token.is_a_contact ? "#fff" : colour},
         {"stroke", token.is_a_contact ? colour : "#222"},
         {"stroke-width", token.is_a_contact ? 2.5 : 1}});
    const std::string_view ink = token.is_a_contact ? colour : "#fff";
    const bool is_a_stack = token.depth > 1;
    const bool is_long = token.label.size() > 3;
    add_text(page_, {at.x, at.y + (is_a_stack ? -1 : 3.5)}, cut_to(is_a_model ? 4 : 6, token.label),
             {{"fill", ink},
              {"font-size", is_a_model || is_long ? 8.0 : 12.0},
              {"font-weight", "bold"}});
    if (!is_a_stack) return;
    add_text(page_, {at.x, at.y + size / 3}, fmt::format("+{}", token.depth - 1),
             {{"fill", ink}, {"font-size", 9}});
  }

  Element page_;
  const Layout& layout_;
  const v1::Briefing& briefing_;
  std::map<std::string, std::string_view> colours_;
  std::map<Spot, Token> tokens_;
  std::vector<Listing> listings_;
};

}  // namespace

std::vector<Listing> draw_forces(Element parent, const Layout& layout,
                                 const PublicRules& public_rules, const v1::Snapshot& view) {
  return ForcesPainter(parent, layout, view.briefing()).paint(public_rules, view);
}

}  // namespace vedette::print
