#include "rules/formats/vassal/build_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "rules/formats/vassal/limits.hpp"
#include "rules/formats/vassal/words.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

using Node = pugi::xml_node;

constexpr std::size_t longest_attribute = 512;

/// An element is named for a Java class, and this is that without its package.
std::string_view class_of(Node node) {
  const std::string_view name = node.name();
  return name.substr(name.find_last_of(".$") + 1);
}

bool is_custom(Node node) {
  const std::string_view name = node.name();
  return name.find('.') != std::string_view::npos && !name.starts_with("VASSAL.");
}

std::string text_of(Node node, const char* key, const char* otherwise = "") {
  return std::string(
      std::string_view(node.attribute(key).as_string(otherwise)).substr(0, longest_attribute));
}

double number_of(Node node, const char* key, double otherwise = 0) {
  return number_in(node.attribute(key).value()).value_or(otherwise);
}

/// In the order of the file.
template <class Test>
std::vector<Node> all_within(Node root, const Test& is_wanted) {
  std::vector<Node> found;
  root.find_node([&](Node node) {
    if (node.type() == pugi::node_element && is_wanted(node)) found.push_back(node);
    return false;
  });
  return found;
}

std::vector<Node> all_called(Node root, std::string_view name) {
  return all_within(root, [&](Node node) { return class_of(node) == name; });
}

bool is_a_slot(Node node) {
  return class_of(node) == "PieceSlot" || class_of(node) == "CardSlot";
}

bool is_a_map(Node node) {
  return !node.attribute("mapName").empty() &&
         (class_of(node).ends_with("Map") || class_of(node) == "PlayerHand");
}

bool is_a_pile(Node node) {
  return class_of(node) == "SetupStack" || class_of(node) == "DrawPile";
}

Numerals numerals_in(Node node, const std::string& axis) {
  constexpr int most_zeros = 4;
  return {text_of(node, (axis + "Type").c_str()) == "A",
          std::clamp(whole_in(text_of(node, (axis + "Leading").c_str()), 1), 0, most_zeros),
          whole_in(text_of(node, (axis + "Off").c_str()), 1)};
}

/// A custom class may count in any way, so it gives no numbering.
std::optional<GridNumbering> numbering_in(Node grid) {
  const Node node = grid.find_child(
      [](Node child) { return class_of(child).ends_with("GridNumbering") && !is_custom(child); });
  if (node.empty()) return std::nullopt;
  return GridNumbering{text_of(node, "first") == "V",
                       text_of(node, "sep"),
                       numerals_in(node, "h"),
                       numerals_in(node, "v"),
                       node.attribute("hDescend").as_bool(),
                       node.attribute("vDescend").as_bool(),
                       node.attribute("stagger").as_bool(true),
                       class_of(node).starts_with("Oblique"),
                       text_of(node, "locationFormat", "$gridLocation$")};
}

std::optional<Grid> grid_in(Node owner) {
  const Node node = owner.find_child([](Node child) {
    return class_of(child).ends_with("HexGrid") || class_of(child).ends_with("SquareGrid");
  });
  if (node.empty()) return std::nullopt;
  const bool has_hexes = class_of(node).ends_with("HexGrid");
  const double dy = number_of(node, "dy", has_hexes ? 64 : 48);
  // Old modules give only the height of a hex.
  const double dx = number_of(node, "dx", has_hexes ? dy * 0.8660254 : 48);
  if (std::min(dx, dy) < 2)
    throw Refusal(fmt::format("it has a grid whose cells are only {} by {} pixels", dx, dy));
  return Grid{has_hexes,
              has_hexes && node.attribute("sideways").as_bool(),
              dx,
              dy,
              number_of(node, "x0"),
              number_of(node, "y0"),
              numbering_in(node)};
}

BoardZone zone_in(Node node) {
  BoardZone zone{text_of(node, "name"),
                 text_of(node, "locationFormat", "$name$"),
                 {},
                 {},
                 node.attribute("useParentGrid").as_bool(),
                 grid_in(node)};
  const Fields corners(node.attribute("path").value(), ';');
  for (const std::string& corner : corners.all()) {
    if (corner.empty()) continue;
    const Fields pair(corner, ',');
    const Pixel at{number_in(pair[0]).value_or(0), number_in(pair[1]).value_or(0)};
    const Box old = zone.outline.empty() ? Box{at, at} : zone.box;
    zone.box = {{std::min(old.least.x, at.x), std::min(old.least.y, at.y)},
                {std::max(old.most.x, at.x), std::max(old.most.y, at.y)}};
    zone.outline.push_back(at);
  }
  return zone;
}

/// A town of a hex or two may be a zone, only so that VASSAL reports its name.
bool is_a_named_place(const BoardZone& zone, const std::optional<Grid>& under) {
  const Pixel size = zone.box.size();
  return !zone.grid && under && under->has_hexes && std::max(size.x, size.y) <= 3.5 * under->dy &&
         !has_any(words_in(zone.name),
                  {"track", "box", "pool", "turn", "reinforcement", "reinforcements", "reserve",
                   "reserves", "dead", "eliminated", "holding", "available", "display", "deck",
                   "discard", "off", "entry", "vp"});
}

