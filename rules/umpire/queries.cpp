#include "rules/umpire/queries.hpp"

#include "rules/invariant.hpp"
#include "rules/seat/checks/check_result.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/forecast/forecast.hpp"
#include "rules/seat/queries/legal_orders.hpp"
#include "rules/seat/queries/preview.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/seat/queries/why.hpp"
#include "rules/text/quoting.hpp"
#include "rules/umpire/counter_pictures.hpp"
#include "rules/umpire/transcript.hpp"

namespace vedette {
namespace {

bool may_know_all(const QuerySource& source, Asker asker) {
  return source.scenario.seat(asker.seat).is_referee() ||
         (asker.is_holder && source.knowledge.result());
}

struct QueryHandler {
  const QuerySource& source;
  Asker asker;
  const OrderContext& order_context;
  v1::Reply& reply;
  SeatIndex seat = asker.seat;
  const Scenario& scenario = source.scenario;

  const Game& game() const {
    ensure(source.game != nullptr, "a query that needs the whole game is given it");
    return *source.game;
  }
  const Knowledge& knowledge() const {
    return seat == asker.seat ? source.knowledge : game().knowledge(seat);
  }
  SeatContext context() const { return {scenario.public_rules, knowledge(), scenario.seat(seat)}; }
  bool is_referee(SeatIndex index) const { return scenario.seat(index).is_referee(); }

  PreviewRules preview_rules() const {
    const auto side = scenario.find_side(scenario.seat(seat).side);
    return {scenario.sight, side ? scenario.sides[*side].traits : SideTraitSet()};
  }

  /// A scenario's own traits are not public, and play no part in sight.
  CheckResult check_kind(const v1::TargetKind& kind) const {
    std::vector<std::string> traits = scenario.public_rules.traits;
    traits.resize(traits.size() - scenario.public_rules.own_trait_count);
    for (const std::string& name : kind.traits()) {
      if (auto found = check_one_of("trait", name, traits)) return found;
    }
    return check_tags(context(), {}, kind.markers());
  }

  CheckResult choose_seat(const std::string& name) {
    if (name.empty() || name == scenario.seat(seat).name) return {};
    if (!may_know_all(source, asker)) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "you may ask only as your own seat{}",
                   asker.is_holder ? " until the game is over" : "");
    }
    const auto named = scenario.find_seat(name);
    if (!named) return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no seat {}", quote(name));
    seat = *named;
    return {};
  }

  CheckResult answer(const v1::Query& query) {
    if (auto found = check_length("a query's id", query.id(), 0, 64)) return found;
    if (auto found = choose_seat(query.seat())) return found;
    switch (query.kind_case()) {
      case v1::Query::kLegalOrders: return answer(query.legal_orders());
      case v1::Query::kReach: return answer(query.reach());
      case v1::Query::kSight: return answer(query.sight());
      case v1::Query::kWhy: return answer(query.why());
      case v1::Query::kExplain: return answer(query.explain());
      case v1::Query::kDraft: return answer_with_draft(query.draft());
      case v1::Query::kPictures: return answer(query.pictures());
      case v1::Query::kView: return answer_with_view();
      case v1::Query::kReplay: return answer(query.replay());
      case v1::Query::kForecast: return answer(query.forecast());
      case v1::Query::KIND_NOT_SET: break;
    }
    return fault(v1::REJECTION_CODE_MALFORMED, "the query is of no kind that this server knows");
  }

  CheckResult answer_with_view() const {
    v1::Snapshot& view = *reply.mutable_view() = knowledge().snapshot();
    *view.mutable_briefing() = briefing_for(scenario, source.parameters, seat);
    return {};
  }

