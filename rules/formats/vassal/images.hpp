#pragma once

// The pictures in a module's archive.

#include <map>
#include <optional>
#include <string>

#include "rules/formats/archive/zip_archive.hpp"
#include "rules/formats/map/pixels.hpp"
#include "rules/formats/vassal/piece.hpp"
#include "rules/formats/vassal/words.hpp"

namespace vedette::vassal {

/// A picture is PNG, JPEG or GIF by its content, whatever its name. Throws Refusal for one that is
/// over the limits.
class Images {
 public:
  /// `root` is the folder in the archive that has the build file.
  Images(const ZipArchive& archive, std::string root) : archive_(archive), root_(std::move(root)) {}

  /// Nothing if it is missing or in another format. Nothing is decoded.
  std::optional<Pixel> size_of(const std::string& name);
  /// As `size_of`, for a picture that is to be used, so that a lack of it is reported.
  std::optional<Pixel> require(const std::string& name);
  /// The file without its metadata, if a scenario can hold that format and it is small enough.
  std::optional<std::string> as_it_is(const std::string& name, std::size_t most_bytes);
  std::optional<Pixels> decode(const std::string& name, bool as_rgb);

  void report(Findings& findings) const;

 private:
  const std::string* entry_for(const std::string& name) const;
  /// It must be there.
  std::string bytes_of(const std::string& name);

  const ZipArchive& archive_;
  std::string root_;
  std::map<std::string, std::optional<Pixel>> sizes_;
  std::uint64_t unpacked_bytes_ = 0;
  Counts missing_;
  Counts unreadable_;
};

}  // namespace vedette::vassal
