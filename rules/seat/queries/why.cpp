#include "rules/seat/queries/why.hpp"

#include <fmt/format.h>

#include "rules/seat/queries/surveyor.hpp"
#include "rules/seat/queries/target_kinds.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

/// The contact in that hex, or the nearest whose base covers that point. Null if there is none.
const v1::Contact* contact_under(const SeatContext& context, const v1::Place& place) {
  const Board& board = context.board();
  if (!board.is_table()) return context.knowledge.contact_at(place);
  const Spot spot = context.spot_of(place);
  const v1::Contact* nearest = nullptr;
  Length least = 0;
  for (const auto& [id, contact] : context.knowledge.contacts()) {
    Stand stand = stand_of(board, contact);
    if (!contact.has_contents()) stand.base = context.public_rules.usual_figure.base;
    const Length apart = board.gap({stand.at}, {spot});
    if (board.gap(stand, {spot}) > 0 || (nearest != nullptr && apart >= least)) continue;
    nearest = &contact;
    least = apart;
  }
  return nearest;
}

/// What the seat may suppose of a contact beyond what it is shown.
struct Supposition {
  Quarry quarry;
  /// Finishes "as it would ...". Empty if nothing is supposed.
  std::string words;
};

class Inquiry {
 public:
  Inquiry(const SeatContext& context, const PreviewRules& preview_rules,
          std::span<const Counter> posts)
      : context_(context),
        preview_rules_(preview_rules),
        kinds_(target_kinds_in(context.public_rules, preview_rules.rules)),
        surveyor_(context, preview_rules, posts) {}

  /// `speaks_for_the_side` is false if the question named an origin.
  v1::Explanation of_contact(const v1::Contact& contact, bool speaks_for_the_side) const {
    const std::vector<Supposition> all = suppositions_about(contact);
    const Supposition* fitting = first_that_fits(contact, all);
    Explanation told = from_the_best_post((fitting != nullptr ? *fitting : all.front()).quarry);
    const char* verb = contact.observed() ? "observes" : "does not observe";
    if (fitting == nullptr) {
      told.say("contact",
               "But your side {} it, for some reason that it cannot tell, such as a ruling by the "
               "referee.",
               verb);
      if (speaks_for_the_side || !contact.observed()) told.observed = contact.observed();
    } else if (!fitting->words.empty()) {
      const std::string text = fmt::format(
          "Your side {} it, as would be so {}. This answer supposes that.", verb, fitting->words);
      told.steps.insert(told.steps.begin(), {"contact", text, {}, {}});
    }
    told.examined = contact.has_contents();
    return message_of(context_.board(), told);
  }

  v1::Explanation of_a_kind(const Counter& target) const {
    return message_of(context_.board(), from_the_best_post({target, {}}));
  }

  v1::Explanation of_empty_ground(const Counter& target) const {
    Explanation told = from_the_best_post({target, {}});
    std::vector<TargetKind> exceptions;
    std::vector<std::string> names;
    for (const TargetKind kind : kinds_) {
      if (seen_by(surveyor_, {kind.laid_on(target), {}}).observed == told.observed) continue;
      exceptions.push_back(kind);
      names.push_back(words_for(context_.public_rules, kind));
    }
    if (!names.empty()) {
      told.say("exceptions", "That is for a unit with no traits or markers. These would {}: {}.",
               told.observed ? "not be observed" : "be observed", fmt::join(names, "; "));
    }
    v1::Explanation message = message_of(context_.board(), told);
    for (const TargetKind kind : exceptions)
      *message.add_exceptions() = message_of(context_.public_rules, kind);
    return message;
  }

 private:
  static Perception seen_by(const Surveyor& surveyor, const Quarry& quarry) {
    Perception best;
    for (const UnitIndex post :
         surveyor.posts_within(surveyor.sight().judge().reach(), quarry.counter.stand())) {
      const Perception seen = surveyor.judge(post, quarry).perception;
      best = best_of(best, seen);
      if (best.observed && best.examined) break;
    }
    return best;
  }

