#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vedette::cli {

/// A file that only its owner may read. It is written as a draft, and renamed once it is complete
/// and synced. Each member throws std::system_error.
class AtomicFile {
 public:
  enum class Existing : std::uint8_t { keep, replace };

  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  /// Removes the draft, unless it was published.
  ~AtomicFile();

  /// The temporary path, until it is published.
  const std::string& draft_path() const { return draft_; }
  void write(std::string_view bytes) const;
  void publish(Existing existing);

 private:
  void check(bool has_worked) const;

  std::string path_;
  std::string draft_;
  int descriptor_;
};

/// Throws InputError if there is anything at the path.
void check_is_free(const std::string& path);

}  // namespace vedette::cli
