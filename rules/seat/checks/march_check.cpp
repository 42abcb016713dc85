#include "rules/seat/checks/march_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// Each takes a search.
constexpr int most_gaps = 16;

class MarchPlotter {
 public:
  MarchPlotter(const SeatContext& context, const v1::March& march)
      : context_(context),
        board_(context.board()),
        here_(context.stand_of(march.units())),
        mobility_(context.mobility_of(march.units(), march.off_road())) {
    if (board_.is_table()) return;
    for (const std::string& id : march.units()) {
      const Movement own = Movement::from_points(context.knowledge.unit(id)->movement());
      dearest_step_ = std::min(dearest_step_.value_or(own), own);
    }
  }

  CheckResult go_by(const google::protobuf::RepeatedPtrField<v1::Place>& places) {
    if (places.size() > longest_path) return too_long();
    for (const v1::Place& place : places) {
      if (auto found = check_place(context_, place)) return found;
      if (auto found = go_to(context_.spot_of(place))) return found;
      if (std::ssize(path_) > longest_path) return too_long();
    }
    if (!path_.empty()) return {};
    return fault(v1::REJECTION_CODE_MALFORMED, "the units are already at {}",
                 board_.label(here_.at));
  }

  std::vector<Spot> path() && { return std::move(path_); }

 private:
  static v1::Rejection too_long() {
    return fault(v1::REJECTION_CODE_MALFORMED, "a march has at most {} steps", longest_path);
  }

  /// Takes the step, if it is one that the units can take.
  bool step_to(Spot next) {
    if (next == here_.at) return true;
    if (!board_.is_table() && !adjacent(here_.at.hex(), next.hex())) return false;
    const Leg leg = context_.public_rules.leg(here_.at, next, mobility_);
    if (leg.barrier != nullptr || (dearest_step_ && leg.cost > *dearest_step_)) return false;
    path_.push_back(here_.at = next);
    return true;
  }

  CheckResult go_to(Spot goal) {
    if (step_to(goal)) return {};
    if (++gaps_ > most_gaps) {
      return fault(v1::REJECTION_CODE_MALFORMED,
                   "the way is filled in to at most {} places; give each step to {}", most_gaps,
                   board_.label(goal));
    }
    for (const RouteStep& step : route_for(context_, here_, mobility_, dearest_step_, goal))
      path_.push_back(here_.at = step.spot);
    if (step_to(goal)) return {};
    return fault(v1::REJECTION_CODE_IMPASSABLE,
                 "no way was found to {} that these units can take; name places on the way",
                 board_.label(goal));
  }

  const SeatContext& context_;
  const Board& board_;
  Stand here_;
  Mobility mobility_;
  /// On a table, a move can end part of the way along a step.
  std::optional<Movement> dearest_step_;
  std::vector<Spot> path_;
  int gaps_ = 0;
};

}  // namespace

CheckResult check_marchers(const CheckContext& context, const Strings& ids) {
  if (auto found = check_deployment_is_over(context)) return found;
  if (auto found = check_own(context, ids)) return found;
  for (const std::string& id : ids) {
    const KnownUnit& unit = context.unit(id);
    if (auto found = check_on_board(unit)) return found;
    if (auto found = check_uncommitted(context, unit)) return found;
    if (unit.movement() == 0)
      return fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT, "{} has no movement", quote(id));
  }
  return check_together(context, ids);
}

CheckResult check_march(const CheckContext& context, const v1::March& march) {
  if (march.path().empty()) return check_own(context, march.units());
  if (auto found = check_marchers(context, march.units())) return found;
  return MarchPlotter(context, march).go_by(march.path());
}

std::vector<Spot> path_of(const SeatContext& context, const v1::March& march) {
  MarchPlotter plotter(context, march);
  plotter.go_by(march.path());
  return std::move(plotter).path();
}

}  // namespace vedette
