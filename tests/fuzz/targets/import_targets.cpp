// An archive's checksums would stop nearly every mutation at the door. So an input is the entries
// themselves, with a form feed between them, and is zipped here.

#include <fmt/core.h>

#include "rules/formats/roster/roster_file.hpp"
#include "rules/formats/vassal/module_import.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/worlds/module_sketch.hpp"

namespace vedette::test {
namespace {

/// The last takes all that is left.
std::map<std::string, std::string> entries_in(std::string_view input,
                                              std::initializer_list<const char*> names) {
  std::map<std::string, std::string> entries;
  for (const char* name : names) {
    const std::size_t end = entries.size() + 1 == names.size() ? input.size() : input.find('\f');
    entries[name] = input.substr(0, end);
    input.remove_prefix(std::min(entries[name].size() + 1, input.size()));
  }
  return entries;
}

}  // namespace

bool fuzz_module(std::string_view input) try {
  auto entries = entries_in(input, {"buildFile.xml", "Start.vsav", "images/a"});
  entries["Start.vsav"] = zip_of({{"savedGame", entries["Start.vsav"]}});
  ModuleSettings settings;
  settings.offers_corrections = true;
  import_module("m.vmod", zip_of(entries), settings);
  return true;
} catch (const InputError& error) {
  // Only a limit may keep what was read from making a scenario.
  const std::string_view text = error.what();
  if (text.find("not make a scenario") != std::string::npos &&
      text.find("at most") == std::string::npos)
    throw std::logic_error(error.what());
  return false;
}

std::vector<std::string> module_seeds() {
  using namespace std::string_literals;
  const std::string gif =
      "GIF89a\2\0\2\0\x81\0\0\xff\0\0\0\xff\0\0\0\xff\0\0\0\x21\xf9\4\1\0\0\3\0\x2c\0\0\0\0\2\0\2\0\0\2\3\x44\x34\5\0\x3b"s;
  ModuleSketch stacks;
  stacks
      .prototype(
          "Ours",
          {marked("Side", "$who$"), layer_trait("Flip", ",a", 1, "1;2"), {"label;x", "$Side$"}})
      .folder("Southmarch", slot_of({{"obs;;a", "null;"}, basic_piece("Guns 2-3-4", "a")}, "7"))
      .stack("useGridLocation='true' location='0203'",
             {{"prototype;Ours;who=Northmarch"}, basic_piece("Pikes", "a")})
      .stack("x='90' y='70'", {{"immob;i;V"}, {"rotate;6", "1"}, basic_piece("Town", "a")});
  ModuleSketch saved = stacks;
  saved.boards +=
      board_of("name='Board 2' image='a'",
               zoned_grid_of(zone_of(
                   "name='E' locationFormat='$name$$gridLocation$' path='0,0;300,0;300,400;0,400'",
                   hex_grid_of("dx='60' dy='70' x0='30' y0='35' sideways='false'",
                               "hType='A' vDescend='true' first='V' sep='.' hOff='0'"))));
  saved.setup("Start", {});
  const std::string game =
      "Main MapBoardPicker\tField\t0\t0\tBoard 2/rev\t1\t0\x1b+/2/stack/Main Map;150;105;1\\\x1b" +
      piece_text({{"emb;F;Flip;;;;;0;0;a", "-1"}, basic_piece("Guns", "a", "Main Map;0;0;7")}, "1");
  ModuleSketch table = stacks;
  table.boards = board_of("width='900' height='600'",
                          element("module.map.boardPicker.board.SquareGrid", "dx='50' dy='50'"));
  return {stacks.xml() + "\f\f" + png_of(4, 4, {1, 2, 3, 99}),
          saved.xml() + '\f' + game + '\f' + gif, table.xml() + "\f\f" + gif};
}

bool fuzz_workbook(std::string_view input) {
  auto entries = entries_in(input, {"content.xml", "xl/shared.xml", "xl/styles.xml"});
  if (input.find("sheetData") != std::string::npos) {
    entries["xl/workbook.xml"] = "<workbook><sheets><sheet name='A' r:id='1'/></sheets></workbook>";
    entries["xl/_rels/workbook.xml.rels"] =
        "<R><Relationship Id='1' Type='/worksheet' Target='/content.xml'/><Relationship "
        "Type='/sharedStrings' Target='shared.xml'/>"
        "<Relationship Type='/styles' Target='styles.xml'/></R>";
  }
  return translate_roster({"units", zip_of(entries)}, {}).faults.empty();
}

std::vector<std::string> workbook_seeds() {
  const auto excel = [](const char* cell) {
    return fmt::format(
        "<w><sheetData><row r='2'><c r='B2' t='s'><v>0</v></c><c "
        "t='inlineStr'><is><t>at</t></is></c></row>"
        "<row><c r='B3' {}</c><c "
        "s='0'><v>304</v></c></row></sheetData></w>\f<s><si><r><t>id</t></r></si></s>\f"
        "<s><numFmts><numFmt numFmtId='164' formatCode='0000'/></numFmts><cellXfs><xf "
        "numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>",
        cell);
  };
  return {
      excel("s='1'><v>39603</v>"), excel("t='b'><f>1=1</f><v>1</v>"),
      "<c><body><spreadsheet><table "
      "name='A'><table-header-rows><table-row><table-cell><p>id</p></"
      "table-cell><table-cell><p>h<span>ex</span></p></table-cell></table-row></table-header-rows>"
      "<table-row number-rows-repeated='2'><table-cell number-columns-repeated='2' "
      "value='304'><p>0304</p></table-cell></table-row></table></spreadsheet></body></c>"};
}

}  // namespace vedette::test
