#include <cmath>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "rules/board/drawing_layout.hpp"
#include "rules/text/base64.hpp"
#include "tests/rules/formats/importing.hpp"

namespace vedette::test {
namespace {

std::string own_tiles() {
  return R"(<tileset firstgid="1" name="ground">
  <tile id="0" type="Grass"/> <tile id="1" class="woods"/>
  <tile id="2"><properties><property name="terrain" value="village"/></properties></tile>
  <tile id="3"><image source="art/hexForest_02.png"/></tile>
  <tile id="4" class="road"/> <tile id="5" class="lava"/></tileset>)";
}

Tiles six_tiles() {
  return {1, 2, 3, 4, 1, 2};
}

Lines six_hexes() {
  return {"clear woods village", "forest clear woods"};
}

std::string packed_tiles(const Tiles& tiles, const std::string& method) {
  std::string bytes;
  for (const std::uint32_t tile : tiles) {
    for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(tile >> shift);
  }
  if (method.empty()) return to_base64(bytes);
  std::string packed(bytes.size() + 100, '\0');
  if (method == "zstd") {
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return to_base64(packed);
  }
  z_stream stream{};
  deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return to_base64(packed);
}

std::string packed_map(const std::string& data, const std::string& method) {
  return hex_map(fmt::format(
      "{}<layer name='L'><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
      own_tiles(), method, data));
}

ImportSettings with_legend(const std::string& legend) {
  ImportSettings settings;
  settings.legend = {"legend.toml", legend};
  return settings;
}

TEST_CASE("tiles become terrain by class, property or image, in every encoding") {
  CHECK(Import(hex_map(own_tiles() + layer_of(six_tiles()))).rows() == six_hexes());
  CHECK(Import(in_utf16(hex_map(own_tiles() + layer_of(six_tiles())))).rows() == six_hexes());
  CHECK(Import(hex_map(own_tiles() + "<layer><data><tile gid='1'/><tile gid='2'/><tile gid='3'/>"
                                     "<tile gid='4'/><tile/><tile gid='2'/></data></layer>"))
            .rows() == six_hexes());
  for (const std::string method : {"", "zlib", "gzip", "zstd"}) {
    CAPTURE(method);
    CHECK(Import(packed_map(packed_tiles(six_tiles(), method), method)).rows() == six_hexes());
  }
}

TEST_CASE("a map in JSON, with its tilesets in other files, is the same") {
  const Folder folder{
      {"sets/a.tsx", replaced(own_tiles(), R"(firstgid="1")", "")},
      {"b.tsj", R"({"type": "tileset", "name": "b", "tiles": [{"id": 0, "image": "a/town.png"},
         {"id": 1, "properties": [{"name": "Terrain", "type": "string", "value": "Woods"}]}]})"}};
  const auto json = [](const std::string& data) {
    return R"({"type": "map", "orientation": "hexagonal", "width": 3, "height": 2, "tilesets":
      [{"firstgid": 1, "source": "sets/a.tsx"}, {"firstgid": 50, "source": "b.tsj"}],
      "layers": [{"type": "tilelayer", "width": 3, "height": 2, )" +
           data + "}]}";
  };
  CHECK(Import(json(R"("data": [1, 51, 3, 4, 1, 2147483650])"), folder).rows() == six_hexes());
  CHECK(Import(json(R"("data": [50, 0, 0, 0, 0, 0])"), folder).rows()[0] == "town clear clear");
  CHECK(Import(json(R"("encoding": "base64", "compression": "zstd", "data": ")" +
                    packed_tiles(six_tiles(), "zstd") + '"'),
               folder)
            .rows() == six_hexes());
  CHECK(contains(Import(json(R"("data": [1, 1, 1, 1, 1, 1])")).map.report,
                 R"(missing tileset "sets/a.tsx")"));
}

TEST_CASE("tiles are read from the JSON of Tiled before 1.2") {
  const Import import(R"({"orientation": "hexagonal", "width": 2, "height": 1, "tilesets":
    [{"firstgid": 1, "tiles": {"0": {"type": "woods"}, "1": {"image": "a.png"}},
      "tileproperties": {"1": {"terrain": "town", "elevation": 40}}}],
    "layers": [{"type": "tilelayer", "name": "Grass", "data": [1, 2]}]})");
  CHECK(import.rows() == Lines{"woods town"});
  CHECK(import.scenario->board().hexes().elevation[1] == 40);
}

