#include "rules/formats/import/tiled_map.hpp"

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_other_files = 256;
constexpr std::size_t most_other_bytes = 64U << 20U;
constexpr std::size_t most_tiled_layers = 1024;

bool is_among(std::span<const std::string> names, const std::string& name) {
  return std::ranges::any_of(names,
                             [&](const std::string& each) { return folded(each) == folded(name); });
}

}  // namespace

TiledMap::TiledMap(const SourceFile& source, FindFile find_file, std::vector<std::string> chosen)
    : document_(source, "map"), find_file_(std::move(find_file)), chosen_(std::move(chosen)) {
  if (orientation().empty()) {
    document_.refuse(document_.root(), "this is not a Tiled map, since it has no orientation");
  }
}

std::vector<TiledMap::Layer> TiledMap::layers(Tally& left_out) const {
  std::vector<Layer> shown;
  std::vector<Layer> pending;
  const auto add_children = [&](const Layer& group, bool is_hidden) {
    for (auto each = group.node.last_child(); !each.empty(); each = each.previous_sibling()) {
      pending.push_back({each, group.offset, is_hidden});
    }
  };
  add_children({document_.root(), {}}, false);
  std::vector<std::string> names;
  while (!pending.empty()) {
    Layer layer = pending.back();
    pending.pop_back();
    const std::string_view kind = layer.node.name();
    if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group")
      continue;
    layer.offset.x += document_.number(layer.node, "offsetx", 0);
    layer.offset.y += document_.number(layer.node, "offsety", 0);
    const std::string& name = names.emplace_back(trimmed(layer.node.attribute("name").value()));
    const bool is_hidden =
        (layer.is_in_a_hidden_group || !layer.node.attribute("visible").as_bool(true)) &&
        !is_among(chosen_, name);
    if (kind == "group") {
      add_children(layer, is_hidden);
    } else if (is_hidden) {
      ++left_out[fmt::format("hidden layer {}; name it with --layer to import it", quote(name))];
    } else if (kind == "imagelayer") {
      ++left_out["image layers; [map.picture] lays a picture under a map"];
    } else if (shown.size() == most_tiled_layers) {
      document_.refuse(layer.node, fmt::format("the limit is {} layers", most_tiled_layers));
    } else {
      shown.push_back(layer);
    }
  }
  for (const std::string& name : chosen_) {
    if (is_among(names, name)) continue;
    document_.refuse(document_.root(), fmt::format("there is no layer {}; {}", quote(name),
                                                   suggestion_for(name, names)));
  }
  return shown;
}

std::vector<std::string> TiledMap::hidden_layers() const {
  std::vector<std::string> names;
  document_.root().find_node([&](pugi::xml_node node) {
    const std::string_view kind = node.name();
    const bool is_a_layer = kind == "layer" || kind == "objectgroup" || kind == "group";
    if (is_a_layer && !node.attribute("visible").as_bool(true))
      names.push_back(printable(trimmed(node.attribute("name").value())));
    return names.size() == most_tiled_layers;
  });
  return names;
}

const TiledDocument* TiledMap::open(const std::string& path, const char* kind, Tally& left_out) {
  const auto [found, is_new] = others_.try_emplace(fmt::format("{} {}", kind, path));
  if (!is_new) return found->second.get();
  const std::optional<SourceFile> file = find_file_(path);
  other_bytes_ += file ? file->text.size() : 0;
  if (others_.size() > most_other_files || other_bytes_ > most_other_bytes) {
    document_.refuse(document_.root(),
                     fmt::format("the limit is {} tilesets and templates, with {} MiB between them",
                                 most_other_files, most_other_bytes >> 20U));
  }
  if (file) {
    found->second = std::make_unique<TiledDocument>(*file, kind);
  } else {
    ++left_out[fmt::format("missing {} \"{}\"; put it there, or embed it in Tiled", kind,
                           printable(path))];
  }
  return found->second.get();
}

}  // namespace vedette
