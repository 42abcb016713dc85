#include "tests/support/worlds/sketch.hpp"

#include <sstream>

#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"

namespace vedette::test {

std::vector<std::string> words_in(const std::string& text) {
  std::vector<std::string> words;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::string png_of(std::uint32_t width, std::uint32_t height) {
  std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
  for (const std::uint32_t number : {width, height}) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  }
  return bytes + "\x08\x02";
}

Sketch& Sketch::setting(const std::string& line) {
  settings_ += line + "\n";
  return *this;
}

Sketch& Sketch::tables(const std::string& text) {
  tables_ += text + "\n";
  return *this;
}

Sketch Sketch::on_a_table(int width, int depth) {
  Sketch sketch;
  sketch.size_ = fmt::format("kind = 'table'\nwidth = {}\ndepth = {}\n", width, depth);
  return sketch.rules("miniatures");
}

Sketch& Sketch::rules(const std::string& names) {
  rules_ = fmt::format("'{}'", fmt::join(words_in(names), "', '"));
  if (words_in(names).size() > 1) rules_ = "[" + rules_ + "]";
  return *this;
}

Sketch& Sketch::house_rules(const std::string& base, const std::string& lines) {
  return rules("house.toml")
      .tables(fmt::format("[[file]]\nname = 'house.toml'\ntext = '''\nformat = 1\nname = 'house'\n"
                          "extends = '{}'\n{}\n'''",
                          base, lines));
}

Sketch& Sketch::map(const std::string& line) {
  size_ += line + "\n";
  return *this;
}

Sketch& Sketch::area(const std::string& terrain, const std::string& corners, std::string keys) {
  std::ranges::replace(keys, ';', '\n');
  std::string outline;
  for (const std::string& corner : words_in(corners)) outline += "[" + corner + "],";
  return tables(
      fmt::format("[[map.area]]\nterrain = '{}'\noutline = [{}]\n{}", terrain, outline, keys));
}

Sketch& Sketch::size(const HexGrid& grid) {
  const bool is_odd = grid.stagger == Stagger::odd_columns || grid.stagger == Stagger::odd_rows;
  size_ = fmt::format("columns = {}\nrows = {}\n{} = '{}'\n", grid.columns, grid.rows,
                      grid.is_pointy() ? "right_rows" : "low_columns", is_odd ? "odd" : "even");
  return *this;
}

Sketch& Sketch::terrain(const std::string& name, const std::string& hexes) {
  for (const std::string& hex : words_in(hexes)) terrain_[name] += "'" + hex + "',";
  return *this;
}

Sketch& Sketch::blue_traits(const std::string& traits) {
  for (const std::string& trait : words_in(traits)) blue_traits_ += "'" + trait + "',";
  return *this;
}

Sketch& Sketch::blue(const std::string& id, const std::string& at, const std::string& keys) {
  return unit("blue", id, at, keys);
}

Sketch& Sketch::red(const std::string& id, const std::string& at, const std::string& keys) {
  return unit("red", id, at, keys);
}

Sketch& Sketch::unit(const std::string& side, const std::string& id, const std::string& at,
                     std::string keys) {
  std::ranges::replace(keys, ';', '\n');
  std::string name = id;
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
  if (keys.find("name") == std::string::npos) keys += "\nname = '" + name + "'";
  if (!at.empty())
    keys += at.find(',') == std::string::npos ? "\nat = '" + at + "'" : "\nat = [" + at + "]";
  return tables(fmt::format("[[unit]]\nid = '{}'\nside = '{}'\n{}", id, side, keys));
}

Sketch& Sketch::add_to_each_unit(const std::function<std::string()>& keys) {
  constexpr std::string_view heading = "[[unit]]\n";
  for (std::size_t at = 0; (at = tables_.find(heading, at)) != std::string::npos;)
    tables_.insert(at += heading.size(), keys() + "\n");
  return *this;
}

std::string Sketch::toml() const {
  std::string terrain = terrain_.empty() ? "" : "[map.terrain]\n";
  for (const auto& [name, hexes] : terrain_) terrain += fmt::format("{} = [{}]\n", name, hexes);
  return fmt::format(
      "format = 1\nrules = {}\n{}[map]\n{}{}"
      "[[side]]\nid = 'blue'\ntraits = [{}]\n[[side]]\nid = 'red'\n{}",
      rules_, settings_, size_, terrain, blue_traits_, tables_);
}

std::shared_ptr<const Scenario> Sketch::read() const {
  return read_scenario({"sketch.toml", toml()});
}

}  // namespace vedette::test
