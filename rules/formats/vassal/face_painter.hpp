#pragma once

#include <map>
#include <string>
#include <vector>

#include "rules/formats/vassal/faces.hpp"
#include "rules/text/source.hpp"

namespace vedette::vassal {

/// Makes a picture file of each face, within what a scenario can hold.
class FacePainter {
 public:
  /// The files' names will start with `folder`.
  FacePainter(Images& images, std::string folder);

  /// The next faces, of which so many differ, are to come to at most `bytes`.
  void share(std::size_t bytes, std::size_t faces);
  /// The file's name. Empty if none of the recipe's pictures can be had.
  const std::string& paint(const Recipe& recipe);
  /// How many faces got no picture for want of room or time.
  std::size_t skipped() const { return skipped_; }
  std::vector<SourceFile> take() && { return std::move(files_); }

 private:
  std::optional<std::string> bytes_for(const Recipe& recipe);
  std::optional<Pixels> pixels_for(const Recipe& recipe, Pixel size, bool on_white);

  Images& images_;
  std::string folder_;
  std::size_t bytes_each_ = 0;
  double pixels_ = 0;
  std::size_t skipped_ = 0;
  std::map<Recipe, std::string> names_;
  std::vector<SourceFile> files_;
};

}  // namespace vedette::vassal
