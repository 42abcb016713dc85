#include "rules/sampling/shown.hpp"

#include <stdexcept>

#include "rules/seat/wire/wire.hpp"

namespace vedette::sampling {
namespace {

constexpr std::size_t most_guesses = 20'000;
/// This many guesses must fail before a guess may assume a referee's ruling.
constexpr std::size_t guesses_before_rulings = 60;

/// One guess at the stack behind a contact. The first guess is the simplest. The more that have
/// failed, the more it randomises the details that the contact does not show.
class Guess {
 public:
  Guess(const SampleBuilder& builder, const KnownContact& contact, std::size_t failures,
        SeededRandom& random)
      : builder_(builder),
        scenario_(builder.scenario()),
        contact_(contact.message()),
        seeming_(spot_at(builder.board(), contact.at()).value()),
        failures_(failures),
        random_(random) {}

  std::vector<SampledUnit> stack() {
    std::vector<SampledUnit> stack = examined_units();
    if (stack.empty() || contact_.contents().has_top() || should_randomise()) {
      stack.push_back(unexamined_unit());
    }
    const Point displacement = misjudgement();
    for (SampledUnit& each : stack) {
      each.counter.side = stack.front().counter.side;
      each.counter.arrives = 0;
      each.counter.at = seeming_.point() - displacement;
      if (scenario_.book().has<effect::RangeErrors>() && contact_.observed()) {
        each.memory.displacement = displacement;
      }
      each.remembered_by.assign(contact_.observed_by().begin(), contact_.observed_by().end());
      if (const auto own = neighbour_of(each); own && each.counter.markers.any_of(attack_markers)) {
        each.counter.target = builder_.stand_of(*own).at;
      }
    }
    return stack;
  }

 private:
  bool should_randomise() {
    return failures_ > 0 && random_.one_in(2 + 12 / failures_ + 2 * (failures_ % 2));
  }
  bool should_assume_ruling() {
    return builder_.evidence().is_refereed() && failures_ >= guesses_before_rulings &&
           random_.one_in(3);
  }

  /// Random tags: one or two at first, and more after many failures, to hit a rare pair sooner.
  template <class Tag>
  TagSet<Tag> some_of(const Vocabulary<Tag>& vocabulary) {
    TagSet<Tag> tags;
    const std::size_t count = vocabulary.names.size();
    const std::size_t most = 2 + std::min(failures_ / 20, count);
    for (std::size_t left = count == 0 ? 0 : 1 + random_.below(most); left > 0; --left) {
      tags.add(static_cast<Tag>(random_.below(count)));
    }
    return tags;
  }

  MarkerSet some_markers() {
    return should_randomise() ? some_of(scenario_.book().markers) - MarkerSet{Marker::engaged}
                              : MarkerSet();
  }

  Memory memory_of_seeing() {
    Memory memory;
    memory.spotted = memory.known = scenario_.book().shapes_sight && contact_.observed();
    if (memory.spotted && should_randomise()) memory.spotted = false;
    memory.tracked =
        contact_.observed() && scenario_.book().has<effect::Tracks>() && !should_randomise();
    return memory;
  }

  std::optional<UnitIndex> neighbour_of(const SampledUnit& sampled) const {
    const Stand stand = sampled.counter.stand();
    const auto own = builder_.nearest_own_unit(stand);
    return own && builder_.board().are_adjacent(builder_.stand_of(*own), stand) ? own
                                                                                : std::nullopt;
  }

  /// The units usually get the same markers, memory and ruling, as in most real stacks. Independent
  /// draws would take too long to agree.
  std::vector<SampledUnit> examined_units() {
    std::vector<SampledUnit> units;
    const bool are_alike = !random_.one_in(4);
    SampledUnit story;
    for (const v1::SeenUnit& face : contact_.contents().units()) {
      if (units.empty() || !are_alike) {
        story.counter.markers = some_markers() - stack_markers;
        story.memory = memory_of_seeing();
        story.memory.examined = scenario_.book().shapes_sight && should_randomise();
        story.ruling = should_assume_ruling() ? Ruling::reveal : Ruling::none;
      }
      SampledUnit& added = units.emplace_back(sampled_unit_of(
          scenario_, face, likely_unit(builder_, side_of(contact_), face.type(), random_)));
      added.counter.markers = added.counter.markers | story.counter.markers;
      added.memory = story.memory;
      added.ruling = story.ruling;
    }
    return units;
  }

  SampledUnit unexamined_unit() {
    const v1::TopUnit& top = contact_.has_top() ? contact_.top() : contact_.contents().top();
    SampledUnit unit = likely_unit(builder_, side_of(contact_), top.type(), random_);
    Counter& counter = unit.counter;
    counter.at = seeming_;
    counter.top_rank = 1;
    counter.markers = some_markers();
    if (should_randomise())
      counter.traits = random_.one_in(4) ? TraitSet() : some_of(scenario_.rules.traits);
    // The type shown may be only a `looks_like` guise.
    const bool is_its_type = !scenario_.book().has<effect::LooksLike>() || should_randomise();
    if (is_its_type && !top.type().empty()) unit.card.type = top.type();
    if (builder_.board().is_table() && should_randomise()) resize(counter.figure);
    unit.memory = memory_of_seeing();
    if (contact_.has_estimate()) misreport(unit);
    unit.is_touched = neighbour_of(unit) ? !contact_.observed() && random_.one_in(2)
                                         : failures_ >= guesses_before_rulings && random_.one_in(4);
    if (unit.is_touched && should_assume_ruling()) unit.ruling = Ruling::hide;
    return unit;
  }

