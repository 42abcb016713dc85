#include "server/game/notifier.hpp"

#include <fmt/core.h>

namespace vedette::host {
namespace {

constexpr int most_unread_lines = 99;
constexpr std::int64_t between_notices_of_chat_ms = 600'000;

record::Dispatch dispatch_for(const std::string& game_id, const record::Seating& seating,
                              const record::SeatRecord& seat, v1::NoticeKind kind) {
  record::Dispatch dispatch;
  dispatch.set_kind(kind);
  dispatch.set_game_id(game_id);
  dispatch.set_title(seating.card().title());
  dispatch.set_seat(seat.name());
  return dispatch;
}

/// It takes the place of the seat's last one of that kind.
storage::Notice stored_notice(const record::Dispatch& dispatch, std::int64_t seat,
                              std::int64_t due_ms) {
  return {fmt::format("{} {} {}", dispatch.game_id(), seat, static_cast<int>(dispatch.kind())),
          due_ms, dispatch.SerializeAsString()};
}

/// Finds one seat's notices.
class SeatNotifier {
 public:
  SeatNotifier(const Occasion& occasion, const Game& game, record::Seating& seating,
               SeatIndex index, std::vector<storage::Notice>& notices)
      : occasion_(occasion),
        seating_(seating),
        index_(index),
        sequence_(game.knowledge(index).sequence()),
        seat_(*seating.mutable_seats(static_cast<int>(index))),
        before_(latest_standing(occasion.before.seats(static_cast<int>(index)))),
        now_(latest_standing(seat_)),
        notices_(notices) {}

  void tell_webhook() {
    const auto url_in = [&](const storage::Access& access) {
      return access.webhooks.contains(index_) ? access.webhooks.at(index_) : "";
    };
    const std::string url = url_in(occasion_.access);
    const std::string old_url = url_in(occasion_.access_before);
    if (old_url.empty() || (url == old_url && !is_called() && !has_ended())) return;
    record::Dispatch call = dispatch(now_.over() ? v1::NOTICE_KIND_END : v1::NOTICE_KIND_TURN);
    // Without a URL, it cancels a call to the old one that is still being tried.
    if (url == old_url) call.set_webhook(url);
    call.set_site(seat_.site());
    notices_.push_back({fmt::format("{} webhook {}", occasion_.game_id, index_), occasion_.shown_ms,
                        call.SerializeAsString()});
  }

  void tell_player() {
    if (seat_.player().empty()) return;
    if (has_acted() || !now_.waits_for_me()) seat_.clear_called_at();
    const bool has_new_chat = note_chat();
    if (state_in(seating_, seat_.name()) != v1::SEAT_STATE_TAKEN) return;
    const bool is_there = has_acted() || std::ranges::count(occasion_.present, index_) > 0;
    const std::int64_t due_ms = occasion_.shown_ms + (is_there ? occasion_.away_ms : 0);
    if (is_called() && !has_acted()) {
      seat_.set_called_at(sequence_);
      add(v1::NOTICE_KIND_TURN, due_ms);
    }
    const bool has_new_deadline = !before_.waits_for_me() ||
                                  before_.deadline_ms() != now_.deadline_ms() ||
                                  state_in(occasion_.before, seat_.name()) != v1::SEAT_STATE_TAKEN;
    if (now_.waits_for_me() && now_.deadline_ms() != 0 && has_new_deadline) {
      const std::int64_t quarter_ms = std::int64_t{seating_.card().clock_seconds()} * 250;
      add(v1::NOTICE_KIND_DEADLINE, std::max(due_ms, now_.deadline_ms() - quarter_ms));
    }
    // While one waits, it stands for the later lines too.
    if (has_new_chat && seat_.chat_notice_ms() <= occasion_.shown_ms) {
      seat_.set_chat_notice_ms(
          std::max(due_ms, seat_.chat_notice_ms() + between_notices_of_chat_ms));
      add(v1::NOTICE_KIND_CHAT, seat_.chat_notice_ms());
    }
    if (has_ended() && !has_acted()) add(v1::NOTICE_KIND_END, due_ms);
  }

