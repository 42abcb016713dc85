#include "rules/sight/explain/operational_explanation.hpp"

#include <fmt/format.h>

namespace vedette {
namespace {

class Explainer {
 public:
  explicit Explainer(const Sighting& sighting)
      : sighting_(sighting),
        judge_(sighting.judge),
        rules_(*judge_.rules),
        target_(sighting.target),
        here_(sighting.observer),
        there_(sighting.stack),
        post_(post_in(rules_, here_.terrain)),
        line_(line_to(there_.at - here_.at)),
        look_(judge_.look(here_, judge_.range_along(post_, here_.at, line_), there_, target_)),
        by_air_(sighting.has_aircraft && examines(judge_.look_from_air(there_, target_))) {
    told_.observed = look_.observed;
    told_.examined = look_.examined || by_air_ || sighting.examined_by_side;
    told_.distance = line_.distance * whole_length;
  }

  Explanation explain() && {
    explain_post();
    explain_line();
    explain_range();
    explain_cover();
    explain_observation();
    explain_works();
    explain_reconnaissance();
    explain_air();
    if (!sighting_.is_provisional) explain_examination();
    return std::move(told_);
  }

 private:
  std::string names(TerrainSet terrain, std::string_view separator) const {
    const auto listed = sighting_.terrain.names_in(terrain);
    return fmt::to_string(fmt::join(listed, separator));
  }

  std::string describe(Hex hex) const { return describe_hex(*judge_.map, sighting_.terrain, hex); }

  void explain_post() {
    if (!here_.has_eyes) told_.say("8.0", "The observer is a dummy, and observes nothing.");
    told_.say("8.2.1", "The observer is in {}, which gives a range of {}.", describe(here_.at),
              count_of_hexes(post_.range));
    if (post_.blocked_by == rules_.ordinary_post.blocked_by) return;
    told_.say("8.1.1a", "From there, only {} blocks its sight.", names(post_.blocked_by, " or "));
  }

  void explain_line() {
    if (line_.traces.size() == 1) {
      explain_trace(line_.traces.front(), "The line");
      return;
    }
    told_.say("8.1.1", "{}", why_two_traces);
    explain_trace(line_.traces.front(), "The left trace");
    explain_trace(line_.traces.back(), "The right trace");
  }

  void explain_trace(const Trace& trace, std::string_view subject) {
    told_.say("8.1.0", "{} enters {}.", subject,
              told_.add_trace(*judge_.map, sighting_.terrain, here_.at, trace));
    const Passage passage = judge_.follow(post_, here_.at, trace);
    if (passage.blocked_at) {
      const bool is_high =
          judge_.map->rises_between(here_.at, *passage.blocked_at, here_.at + trace.back());
      told_.say("8.1.1", "It is blocked {} {}.", is_high ? "by the high ground in" : "at",
                describe(*passage.blocked_at));
      told_.steps.back().blocked_at = judge_.map->grid.code(*passage.blocked_at);
      return;
    }
    told_.say("8.1.1", "Nothing blocks it.");
    if (passage.rough_at) {
      told_.say("8.2.2", "Rough ground at {} leaves it a range of {}.", describe(*passage.rough_at),
                count_of_hexes(passage.range_over_ground));
    }
    if (passage.range < passage.range_over_ground) {
      told_.say("8.3.1", "The conditions ({}) cut its range to {}.", conditions(),
                count_of_hexes(passage.range));
    }
  }

  std::string conditions() const {
    std::vector<std::string> each;
    for (const auto& [name, value] : sighting_.conditions) {
      each.push_back(fmt::format("{} {}", name, value));
    }
    return fmt::to_string(fmt::join(each, ", "));
  }

  void explain_range() {
    if (look_.range == 0) return;
    if (look_.fired_rocket) {
      told_.say("8.3.2", "The target has fired rockets, and shows at up to {}.",
                count_of_hexes(look_.range));
    }
    told_.say("8.2.0", "The target is {} away, {} the range of {}.", count_of_hexes(line_.distance),
              line_.distance <= look_.range ? "within" : "beyond", look_.range);
  }

  void explain_cover() {
    const std::string ground = describe(there_.at);
    switch (look_.cover) {
      case Cover::none: told_.say("8.4.0", "{} gives the target no cover.", ground); break;
      case Cover::lost_by_moving:
        told_.say("8.4.0", "{} would cover a static unit, but the target is on the move.", ground);
        break;
      case Cover::lost_to_vantage:
        told_.say("8.4.0", "{} is no cover against a vantage point this near.", ground);
        break;
      case Cover::lost_by_firing:
        told_.say("8.3.2", "{} is cover, but not for a unit that has fired rockets.", ground);
        break;
      case Cover::lost_to_attack:
        told_.say("8.4.1", "{} is cover, but the stacks are adjacent and one is attacking.",
                  ground);
        break;
      case Cover::holds:
        told_.say("8.4.0", "{} covers the target.", ground);
        told_.say(
            "8.4.1", "Only an attack between adjacent stacks strips cover, and {}.",
            line_.distance == 1 ? "neither of these has declared one" : "these are not adjacent");
        break;
    }
  }

  void explain_observation() {
    if (!look_.observed) {
      told_.say("8.0", "The target is not observed by this unit.");
    } else if (sighting_.is_provisional) {
      told_.say("8.0", "So far, nothing keeps the target from being observed.");
    } else {
      told_.say("8.0", "The target is observed.");
    }
  }

  void explain_works() {
    switch (look_.works) {
      case Works::none: break;
      case Works::overlooked_fieldwork:
        told_.say("8.5.1",
                  "The target's fieldwork is in the open, and the observer is on a vantage point.");
        break;
      case Works::fieldwork:
        told_.say("8.5.1",
                  "The target's fieldwork can be examined only from a vantage point, and only "
                  "in a hex without cover.");
        break;
      case Works::fortification: told_.say("8.5.1", "A fortification cannot be examined."); break;
    }
  }

  void explain_reconnaissance() {
    if (!look_.scouted) return;
    const char* success = sighting_.is_provisional ? "" : ", and may examine it";
    told_.say("8.6.0", "Reconnaissance has ended its movement next to the target{}.",
              look_.examined ? success : ", but its works keep it from being examined");
  }

  void explain_air() {
    if (!sighting_.has_aircraft) return;
    switch (judge_.look_from_air(there_, target_)) {
      case AirLook::grounded:
        told_.say("8.7.0", "The conditions ({}) ground aircraft.", conditions());
        break;
      case AirLook::under_works:
        told_.say("8.7.0", "Aircraft cannot see into the target's works.");
        break;
      case AirLook::under_cover: told_.say("8.7.0", "Cover hides the target from aircraft."); break;
      case AirLook::in_the_open:
        told_.say("8.7.0", "Aircraft examine the target in the open.");
        break;
      case AirLook::on_the_road:
        told_.say("8.7.0", "Aircraft examine the target, which used a road.");
        break;
    }
  }

  void explain_examination() {
    const bool by_another = told_.examined && !look_.examined && !by_air_;
    told_.say("8.5.0", "The observer's side may {}examine the target{}.",
              told_.examined ? "" : "not ", by_another ? ", through another of its units" : "");
  }

  const Sighting& sighting_;
  const OperationalJudge& judge_;
  const OperationalRules& rules_;
  const Counter& target_;
  Stack here_;
  Stack there_;
  Post post_;
  HexLine line_;
  Look look_;
  bool by_air_;
  Explanation told_;
};

}  // namespace

Explanation explain_sighting(const Sighting& sighting) {
  return Explainer(sighting).explain();
}

}  // namespace vedette
