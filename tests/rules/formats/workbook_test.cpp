// Rosters in workbooks, and rosters with headings of their own.

#include <fmt/format.h>

#include "rules/formats/roster/roster_survey.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/worlds/module_sketch.hpp"

namespace vedette::test {
namespace {

/// The first two were saved by LibreOffice, and the third by openpyxl.
std::string workbook(const std::string& name) {
  return read_file("tests/rules/formats/workbooks/" + name);
}

std::shared_ptr<const Scenario> mustered(const std::string& bytes, const std::string& keys = "",
                                         Sketch sketch = {}) {
  return read_among(sketch.setting("roster = { file = 'u'" + keys + " }").toml(), {{"u", bytes}});
}

std::string muster_faults(const std::string& bytes, const std::string& keys = "",
                          const Sketch& sketch = {}) {
  return faults_from([&] { mustered(bytes, keys, sketch); });
}

Lines places_in(const Scenario& scenario) {
  Lines lines;
  for (UnitIndex unit = 0; unit < scenario.opening.size(); ++unit)
    lines.push_back(scenario.roster.cards[unit].id + " " +
                    scenario.board().label(scenario.opening[unit].at));
  return lines;
}

std::string xlsx_of(const Lines& sheets) {
  Folder parts;
  std::string listed;
  std::string links;
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    listed += fmt::format("<x:sheet name='S{0}' r:id='r{0}'/>", index);
    links +=
        fmt::format("<Relationship Id='r{0}' Type='a/worksheet' Target='/xl/{0}.xml'/>", index);
    parts[fmt::format("xl/{}.xml", index)] =
        "<x:worksheet><x:sheetData>" + sheets[index] + "</x:sheetData></x:worksheet>";
  }
  parts["xl/workbook.xml"] = "<x:workbook><x:sheets>" + listed + "</x:sheets></x:workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zip_of(parts);
}

std::string inline_row(const Lines& cells) {
  std::string row;
  for (const std::string& cell : cells)
    row += "<x:c t='inlineStr'><x:is><x:t>" + cell + "</x:t></x:is></x:c>";
  return "<x:row>" + row + "</x:row>";
}

std::string ods_of(const std::vector<std::pair<int, Lines>>& rows) {
  std::string table;
  for (const auto& [repeats, cells] : rows) {
    table += fmt::format("<t:table-row t:number-rows-repeated='{}'>", repeats);
    for (const std::string& cell : cells)
      table += "<t:table-cell><x:p>" + cell + "</x:p></t:table-cell>";
    table += "<t:table-cell t:number-columns-repeated='2000000000'/></t:table-row>";
  }
  return zip_of({{"content.xml", "<o:c><o:body><o:spreadsheet><t:table>" + table +
                                     "</t:table></o:spreadsheet></o:body></o:c>"}});
}

TEST_CASE("a workbook gives the same game as its sheet would in CSV, packed and stored too") {
  const std::string wanted =
      opening_of(mustered("name,side,at,strength,movement,top,factors,formation\n1st "
                          "Aufklärung,blue,0304,3,4.5,yes,6-4-8,LEFT\n"
                          "\"Guns, \"\"heavy\"\" battery\",red,1010,2,1.125,no,,007\n"));
  const std::string keys = ", columns = { NATION = 'side' }";
  for (const char* name : {"forces.xlsx", "forces.ods"}) {
    INFO(std::string(name));
    const auto scenario = mustered(workbook(name), keys);
    CHECK(opening_of(scenario) == wanted);
    CHECK(opening_of(read_stored_scenario(scenario->text, scenario->rule_texts)) == wanted);
    CHECK(muster_faults(workbook(name)).starts_with("u:3:2: unknown column \"Nation\""));
    CHECK(contains(muster_faults(workbook(name), ", sheet = 'dated'"),
                   "u:2:4: \"2008-06-04\" is a date"));
    CHECK(contains(muster_faults(workbook(name), ", sheet = 'Force'"), "Forces"));
    const RosterSurvey survey = survey_roster({"u", workbook(name)}, "");
    CHECK(survey.sheets == Lines{"Read me", "Forces", "Dated"});
    CHECK(survey.columns.at(1).samples == Lines{"Blue", "Red"});
  }
  CHECK(muster_faults(workbook("forces-uncalculated.xlsx"), keys)
            .starts_with("u:4:8: this formula was saved without its result"));
}

TEST_CASE("a second sheet of units is never passed over in silence") {
  const std::string header = inline_row({"id", "side", "hex"});
  const std::string two = xlsx_of(
      {header + inline_row({"a", "blue", "0304"}), header + inline_row({"g", "red", "0909"})});
  CHECK(contains(muster_faults(two), R"(the sheets "S0" and "S1" both list units)"));
  const Sketch both =
      Sketch().setting("roster = [{ file = 'u', sheet = 'S0' }, { file = 'u', sheet = 'S1' }]");
  CHECK(places_in(*read_among(both.toml(), {{"u", two}})) == Lines{"a 0304", "g 0909"});
}

TEST_CASE(
    "a merged cell counts on each of its rows, and a formula's error is a fault where it is read") {
  const auto sides_in = [](const std::string& bytes) {
    const auto scenario = mustered(bytes, ", side = 'blue'");
    std::string sides;
    for (const Counter& counter : scenario->opening) sides += scenario->sides[counter.side].id[0];
    return sides;
  };
  const std::string rows = inline_row({"side", "id", "hex", "notes"}) +
                           inline_row({"red", "a", "0101", "#N/A"}) +
                           inline_row({"", "b", "0101"}) + inline_row({"", "c", "0909"});
  CHECK(sides_in(xlsx_of({rows + "</x:sheetData><x:mergeCells><x:mergeCell "
                                 "ref='A2:A3'/></x:mergeCells><x:sheetData>"})) == "rrb");
  const std::string spanned =
      "</x:p></t:table-cell><t:table-cell t:number-rows-spanned='2'><x:p>red";
  CHECK(sides_in(ods_of({{1, {"id", "hex", "side"}},
                         {1, {"a", "0101" + spanned}},
                         {1, {"b", "0101"}},
                         {1, {"c", "0909"}}})) == "rrb");
  CHECK(contains(muster_faults(xlsx_of({inline_row({"id", "side", "hex", "factors"}) +
                                        inline_row({"a", "red", "0101", "#REF!"})})),
                 "u:2:4: this cell's formula gives \"#REF!\""));
}

TEST_CASE("repeated rows are each a unit, and a workbook past its limits is refused") {
  const Lines header{"name", "side", "hex", "qty"};
  const Lines militia{"Town<x:s/><x:span>levy</x:span>", "blue", "0304", "1"};
  CHECK(places_in(*mustered(ods_of({{1, header}, {2, militia}, {1'000'000'000, {}}}))) ==
        Lines{"Town levy-1 0304", "Town levy-2 0304"});
  CHECK(contains(muster_faults(ods_of({{1, header}, {2'000'000'000, {std::string(1000, 'x')}}})),
                 "over the limit of 16 MiB"));
  CHECK(contains(muster_faults(ods_of({{2'000'000, {}}, {1, header}})), "at most 1048576 rows"));
  CHECK(contains(muster_faults(zip_of({{"photo.png", ""}})), "not a workbook"));
  CHECK(
      contains(muster_faults("\xd0\xcf\x11\xe0 and so on"), "save a roster as .xlsx, .ods or CSV"));
}

TEST_CASE("a roster's own headings are matched to ours, and a quantity makes that many units") {
  const std::string roster =
      "Forces at "
      "dawn\nCounter;Nation;Copies;Across;Down;Type\nPikes;Blue;2;3;4;x\nPikes;Red;1;10;09;y\nNone;"
      "Red;0;1;1;z\nGuns;Red;;7,00;7;\n";
  const std::string keys =
      ", columns = { Counter = 'name', Nation = 'side', Copies = 'quantity', Across = 'column', "
      "Down = 'row', Type = 'notes' }";
  CHECK(places_in(*mustered(roster, keys)) ==
        Lines{"Pikes-1 0304", "Pikes-2 0304", "Pikes-3 1009", "Guns-1 0707"});
  CHECK(places_in(*mustered("id,side,at,quantity\na,blue,0101,2x\nb,blue,0101,1\n")) ==
        Lines{"a-1 0101", "a-2 0101", "b 0101"});
  const Sketch lettered =
      Sketch().tables("[map.numbering]\npattern = '{row}-{column}'\ncolumns = 'A'\nrows = '01'");
  CHECK(places_in(*mustered("id,side,column,row\na,blue,c,4\n", "", lettered)) == Lines{"a 04-C"});
  const std::map<std::string, std::string> faults{
      {"id,side,column,row\na,blue,3,400\n",
       R"(u:2:3: unit "a" is in column "3" and row "400", where this map has no hex)"},
      {"id,side,column,row\na,blue,3,\n", "\"row\""},
      {"id,side,column\na,blue,3\n", R"(in both "column" and "row")"},
      {"id,side,at,quantity\na,blue,0101,1.5\n", "u:2:4: \"1.5\" is not a quantity"},
      {"id,side,at,quantity\na,blue,0101,\"1,000\"\n", "is not a quantity"},
      {"id,side,at,Copies\na,blue,0101,2\n", R"(columns = { "Copies" = "quantity" })"}};
  for (const auto& [text, fault] : faults)
    CHECK_MESSAGE(contains(muster_faults(text), fault), muster_faults(text));
  CHECK(contains(muster_faults(roster, ", columns = { Nation = 'sied' }"),
                 "no roster column \"sied\""));
}

}  // namespace
}  // namespace vedette::test