ModuleBoard board_in(Node node) {
  const Node zoned = node.find_child([](Node child) { return class_of(child) == "ZonedGrid"; });
  ModuleBoard board{text_of(node, "name"),
                    text_of(node, "image"),
                    {number_of(node, "width"), number_of(node, "height")},
                    grid_in(zoned.empty() ? node : zoned),
                    {},
                    {}};
  std::size_t corners = 0;
  for (const Node zone : all_called(zoned, "Zone")) {
    BoardZone& added = board.zones.emplace_back(zone_in(zone));
    added.uses_board_grid = added.uses_board_grid || is_a_named_place(added, board.grid);
    corners += added.outline.size() + 1;
    if (corners <= most_zone_corners) continue;
    throw Refusal(fmt::format("the zones of its board {} have over the limit of {} corners",
                              quote(board.name), most_zone_corners));
  }
  for (const Node region : all_called(node, "Region")) {
    board.regions.try_emplace(text_of(region, "name"),
                              Pixel{number_of(region, "originx"), number_of(region, "originy")});
  }
  return board;
}

Slot slot_in(Node node, PieceReader& reader) {
  Slot slot{reader.read(node.text().get()), {}, class_of(node) == "CardSlot"};
  if (!node.attribute("gpid").empty()) slot.piece.slot_id = text_of(node, "gpid");
  if (trimmed(slot.piece.name).empty()) slot.piece.name = text_of(node, "entryName");
  for (Node folder = node.parent(); !folder.empty(); folder = folder.parent()) {
    const bool is_a_palette = class_of(folder) == "PieceWindow";
    std::string name = text_of(folder, is_a_palette || is_a_pile(folder) ? "name" : "entryName");
    if (!name.empty()) slot.folders.insert(slot.folders.begin(), std::move(name));
    slot.is_in_a_palette = is_a_palette;
    slot.is_in_a_hidden_palette = is_a_palette && folder.attribute("hidden").as_bool();
    if (is_a_palette || is_a_pile(folder)) break;
  }
  return slot;
}

ModuleMap map_in(Node node, const std::map<Node, std::size_t>& slots) {
  ModuleMap map;
  map.name = text_of(node, "mapName");
  map.owners = parts_of(text_of(node, "side"), ",");
  map.is_private = class_of(node) == "PrivateMap" || class_of(node) == "PlayerHand";
  map.margin = {number_of(node, "edgeWidth"), number_of(node, "edgeHeight")};
  const Node picker =
      node.find_node([](Node child) { return class_of(child).ends_with("BoardPicker"); });
  for (const Node board : all_called(picker, "Board")) map.boards.push_back(board_in(board));
  map.usual_layout = board_choices_in(picker.child("setup").text().get());
  for (const Node each : all_within(node, is_a_pile)) {
    const bool is_by_label = each.attribute("useGridLocation").as_bool();
    Pile pile{text_of(each, "owningBoard"),
              {number_of(each, "x"), number_of(each, "y")},
              is_by_label ? text_of(each, "location") : "",
              class_of(each) == "DrawPile",
              {}};
    for (const Node slot : each.children()) {
      if (is_a_slot(slot)) pile.slots.push_back(slots.at(slot));
    }
    map.piles.push_back(std::move(pile));
  }
  return map;
}

std::vector<Setup> setups_in(Node root) {
  std::vector<Setup> setups;
  for (const Node node : all_called(root, "PredefinedSetup")) {
    if (node.attribute("isMenu").as_bool()) continue;
    setups.push_back(
        {text_of(node, "name"),
         class_of(node.parent()) == class_of(node) ? text_of(node.parent(), "name") : "",
         node.attribute("useFile").as_bool(true) ? text_of(node, "file") : ""});
  }
  return setups;
}

struct DepthLimit : pugi::xml_tree_walker {
  bool for_each(Node& /*node*/) override { return std::cmp_less(depth(), deepest_element); }
};

void check_root(pugi::xml_document& document) {
  DepthLimit limit;
  if (!document.traverse(limit))
    throw Refusal(
        fmt::format("its build file is nested over the limit of {} deep", deepest_element));
  const Node root = document.document_element();
  if (class_of(root) == "ModuleExtension")
    throw Refusal("this is an extension to a VASSAL module; use the module's own .vmod file");
  if (!class_of(root).ends_with("Module"))
    throw Refusal(
        fmt::format("its build file describes a {}, and not a module", quote(root.name())));
}

}  // namespace

bool BoardZone::holds(Pixel at) const {
  if (outline.empty() || !box.holds(at)) return false;
  bool is_inside = false;
  Pixel from = outline.back();
  for (const Pixel to : outline) {
    if ((from.y > at.y) != (to.y > at.y) &&
        at.x < from.x + (at.y - from.y) * (to.x - from.x) / (to.y - from.y))
      is_inside = !is_inside;
    from = to;
  }
  return is_inside;
}

Module read_build_file(std::string xml, PieceReader& reader) {
  // Only early modules are not in UTF-8, and they are small.
  if (xml.size() <= largest_file_bytes) xml = text_in({"buildFile", xml}, "WINDOWS-1252");
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw Refusal(fmt::format("its build file is not valid XML: {}, at {}", parsed.description(),
                              place_in("buildFile", xml, static_cast<std::size_t>(parsed.offset))));
  }
  check_root(document);
  const Node root = document.document_element();
  Module module;
  module.name = text_of(root, "name");
  for (const Node roster : all_called(root, "PlayerRoster")) {
    for (const Node entry : roster.children("entry"))
      module.players.emplace_back(entry.text().get());
  }
  for (const Node node : all_called(root, "PrototypeDefinition"))
    reader.define_prototype(text_of(node, "name"), node.text().get());
  std::map<Node, std::size_t> slots;
  for (const Node node : all_within(root, is_a_slot)) {
    slots[node] = module.slots.size();
    module.slots.push_back(slot_in(node, reader));
  }
  for (const Node node : all_within(root, is_a_map)) module.maps.push_back(map_in(node, slots));
  module.setups = setups_in(root);
  for (const Node node : all_within(document, is_custom)) module.custom_classes.insert(node.name());
  return module;
}

}  // namespace vedette::vassal
