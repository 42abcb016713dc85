#include "rules/umpire/post/couriers.hpp"

#include <fmt/format.h>

#include "rules/seat/checks/letter_check.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/umpire/disclosure/staffs.hpp"
#include "rules/umpire/post/letters.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

/// How many places a courier considers in finding his way.
constexpr int longest_search_of_a_courier = 250'000;

/// The ways that couriers take in one turn, from the ground alone. Many take the same.
class Roads {
 public:
  explicit Roads(const Scenario& scenario)
      : public_rules_(scenario.public_rules),
        context_{public_rules_, nothing_, scenario.seat(0)},
        mobility_{{public_rules_.couriers->traits}} {}

  const std::vector<RouteStep>& between(Spot from, Spot to) {
    const auto [entry, is_new] = found_.try_emplace({from, to});
    if (is_new) entry->second = cheapest(from, to);
    return entry->second;
  }

  Movement cost_of(Spot from, Spot to) const { return public_rules_.leg(from, to, mobility_).cost; }

 private:
  std::vector<RouteStep> search(Spot from, Spot to) const {
    return route_for(context_, {from}, mobility_, {}, to, 0, longest_search_of_a_courier);
  }

  std::vector<RouteStep> cheapest(Spot from, Spot to) const {
    if (!public_rules_.board.is_table()) return search(from, to);
    std::vector<RouteStep> straight = line(from.point(), to.point());
    const Length length = distance(from.point(), to.point());
    // Each step's cost is rounded up.
    const Movement least = least_cost_of(public_rules_.movement_costs, length + length / 100);
    if (!straight.empty() && straight.back().cost <= least) return straight;
    std::vector<RouteStep> around = search(from, to);
    const RouteStep end = around.empty() ? RouteStep{from, {}} : around.back();
    for (const RouteStep& step : line(end.spot.point(), to.point()))
      around.push_back({step.spot, end.cost + step.cost});
    const bool arrives = !around.empty() && around.back().spot == to;
    return straight.empty() || (arrives && around.back().cost < straight.back().cost) ? around
                                                                                      : straight;
  }

  /// Empty if something is in the way.
  std::vector<RouteStep> line(Point from, Point to) const {
    std::vector<RouteStep> steps;
    const Length whole = distance(from, to);
    const Length step = std::max(public_rules_.board.step(), whole / longest_path);
    for (Length part = 0; part < whole;) {
      part = std::min(part + step, whole);
      const RouteStep last = steps.empty() ? RouteStep{from, {}} : steps.back();
      const Leg leg =
          public_rules_.leg(last.spot, from + scaled(to - from, part, whole), mobility_);
      if (leg.barrier != nullptr) return {};
      steps.push_back({leg.to, last.cost + leg.cost});
    }
    return steps;
  }

  const PublicRules& public_rules_;
  Knowledge nothing_;
  SeatContext context_;
  Mobility mobility_;
  std::map<std::pair<Spot, Spot>, std::vector<RouteStep>> found_;
};

/// The movement points that a turn's ride is worth.
Movement pace_in(const PublicRules& public_rules) {
  const Couriers& couriers = *public_rules.couriers;
  const auto open = public_rules.movement_costs.move_costs.at(static_cast<std::size_t>(bare_ground))
                        .for_unit(couriers.traits);
  const Length cost = open && open->worth > 0 ? open->worth : whole_length;
  return {static_cast<Length>(Wide{couriers.speed} * cost / whole_length)};
}

/// One courier's turn.
class Ride {
 public:
  Ride(const ResolutionContext& context, v1::Courier courier, Roads& roads)
      : context_(context),
        truth_(context.truth()),
        rules_(*context.scenario().public_rules.couriers),
        roads_(roads),
        courier_(std::move(courier)),
        progress_(*courier_.mutable_progress()),
        reader_(reader_of(context, courier_.letter())),
        headquarters_(headquarters_of(truth_, context.outbox, reader_)),
        here_(context.spot_of(progress_.at())) {}

  void run() && {
    if (progress_.delay() > 0) {
      progress_.set_delay(progress_.delay() - 1);
    } else {
      left_ = pace_in(context_.scenario().public_rules) + Movement::from_points(progress_.spare());
      progress_.clear_spare();
      while (ride_on()) continue;
    }
    *progress_.mutable_at() = place_of(truth_.board(), here_);
    v1::CourierRode& rode = *event_.mutable_courier_rode();
    rode.set_id(courier_.id());
    *rode.mutable_progress() = progress_;
    context_.outbox.to_referee(event_);
    if (finder_) {
      hand_to(context_, std::move(courier_), *finder_);
    } else if (truth_.moment().turn >= courier_.letter().sent() + longest_ride) {
      discard(context_, std::move(courier_), v1::LETTER_FATE_ABANDONED);
    }
  }

