#include "rules/formats/map/picture_files.hpp"

#include <fmt/core.h>

#include "rules/formats/map/picture_header.hpp"
#include "rules/formats/map/picture_turning.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// In Base64, this much leaves a packed scenario room for its text.
constexpr std::size_t most_bytes_in_all = 80U << 20U;

struct PictureLimits {
  std::size_t bytes = 0;
  std::uint32_t side = 0;
  std::uint64_t megapixels = 0;
};

PictureLimits limits_for(PictureUse use) {
  return use == PictureUse::map ? PictureLimits{64U << 20U, 16'384, 128}
                                : PictureLimits{256U << 10U, longest_face_side, 1};
}

bool is_within_limits(const TomlValue& path, PictureUse use, std::size_t bytes, std::uint32_t width,
                      std::uint32_t height) {
  const PictureLimits most = limits_for(use);
  if (bytes > most.bytes) {
    const bool is_small = most.bytes < (1U << 20U);
    path.fault(fmt::format("the picture is over the limit of {} {}; save it as a smaller JPEG",
                           most.bytes >> (is_small ? 10U : 20U), is_small ? "KiB" : "MiB"));
  } else if (std::max(width, height) > most.side || std::uint64_t{width} * height > most.megapixels
                                                                                        << 20U) {
    path.fault(
        fmt::format("the picture is {} by {} pixels; shrink it to {} megapixel{}, with no "
                    "side over {}",
                    width, height, most.megapixels, most.megapixels == 1 ? "" : "s", most.side));
  } else {
    return true;
  }
  return false;
}

/// Metadata can hold a thumbnail of the map with its counters on, or the author's address.
std::string fit_to_show(const TomlValue& path, std::string_view bytes,
                        const PictureHeader& header) {
  auto upright = header.orientation == 1 ? std::nullopt : turned_upright(bytes, header);
  if (header.orientation != 1 && !upright)
    path.fault_in_a_new_game("the picture cannot be decoded to turn it upright; save it again");
  return upright ? std::move(*upright) : without_metadata(bytes);
}

}  // namespace

PictureFiles::PictureFiles(Attachments& files, std::span<const PictureFile> stored)
    : files_(files) {
  for (const PictureFile& file : stored) read_[file.name] = file;
}

const PictureFile* PictureFiles::open(const TomlValue& path, PictureUse use) {
  const auto name = path.text(Attachments::longest_path);
  if (!name) return nullptr;
  const auto [entry, is_new] = read_.try_emplace(*name);
  std::optional<PictureFile>& file = entry->second;
  if (is_new) file = read(path, *name, use);
  if (!file) return nullptr;
  const bool is_fit = path.is_stored() ||
                      is_within_limits(path, use, file->bytes.size(), file->width, file->height);
  return is_fit ? &*file : nullptr;
}

std::optional<PictureFile> PictureFiles::read(const TomlValue& path, const std::string& name,
                                              PictureUse use) {
  if (bytes_ > most_bytes_in_all) return std::nullopt;
  const std::optional<SourceFile> source = files_.open(path, "picture");
  if (!source) return std::nullopt;
  const auto header = read_picture_header(source->text);
  if (!header) {
    path.fault(fmt::format("{} is not a PNG or a JPEG; save it as one", quote(name)));
    return std::nullopt;
  }
  if (!is_within_limits(path, use, source->text.size(), header->width, header->height))
    return std::nullopt;
  std::string bytes = fit_to_show(path, source->text, *header);
  bytes_ += bytes.size();
  if (bytes_ > most_bytes_in_all) {
    path.fault(fmt::format("the pictures come to over the limit of {} MiB; make some smaller",
                           most_bytes_in_all >> 20U));
  }
  files_.set_apart(path, bytes);
  return PictureFile{name,          picture_id_of(bytes), std::string(header->media_type),
                     header->width, header->height,       std::move(bytes)};
}

std::vector<PictureFile> PictureFiles::take() && {
  std::vector<PictureFile> all;
  for (auto& [name, file] : read_) {
    if (file) all.push_back(std::move(*file));
  }
  std::ranges::sort(all, {}, [](const PictureFile& file) { return std::tie(file.id, file.name); });
  return all;
}

}  // namespace vedette
