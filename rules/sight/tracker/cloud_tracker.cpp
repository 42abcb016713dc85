#include "rules/sight/tracker/cloud_tracker.hpp"

#include "rules/board/table/table_line.hpp"

namespace vedette {

/// One run of `CloudTracker::update`, for one cloud.
class CloudTracker::Update {
 public:
  Update(const CloudTracker& tracker, const SightState& state, const Stances& stances,
         const Cloud& cloud)
      : tracker_(tracker), state_(state), stances_(stances), cloud_(cloud) {}

  /// `witness` is the one that the viewer had.
  UnitIndex witness_for(Viewer viewer, UnitIndex witness) const {
    if (witness == Positions::nobody)
      return is_changed_ ? first_to_see(viewer, all_near())
                         : first_to_see(viewer, tracker_.doubted_);
    const bool is_in_doubt =
        is_changed_ || tracker_.doubted_.contains(witness) || has_new_smoke_before(witness);
    return !is_in_doubt || sees(viewer, witness) ? witness : first_to_see(viewer, all_near());
  }

 private:
  bool sees(Viewer viewer, UnitIndex unit) const {
    return state_.groups.viewer_of(state_.groups.of(unit)) == viewer &&
           state_.positions[unit].on_board &&
           state_.judge.sees(stances_[unit], cloud_, tracker_.height_);
  }

  template <class Units>
  UnitIndex first_to_see(Viewer viewer, const Units& units) const {
    const auto found =
        std::ranges::find_if(units, [&](UnitIndex unit) { return sees(viewer, unit); });
    return found == units.end() ? Positions::nobody : *found;
  }

  /// A base that covers the whole cloud.
  Stand stand() const { return {middle_of(cloud_.outline), distance(box_.least, box_.most) + 4}; }

  /// The nearest first, as the likeliest to go on seeing it.
  std::vector<UnitIndex> all_near() const {
    const Stand cloud = stand();
    const Length reach = cloud_.kind == CloudKind::light ? unlimited_range : state_.judge.reach();
    std::vector<UnitIndex> units;
    state_.positions.visit_within(reach, cloud, [&](UnitIndex unit) { units.push_back(unit); });
    std::ranges::sort(units, {}, [&](UnitIndex unit) {
      const Point offset = state_.positions[unit].at.point() - cloud.at.point();
      return dot(offset, offset);
    });
    return units;
  }

  bool has_new_smoke_before(UnitIndex unit) const {
    const Stand post = state_.positions[unit].stand();
    return std::ranges::any_of(tracker_.arrivals_, [&](Box arrival) {
      return passes_near(arrival, post.at.point(), stand().at.point(),
                         reach_of_lines(post.disc(), stand().disc()));
    });
  }

  const CloudTracker& tracker_;
  const SightState& state_;
  const Stances& stances_;
  const Cloud& cloud_;
  Box box_ = box_around(cloud_.outline);
  /// Whether anyone may see it differently. A new cloud over it may light it, or join it.
  bool is_changed_ =
      tracker_.doubts_everything_ ||
      std::ranges::any_of(tracker_.arrivals_, [&](Box each) { return each.meets(box_); });
};

void CloudTracker::replace(std::span<const Cloud> before, std::span<const Cloud> now) {
  std::vector<std::vector<UnitIndex>> witnesses;
  witnesses.reserve(now.size());
  std::size_t next = 0;
  for (const Cloud& cloud : now) {
    while (next < before.size() && before[next] < cloud) ++next;
    if (next < before.size() && before[next] == cloud) {
      witnesses.push_back(std::exchange(witnesses_[next++], {}));
    } else {
      witnesses.emplace_back(has_news_.size(), Positions::nobody);
      arrivals_.push_back(extent_of(cloud));
    }
  }
  // What is left is of the clouds that have gone. That happens only as a turn begins.
  for (const std::vector<UnitIndex>& gone : std::exchange(witnesses_, std::move(witnesses))) {
    doubts_everything_ = doubts_everything_ || !gone.empty();
    for (Viewer viewer = 0; viewer < gone.size(); ++viewer) {
      if (gone[viewer] != Positions::nobody) has_news_[viewer] = true;
    }
  }
}

void CloudTracker::update(const SightState& state, const Stances& stances) {
  const bool has_doubts = doubts_everything_ || !doubted_.empty() || !arrivals_.empty();
  for (std::size_t cloud = 0; has_doubts && cloud < witnesses_.size(); ++cloud) {
    const Update update(*this, state, stances, state.judge.clouds().all()[cloud]);
    for (const SightOfSide& side : state.sides) {
      for (const Viewer viewer : side.viewers) {
        const bool saw_it = sees(viewer, cloud);
        witnesses_[cloud][viewer] = update.witness_for(viewer, witnesses_[cloud][viewer]);
        if (sees(viewer, cloud) != saw_it) has_news_[viewer] = true;
      }
    }
  }
  doubted_.clear();
  arrivals_.clear();
  doubts_everything_ = false;
}

bool CloudTracker::take_news(Viewer viewer) {
  const bool has_news = has_news_[viewer];
  has_news_[viewer] = false;
  return has_news;
}

}  // namespace vedette