  CheckResult answer(const v1::AskReplay& question) const {
    if (question.positions() && !may_know_all(source, asker)) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT,
                   "positions are for the referee, and for the players once the game is over");
    }
    *reply.mutable_transcript() =
        transcript_page(scenario, source.parameters, *order_context.history, seat, question,
                        knowledge().sequence());
    return {};
  }

  CheckResult answer(const v1::AskPictures& question) const {
    if (question.ids_size() > most_pictures_asked_for) {
      return fault(v1::REJECTION_CODE_MALFORMED, "ask for at most {} pictures at a time",
                   most_pictures_asked_for);
    }
    *reply.mutable_pictures() =
        counter_pictures(scenario, order_context.history,
                         may_know_all(source, asker) ? nullptr : &knowledge(), question);
    return {};
  }

  CheckResult answer(const v1::AskLegalOrders& question) const {
    const SeatContext seat_context = context();
    if (!question.units().empty()) {
      if (auto found = check_units(seat_context, question.units())) return found;
    }
    *reply.mutable_legal_orders() = legal_orders(seat_context, question);
    return {};
  }

  CheckResult answer(const v1::AskReach& question) const {
    const SeatContext seat_context = context();
    if (auto found = check_units(seat_context, question.units())) return found;
    if (auto found = check_together(seat_context, question.units())) return found;
    *reply.mutable_reach() = reach_of(seat_context, question);
    return {};
  }

  CheckResult answer(const v1::AskSight& question) const {
    if (question.has_origin()) {
      if (auto found = check_place(context(), question.origin())) return found;
    }
    if (auto found = check_kind(question.kind())) return found;
    if (question.sequence() > knowledge().sequence()) {
      return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no sequence {}; the latest is {}",
                   question.sequence(), knowledge().sequence());
    }
    std::optional<Knowledge> past;
    if (question.has_sequence() && question.sequence() < knowledge().sequence())
      past.emplace(view_at(*order_context.history, seat, question.sequence()));
    const SeatContext then{scenario.public_rules, past ? *past : knowledge(), scenario.seat(seat)};
    *reply.mutable_sight() = preview_sight(then, preview_rules(), question);
    return {};
  }

  CheckResult answer(const v1::AskForecast& question) const {
    const SeatContext seat_context = context();
    if (is_for_another_seat(seat_context.seat, question.order())) {
      return fault(v1::REJECTION_CODE_MALFORMED,
                   "name the seat in the query, and not in its order");
    }
    if (auto found = check_order(seat_context, question.order())) return found;
    const ForecastRules rules{preview_rules(), scenario.rules.combat, scenario.rules.unit.strength};
    *reply.mutable_forecast() = forecast_of(seat_context, rules, question.order());
    return {};
  }

  CheckResult answer(const v1::AskWhy& question) const {
    const SeatContext seat_context = context();
    if (auto found = check_place(seat_context, question.target())) return found;
    if (question.has_origin()) {
      if (auto found = check_place(seat_context, question.origin())) return found;
    }
    if (auto found = check_kind(question.kind())) return found;
    auto explanation = explain_place(seat_context, preview_rules(), question);
    if (!explanation) {
      return fault(v1::REJECTION_CODE_NO_SUCH_PLACE, "name an origin other than the target");
    }
    *reply.mutable_explanation() = std::move(*explanation);
    return {};
  }

  CheckResult answer(const v1::AskExplain& question) const {
    if (!is_referee(seat)) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may ask about a pair of units");
    }
    for (const std::string& id : {question.observer(), question.target()}) {
      if (auto found = check_unit(context(), id)) return found;
      if (auto found = check_on_board(*knowledge().unit(id))) return found;
    }
    const Truth& truth = game().truth();
    const UnitIndex observer = truth.find_unit(question.observer()).value();
    const UnitIndex target = truth.find_unit(question.target()).value();
    const SideIndex side = truth.counter(observer).side;
    const Viewer viewer = scenario.has_couriers() ? truth.commander_of(observer) : side;
    if (side == truth.counter(target).side &&
        (!scenario.has_couriers() || viewer == truth.commander_of(target))) {
      return fault(v1::REJECTION_CODE_MALFORMED, "{} and {} are on the same side",
                   quote(question.observer()), quote(question.target()));
    }
    v1::Explanation& explanation = *reply.mutable_explanation() =
        message_of(truth.board(), truth.observations().explain(observer, target));
    const Perception actual = truth.observations().perception(viewer, target);
    if (truth.observations().is_overruled(viewer, target) &&
        actual != truth.observations().shared_look(observer, target)) {
      explanation.set_observed(actual.observed);
      explanation.set_examined(actual.examined);
      explanation.add_steps()->set_text(
          actual.observed ? "But the referee has revealed the target to that side."
                          : "But the target is kept from that side, by the referee or until "
                            "deployment is over.");
    }
    return {};
  }

  CheckResult answer_with_draft(const v1::AskDraft& question) const {
    if (!is_referee(asker.seat) || !asker.is_holder) {
      return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may see a draft");
    }
    Game trial = game();
    if (!question.without().empty()) {
      v1::Order withdrawal;
      withdrawal.mutable_withdraw()->set_order_id(question.without());
      const record::Entry struck = trial.submit(asker.seat, withdrawal, order_context);
      if (struck.has_rejection()) return struck.rejection();
    }
    v1::Snapshot opening = trial.knowledge(seat).snapshot();
    v1::Order release;
    release.mutable_release();
    const record::Entry entry = trial.submit(asker.seat, release, order_context);
    if (entry.has_rejection()) return entry.rejection();
    v1::Transcript& draft = *reply.mutable_transcript();
    draft.set_seat(scenario.seat(seat).name);
    *draft.mutable_opening() = std::move(opening);
    for (const record::Told& told : entry.told()) {
      if (told.seat() != seat) continue;
      // A draft is only a trial, so the game may go on, and the secret would reveal all its dice.
      for (v1::Event& event : *(*draft.add_updates() = told.update()).mutable_events()) {
        if (event.has_game_ended()) event.mutable_game_ended()->clear_dice_secret();
      }
    }
    return {};
  }
};

}  // namespace

bool reads_history(const v1::Query& query) {
  return query.has_replay() || query.sight().has_sequence();
}

bool needs_whole_game(const QuerySource& source, Asker asker, const v1::Query& query) {
  const bool is_as_another =
      !query.seat().empty() && query.seat() != source.scenario.seat(asker.seat).name;
  return may_know_all(source, asker) && (is_as_another || query.has_explain() || query.has_draft());
}

v1::Reply answer(const QuerySource& source, Asker asker, const v1::Query& query,
                 const OrderContext& order_context) {
  v1::Reply reply;
  reply.set_query_id(query.id());
  if (auto found = QueryHandler{source, asker, order_context, reply}.answer(query)) {
    *reply.mutable_refusal() = std::move(*found);
  }
  return reply;
}

v1::Reply answer(const Game& game, Asker asker, const v1::Query& query,
                 const OrderContext& order_context) {
  QuerySource source{game.scenario(), game.parameters(), game.knowledge(asker.seat)};
  if (needs_whole_game(source, asker, query)) source.game = &game;
  return answer(source, asker, query, order_context);
}

}  // namespace vedette
