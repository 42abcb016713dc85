// Each rule of miniatures, with both of its outcomes. The observer "o" is blue, and the target "t"
// red. Unless a test says otherwise, bases are 1 inch across and models 1.5 high.

#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

/// From x = 20 to 26, and y = 10 to 16.
constexpr const char* square = "20,10 26,10 26,16 20,16";
constexpr const char* west_square = "6,10 12,10 12,16 6,16";

Sketch models_at(const std::string& observer, const std::string& target,
                 const std::string& observer_keys = "", const std::string& target_keys = "") {
  return Sketch::on_a_table().blue("o", observer, observer_keys).red("t", target, target_keys);
}

std::string graded(const Sketch& sketch) {
  return grade_names().name(Truth(sketch.read()).observations().grade(0, 1));
}

std::string graded_back(const Sketch& sketch) {
  return grade_names().name(Truth(sketch.read()).observations().grade(1, 0));
}

/// From 10,13 unless another place is given.
std::string by_a_hill(const std::string& target, const std::string& observer = "10,13") {
  return graded(models_at(observer, target).area("hill", square, "height = 1"));
}

std::string by_area(const std::string& terrain, const std::string& target) {
  return graded(models_at("10,13", target).area(terrain, square));
}

Lines disclosed(const Sketch& sketch) {
  return Table(sketch).contacts(blue);
}

TEST_CASE("miniatures: on open ground a model is visible, at any range") {
  CHECK(disclosed(models_at("1,1", "47,47")) == Lines{"1 at (47, 47) visible [T]"});
}

TEST_CASE("miniatures: from elevated ground a target is exposed, and on it concealed") {
  const Sketch sketch = models_at("23,13", "10,13").area("hill", square, "height = 2");
  CHECK(graded(sketch) == "exposed");
  CHECK(graded_back(sketch) == "concealed");
}

TEST_CASE("miniatures: elevated ground is higher than the table, by however little") {
  CHECK(graded(models_at("23,13", "10,13").area("hill", square, "height = 0.01")) == "exposed");
}

TEST_CASE("miniatures: only hills and structures elevate, such as the upper floor of a ruin") {
  CHECK(graded(models_at("23,13", "10,13").area("woods", square, "height = 4")) == "visible");
  CHECK(graded(models_at("23,13", "10,13").area("ruins", square, "height = 4")) == "visible");
  CHECK(graded(models_at("23,13", "10,13")
                   .area("ruins", square, "id = 'ruin'")
                   .area("structure", "22,12 24,12 24,14 22,14", "height = 2; on = 'ruin'")) ==
        "exposed");
}

TEST_CASE("miniatures: a base that overlaps a hill by over 0.05 is on it") {
  CHECK(by_a_hill("19.55,13") == "visible");
  CHECK(by_a_hill("19.5501,13") == "concealed");
  CHECK(by_a_hill("10,13", "19.5501,13") == "exposed");
  CHECK(by_a_hill("10,13", "19.55,13") == "visible");
}

TEST_CASE("miniatures: all models on one hill are level, and it never screens one from another") {
  CHECK(by_a_hill("26.4,16", "19.6,10") == "visible");
  const Sketch horseshoe =
      models_at("21,15", "29,15")
          .area("hill", "20,10 30,10 30,16 28,16 28,12 22,12 22,16 20,16", "height = 9");
  CHECK(graded(horseshoe) == "visible");
  CHECK(graded(models_at("20,13", "26.5,13").area("hill", square, "height = 9")) == "exposed");
}

TEST_CASE("miniatures: a target is behind a hill only if no line joins any parts of the bases") {
  CHECK(by_a_hill("34,13") == "concealed");
  CHECK(by_a_hill("34,15.499", "10,15.499") == "concealed");
  CHECK(by_a_hill("34,15.5", "10,15.5") == "visible");
  // Two spurs of one hill cut both outer tangents and the line of centres. A diagonal is clear.
  const auto past_spurs = [](const std::string& tip) {
    return graded(models_at("10,10", "30,10")
                      .area("hill",
                            "13,2 14," + tip + " 15,3 35,3 35,17 27,17 26,9.8 25,18 36,18 36,2",
                            "height = 1"));
  };
  CHECK(past_spurs("10.32") == "visible");
  CHECK(past_spurs("10.33") == "concealed");
}

TEST_CASE("miniatures: a line may thread a slot far narrower than a base") {
  const auto between_woods = [](const std::string& gap_ends) {
    return graded(models_at("10,13", "34,13")
                      .area("woods", "20,5 26,5 26,13.3 20,13.3")
                      .area("woods", "20," + gap_ends + " 26," + gap_ends + " 26,20 20,20"));
  };
  CHECK(between_woods("13.301") == "visible");
  CHECK(between_woods("13.3") == "concealed");
}