TEST_CASE("what else a tile says of itself is reported, and a group speaks for its layers") {
  const Import import(hex_map(R"(<tileset firstgid="1">
    <tile id="0" type="woods"><properties><property name="road" value="true"/></properties></tile>
    <tile id="1"><properties><property name="terrain" value="town, mines"/></properties></tile>
    </tileset><group><properties><property name="elevation" value="100"/></properties>)" +
                              layer_of({1, 1, 2, 0, 0, 0}) + "</group>"));
  CHECK(import.rows()[0] == "woods woods town");
  CHECK(contains(import.map.report, R"( 2  the road in "woods")"));
  CHECK(contains(import.map.report, R"( 1  the mines in "town, mines")"));
  CHECK(import.scenario->board().hexes().elevation ==
        std::vector<std::int16_t>{100, 100, 100, 0, 0, 0});
}

TEST_CASE("a flipped or turned tile is the same terrain") {
  for (std::uint32_t flags = 1; flags < 16; ++flags) {
    Tiles tiles = six_tiles();
    for (std::uint32_t& tile : tiles) tile |= flags << 28U;
    CHECK(Import(hex_map(own_tiles() + layer_of(tiles))).rows() == six_hexes());
  }
}

/// Where Tiled draws a tile's centre, with the distance between neighbours as the unit.
DrawingPoint centre_in_tiled(int x, int y, bool is_along_x, bool shifts_odd) {
  const int line = is_along_x ? x : y;
  const double along = line * std::sqrt(0.75);
  const double across = (is_along_x ? y : x) + ((line % 2 != 0) == shifts_odd ? 0.5 : 0);
  return is_along_x ? DrawingPoint{along, across} : DrawingPoint{across, along};
}

void check_neighbours(bool is_along_x, bool shifts_odd, int left, int top) {
  const std::string keys = fmt::format("staggeraxis='{}' staggerindex='{}' ",
                                       is_along_x ? "x" : "y", shifts_odd ? "odd" : "even");
  const Tiles tiles(12, 1);
  const std::string chunk = fmt::format(
      "<layer><data encoding='csv'><chunk x='{}' y='{}' width='4' height='3'>{}</chunk></data>"
      "</layer>",
      left, top, fmt::join(tiles, ","));
  const Import import(left == 0 ? hex_map(layer_of(tiles), keys + "width='4' height='3'")
                                : hex_map(chunk, keys + "infinite='1'"));
  const HexGrid& grid = import.scenario->board().grid();
  REQUIRE(grid.cell_count() == 12);
  CHECK(grid.is_pointy() != is_along_x);
  const auto centre = [&](int cell) {
    return centre_in_tiled(left + cell % 4, top + cell / 4, is_along_x, shifts_odd);
  };
  const auto hex = [&](int cell) { return grid.at(1 + cell % 4, 1 + cell / 4); };
  for (int pair = 0; pair < 144; ++pair) {
    const DrawingPoint first = centre(pair / 12);
    const DrawingPoint second = centre(pair % 12);
    const bool touch = std::abs(std::hypot(first.x - second.x, first.y - second.y) - 1) < 0.01;
    CHECK((distance(hex(pair / 12), hex(pair % 12)) == 1) == touch);
  }
}

TEST_CASE("hexes touch as they do in Tiled, on each axis and stagger, wherever the map starts") {
  for (const bool is_along_x : {false, true}) {
    for (const bool shifts_odd : {false, true}) {
      check_neighbours(is_along_x, shifts_odd, 0, 0);
      check_neighbours(is_along_x, shifts_odd, -3, 6);
      check_neighbours(is_along_x, shifts_odd, 16, -5);
    }
  }
}

