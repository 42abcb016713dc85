#pragma once

#include <map>
#include <span>

#include "rules/formats/attachments.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

enum class PictureUse : std::uint8_t { map, face };

/// The pictures that a scenario names. Each is read once, and taken out of the scenario's text.
class PictureFiles {
 public:
  /// `stored` are those that a stored game keeps beside its scenario.
  PictureFiles(Attachments& files, std::span<const PictureFile> stored);

  /// Null if there is no path, or a fault.
  const PictureFile* open(const TomlValue& path, PictureUse use);
  /// In order of id.
  std::vector<PictureFile> take() &&;

 private:
  std::optional<PictureFile> read(const TomlValue& path, const std::string& name, PictureUse use);

  Attachments& files_;
  /// By name. Nothing for one whose fault has been reported.
  std::map<std::string, std::optional<PictureFile>> read_;
  std::size_t bytes_ = 0;
};

}  // namespace vedette