 private:
  bool is_near_the_reader(Length range) const {
    return headquarters_ &&
           truth_.board().are_within(range, {here_}, truth_.counter(*headquarters_).stand());
  }

  /// He keeps the way that he has, since a search of a large map each turn would be slow.
  void find_the_way_to(Spot goal) {
    if (progress_.has_bound_for() && context_.spot_of(progress_.bound_for()) == goal) return;
    *progress_.mutable_bound_for() = place_of(truth_.board(), goal);
    progress_.clear_road();
    for (const RouteStep& step : roads_.between(here_, goal))
      *progress_.add_road() = place_of(truth_.board(), step.spot);
  }

  /// Rides to the next goal, or until he changes it. Returns whether he goes on in this turn.
  bool ride_on() {
    if (is_near_the_reader(0)) finder_ = reader_;
    if (is_near_the_reader(rules_.together)) progress_.clear_goals();
    const bool is_searching = progress_.goals().empty();
    if (finder_ || (is_searching && !headquarters_)) return false;
    const Spot goal =
        is_searching ? truth_.counter(*headquarters_).at : context_.spot_of(progress_.goals(0));
    find_the_way_to(goal);
    while (!progress_.road().empty()) {
      const Spot next = context_.spot_of(progress_.road(0));
      const Movement cost = roads_.cost_of(here_, next);
      if (cost > left_) {
        progress_.set_spare(left_.points());
        return false;
      }
      left_ = left_ - cost;
      progress_.mutable_road()->DeleteSubrange(0, 1);
      *event_.mutable_courier_rode()->add_path() = place_of(truth_.board(), here_ = next);
      finder_ = is_near_the_reader(0) ? reader_ : captor();
      if (finder_) return false;
      if (!is_searching && is_near_the_reader(rules_.together)) return true;
    }
    // He has got as near as the ground lets him.
    if (is_searching) {
      if (is_near_the_reader(std::max(rules_.together, truth_.board().step()))) finder_ = reader_;
      return false;
    }
    progress_.mutable_goals()->DeleteSubrange(0, 1);
    return !progress_.goals().empty();
  }

  std::optional<SeatIndex> captor() {
    const Scenario& scenario = context_.scenario();
    std::map<Spot, UnitIndex> tops;
    for (const UnitIndex unit : truth_.sight().units_within(rules_.capture_within, {here_})) {
      const Counter& counter = truth_.counter(unit);
      if (counter.dummy || scenario.are_friends(counter.side, scenario.side_of(reader_))) continue;
      UnitIndex& top = tops.try_emplace(counter.at, unit).first->second;
      if (truth_.is_above(unit, top)) top = unit;
    }
    // A stack's die is the same at each step of a turn, so it has one roll.
    for (const auto& [spot, top] : tops) {
      const std::string purpose = fmt::format(
          "courier\n{}\n{}\n{}\n{}\n{}", context_.facts().desk().rewinds(), truth_.moment().turn,
          truth_.board().label(spot), courier_.forged() ? referee_name : courier_.letter().from(),
          courier_.order_id());
      if (roll_dice(context_.dice_secret, purpose, 1, 6).front() <= rules_.capture_chance)
        return truth_.commander_of(top);
    }
    return std::nullopt;
  }

  const ResolutionContext& context_;
  const Truth& truth_;
  const Couriers& rules_;
  Roads& roads_;
  v1::Courier courier_;
  v1::Progress& progress_;
  SeatIndex reader_;
  std::optional<UnitIndex> headquarters_;
  Spot here_;
  Movement left_;
  /// Who has the letter, once the ride is over.
  std::optional<SeatIndex> finder_;
  v1::Event event_;
};

}  // namespace

void ride_couriers(const ResolutionContext& context) {
  const Scenario& scenario = context.scenario();
  if (!scenario.has_couriers()) return;
  context.disclosure.report_staffs();
  for (const Viewer seat : context.truth().viewers()) {
    v1::Staff staff = staff_of(scenario, context.outbox, seat);
    if (staff.written() == 0) continue;
    staff.clear_written();
    tell_of_staff(context.outbox, seat, std::move(staff));
  }
  // The order of their ids would tell a reader which of two writers had been the quicker.
  std::vector<v1::Courier> couriers = context.facts().post().couriers();
  std::ranges::sort(couriers, {}, [](const v1::Courier& each) {
    return std::tuple(each.letter().sent(), std::string_view(each.letter().from()), each.id());
  });
  Roads roads(scenario);
  for (v1::Courier& courier : couriers) {
    // The writer has taken over the reader's command.
    if (!courier.forged() &&
        scenario.seat(reader_of(context, courier.letter())).name == courier.letter().from()) {
      discard(context, std::move(courier), v1::LETTER_FATE_ABANDONED);
    } else {
      Ride(context, std::move(courier), roads).run();
    }
  }
}

}  // namespace vedette