TEST_CASE("an infinite map is cut to its tiles") {
  const Import import(hex_map(own_tiles() + R"(<layer><data encoding="csv">
    <chunk x="-2" y="0" width="2" height="3">0,0, 0,1, 0,4</chunk>
    <chunk x="0" y="0" width="2" height="3">0,0, 2,3, 1,2</chunk></data></layer>)",
                              "infinite='1' width='30' height='30'"));
  CHECK(import.rows() == six_hexes());
}

TEST_CASE("layers add up, and all that is not placed is counted") {
  const Import import(hex_map(own_tiles() + layer_of({1, 2, 6, 6, 9, 0}) + "<group>" +
                              layer_of({5, 5, 0, 0, 0, 0}) + "</group>" +
                              layer_of(Tiles(6, 3), "name='sketch' visible='0'") +
                              "<objectgroup><object/><object/></objectgroup><imagelayer/>"));
  CHECK(import.rows() == Lines{"clear woods clear", "clear clear clear"});
  CHECK(import.roads() == Lines{"0101-0201"});
  for (const char* line :
       {R"( 2  "road", tile "ground:4" as road)", "Not placed:\n      2  \"lava\"",
        R"( 1  "ground:8")", R"( 1  hidden layer "sketch")", " 2  objects", " 1  image layers",
        " 1  hexes with no tile"}) {
    CAPTURE(import.map.report);
    CHECK(contains(import.map.report, line));
  }
}

TEST_CASE("a legend places tiles by name or number, and overrules the map") {
  const std::string map = hex_map(own_tiles() + layer_of({6, 9, 10, 2, 1, 1}));
  const Import import(map, {}, with_legend(R"(LAVA = ["rough", "road"]
"ground:8" = { terrain = "vantage", elevation = 30 }
9 = "village"
woods = []
ice = "clear")"));
  CHECK(import.rows() == Lines{"rough+road vantage village", "clear clear clear"});
  CHECK(import.scenario->board().hexes().elevation[1] == 30);
  CHECK(!contains(import.map.report, "Not placed"));
  CHECK(contains(import.map.report, R"(The legend's "ice" matches nothing.)"));
  CHECK(import_faults(map, with_legend("\nlava = 'ruogh'"))
            .starts_with(R"(legend.toml:2:8: there is no terrain "ruogh"; did you mean "rough"?)"));
}

TEST_CASE("objects become a table's areas") {
  const Import import(R"(<map orientation="orthogonal" width="40" height="30" tilewidth="10"
    tileheight="10"><objectgroup offsetx="10">
    <object id="1" name="Crow" class="hill" x="10" y="20" width="200" height="100">
      <properties><property name="height" value="3"/>
        <property name="elevation" value="40"/></properties></object>
    <object id="2" type="woods" x="50" y="40"><polygon points="0,0 40,0 20,35"/>
      <properties><property name="on" value="Crow"/></properties></object>
    <object id="3" template="barn.tx" x="300" y="200" rotation="90"/>
    <object id="4" class="woods" x="9" y="200"><polygon points="0,0 40,40 40,0 0,40"/></object>
    <object id="5" class="woods"><point/></object></objectgroup></map>)",
                      {{"barn.tx",
                        "<template><object class='building' width='40' height='20'/>"
                        "</template>"}});
  CHECK(import.scenario->board().table().width == 40 * whole_length);
  for (const char* part : {"id = \"Crow\"\nterrain = \"hill\"\nheight = 3\n"
                           "outline = [[2, 2], [22, 2], [22, 12], [2, 12]]",
                           "on = \"Crow\"\noutline = [[6, 4], [10, 4], [8, 7.5]]",
                           "outline = [[31, 20], [31, 24], [29, 24], [29, 20]]"}) {
    CAPTURE(import.map.toml);
    CHECK(contains(import.map.toml, part));
  }
  CHECK(contains(import.map.report, R"( 1  "woods", object 4, which crosses itself)"));
  CHECK(contains(import.map.report, " 1  elevations; on a table"));
  CHECK(contains(import.map.report, " 1  points, which have no area"));
}

