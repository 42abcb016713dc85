#pragma once

#include "rules/umpire/history.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

inline constexpr int most_pictures_asked_for = 200;

/// Those of the pictures that `view` shows, or with no view all of them. Any that the scenario does
/// not hold are read from `history`.
v1::Pictures counter_pictures(const Scenario& scenario, const History* history,
                              const Knowledge* view, const v1::AskPictures& question);

}  // namespace vedette
