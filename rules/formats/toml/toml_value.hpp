#pragma once

// Reads TOML into types. A fault is noted with its place and reading goes on, so that one run
// reports them all. This header keeps toml++ out of the other readers.

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/board/tags.hpp"
#include "rules/text/source.hpp"

namespace toml::inline v3 {
class node;  // NOLINT(readability-identifier-naming): toml++'s name
}  // namespace toml::inline v3

namespace vedette {

class TomlValue;

struct TextPosition {
  /// Which of the files that are laid over each other it is in.
  std::uint32_t layer = 0;
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  friend auto operator<=>(TextPosition, TextPosition) = default;
};

/// Reading stops after so many.
inline constexpr std::size_t most_faults = 100;

enum class KeyCase : std::uint8_t { exact, any };

/// TOML that was made from a file of another kind.
struct Translation {
  std::string name;
  std::string toml;
  /// For each of its lines, the place in that file.
  std::vector<TextPosition> origins;
};

class TomlFile {
 public:
  /// Throws InputError if it is not TOML, unless each fault is within a line and reading can go on.
  explicit TomlFile(const SourceFile& source, KeyCase key_case = KeyCase::exact);
  ~TomlFile();

  /// Its tables are merged into those so far, key by key, and its other values replace theirs. But
  /// `false` takes out a table below the root, the lists under `joined` keys of the root are added
  /// to, and `ignored` keys are left out.
  void lay_over(const SourceFile& source, std::span<const std::string_view> joined,
                std::span<const std::string_view> ignored);

  TomlValue root();
  /// Throws InputError with the faults noted so far, if there are any.
  void throw_if_faulty();
  /// Without its place. There must be one.
  const std::string& first_fault() const { return faults_.at(0).message; }

 private:
  friend class TomlValue;

  struct Fault {
    TextPosition position;
    std::string message;
    /// The message is another file's report, with places of its own.
    bool is_relayed = false;

    friend auto operator<=>(const Fault&, const Fault&) = default;
  };

  std::string where(TextPosition position) const;
  bool is_full() const;
  void note(Fault fault);
  bool is_translated(TextPosition position) const { return origins_.contains(position.layer); }

  /// Notes its name as the next layer.
  std::unique_ptr<toml::node> parse(const SourceFile& source);
  std::unique_ptr<toml::node> parse_with_repairs(std::string text, std::uint32_t layer);

  /// By layer.
  std::vector<std::string> names_;
  std::unique_ptr<toml::node> root_;
  KeyCase key_case_;
  std::vector<Fault> faults_;
  /// By layer and line. What stands in for such a line has no faults of its own.
  std::set<std::pair<std::uint32_t, std::uint32_t>> repaired_lines_;
  std::vector<std::unique_ptr<toml::node>> attached_;
  /// By layer.
  std::map<std::uint32_t, std::vector<TextPosition>> origins_;
};

/// A value, or the place where one might have been. Each reader gives nothing for an absent value,
/// and for a wrong one notes a fault as well.
class TomlValue {
 public:
  explicit operator bool() const { return node_ != nullptr; }
  const std::string& key() const { return key_; }
  std::uint32_t layer() const { return position_.layer; }
  /// FILE:LINE:COLUMN.
  std::string where() const { return file_->where(position_); }

  void fault(std::string message) const;
  /// Notes the faults of a file that it names, as InputError has them.
  void relay(std::string report) const;
  /// The root of a file that it names, whose faults are then reported with this one's.
  TomlValue attach(Translation translation) const;
  /// Notes a fault if it is absent. `example` is a value that it could have.
  TomlValue required(std::string_view example) const;

  /// The same value, for messages to call by another key.
  TomlValue called(std::string key) const;
  /// The same text, for messages to point at one of its lines, or so many characters further.
  TomlValue line_from_its_end(std::size_t lines) const;
  TomlValue further_along(std::uint32_t characters) const;

  /// Checks that it is a table with none but these keys.
  TomlValue table(std::initializer_list<std::string_view> keys) const;
  TomlValue table(std::span<const std::string> keys) const;
  TomlValue operator[](std::string_view key) const;
  /// Each key of a table, as a value whose text is the key, with the key's value. In file order.
  std::vector<std::pair<TomlValue, TomlValue>> entries() const;
  /// A lone value counts as a list of one.
  std::vector<TomlValue> list() const;

  bool is_table() const;
  bool is_list() const;
  bool is_integer() const;
  bool is_number() const;
  bool is_text() const;
  bool is_false() const;

  std::optional<std::string> text(std::size_t most_bytes = 200) const;
  /// Text with no control characters or padding, to be used as a key.
  std::optional<std::string> identifier() const;
  /// An identifier in lower case.
  std::optional<std::string> keyword() const;
  /// A keyword, or a whole number as text.
  std::optional<std::string> word() const { return is_integer() ? as_shown() : keyword(); }
  std::optional<bool> boolean() const;
  std::optional<std::int64_t> integer(std::int64_t least, std::int64_t most) const;
  std::optional<double> number(double least, double most) const;
  /// For one that `is_number`.
  double as_number() const;
  /// A number, true, false or text, as it would be shown to a reader.
  std::string as_shown() const;

  /// The index of the keyword among `choices`, with a space or underscore as good as a hyphen.
  /// `kind` is what they are, as in "terrain".
  std::optional<std::size_t> one_of(std::span<const std::string> choices,
                                    std::string_view kind) const;
  void fault_unknown(std::string_view word, std::span<const std::string> choices,
                     std::string_view kind) const;

  template <class Tag>
  std::optional<Tag> tag(const Vocabulary<Tag>& vocabulary, std::string_view kind) const {
    const auto index = one_of(vocabulary.names, kind);
    return index ? std::optional(static_cast<Tag>(*index)) : std::nullopt;
  }

  template <class Tag>
  TagSet<Tag> tags(const Vocabulary<Tag>& vocabulary, std::string_view kind) const {
    TagSet<Tag> set;
    for (const TomlValue& each : list()) {
      if (const auto found = each.tag(vocabulary, kind)) set.add(*found);
    }
    return set;
  }

 private:
  friend class TomlFile;

  TomlValue(TomlFile& file, const toml::node* node, std::string key, TextPosition position)
      : file_(&file), node_(node), key_(std::move(key)), position_(position) {}

  void fault_kind(std::string_view wanted) const;
  bool is_same_key(std::string_view first, std::string_view second) const;

  TomlFile* file_;
  const toml::node* node_;
  std::string key_;
  TextPosition position_;
  /// It stands for a key itself, and not for the key's value.
  bool is_key_ = false;
  /// What should hold it is missing or wrong, which has been said once already.
  bool orphaned_ = false;
};

}  // namespace vedette
