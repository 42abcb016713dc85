#pragma once

// A player as a value: its keys and codes, of which it has only hashes.

#include <set>
#include <string>
#include <vector>

#include "rules/umpire/state/record.hpp"
#include "server/ops/settings.hpp"
#include "storage/player_tables.hpp"
#include "vedette/journal/v1/players.pb.h"

namespace vedette::host {

inline constexpr std::int64_t an_hour_ms = 3'600'000;

struct Account {
  /// A new one, which is not stored yet.
  Account();
  /// Throws if it is damaged.
  explicit Account(const storage::StoredPlayer& stored);

  storage::StoredPlayer to_store() const;
  /// All that it can be found by.
  std::set<std::string> key_hashes() const;

  /// Null unless the player has this key or code, and it has not expired.
  const record::Secret* find_secret(std::string_view text) const;
  bool has(record::SecretKind kind, std::string_view text) const;
  /// Makes a code, in the place of any earlier one of its kind.
  v1::Code issue(record::SecretKind kind);
  void revoke(record::SecretKind kind);

  record::Secret& add_device(std::string_view key, std::string_view device_name);
  /// Returns false if there is no such device.
  bool sign_out(const std::string& device_id);
  /// Whether the device's time of use is too old to be shown. If so, it is brought up to date.
  bool note_use(std::string_view key);

  /// Has a code of that kind e-mailed. It is made only as the e-mail leaves, so it is never stored.
  void mail_code(record::SecretKind kind);
  /// Where that e-mail goes. It may be empty.
  const std::string& mailbox_for(record::SecretKind kind) const {
    return kind == record::SECRET_KIND_CONFIRMATION ? data.unconfirmed_email() : data.email();
  }

  bool may_start(const Settings& settings) const;
  v1::Player view_from(std::string_view key, const Settings& settings) const;

  std::string id;
  std::int64_t version = 0;
  std::string name;
  record::PlayerRecord data;
  /// To be stored with its next version.
  std::vector<storage::Notice> mail;
};

/// What finds the player who has confirmed the address, in whichever case it is typed.
std::string hash_of_address(std::string_view email);
/// A code as it was issued, from what a person has typed or pasted, which may be a whole link.
std::string code_in(std::string_view text);
bool is_recovery_code(std::string_view code);
/// Throws Denied unless the text will do for a player's name.
std::string name_in(std::string_view text);

}  // namespace vedette::host
