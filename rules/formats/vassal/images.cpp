#include "rules/formats/vassal/images.hpp"

#include <fmt/core.h>

#include "rules/formats/vassal/gif.hpp"
#include "rules/formats/vassal/limits.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

std::optional<Pixel> size_in(std::string_view bytes) {
  const auto header = read_picture_header(bytes);
  if (!header) return size_of_gif(bytes);
  const Pixel size{static_cast<double>(header->width), static_cast<double>(header->height)};
  // VASSAL pays no heed to a picture's orientation.
  return header->orientation >= 5 ? Pixel{size.y, size.x} : size;
}

}  // namespace

const std::string* Images::entry_for(const std::string& name) const {
  const std::string path = root_ + (name.starts_with('/') ? name.substr(1) : "images/" + name);
  for (const char* ending : {"", ".gif", ".png"}) {
    const auto found = archive_.entries().find(path + ending);
    if (found != archive_.entries().end()) return &found->first;
  }
  return nullptr;
}

std::string Images::bytes_of(const std::string& name) {
  // One picture may be in many faces.
  unpacked_bytes_ += archive_.entries().at(*entry_for(name)).size;
  if (unpacked_bytes_ > most_unpacked_bytes) {
    throw Refusal(fmt::format("as they are used, its pictures unpack to over the limit of {} MiB",
                              most_unpacked_bytes >> 20U));
  }
  return archive_.read(*entry_for(name), largest_picture_bytes);
}

std::optional<Pixel> Images::size_of(const std::string& name) {
  // A JPEG's size comes after its metadata.
  constexpr std::size_t longest_header = std::size_t{4} << 20U;
  const auto [known, is_new] = sizes_.try_emplace(name);
  const std::string* entry = is_new && !name.empty() ? entry_for(name) : nullptr;
  if (entry == nullptr) return known->second;
  const std::string start = archive_.start_of(*entry, 4096);
  known->second = size_in(start);
  if (!known->second && start.starts_with("\xff\xd8"))
    known->second = size_in(archive_.start_of(*entry, longest_header));
  return known->second;
}

std::optional<Pixel> Images::require(const std::string& name) {
  const auto size = size_of(name);
  if (!size && !name.empty()) (entry_for(name) == nullptr ? missing_ : unreadable_)[name] = 1;
  if (size && size->x * size->y > static_cast<double>(most_megapixels << 20U)) {
    throw Refusal(fmt::format("its picture {} is {} by {} pixels, over the limit of {} megapixels",
                              quote(name), size->x, size->y, most_megapixels));
  }
  return size;
}

std::optional<std::string> Images::as_it_is(const std::string& name, std::size_t most_bytes) {
  if (!require(name) || archive_.entries().at(*entry_for(name)).size > most_bytes)
    return std::nullopt;
  const std::string bytes = bytes_of(name);
  if (!read_picture_header(bytes)) return std::nullopt;
  std::string bare = without_metadata(bytes);
  const auto header = read_picture_header(bare);
  const Pixel size = size_of(name).value();
  // Decoded only to find out that it is whole.
  const bool is_whole = header && header->width == size.x && header->height == size.y &&
                        pixels_of(bare, *header, true);
  return is_whole ? std::optional(std::move(bare)) : std::nullopt;
}

std::optional<Pixels> Images::decode(const std::string& name, bool as_rgb) {
  const auto size = require(name);
  if (!size) return std::nullopt;
  const std::string bytes = bytes_of(name);
  const auto header = read_picture_header(bytes);
  const Pixel whole = size_in(bytes).value_or(Pixel{});
  std::optional<Pixels> pixels;
  if (whole.x == size->x && whole.y == size->y)
    pixels = header ? pixels_of(bytes, *header, as_rgb) : pixels_of_gif(bytes, as_rgb);
  if (!pixels) unreadable_[name] = 1;
  return pixels;
}

void Images::report(Findings& findings) const {
  findings.omit("Pictures that the module names, and does not hold", missing_);
  findings.omit("Pictures that are damaged, or are not PNG, JPEG or GIF", unreadable_);
}

}  // namespace vedette::vassal