  void resize(Figure& figure) {
    for (ShortLength* size : {&figure.base, &figure.height}) {
      const Length factor = Length{1} << random_.below(5);
      const Length tried = *size * random_.between(50, 150) / 100;
      *size = std::clamp<Length>(random_.one_in(2) ? tried * factor : tried / factor, 2,
                                 longest_measure * whole_length);
    }
  }

  void misreport(SampledUnit& unit) {
    const auto reported =
        static_cast<Length>(std::min<std::uint64_t>(contact_.estimate().strength(), 1U << 30U));
    const Length strength = std::max<Length>(reported * 100 / random_.between(70, 160), 1);
    unit.counter.dummy = false;
    unit.counter.strength = static_cast<std::uint32_t>(failures_ % 8 == 7 ? reported : strength);
    const Length own = unit.counter.strength;
    unit.memory.strength_error = static_cast<int>((reported * 100 + own / 2) / own) - 100;
  }

  /// The offset from the stack's true position to its apparent one.
  Point misjudgement() {
    const auto own = builder_.nearest_own_unit({seeming_});
    if (!own || !contact_.observed()) return {};
    const Point line = seeming_.point() - builder_.stand_of(*own).at.point();
    for (const Rule& rule : scenario_.book().rules) {
      const auto* errors = std::get_if<effect::RangeErrors>(&rule.effect);
      if (errors == nullptr) continue;
      // Both may have moved since the range was taken, so the error need not be along the line.
      if (should_randomise()) {
        return offset_towards(random_.between(0, full_turn - 1),
                              random_.between(0, distance(Point(), line) / 2));
      }
      const int error = random_.pick(errors->by_face);
      return error > -100 ? scaled(line, error, 100 + error) : Point();
    }
    return {};
  }

  const SampleBuilder& builder_;
  const Scenario& scenario_;
  v1::Contact contact_;
  Spot seeming_;
  std::size_t failures_;
  SeededRandom& random_;
};

struct OpenContact {
  const KnownContact* contact;
  std::vector<SampledUnit> guess;
  std::size_t failures = 0;
  bool is_solved = false;
};

/// All the guesses in one list. Units that do not fit where they were guessed are off the board.
std::vector<SampledUnit> laid_out(const SampleBuilder& builder,
                                  const std::vector<OpenContact>& open_contacts) {
  std::vector<SampledUnit> sampled_units;
  for (const OpenContact& open_contact : open_contacts) {
    for (const SampledUnit& each : open_contact.guess) {
      const bool fits = builder.crowd_under(each.counter, sampled_units).has_value();
      sampled_units.push_back(each);
      sampled_units.back().counter.on_board = fits;
    }
  }
  return sampled_units;
}

}  // namespace

SampledUnit likely_unit(const SampleBuilder& builder, const std::string& side,
                        const std::string& type, SeededRandom& random) {
  const Scenario& scenario = builder.scenario();
  std::vector<const v1::Unit*> of_the_side;
  std::vector<const v1::Unit*> of_the_type;
  for (const v1::Unit& unit : builder.evidence().expected()) {
    if (!side.empty() && unit.side() != side) continue;
    of_the_side.push_back(&unit);
    if (unit.type() == type) of_the_type.push_back(&unit);
  }
  v1::Unit unit;
  if (!of_the_side.empty()) {
    unit = *random.pick(of_the_type.empty() ? of_the_side : of_the_type);
    unit.clear_name();
    return sampled_unit_of(scenario, unit);
  }
  const std::size_t own = scenario.side_of(builder.evidence().seat());
  const std::size_t other = own + 1 + random.below(scenario.sides.size() - 1);
  unit.set_side(side.empty() ? scenario.sides[other % scenario.sides.size()].id : side);
  *unit.mutable_at() = place_of(builder.board(), builder.board().middle());
  return sampled_unit_of(scenario, unit);
}

/// One contact can hide another, so all are tested together, and failures retried until all hold.
std::vector<SampledUnit> account_for_contacts(const SampleBuilder& builder, SeededRandom& random) {
  std::vector<OpenContact> open_contacts;
  for (const KnownContact& contact : builder.evidence().view().contacts())
    open_contacts.push_back({&contact, {}});
  while (true) {
    for (OpenContact& open_contact : open_contacts) {
      if (open_contact.is_solved) continue;
      if (open_contact.failures == most_guesses) {
        throw std::runtime_error("no units were found that would give the contact at " +
                                 label_of(open_contact.contact->at().message()));
      }
      open_contact.guess =
          Guess(builder, *open_contact.contact, open_contact.failures++, random).stack();
    }
    std::vector<SampledUnit> sampled_units = laid_out(builder, open_contacts);
    const Truth truth = builder.truth_with(sampled_units);
    UnitIndex unit = builder.unit_of(0);
    for (OpenContact& open_contact : open_contacts) {
      open_contact.is_solved = builder.shows(truth, *open_contact.contact);
      for (const UnitIndex end = unit + static_cast<UnitIndex>(open_contact.guess.size());
           unit < end; ++unit) {
        const bool is_elsewhere =
            !truth.counter(unit).on_board ||
            !same_place(place_of(builder.board(),
                                 truth.observations().apparent_spot(builder.viewer(), unit)),
                        open_contact.contact->at());
        if (is_elsewhere) open_contact.is_solved = false;
      }
    }
    if (std::ranges::all_of(open_contacts, &OpenContact::is_solved)) return sampled_units;
  }
}

}  // namespace vedette::sampling