TEST_CASE("a MegaMek board keeps its levels and the terrain that the rules have") {
  const std::string board = R"(# A comment
size 2 2
option exit_roads_to_pavement false
hex 0101 0 "" ""
hex 0201 2 "woods:1;foliage_elev:2" "snow"
hex 0102 -1 "water:2" ""
hex 0202 0 "woods:2;road:1:9" ""
end
)";
  const Import import(with_each(board, "\n", "\r\n"));
  CHECK(import.map.rules == "tactical-hex");
  CHECK(import.rows() == Lines{"clear light-woods", "water woods+road"});
  CHECK(import.scenario->board().hexes().elevation == std::vector<std::int16_t>{0, 12, -6, 0});
  CHECK(import.scenario->board().grid().stagger == Stagger::even_columns);
  CHECK(contains(import.map.report, R"( 1  "foliage_elev", a detail of other terrain)"));
  CHECK(import_faults(replaced(board, "size 2 2", "size 2 3"))
            .starts_with("m:2:1: the board is 2 by 3, but lists only 4 of its 6 hexes"));
  CHECK(contains(import_faults("size 0 0\nend\n"), "so it is empty"));
}

TEST_CASE("what is not a map, or is damaged, is refused with its cause") {
  const std::map<std::string, std::string> causes{
      {"", "this is empty"},
      {png_of(4, 4), "this is a picture"},
      {own_tiles(), R"(not a Tiled map, but a "tileset")"},
      {R"({"a": 1})", "it has no orientation"},
      {"{\n\"a\": }", "m:2:6: this is not valid JSON"},
      {"<map>\n<layer></map>", "this is not valid XML"},
      {"<map orientation='isometric'/>", R"(orientation is "isometric")"},
      {hex_map(layer_of({1, 2, 3})), "should have 6 tiles, but has 3"},
      {packed_map("!!", ""), "is not valid Base64"},
      {packed_map(packed_tiles(six_tiles(), "zlib").substr(0, 12), "zlib"), "damaged zlib data"},
      {packed_map(packed_tiles(six_tiles(), "zlib"), "zstd"), "damaged zstd data"},
      {packed_map("AAAA", "lzma"), R"(has the compression "lzma")"}};
  for (const auto& cause : causes) {
    const std::string faults = import_faults(cause.first);
    CAPTURE(faults);
    CHECK(contains(faults, cause.second));
  }
}

TEST_CASE("a map beyond a limit is refused by that limit") {
  const auto repeated = [](std::size_t count, const std::string& text) {
    return with_each(std::string(count, '?'), "?", text);
  };
  const Tiles bomb(1'000'000);
  const std::string shape =
      "<object type='woods'><polygon points='" + repeated(125, "0,0 9,0 9,9 0,9 ") + "'/></object>";
  const std::vector<std::pair<std::string, std::string>> limits{
      {"<" + std::string(largest_file_bytes, ' '), "limit of 16 MiB"},
      {hex_map(repeated(64, "<group>") + repeated(64, "</group>")), "limit of 64 deep"},
      {"{\"a\":" + std::string(100'000, '['), "limit of 64 deep"},
      {hex_map("", "width='1000' height='2'"), "from 1 to 999"},
      {"size 1000 1000\n", "the limit is 999 a side"},
      {hex_map(repeated(1025, layer_of(six_tiles()))), "the limit is 1024 layers"},
      {hex_map("<layer><data><chunk width='5000' height='5000'/></data></layer>", "infinite='1'"),
       "limit of 16777216 tiles"},
      {"<map orientation='orthogonal' width='9' height='9' tilewidth='9' tileheight='9'>"
       "<objectgroup>" +
           repeated(201, shape) + "</objectgroup></map>",
       "the limit is 100000 corners in all"},
      {packed_map(packed_tiles(bomb, "gzip"), "gzip"), "unpacks to over its limit of 24 bytes"},
      {packed_map(packed_tiles(bomb, "zstd"), "zstd"), "unpacks to over its limit of 24 bytes"}};
  for (const auto& limit : limits) {
    const std::string faults = import_faults(limit.first);
    CAPTURE(faults);
    CHECK(contains(faults, limit.second));
  }
  CHECK(import_faults(hex_map(repeated(63, "<group>") + repeated(63, "</group>"))).empty());
}

}  // namespace
}  // namespace vedette::test
