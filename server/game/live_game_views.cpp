// LiveGame's handling of the requests for a view: hellos, handovers and queries.

#include "rules/seat/checks/check_result.hpp"
#include "rules/umpire/queries.hpp"
#include "server/game/live_game.hpp"
#include "server/session/admission.hpp"
#include "server/session/catch_up.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {

void LiveGame::greet() {
  if (const auto error = admit(game(), store_.access(), message().hello(), client())) {
    if (error->code() == v1::ERROR_CODE_UNAUTHORIZED) client().peer.note_wrong_token();
    client().dismiss(error->code(), error->message());
    finish();
  } else if (client().keys.front().holder.kind == Holder::Kind::invitation) {
    claim_invitation();
  } else {
    show_first_view();
  }
}

void LiveGame::claim_invitation() {
  storage::Access access = claim_seat(store_.access(), message().hello(), client());
  const bool is_the_last = !has_invitations(access);
  apply_and_commit(
      [this, is_the_last, seat = client().seat] {
        return game().claim(seat, is_the_last, wall_clock_ms());
      },
      [this](bool kept) {
        if (kept) {
          show_first_view();
          return;
        }
        client().dismiss_as_unavailable();
        finish();
      },
      std::move(access));
}

void LiveGame::show_first_view() {
  const v1::Hello& hello = message().hello();
  if (is_invitation(hello.token())) {
    const Key& key = client().keys.front();
    v1::ServerMessage claimed;
    *claimed.mutable_claimed() = link_to(client().site, store_.id(),
                                         game().scenario().seat(key.holder.seat).name, key.token);
    client().send(claimed);
  }
  const std::uint64_t sequence = game().knowledge(client().seat).sequence();
  audience_.add(client());
  if (client().delay_turns > 0) {
    finish_with_history([this](const record::Archive& history) {
      advance_gallery(client(), game(), history);
      if (!client().shown_up_to) client().send(v1::Snapshot());
    });
    return;
  }
  if (!hello.hot_seat().empty()) {
    begin_first_handover(client(), game(), hello.at_screen());
  } else if (!hello.has_resume_after() || hello.resume_after() > sequence) {
    finish_by_sending([this, seat = client().seat] {
      v1::ServerMessage first;
      *first.mutable_snapshot() = game().snapshot(seat);
      return first;
    });
    return;
  } else if (hello.resume_after() == sequence) {
    send_resumed(client(), sequence);
  } else {
    finish_with_history([this, after = hello.resume_after()](const record::Archive& history) {
      resume(client(), game(), history, after);
    });
    return;
  }
  finish();
}

void LiveGame::confirm_handover() {
  const auto seat = game().scenario().find_seat(message().confirm().seat());
  const auto opens_it = [&](const Key& key) { return key.holder.seat == seat; };
  const bool is_due = client().awaits_handover && seat == client().seat;
  const bool is_free =
      game().is_over() && client().keys.size() > 1 && std::ranges::any_of(client().keys, opens_it);
  if (!is_due && !is_free) {
    client().send(error_message(v1::ERROR_CODE_OUT_OF_ORDER, "no handover waits for that seat"));
    finish();
    return;
  }
  client().seat = *seat;
  finish_with_history([this](const record::Archive& history) {
    finish_handover(client(), game(), history);
    hand_over_if_due(client(), game());
  });
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot see a std::function free itself
void LiveGame::answer_query() {
  const auto reply = [this](const History& history) {
    const Asker asker{client().seat, client().role == Role::holder};
    finish_by_sending([this, asker, history, &query = message().query()] {
      v1::ServerMessage answered;
      *answered.mutable_reply() = answer(game(), asker, query, {wall_clock_ms(), history.get()});
      return answered;
    });
  };
  if (auto refusal = rate_limit_refusal()) {
    refuse_query(v1::REJECTION_CODE_UNAVAILABLE, std::move(*refusal));
    finish();
  } else if (client().delay_turns > 0) {
    refuse_query(v1::REJECTION_CODE_WRONG_SEAT, "a delayed view cannot ask about the present");
    finish();
  } else if (message().query().has_replay()) {
    store_.read_history(reply);
  } else {
    reply(nullptr);
  }
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void LiveGame::refuse_query(v1::RejectionCode code, std::string text) {
  v1::ServerMessage answered;
  answered.mutable_reply()->set_query_id(message().query().id());
  *answered.mutable_reply()->mutable_refusal() = refusal(code, std::move(text));
  client().send(answered);
}

}  // namespace vedette::host