  void tell_creator() {
    const std::string& creator = seating_.creator();
    if (creator.empty() || creator == seat_.player() ||
        state_in(seating_, seat_.name()) != v1::SEAT_STATE_TAKEN ||
        state_in(occasion_.before, seat_.name()) == v1::SEAT_STATE_TAKEN) {
      return;
    }
    record::Dispatch notice =
        dispatch_for(occasion_.game_id, seating_, seat_, v1::NOTICE_KIND_JOINED);
    notice.set_player(creator);
    notices_.push_back(stored_notice(notice, index_, occasion_.shown_ms));
  }

 private:
  bool has_acted() const {
    return std::ranges::any_of(occasion_.entries, [&](const EncodedEntry& entry) {
      return (entry.rest.has_claimed_seat() ? entry.rest.claimed_seat() : entry.seat) == index_;
    });
  }

  /// A seat that plays straight on into its next phase is not called again.
  bool is_called() const {
    return now_.waits_for_me() && (!before_.waits_for_me() || (occasion_.moves_on && !has_acted()));
  }

  bool has_ended() const { return now_.over() && !before_.over(); }

  /// Returns whether the seat has been told any line but its own.
  bool note_chat() {
    auto& chat = *seat_.mutable_chat();
    const int known = chat.size();
    for (const EncodedEntry& entry : occasion_.entries) {
      for (const EncodedUpdate& told : entry.told) {
        if (told.seat != index_ || !has_others_chat(update_in(told.events))) continue;
        record::ChatLine& line = *chat.Add();
        line.set_sequence(told.sequence);
        line.set_shown_ms(occasion_.shown_ms);
      }
    }
    const bool has_grown = chat.size() > known;
    if (chat.size() > most_unread_lines) chat.erase(chat.begin(), chat.end() - most_unread_lines);
    return has_grown;
  }

  bool has_others_chat(const v1::Update& update) const {
    return std::ranges::any_of(update.events(), [&](const v1::Event& event) {
      return (event.notice().has_said() && event.notice().said().seat() != seat_.name()) ||
             event.letter_filed().read_by() == seat_.name();
    });
  }

  record::Dispatch dispatch(v1::NoticeKind kind) const {
    record::Dispatch made = dispatch_for(occasion_.game_id, seating_, seat_, kind);
    *made.mutable_standing() = now_;
    made.set_sequence(sequence_);
    return made;
  }

  void add(v1::NoticeKind kind, std::int64_t due_ms) {
    record::Dispatch notice = dispatch(kind);
    notice.set_player(seat_.player());
    notices_.push_back(stored_notice(notice, index_, due_ms));
  }

  const Occasion& occasion_;
  const record::Seating& seating_;
  SeatIndex index_;
  std::uint64_t sequence_;
  record::SeatRecord& seat_;
  const v1::Standing& before_;
  const v1::Standing& now_;
  std::vector<storage::Notice>& notices_;
};

}  // namespace

std::vector<storage::Notice> notices_for(const Occasion& occasion, const Game& game,
                                         record::Seating& seating) {
  std::vector<storage::Notice> notices;
  for (SeatIndex index = 0; index < game.seat_count(); ++index) {
    SeatNotifier notifier(occasion, game, seating, index, notices);
    notifier.tell_webhook();
    notifier.tell_player();
    notifier.tell_creator();
  }
  return notices;
}

std::vector<storage::Notice> offers_of_a_rematch(const std::string& game_id,
                                                 const record::Seating& seating,
                                                 std::int64_t due_ms) {
  std::vector<storage::Notice> notices;
  for (int index = 0; index < seating.seats_size(); ++index) {
    const record::SeatRecord& seat = seating.seats(index);
    if (seat.player().empty() || seat.player() == seating.creator()) continue;
    record::Dispatch notice = dispatch_for(game_id, seating, seat, v1::NOTICE_KIND_REMATCH);
    notice.set_player(seat.player());
    notices.push_back(stored_notice(notice, index, due_ms));
  }
  return notices;
}

}  // namespace vedette::host
