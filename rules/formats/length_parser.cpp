#include "rules/formats/length_parser.hpp"

#include <charconv>

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr double largest_amount = 1e9;

std::optional<Measure> measure_in(std::string_view text) {
  const auto unpadded = [](std::string_view part) {
    part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
    return part.substr(0, part.find_last_not_of(' ') + 1);
  };
  text = unpadded(text);
  double amount = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), amount);
  const auto unit = length_unit_called(unpadded({end, text.end()}));
  const bool is_in_range = amount >= 0 && amount <= largest_amount;
  if (error != std::errc{} || !unit || !is_in_range) return std::nullopt;
  return Measure{amount, *unit};
}

std::optional<Measure> read_measure(const TomlValue& value, LengthUnit plain) {
  if (!value.is_text()) {
    const auto amount = value.number(0, longest_measure);
    return amount ? std::optional(Measure{*amount, plain}) : std::nullopt;
  }
  const auto text = value.keyword();
  const auto measure = text ? measure_in(*text) : std::nullopt;
  if (text && !measure) {
    value.fault(fmt::format(R"({} is not a length; write a number, or a number and one of inches, )"
                            R"(cm, mm, paces, yards, metres and miles, as in "50 paces")",
                            quote(*text)));
  }
  return measure;
}

/// Accepts "25 paces", or "1 inch = 25 paces" in either order.
std::optional<Measure> read_ground_scale(const TomlValue& value, LengthUnit unit) {
  const auto text = value.keyword();
  if (!text) return std::nullopt;
  const std::size_t equals = text->find('=');
  auto own = equals == std::string::npos ? Measure{1, unit} : measure_in(text->substr(0, equals));
  auto other = measure_in(text->substr(equals == std::string::npos ? 0 : equals + 1));
  if (own && other && measures_ground(own->unit) != measures_ground(other->unit)) {
    if (measures_ground(own->unit) != measures_ground(unit)) std::swap(own, other);
    const double units = Scale{unit, {}}.convert(*own).value();
    if (std::min(units, other->amount) >= 1 / largest_amount) {
      return Measure{other->amount / units, other->unit};
    }
  }
  value.fault(fmt::format(
      R"({} is not a ground scale; it ties inches, cm or mm on the table to paces, yards, metres )"
      R"(or miles on the ground, as in "{}")",
      quote(*text), example_scale(unit)));
  return std::nullopt;
}

std::string why_they_do_not_mix(LengthUnit table) {
  return fmt::format(R"(this table is in {}; to mix table and ground measures, give [map] a line )"
                     R"(such as ground_scale = "{}")",
                     plural_of(table), example_scale(table));
}

}  // namespace

std::string example_scale(LengthUnit unit) {
  return measures_ground(unit) ? fmt::format("1 inch = 25 {}", plural_of(unit)) : "25 paces";
}

LengthParser::LengthParser(const Scenario& scenario) : scale_(scenario.scale) {
  if (scale_) plain_ = scale_->unit;
}

std::optional<Length> LengthParser::length(const TomlValue& value, bool positive) const {
  const auto measure = read_measure(value, plain_.value());
  return measure ? converted(value, *measure, positive) : std::nullopt;
}

std::optional<Length> LengthParser::change_of_range(const TomlValue& value) const {
  if (!value || !value.as_shown().starts_with('-')) return range(value);
  if (!plain_) {
    const auto hexes = value.integer(-std::int64_t{longest_range_in_hexes}, 0);
    return hexes ? std::optional(*hexes * whole_length) : std::nullopt;
  }
  const auto measure = value.is_number() ? Measure{-value.as_number(), *plain_}
                                         : measure_in(value.as_shown().substr(1));
  if (!measure || !(measure->amount <= largest_amount)) return length(value);
  const auto less = converted(value, *measure, false);
  return less ? std::optional(-*less) : std::nullopt;
}

std::optional<Length> LengthParser::converted(const TomlValue& value, Measure measure,
                                              bool positive) const {
  if (positive && measure.amount == 0) {
    value.fault(fmt::format("{} is 0; it must be more", quote(value.key())));
    return std::nullopt;
  }
  const auto units = scale_ ? scale_->convert(measure) : 0;
  if (!units) {
    value.fault(fmt::format("{} is {}, but {}", quote(value.key()), measure.text(),
                            why_they_do_not_mix(scale_->unit)));
  } else if (*units > longest_measure && !cuts_down_) {
    value.fault(fmt::format("{} is {}; on this table it must be at most {}", quote(value.key()),
                            measure.text(), Measure{longest_measure, scale_->unit}.text()));
  } else {
    return std::max<Length>(length_of(std::min<double>(*units, longest_measure)), positive ? 1 : 0);
  }
  return std::nullopt;
}

std::optional<Length> LengthParser::range(const TomlValue& value) const {
  if (plain_) return length(value);
  const auto hexes = value.integer(0, longest_range_in_hexes);
  return hexes ? std::optional(*hexes * whole_length) : std::nullopt;
}

std::optional<Movement> LengthParser::movement(const TomlValue& value) const {
  if (!plain_ || (!value.is_text() && scale_ && scale_->unit == plain_)) {
    return read_movement(value, 0);
  }
  const auto allowance = length(value);
  return allowance ? std::optional(Movement{*allowance}) : std::nullopt;
}

void LengthParser::read_figure(const TomlValue& table, Figure& figure, bool faces_on_hexes) const {
  if (const auto degrees = table["facing"].number(-360, 360)) figure.facing = facing_of(*degrees);
  if (!plain_) {
    for (const char* key : {"base", "height", "awareness", "facing"}) {
      if (!table[key] || (faces_on_hexes && table[key].key() == "facing")) continue;
      table[key].fault(fmt::format("only a model on a table has {}; remove this line", quote(key)));
    }
    return;
  }
  figure.base = length(number_in(table["base"])).value_or(figure.base);
  figure.height = length(number_in(table["height"])).value_or(figure.height);
  figure.awareness = length(number_in(table["awareness"])).value_or(figure.awareness);
}

std::optional<LengthUnit> read_length_unit(const TomlValue& value) {
  const auto word = value.keyword();
  const auto unit = word ? length_unit_called(*word) : std::nullopt;
  if (word && !unit) value.fault_unknown(*word, length_unit_names().names, "unit of length");
  return unit;
}

std::optional<Scale> read_scale(const TomlValue& map, const RuleSet& rules) {
  const LengthUnit measure = rules.table.value().measure;
  const auto unit = map["unit"] ? read_length_unit(map["unit"]) : measure;
  if (!unit) return std::nullopt;
  const Scale scale{*unit, read_ground_scale(map["ground_scale"], *unit)};
  if (map["ground_scale"] && !scale.ground_scale) return std::nullopt;
  if (scale.convert({1, measure})) return scale;
  map["unit"].fault(fmt::format("{} measures in {}, but {}", rules.name, plural_of(measure),
                                why_they_do_not_mix(*unit)));
  return std::nullopt;
}

}  // namespace vedette