TEST_CASE("miniatures: it takes one and the same hill to be behind") {
  CHECK(graded(models_at("10,13", "34,13")
                   .area("hill", "20,5 22,5 22,13.2 20,13.2", "height = 1")
                   .area("hill", "23,12.8 25,12.8 25,20 23,20", "height = 1")) == "visible");
}

TEST_CASE("miniatures: a concave hill screens by its outline, and not by its hull") {
  const auto in_the_bay = [](const std::string& observer) {
    return graded(
        models_at(observer, "25,15")
            .area("hill", "20,10 30,10 30,18 28,18 28,12 22,12 22,18 20,18", "height = 1"));
  };
  CHECK(in_the_bay("25,30") == "visible");
  CHECK(in_the_bay("10,15") == "concealed");
}

TEST_CASE(
    "miniatures: from higher up, a target behind a hill is concealed only if its base is hidden") {
  // The eye is 5.5 up at x = 10, and clears the far edge of the hill to reach the table at 29.556.
  const auto from_above = [](const std::string& target) {
    return graded(models_at("10,13", target)
                      .area("hill", west_square, "height = 4")
                      .area("hill", square, "height = 1"));
  };
  CHECK(from_above("29.05,13") == "concealed");
  CHECK(from_above("29.06,13") == "exposed");
}

TEST_CASE("miniatures: on the back edge a target is always concealed") {
  CHECK(by_a_hill("26.5,13") == "concealed");
  const auto from_a_tower = [](const std::string& target) {
    return graded(models_at("10,13", target)
                      .area("structure", west_square, "height = 40")
                      .area("hill", square, "height = 0.5"));
  };
  CHECK(from_a_tower("26.55,13") == "concealed");
  CHECK(from_a_tower("26.5501,13") == "exposed");
}

TEST_CASE("miniatures: a target in contact with a hill that hides part of its base is obscured") {
  CHECK(by_a_hill("21.5,16.5") == "obscured");
  CHECK(by_a_hill("21.5,16.46") == "obscured");
  CHECK(by_a_hill("21.5,16.55") == "obscured");
  // One that does not touch it gets nothing from it, nor does one that is wholly in front.
  CHECK(by_a_hill("21.5,16.5501") == "visible");
  CHECK(by_a_hill("19.5,13") == "visible");
  CHECK(by_a_hill("21.5,16.5", "10,20") == "visible");
}

TEST_CASE("miniatures: each level of a hill is a hill of its own") {
  const auto on_the_steps = [](const std::string& observer, const std::string& target) {
    return graded(models_at(observer, target)
                      .area("hill", "10,5 36,5 36,21 10,21", "id = 'lower'; height = 2")
                      .area("hill", square, "on = 'lower'; height = 0.5"));
  };
  CHECK(on_the_steps("12,13", "34,13") == "concealed");
  CHECK(on_the_steps("12,13", "21.5,16.5") == "obscured");
  CHECK(on_the_steps("12,19", "34,19") == "visible");
  // The step is above the hill that it stands on, by however little.
  CHECK(on_the_steps("23,13", "12,13") == "exposed");
  CHECK(on_the_steps("12,13", "23,13") == "concealed");
}

TEST_CASE("miniatures: separate pieces are one level if they differ by less than 3 inches") {
  const auto heights = [](const std::string& other) {
    return models_at("9,13", "23,13")
        .area("hill", west_square, "height = 1")
        .area("hill", square, "height = " + other);
  };
  CHECK(graded(heights("3.9999")) == "visible");
  CHECK(graded_back(heights("3.9999")) == "visible");
  CHECK(graded(heights("4")) == "concealed");
  CHECK(graded_back(heights("4")) == "exposed");
}

TEST_CASE("miniatures: a piece's height counts from what it stands on, and siblings are separate") {
  const auto towers = [](const std::string& observer, const std::string& height) {
    return graded_back(models_at(observer, "23,13")
                           .area("hill", "4,5 36,5 36,21 4,21", "id = 'hill'; height = 2")
                           .area("structure", west_square, "on = 'hill'; height = 1")
                           .area("structure", square, "on = 'hill'; height = " + height)
                           .area("hill", "20,30 26,30 26,36 20,36", "height = 1"));
  };
  CHECK(towers("9,13", "3.5") == "visible");
  CHECK(towers("9,13", "4") == "exposed");
  CHECK(towers("23,33", "1.5") == "visible");
  CHECK(towers("23,33", "2") == "exposed");
}

