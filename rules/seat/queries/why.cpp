#include "rules/seat/queries/why.hpp"

#include <fmt/format.h>

#include "rules/seat/queries/supposition.hpp"
#include "rules/seat/queries/surveyor.hpp"
#include "rules/seat/queries/target_kinds.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

class Inquiry {
 public:
  Inquiry(const SeatContext& context, const PreviewRules& preview_rules,
          std::span<const Counter> posts)
      : context_(context),
        preview_rules_(preview_rules),
        kinds_(target_kinds_in(context.public_rules, preview_rules.rules)),
        surveyor_(context, preview_rules, posts) {}

  /// `speaks_for_the_side` is false if the question named an origin.
  v1::Explanation of_contact(const KnownContact& contact, bool speaks_for_the_side) const {
    const Supposition supposed = likeliest_supposition(context_, preview_rules_, contact);
    Explanation told = from_the_best_post(supposed.quarry);
    const char* verb = contact.observed() ? "observes" : "does not observe";
    if (!supposed.fits) {
      told.say("contact",
               "But your side {} it, for some reason that it cannot tell, such as a ruling by the "
               "referee.",
               verb);
      if (speaks_for_the_side || !contact.observed()) told.observed = contact.observed();
    } else if (!supposed.words.empty()) {
      const std::string text = fmt::format(
          "Your side {} it, as would be so {}. This answer supposes that.", verb, supposed.words);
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
      if (surveyor_.best_look_at({kind.laid_on(target), {}}).observed == told.observed) continue;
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
  const KnownContact* contact =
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
