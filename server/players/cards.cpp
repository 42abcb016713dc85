#include "server/players/cards.hpp"

namespace vedette::host {
namespace {

constexpr std::int64_t most_own_games = 500;
constexpr std::int64_t most_open_games = 100;

/// A damaged one drops only its own game from the list.
std::vector<KnownGame> games_in(const std::vector<storage::SeatedGame>& stored) {
  std::vector<KnownGame> games;
  for (const storage::SeatedGame& each : stored) {
    KnownGame game{each.id, {}, each.marks};
    if (game.seating.ParseFromString(each.seating)) games.push_back(std::move(game));
  }
  return games;
}

/// One whose frames have not left yet would show how soon the order was committed.
const v1::Standing& standing_at(const record::SeatRecord& seat, std::int64_t now_ms) {
  int latest = seat.standings_size() - 1;
  while (latest > 0 && seat.standings(latest).since_ms() > now_ms) --latest;
  return seat.standings(latest);
}

v1::GameCard card_of(const KnownGame& game, const std::string& player,
                     const std::map<std::string, std::string>& names, std::int64_t now_ms) {
  const auto name_of = [&](const std::string& id) {
    return names.contains(id) ? names.at(id) : "";
  };
  v1::GameCard card = game.seating.card();
  card.set_game_id(game.id);
  card.set_creator(name_of(game.seating.creator()));
  card.set_is_my_creation(!player.empty() && game.seating.creator() == player);
  const record::SeatRecord* const own = seat_record_of(game.seating, player);
  for (v1::SeatCard& shown : *card.mutable_seats()) {
    const auto& seats = game.seating.seats();
    const auto seat = std::ranges::find(seats, shown.name(), &record::SeatRecord::name);
    if (seat == seats.end()) continue;
    shown.set_player(name_of(seat->player()));
    shown.set_is_mine(&*seat == own);
  }
  if (own == nullptr || own->standings().empty()) return card;
  *card.mutable_standing() = standing_at(*own, now_ms);
  card.set_over(card.standing().over());
  card.set_unread_chat(unread_lines(*own, game.marks, now_ms));
  card.set_has_link(own->has_link());
  return card;
}

/// The least comes first.
auto rank_of(const v1::GameCard& card) {
  const v1::Standing& standing = card.standing();
  const bool is_offered = std::ranges::any_of(card.seats(), [](const v1::SeatCard& seat) {
    return seat.is_mine() && seat.state() == v1::SEAT_STATE_OFFERED;
  });
  const bool waits = !card.over() && (standing.waits_for_me() || is_offered);
  return std::tuple(card.over(), !waits, !waits || standing.deadline_ms() == 0,
                    waits ? standing.deadline_ms() : 0,
                    waits ? standing.since_ms() : -standing.since_ms(),
                    std::string_view(card.game_id()));
}

}  // namespace

Task<std::optional<KnownGame>> known_game(const Shard& shard, std::string id, std::string player) {
  const auto stored = co_await read_players(
      shard, [&](storage::PlayerTables& tables) { return tables.find_game(id, player); });
  if (!stored) co_return std::nullopt;
  co_return storage::first_of(games_in({*stored}));
}

const record::SeatRecord* seat_record_of(const record::Seating& seating,
                                         const std::string& player) {
  const auto seat = std::ranges::find(seating.seats(), player, &record::SeatRecord::player);
  return player.empty() || seat == seating.seats().end() ? nullptr : &*seat;
}

std::uint32_t unread_lines(const record::SeatRecord& seat, storage::ReadMarks marks,
                           std::int64_t now_ms) {
  const auto is_unread = [&](const record::ChatLine& line) {
    return std::cmp_greater(line.sequence(), marks.chat) && line.shown_ms() <= now_ms;
  };
  return static_cast<std::uint32_t>(std::ranges::count_if(seat.chat(), is_unread));
}

Task<v1::GameCards> cards_for(const Shard& shard, std::vector<KnownGame> games,
                              std::string player) {
  const std::int64_t now_ms = wall_clock_ms();
  std::set<std::string> ids;
  for (const KnownGame& game : games) {
    ids.insert(game.seating.creator());
    for (const record::SeatRecord& seat : game.seating.seats()) ids.insert(seat.player());
  }
  const auto names = co_await read_players(
      shard, [&](storage::PlayerTables& tables) { return tables.find_names(ids); });
  co_return co_await shard.on_pool([&] {
    v1::GameCards cards;
    for (const KnownGame& game : games) *cards.add_games() = card_of(game, player, names, now_ms);
    return cards;
  });
}

Task<v1::GameCard> card_for(const Shard& shard, KnownGame game, std::string player) {
  std::vector<KnownGame> games;
  games.push_back(std::move(game));
  const v1::GameCards cards = co_await cards_for(shard, std::move(games), std::move(player));
  co_return cards.games(0);
}

Task<v1::GameCards> games_of_player(const Shard& shard, std::string player) {
  std::vector<KnownGame> games = co_await read_players(shard, [&](storage::PlayerTables& tables) {
    return games_in(tables.list_games_of(player, most_own_games));
  });
  v1::GameCards cards = co_await cards_for(shard, std::move(games), player);
  std::sort(cards.mutable_games()->pointer_begin(), cards.mutable_games()->pointer_end(),
            [](const v1::GameCard* one, const v1::GameCard* other) {
              return rank_of(*one) < rank_of(*other);
            });
  co_return cards;
}

Task<v1::GameCards> open_games_for(const Shard& shard, std::string player) {
  std::vector<KnownGame> games = co_await read_players(shard, [](storage::PlayerTables& tables) {
    return games_in(tables.list_open_games(most_open_games));
  });
  std::erase_if(games, [&](const KnownGame& game) {
    return seat_record_of(game.seating, player) != nullptr;
  });
  co_return co_await cards_for(shard, std::move(games), std::move(player));
}

}  // namespace vedette::host