TEST_CASE("miniatures: a hill that is no higher than both bases is not between them") {
  const auto across = [](const std::string& height) {
    return graded(models_at("9,13", "37,13")
                      .area("hill", west_square, "height = 2")
                      .area("hill", "34,10 40,10 40,16 34,16", "height = 2")
                      .area("hill", square, "height = " + height));
  };
  CHECK(across("2") == "visible");
  CHECK(across("2.1") == "concealed");
}

TEST_CASE("miniatures: with no line from the eye to any part of it, a model is hidden") {
  const auto beyond = [](const std::string& terrain, const std::string& height,
                         const std::string& observer_keys = "",
                         const std::string& target_keys = "") {
    return graded(models_at("10,13", "34,13", observer_keys, target_keys)
                      .area(terrain, square, "height = " + height));
  };
  CHECK(beyond("hill", "1.5") == "concealed");
  CHECK(beyond("hill", "1.51") == "hidden");
  CHECK(beyond("structure", "1.51") == "hidden");
  CHECK(beyond("woods", "9") == "concealed");
  // Looking up, to the near rim at 33.5 over the near edge; looking down, to 34.5 over the far one.
  CHECK(beyond("hill", "2.5", "", "height = 3.84") == "hidden");
  CHECK(beyond("hill", "2.5", "", "height = 3.86") == "concealed");
  CHECK(beyond("hill", "2.5", "height = 4.37") == "hidden");
  CHECK(beyond("hill", "2.5", "height = 4.39") == "concealed");
}

TEST_CASE(
    "miniatures: true sight is from the eye at the centre, and two pieces can hide together") {
  CHECK(graded(models_at("10,15.6", "34,15.6").area("structure", square, "height = 4")) ==
        "hidden");
  CHECK(graded(models_at("10,13", "34,13")
                   .area("structure", "20,5 22,5 22,13.1 20,13.1", "height = 4")
                   .area("structure", "23,12.9 25,12.9 25,20 23,20", "height = 4")) == "hidden");
}

TEST_CASE("miniatures: a field or a bog obscures a model in it, and screens nothing") {
  for (const char* terrain : {"field", "bog"}) {
    CHECK(by_area(terrain, "23,13") == "obscured");
    CHECK(by_area(terrain, "19.56,13") == "obscured");
    CHECK(by_area(terrain, "19.5,13") == "visible");
    CHECK(by_area(terrain, "34,13") == "visible");
  }
}

TEST_CASE("miniatures: woods and ruins obscure at the edge, and conceal wholly in or behind") {
  for (const char* terrain : {"woods", "ruins"}) {
    CHECK(by_area(terrain, "19.44,13") == "visible");
    CHECK(by_area(terrain, "19.45,13") == "obscured");
    CHECK(by_area(terrain, "20.49,13") == "obscured");
    CHECK(by_area(terrain, "20.5,13") == "concealed");
    CHECK(by_area(terrain, "26,13") == "concealed");
    CHECK(by_area(terrain, "34,13") == "concealed");
    CHECK(by_area(terrain, "34,20") == "visible");
  }
  CHECK(graded(models_at("23,13", "34,13").area("woods", square)) == "visible");
}

TEST_CASE("miniatures: a model looks out of a wood only from within 3 inches of its edge") {
  CHECK(graded(models_at("19.9,13", "34,13").area("woods", square)) == "concealed");
  CHECK(graded(models_at("20.1,13", "34,13").area("woods", square)) == "concealed");
  CHECK(graded(models_at("23,13", "34,13").area("woods", square)) == "visible");
  CHECK(graded(models_at("26.1,13", "34,13").area("woods", square)) == "visible");
}

TEST_CASE("miniatures: models see over a wood only if it has a height, and both are above that") {
  const auto over_the_valley = [](const std::string& keys) {
    return graded(models_at("9,13", "37,13")
                      .area("hill", west_square, "height = 4")
                      .area("hill", "34,10 40,10 40,16 34,16", "height = 5")
                      .area("woods", square, keys));
  };
  CHECK(over_the_valley("height = 4") == "visible");
  CHECK(over_the_valley("height = 4.1") == "concealed");
  CHECK(over_the_valley("") == "concealed");
}

TEST_CASE("miniatures: a base across two hills is below a child of either") {
  for (const std::string parent : {"west", "east"}) {
    CHECK(graded(models_at("20,15", parent == "west" ? "15,11" : "25,11")
                     .area("hill", "14,10 20,10 20,16 14,16", "id = 'west'; height = 2")
                     .area("hill", square, "id = 'east'; height = 2")
                     .area("hill", "14,10 26,10 26,12 14,12",
                           "height = 1; on = '" + parent + "'")) == "concealed");
  }
}

