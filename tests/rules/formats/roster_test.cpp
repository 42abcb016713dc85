#include "rules/formats/attachments.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

std::string clean_roster() {
  return "id,side,name,at,strength,movement,traits,top\n"
         "a1,blue,1st Aufkl\xc3\xa4rung,0304,3,4.5,recon armor,yes\n"
         "g1,red,Guns,1010,2,6,,no\n";
}

std::string latin_roster() {
  return with_each(clean_roster(), "\xc3\xa4", "\xe4");
}

std::shared_ptr<const Scenario> with_roster(const std::string& roster, Sketch sketch = {}) {
  return read_among(sketch.setting("roster = 'u.csv'").toml(), {{"u.csv", roster}});
}

std::string roster_faults(const std::string& roster, const Sketch& sketch = {}) {
  return faults_from([&] { with_roster(roster, sketch); });
}

TEST_CASE("a roster gives the same game as units in TOML, however a spreadsheet saved it") {
  const std::string typed = opening_of(read_among(Sketch().toml() + R"(
[[unit]]
id = "a1"
side = "blue"
name = "1st Aufklärung"
at = "0304"
strength = 3
movement = 4.5
traits = ["recon", "armor"]
top = true
[[unit]]
id = "g1"
side = "red"
name = "Guns"
at = "1010"
strength = 2
movement = 6
)"));
  const std::string semicolons = with_each(clean_roster(), ",", ";");
  const std::map<std::string, std::string> forms{
      {"clean", clean_roster()},
      {"a byte-order mark", "\xef\xbb\xbf" + clean_roster()},
      {"CRLF", with_each(clean_roster(), "\n", "\r\n")},
      {"CR", with_each(clean_roster(), "\n", "\r")},
      {"no last line end", replaced(clean_roster(), "no\n", "no")},
      {"Windows-1252", latin_roster()},
      {"UTF-16 with tabs", in_utf16(with_each(with_each(latin_roster(), ",", "\t"), "\n", "\r\n"))},
      {"UTF-16, big end first", in_utf16(latin_roster(), true)},
      {"UTF-16 with no mark", in_utf16(latin_roster()).substr(2)},
      {"semicolons", semicolons},
      {"Excel's sep line", "sep=;\n" + semicolons},
      {"decimal commas", replaced(semicolons, "4.5", "4,50")},
      {"a quoted decimal comma", replaced(clean_roster(), "4.5", "\"4,5\"")},
      {"a quoted line end",
       replaced(clean_roster(), "1st Aufkl\xc3\xa4rung", "\"1st\r\nAufkl\xc3\xa4rung\"")},
      {"scientific notation", replaced(semicolons, "3;4.5", "3E+00;4,500E+00")},
      {"a title", "\"Order of battle, by side\",,,\nName\n\n" + clean_roster()},
      {"empty rows", with_each(clean_roster(), "\n", "\n,,,,,,,\n\n")},
      {"empty columns", with_each(clean_roster(), "\n", ",,\n")},
      {"a repeated header",
       replaced(clean_roster(), "g1", "ID,Side,Name,At,Strength,Movement,Traits,Top\ng1")},
      {"a second block, with more columns",
       replaced(
           clean_roster(), "g1,red,Guns,1010,2,6,,no",
           "notes,hex,id,side,name,strength,movement,top,dummy\nslow,1010,g1,red,Guns,2,6,no,no")},
      {"comments", replaced(clean_roster(), "g1", "# Red, the first wave\n#later\ng1")},
      {"padding", with_each(clean_roster(), ",", " , ")},
      {"capitals",
       replaced(replaced(replaced(clean_roster(), "id,side,name,at", "ID,Side,NAME,Hex"), "blue",
                         "BLUE"),
                "recon armor,yes", "\"Recon, ARMOR\",TRUE")},
      {"a hex without its zero", replaced(clean_roster(), "0304", "304")},
      {"a hex with decimals", replaced(clean_roster(), "0304", "304.00")},
      {"a hex with a point", replaced(clean_roster(), "0304", "3.04")},
      {"a hex after an apostrophe", replaced(clean_roster(), "0304", "'0304")},
      {"a hex kept as text", replaced(clean_roster(), "0304", R"("=""0304""")")},
      {"whole numbers with decimals", replaced(clean_roster(), ",2,6,", ",2.0,6.00,")},
  };
  for (const auto& form : forms) {
    CAPTURE(form.first);
    CHECK(opening_of(with_roster(form.second)) == typed);
  }
}

std::string roster_of(const Lines& names) {
  std::string roster = "id,side,name,at\r\n";
  for (std::size_t index = 0; index < names.size(); ++index)
    roster += fmt::format("u{},blue,{},0101\r\n", index, names[index]);
  return roster;
}

Lines names_in(const Scenario& scenario) {
  Lines names;
  for (const UnitCard& card : scenario.roster.cards) names.push_back(card.name);
  return names;
}

std::string polish_roster() {
  return roster_of(
      {"1 Pu\xb3k U\xb3"
       "an\xf3w",
       "Brygada \x8cwi\xeatokrzyska",
       "\xaf"
       "andarmeria"});
}

TEST_CASE("a roster in a Windows code page keeps its names") {
  CHECK(names_in(*with_roster(polish_roster())) ==
        Lines{"1 Pułk Ułanów", "Brygada Świętokrzyska", "Żandarmeria"});
  CHECK(names_in(*with_roster(roster_of({"\xc3\xe2\xe0\xf0\xe4\xe8\xff", "\xcf\xee\xeb\xea"}))) ==
        Lines{"Гвардия", "Полк"});
  CHECK(names_in(*with_roster(roster_of({"L\xe9gion \xab\xa0Libert\xe9\xa0\xbb",
                                         "2\xe8me Arm\xe9"
                                         "e"}))) ==
        Lines{"Légion «\u00a0Liberté\u00a0»", "2ème Armée"});
  CHECK(contains(roster_faults(roster_of({"Citt\xe0"})), "ambiguous; save the file as UTF-8"));
}

TEST_CASE("a stored game's roster has the names that it started with") {
  const auto begun = with_roster(polish_roster());
  CHECK(names_in(*read_stored_scenario(begun->text, begun->rule_texts)) == names_in(*begun));
  const std::string packed =
      Sketch().setting("roster = 'u.csv'").toml() + packed_table("u.csv", polish_roster());
  CHECK(names_in(*read_stored_scenario(read_among(packed)->text, begun->rule_texts)) ==
        names_in(*begun));
  // As 0.1.0 stored it, and read it.
  CHECK(names_in(*read_stored_scenario(packed, begun->rule_texts)).front() == "1 Pu³k U³anów");
}

TEST_CASE("a packed file of an unknown kind is called that") {
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"\x1f\x8b\x08\0\0\0\0\0\0\3\xcbH\xcd"s, "7z\xbc\xaf'\x1c\0\4\x11\x02"s,
        "(\xb5/\xfd\4X1\0\0id"s, "units.csv\0\0\0\0\0ustar"s, "]\0\0\x80\0\0\0\1\0\0\0"s}) {
    CHECK(roster_faults(bytes) ==
          "u.csv:1:1: this is a packed or binary file of an unknown kind, and not text");
  }
}

TEST_CASE("a type that is a trait's name gives the unit that trait") {
  const auto scenario = with_roster("id,side,at,type\ng,blue,0101,Artillery\n");
  CHECK(opening_of(scenario) ==
        opening_of(with_roster("id,side,at,type,traits\ng,blue,0101,Artillery,artillery\n")));
  CHECK(contains(opening_of(scenario), "barrage_range"));
}

TEST_CASE("what is ambiguous in a roster is refused with its row, cell and cause") {
  const auto with = [](const std::string& from, const std::string& to) {
    return roster_faults(replaced(clean_roster(), from, to));
  };
  CHECK(with("4.5", "\"1,250\"").starts_with(R"(u.csv:2:6: "1,250" could be 1.25 or 1250)"));
  CHECK(with("0304", "3-Apr").starts_with(R"(u.csv:2:4: "3-Apr" is not a hex, but a spreadsheet)"));
  CHECK(contains(with("recon armor", "recon,armor"), R"(u.csv:2:9: "yes" is under no heading)"));
  CHECK(with("Guns", "\"Guns").starts_with("u.csv:3:3: this cell opens a quotation mark"));
  CHECK(with("movement", "hex") == R"(u.csv:1:6: columns 4 and 6 both give "at"; remove one)");
  CHECK(contains(with("strength", "strenght"), R"(did you mean "strength"?)"));
  CHECK(with("recon", "reccon") ==
        R"(u.csv:2:7: there is no unit trait "reccon"; did you mean "recon"?)");
  CHECK(contains(with("Guns", "F\xfcsiliere"), "not text in the same encoding"));
  CHECK(contains(roster_faults(replaced(latin_roster(), "Guns", "F\xc3\xbcsiliere")),
                 "not text in the same encoding"));
  CHECK(roster_faults(replaced(latin_roster(), "1st", "Gro\xdf\x96Ost")).empty());
  CHECK(with("g1", "#g1").starts_with("u.csv:3:1: this may be a comment or a unit"));
  CHECK(with("g1", "'#g1").empty());
  CHECK(contains(with("1010", "10.1"), R"(could be "1001" or "1010")"));
  CHECK(contains(roster_faults("id,side,at,strength,movement\na,blue,101,4,5,\nb,blue,102,4,5\n"),
                 "u.csv:2:4: this row has more cells than the others; if 4,5 is one number"));
  CHECK(contains(roster_faults("id,side,at,name\na,blue,101,\"Bertha\nb,blue,102,Gun 12\"\n"),
                 "u.csv:2:4: this cell seems to have swallowed the rows below"));
  CHECK(contains(roster_faults("1,2\n3,4\n"), "there is no header in the first 51 lines"));
  CHECK(contains(roster_faults("id,side,at\n"), "there are no units under this header"));
  CHECK(contains(roster_faults("PK\3\4 and so on"), "damaged or cut short"));
}

TEST_CASE("every fault in a roster is reported, at its line in the file") {
  const std::string faults = roster_faults(
      "Title\n\nid,side,name,at\na,blue,\"Two\nlines\",1315\nb,green,,0101\nc,red,,3/4\n");
  CHECK(contains(faults, R"(u.csv:4:4: unit "a" is at 1315)"));
  CHECK(contains(faults, R"(u.csv:6:2: there is no side "green")"));
  CHECK(contains(faults, R"(u.csv:7:4: "3/4" is not a hex)"));

  const std::string more =
      roster_faults("id,side,at,top,strenght\na,bleu,0304,maybe\nb,blue,9999\nb,blue,0305\n");
  for (const char* place : {":1:5: ", ":2:2: ", ":2:4: ", ":3:3: ", ":4:1: "}) {
    CAPTURE(more);
    CHECK(contains(more, place));
  }
}

TEST_CASE("each side may have a roster of its own, with columns that are not for the game") {
  const auto scenario =
      read_among(Sketch()
                     .setting("roster = [{ file = 'b.csv', side = 'blue', ignore = 'Cost' },"
                              " { file = 'r.csv', side = 'red' }]")
                     .blue("typed", "0101")
                     .toml(),
                 {{"b.csv", "Unit,Hex,cost,#painted,Notes\n12\" guns,0202,40,yes,slow\n"},
                  {"r.csv", "id;name;at\n'44;'=SUM(A1);0909\n"}});
  const auto& cards = scenario->roster.cards;
  REQUIRE(cards.size() == 3);
  CHECK(cards[1].id == "12\" guns");
  CHECK(cards[2].id == "'44");
  CHECK(cards[2].name == "=SUM(A1)");
  CHECK(scenario->opening[1].side == blue);
  CHECK(scenario->opening[2].side == red);
}

TEST_CASE("on a table, a roster gives points in one column or two") {
  const auto opening = [](const std::string& roster) {
    return opening_of(with_roster(roster, Sketch::on_a_table()));
  };
  const std::string typed = opening_of(Sketch::on_a_table().blue("a", "10,4.5").read());
  CHECK(opening("id,side,name,x,y\na,blue,A,10,4.5\n") == typed);
  CHECK(opening("id;side;name;x;y\na;blue;A;10;4,5\n") == typed);
  CHECK(opening("id,side,name,at\na,blue,A,\"(10, 4.5)\"\n") == typed);
  CHECK(opening("id;side;name;at\na;blue;A;10 4,5\n") == typed);
  CHECK(contains(roster_faults("id;side;at\na;blue;10,4,5\n", Sketch::on_a_table()),
                 "is not a point"));
  CHECK(contains(roster_faults("id,side,x,y\na,blue,3,4\n"), R"("x" and "y" are for a table)"));
}

TEST_CASE("a header that leaves the place in doubt is the roster's one fault") {
  for (const std::string columns :
       {"x", "y", "at,x", "at,y", "at,x,y", "zone,x", "zone,y", "zone,at,x"}) {
    for (const Sketch& sketch : {Sketch(), Sketch::on_a_table()}) {
      CAPTURE(columns);
      CHECK(roster_faults("id,side," + columns + "\na,blue\n", sketch) ==
            R"(u.csv:1:1: a place is in the column "at", or in both "x" and "y"; )"
            "keep one or those");
    }
  }
}

TEST_CASE("a roster beyond a limit is refused by that limit") {
  CHECK(contains(roster_faults(std::string(largest_file_bytes + 1, 'x')), "limit of 16 MiB"));
  CHECK(contains(roster_faults("id,side,at\na,blue,0101" + std::string(2000, ',')),
                 "a row has at most 1024 cells"));
  CHECK(contains(roster_faults(replaced(clean_roster(), "recon", std::string(20'001, 'x'))),
                 "a cell has at most 20000 bytes"));
  CHECK(roster_faults(std::string(50, '\n') + clean_roster()).empty());
  CHECK(contains(roster_faults(std::string(51, '\n') + clean_roster()), "there is no header"));
}

}  // namespace
}  // namespace vedette::test
