#pragma once

// The storage interface for games. It stores bytes, and knows no rules.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace vedette::storage {

/// A game's token hashes and webhook URLs. The caller chooses the numbers of the token holders, and
/// may give one a player's id for a hash.
struct Access {
  /// By holder.
  std::map<std::uint32_t, std::string> token_hashes;
  /// By seat.
  std::map<std::uint32_t, std::string> webhooks;

  friend bool operator==(const Access&, const Access&) = default;
};

/// What lists of games need to know of one, without loading it.
struct Seating {
  enum class Stage : std::uint8_t { over, under_way, has_open_seats };

  std::string body;
  Stage stage = Stage::under_way;
  /// A player's id, or empty.
  std::string creator;
  /// The ids of those whose lists it is in.
  std::set<std::string> players;
};

/// A message that waits to be sent. Storing one replaces any with the same key.
struct Notice {
  std::string key;
  std::int64_t due_ms = 0;
  std::string body;
};

// NOLINTBEGIN(readability-redundant-member-init): GCC warns of a missing initializer without them

/// An entry that changes nothing but the journal itself.
struct PlainEntry {
  std::uint32_t seat = 0;
  std::string order_id;
  std::string body;
};

struct Entry {
  std::string game_id;
  /// The append is refused unless it starts right after the game's last position. The first is 1.
  std::uint64_t position = 0;
  std::uint32_t seat = 0;
  /// The append is refused if the seat has used it before.
  std::string order_id;
  std::string body;
  /// The whole game's state after this entry. Only some entries have one.
  std::optional<std::string> checkpoint;
  /// Each of these, if set, replaces the stored value in the same commit. A deadline of 0 is none.
  std::optional<Access> access = std::nullopt;
  std::optional<std::int64_t> deadline_ms = std::nullopt;
  std::optional<std::string> summary = std::nullopt;
  /// The caller guarantees that the seat has not used `order_id`, which saves a lookup.
  bool is_known_to_be_new = false;
  /// The epoch of this server's lease on the game, if several servers share the database.
  std::uint64_t epoch = 0;
  /// The entries just before this one, which are stored with it or not at all. The caller
  /// guarantees that their order ids are new.
  std::vector<PlainEntry> earlier = {};
  /// These two are stored in the same commit too. No two notices may have one key.
  std::optional<Seating> seating = std::nullopt;
  std::vector<Notice> notices = {};

  std::uint64_t first_position() const { return position - earlier.size(); }
};

struct NewGame {
  std::string id;
  std::string setup;
  /// The checkpoint at position 0.
  std::string opening;
  Access access;
  std::int64_t deadline_ms = 0;
  /// What the list of games shows for this game.
  std::optional<std::string> summary = std::nullopt;
  std::optional<Seating> seating = std::nullopt;
  std::vector<Notice> notices = {};
};

/// Which checkpoint to read a game from.
enum class From : std::uint8_t {
  latest,
  opening,
  /// The opening, and none of the entries.
  opening_alone,
};

/// Reading entries is quickest in whole blocks of this many, counted from the first.
inline constexpr std::uint64_t entries_in_a_block = 64;

using Bodies = std::vector<std::string>;

struct Checkpoint {
  std::uint64_t position = 0;
  std::string body;
};

/// What is kept beside a journal, by name. Games that have a file of one name share its bytes.
using Files = std::map<std::string, std::string>;

struct StoredGame {
  std::string setup;
  /// A checkpoint, and the entries after it.
  std::string checkpoint;
  Bodies entries;
  std::uint64_t last_position = 0;
  Access access;
  /// The body of its Seating, or empty.
  std::string seating = {};
};

// NOLINTEND(readability-redundant-member-init)

/// By game id.
using Deadlines = std::map<std::string, std::int64_t>;
/// Each game's id and summary, newest first.
using Summaries = std::vector<std::pair<std::string, std::string>>;

enum class Outcome : std::uint8_t {
  /// It will survive a crash or a power cut.
  committed,
  /// Nothing was stored.
  refused,
  /// It may or may not have been stored. Only a later read can tell.
  unknown,
  /// Nothing was stored, because the lease epoch is stale: the game has been claimed since.
  outdated,
};

/// The stored data is corrupt, so retrying the read will not help.
struct Damage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Value>
struct Lookup {
  std::optional<Value> found;
  /// The read failed, so `found` is meaningless.
  bool failed = false;
  /// Describes the corruption, if that is why the read failed.
  std::optional<std::string> damage = std::nullopt;
};

template <class Result>
using Reply = std::function<void(Result)>;

struct Append {
  Entry entry;
  Reply<Outcome> reply;
};

class Leases;
class PlayerTables;

/// It runs on one of the journal's threads, perhaps more than once, and must not throw by itself.
using PlayerWork = std::function<void(PlayerTables&)>;

/// Any thread may call it. Each reply comes exactly once, on any thread, and must not block. A read
/// sees only what is committed, and neither waits for a write nor holds one up.
class Journal {
 public:
  virtual ~Journal() = default;

  /// Null if no other server can use the store.
  virtual Leases* leases() { return nullptr; }

  virtual void create(NewGame game, Reply<Outcome> reply) = 0;
  virtual void append(Entry entry, Reply<Outcome> reply) = 0;
  /// Each has its own outcome, but they may share a commit.
  virtual void append_all(std::vector<Append> appends) {
    for (Append& each : appends) append(std::move(each.entry), std::move(each.reply));
  }
  /// Reports whether writes are succeeding. If the last one failed, it tries a test write.
  virtual void check_health(Reply<Outcome> reply) = 0;

  virtual void load(std::string game_id, From from, Reply<Lookup<StoredGame>> reply) = 0;
  /// The entries after `after`, up to `last`. Nothing if the game is gone, or is not that long.
  virtual void read_entries(std::string game_id, std::uint64_t after, std::uint64_t last,
                            Reply<Lookup<Bodies>> reply) = 0;
  /// The last checkpoint at or before the position.
  virtual void find_checkpoint(std::string game_id, std::uint64_t position,
                               Reply<Lookup<Checkpoint>> reply) = 0;
  /// Nothing unless `keep_files` has been given it for this game.
  virtual void find_file(std::string game_id, std::string name,
                         Reply<Lookup<std::string>> reply) = 0;
  virtual void keep_files(std::string game_id, Files files, Reply<Outcome> reply) = 0;
  virtual void find_holder(std::string game_id, std::string token_hash,
                           Reply<Lookup<std::uint32_t>> reply) = 0;
  /// Replies with the body of the order's entry.
  virtual void find_order(std::string game_id, std::uint32_t seat, std::string order_id,
                          Reply<Lookup<std::string>> reply) = 0;
  virtual void list_deadlines(Reply<Lookup<Deadlines>> reply) = 0;
  virtual void count_games(Reply<Lookup<std::uint64_t>> reply) = 0;
  /// Lists up to `count` games created before the game `before`, or the newest if that is empty.
  virtual void list_games(std::string before, std::size_t count,
                          Reply<Lookup<Summaries>> reply) = 0;

  virtual void read_players(PlayerWork read, Reply<Lookup<bool>> reply) = 0;
  /// `write` may make just one change.
  virtual void write_players(PlayerWork write, Reply<Outcome> reply) = 0;
};

}  // namespace vedette::storage