TEST_CASE("miniatures: in compound terrain the target takes the highest evasion") {
  const auto from_a_hill = [] {
    return models_at("9,13", "23,13").area("hill", west_square, "height = 5");
  };
  CHECK(graded(from_a_hill()) == "exposed");
  CHECK(graded(from_a_hill().area("field", square)) == "obscured");
  CHECK(graded(from_a_hill().area("field", square).area("woods", square)) == "concealed");
}

TEST_CASE("miniatures: a concealed model is disclosed within awareness, from edge to edge") {
  const auto in_woods = [](const std::string& observer, const std::string& keys = "") {
    return !disclosed(models_at(observer, "24,13", keys).area("woods", square)).empty();
  };
  CHECK(in_woods("11,13"));
  CHECK_FALSE(in_woods("10.9999,13"));
  CHECK(in_woods("10,13", "base = 3"));
  CHECK(in_woods("18,21", "awareness = 9"));
  CHECK_FALSE(in_woods("18,21", "awareness = 8.9999"));
}

TEST_CASE(
    "miniatures: height doubles awareness and woods halve it, and on a wooded hill it is halved") {
  const auto aware = [](const std::string& ground, double gap) {
    Sketch sketch = models_at("9,13", std::to_string(10 + gap) + ",13");
    for (const std::string& terrain : words_in(ground))
      sketch.area(terrain, west_square, "height = 1");
    return !disclosed(sketch.area("ruins", "14,5 40,5 40,20 14,20")).empty();
  };
  CHECK(aware("hill", 24));
  CHECK_FALSE(aware("hill", 24.01));
  for (const char* ground : {"woods", "hill woods"}) {
    CHECK(aware(ground, 6));
    CHECK_FALSE(aware(ground, 6.01));
  }
}

TEST_CASE("miniatures: a hidden model is a position within awareness, and cannot be fired on") {
  const auto behind_a_wall = [](const std::string& observer) {
    return models_at(observer, "28,13")
        .area("structure", square, "height = 4")
        .setting("phases = ['combat']");
  };
  CHECK(disclosed(behind_a_wall("14.9,13")).empty());
  Table table(behind_a_wall("15,13"));
  CHECK(table.knows(blue).contacts().at(1).message().ShortDebugString() ==
        "id: 1 at { point { x: 28 y: 13 } } grade: GRADE_HIDDEN position_only { }");
  CHECK(table.submit(blue, fire("o", "28,13")).rejection().code() ==
        v1::REJECTION_CODE_NOT_OBSERVED);
}

TEST_CASE("miniatures: a contact has the best grade, and each firer is modified by its own") {
  const auto modifier_for = [](const std::string& firers, const std::string& ground) {
    Table table(Sketch::on_a_table()
                    .setting("phases = ['combat']\ncombat = 'referee'")
                    .area("hill", west_square, "height = 2")
                    .area("woods", "20,20 26,20 26,24 20,24")
                    .area("structure", "30,10 31,10 31,16 30,16", "height = 4")
                    .area(ground, square)
                    .blue("high", "9,13")
                    .blue("level", "23,3")
                    .blue("screened", "23,30")
                    .blue("blind", "35,13")
                    .red("t", "23,13"));
    if (ground == "open") CHECK(table.contacts(blue) == Lines{"1 at (23, 13) exposed [T]"});
    CHECK(table.submit(blue, fire("blind", "23,13")).rejection().code() ==
          v1::REJECTION_CODE_NO_LINE);
    table.play(blue, fire(firers, "23,13"));
    return table.knows(referee).desk().pending(0).defences(0).modifier();
  };
  CHECK(modifier_for("high", "open") == 1);
  CHECK(modifier_for("level", "open") == 0);
  CHECK(modifier_for("level", "field") == -1);
  CHECK(modifier_for("screened", "open") == -2);
  CHECK(modifier_for("high level", "open") == 0);
}

TEST_CASE("miniatures: an explanation names the rule and the piece") {
  const Explanation told =
      Truth(models_at("10,13", "26.5,13").area("hill", square, "id = 'rise'; height = 1").read())
          .observations()
          .explain(0, 1);
  CHECK(told.grade == Grade::concealed);
  CHECK(told.distance == length_of(15.5));
  CHECK(told.steps.at(2).rule == "back-edge");
  CHECK(told.steps.at(2).areas == Lines{"rise"});
  CHECK(told.steps.at(4).text ==
        "The bases are 15.5 inches apart, beyond the observer's awareness of 12 inches.");
}

}  // namespace
}  // namespace vedette::test