  /// The simplest first.
  std::vector<Supposition> suppositions_about(const v1::Contact& contact) const {
    const std::vector<Counter> shown = units_shown_by(context_, contact);
    std::vector<Supposition> all;
    all.reserve(shown.size());
    for (const Counter& unit : shown) all.push_back({{unit, {}}, ""});
    const Rulebook& book = context_.public_rules.book;
    const Relations found{Relation::spotted, Relation::known, Relation::tracked};
    for (const Counter& unit : shown) {
      for (const TargetKind kind : kinds_) {
        if (contact.has_contents() && !(kind.traits - unit.traits).empty()) continue;
        all.push_back({{kind.laid_on(unit), {}}, "of " + words_for(context_.public_rules, kind)});
      }
    }
    if (!book.shapes_sight) return all;
    // That it was found is a likelier story than any marker, so these go before those.
    auto next = all.begin() + std::ssize(shown);
    for (const Counter& unit : shown) {
      for (const auto& [relations, words] :
           {std::pair(found, "once it has been found, and kept in sight"),
            {found | Relations{Relation::examined}, "once a look has been spent on it"},
            {Relations{Relation::in_company}, "if it is in company"},
            {found | Relations{Relation::trespassing}, "once there has been warning of it"}}) {
        next = all.insert(next, {{unit, relations}, words}) + 1;
      }
    }
    return all;
  }

  /// The first under which the whole side would see what it does, or else would at least observe
  /// as it does. Null if there is none.
  const Supposition* first_that_fits(const v1::Contact& contact,
                                     std::span<const Supposition> all) const {
    const Surveyor side(context_, preview_rules_, onlookers(context_, std::nullopt));
    const Supposition* near_enough = nullptr;
    for (const Supposition& each : all) {
      const Perception seen = seen_by(side, each.quarry);
      if (seen.observed != contact.observed()) continue;
      const bool shows_as_much =
          contact.observed() ? seen.examined == contact.has_contents() : seen.is_disclosed();
      if (shows_as_much) return &each;
      if (near_enough == nullptr) near_enough = &each;
    }
    return near_enough;
  }

  Explanation from_the_best_post(const Quarry& quarry) const {
    const Stand target = quarry.counter.stand();
    const auto drawbacks = [&](UnitIndex post) {
      const Counter& counter = surveyor_.sight().counters()[post];
      const Perception seen = surveyor_.judge(post, quarry).perception;
      const bool is_blind = !seen.is_disclosed() && !surveyor_.has_line(post, quarry);
      return std::tuple(!seen.observed, !seen.is_disclosed(), is_blind, seen.grade,
                        context_.board().gap(counter.stand(), target), counter.at, post);
    };
    const auto best = std::ranges::min(surveyor_.posts() | std::views::transform(drawbacks));
    return surveyor_.explain(std::get<6>(best), quarry);
  }

  const SeatContext& context_;
  const PreviewRules& preview_rules_;
  std::vector<TargetKind> kinds_;
  Surveyor surveyor_;
};

}  // namespace

std::optional<v1::Explanation> explain_place(const SeatContext& context,
                                             const PreviewRules& preview_rules,
                                             const v1::AskWhy& question) {
  const v1::Contact* contact =
      question.has_kind() ? nullptr : contact_under(context, question.target());
  const Counter target =
      imagined_at(context, context.spot_of(contact != nullptr ? contact->at() : question.target()));
  std::vector<Counter> posts = onlookers(context, spot_at(context.board(), question.origin()));
  std::erase_if(posts, [&](const Counter& post) { return post.at == target.at; });
  if (posts.empty()) return std::nullopt;

  const Inquiry inquiry(context, preview_rules, posts);
  if (contact != nullptr) return inquiry.of_contact(*contact, !question.has_origin());
  if (!question.has_kind()) return inquiry.of_empty_ground(target);
  return inquiry.of_a_kind(kind_in(context.public_rules, question.kind()).laid_on(target));
}

v1::Explanation message_of(const Board& board, const Explanation& explanation) {
  v1::Explanation message;
  *message.mutable_origin() = place_of(board, explanation.origin);
  *message.mutable_target() = place_of(board, explanation.target);
  message.set_observed(explanation.observed);
  message.set_examined(explanation.examined);
  message.set_grade(static_cast<v1::Grade>(explanation.grade));
  message.set_needs(static_cast<std::uint32_t>(explanation.needs));
  message.set_distance(units_in(explanation.distance));
  for (const std::vector<std::string>& labels : explanation.traces) {
    v1::Trace& trace = *message.add_traces();
    for (const std::string& label : labels) trace.add_hexes()->set_hex(label);
  }
  for (const auto& [rule, text, areas, blocked_at] : explanation.steps) {
    v1::Reason& step = *message.add_steps();
    step.set_rule(rule);
    step.set_text(text);
    assign(*step.mutable_areas(), areas);
    if (!blocked_at.empty()) step.mutable_blocked_at()->set_hex(blocked_at);
  }
  return message;
}

}  // namespace vedette
