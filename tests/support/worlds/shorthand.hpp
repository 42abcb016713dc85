#pragma once

// What a seat knows and is told, in short lines that tests can spell out.
//
//   "1 at 0505 ?"            position only       "1 at 0505 top armor"   the top unit
//   "1 at 0505 [A B]"        examined            "... unobserved"        known but not observed

#include <string>
#include <vector>

#include "rules/seat/knowledge.hpp"

namespace vedette::test {

std::vector<std::string> contacts_in(const Knowledge& knowledge);
/// "1 at 0505 [A] turn 2"
std::vector<std::string> marks_in(const Knowledge& knowledge);
/// Only what the update says of the enemy, such as "found 1 at 0505 [A]" and "lost 1".
std::vector<std::string> sightings_in(const v1::Update& update);
/// Its log: "fire at 0506 by a dice 6", "assault at 0506 on r enemy [A] A1 D1 R1", "blue: hello".
std::vector<std::string> notices_in(const Knowledge& knowledge);

}  // namespace vedette::test
