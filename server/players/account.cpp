#include "server/players/account.hpp"

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "server/game/alarms.hpp"
#include "server/game/packing.hpp"
#include "server/notices/labels.hpp"
#include "server/session/denied.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

constexpr std::ptrdiff_t most_devices = 20;
constexpr std::size_t longest_name = 40;
constexpr std::size_t longest_device_name = 60;
constexpr std::size_t recovery_code_bytes = 16;
constexpr std::size_t digits_in_a_group = 4;

struct LinkKind {
  const char* prefix;
  std::int64_t life_ms;
};

LinkKind link_kind_of(record::SecretKind kind) {
  switch (kind) {
    case record::SECRET_KIND_PERSONAL_LINK: return {"signin-", an_hour_ms / 4};
    case record::SECRET_KIND_MAILED_LINK: return {"signin-", an_hour_ms};
    case record::SECRET_KIND_CONFIRMATION: return {"confirm-", an_hour_ms * 24};
    default: return {"start-", an_hour_ms * 24 * 30};
  }
}

std::string in_groups(const std::string& digits) {
  std::string code;
  for (std::size_t start = 0; start < digits.size(); start += digits_in_a_group)
    code += (start == 0 ? "" : "-") + digits.substr(start, digits_in_a_group);
  return code;
}

template <class Test>
bool erase_secrets(record::PlayerRecord& data, Test test) {
  auto& secrets = *data.mutable_secrets();
  const int before = secrets.size();
  secrets.erase(std::remove_if(secrets.begin(), secrets.end(), test), secrets.end());
  return secrets.size() < before;
}

}  // namespace

Account::Account() : id(new_game_id()) {
  data.set_added_ms(wall_clock_ms());
}

Account::Account(const storage::StoredPlayer& stored)
    : id(stored.id),
      version(stored.version),
      name(stored.name),
      data(parse_record<record::PlayerRecord>(stored.body)) {}

storage::StoredPlayer Account::to_store() const {
  return {id, version, name, data.SerializeAsString()};
}

std::set<std::string> Account::key_hashes() const {
  std::set<std::string> hashes;
  for (const record::Secret& secret : data.secrets()) hashes.insert(secret.hash());
  if (!data.email().empty()) hashes.insert(hash_of_address(data.email()));
  return hashes;
}

const record::Secret* Account::find_secret(std::string_view text) const {
  const auto found = std::ranges::find_if(data.secrets(), [&](const record::Secret& secret) {
    return token_matches(text, secret.hash()) &&
           (secret.expires_ms() == 0 || secret.expires_ms() > wall_clock_ms());
  });
  return found != data.secrets().end() ? &*found : nullptr;
}

bool Account::has(record::SecretKind kind, std::string_view text) const {
  const record::Secret* const secret = find_secret(text);
  return secret != nullptr && secret->kind() == kind;
}

v1::Code Account::issue(record::SecretKind kind) {
  v1::Code code;
  if (kind == record::SECRET_KIND_RECOVERY_CODE) {
    code.set_code(in_groups(hexadecimal(random_bytes(recovery_code_bytes))));
  } else {
    const auto [prefix, life_ms] = link_kind_of(kind);
    code.set_code(prefix + new_token());
    code.set_expires_ms(wall_clock_ms() + life_ms);
  }
  revoke(kind);
  record::Secret& secret = *data.add_secrets();
  secret.set_kind(kind);
  secret.set_hash(hash_of_token(code.code()));
  secret.set_expires_ms(code.expires_ms());
  return code;
}

void Account::revoke(record::SecretKind kind) {
  erase_secrets(data, [&](const record::Secret& secret) { return secret.kind() == kind; });
}

record::Secret& Account::add_device(std::string_view key, std::string_view device_name) {
  std::vector<v1::Device> devices;
  for (const record::Secret& secret : data.secrets()) {
    if (secret.has_device()) devices.push_back(secret.device());
  }
  if (std::ssize(devices) >= most_devices)
    sign_out(std::ranges::min_element(devices, {}, &v1::Device::used_ms)->id());
  record::Secret& secret = *data.add_secrets();
  secret.set_kind(record::SECRET_KIND_DEVICE);
  secret.set_hash(hash_of_token(key));
  v1::Device& device = *secret.mutable_device();
  device.set_id(new_game_id());
  device.set_name(one_line(device_name, longest_device_name));
  device.set_added_ms(wall_clock_ms());
  device.set_used_ms(device.added_ms());
  return secret;
}

bool Account::sign_out(const std::string& device_id) {
  // The device may have made a link to come back by.
  revoke(record::SECRET_KIND_PERSONAL_LINK);
  return erase_secrets(data, [&](const record::Secret& secret) {
    return secret.has_device() && secret.device().id() == device_id;
  });
}

bool Account::note_use(std::string_view key) {
  for (record::Secret& secret : *data.mutable_secrets()) {
    if (!token_matches(key, secret.hash()) ||
        secret.device().used_ms() + an_hour_ms > wall_clock_ms()) {
      continue;
    }
    secret.mutable_device()->set_used_ms(wall_clock_ms());
    return true;
  }
  return false;
}

void Account::mail_code(record::SecretKind kind) {
  record::Dispatch dispatch;
  dispatch.set_player(id);
  dispatch.set_code(kind);
  mail.push_back({fmt::format("{} code {}", id, static_cast<int>(kind)), wall_clock_ms(),
                  dispatch.SerializeAsString()});
}

bool Account::may_start(const Settings& settings) const {
  return settings.who_may_start == v1::WHO_MAY_START_ANYONE ||
         (settings.who_may_start == v1::WHO_MAY_START_INVITED && data.is_invited());
}

v1::Player Account::view_from(std::string_view key, const Settings& settings) const {
  v1::Player player;
  player.set_id(id);
  player.set_name(name);
  for (const record::Secret& secret : data.secrets()) {
    if (secret.kind() == record::SECRET_KIND_RECOVERY_CODE)
      player.set_recovery_check(hexadecimal(secret.hash().substr(0, 4)));
    if (!secret.has_device()) continue;
    v1::Device& device = *player.add_devices() = secret.device();
    device.set_is_this(token_matches(key, secret.hash()));
  }
  player.set_email(data.email());
  player.set_unconfirmed_email(data.unconfirmed_email());
  if (data.has_channel()) *player.mutable_channel() = data.channel();
  if (data.has_failure()) *player.mutable_failure() = data.failure();
  player.set_may_start(may_start(settings));
  return player;
}

std::string hash_of_address(std::string_view email) {
  return hash_of_token("mailto:" + lower_case(email));
}

std::string code_in(std::string_view text) {
  const std::string typed = lower_case(trimmed(text.substr(text.rfind('#') + 1)));
  std::string digits;
  for (const char letter : typed) {
    // A code that is copied by hand may have letters for the digits that they look like.
    const std::size_t lookalike = std::string_view("oil").find(letter);
    if (lookalike != std::string_view::npos) {
      digits += lookalike == 0 ? '0' : '1';
    } else if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
      digits += letter;
    }
  }
  return digits.size() == 2 * recovery_code_bytes ? in_groups(digits) : typed;
}

bool is_recovery_code(std::string_view code) {
  return code.find('-') == digits_in_a_group;
}

std::string name_in(std::string_view text) {
  std::string name = one_line(text, longest_name + 1);
  if (name.empty() || characters_in(name) > longest_name)
    throw Denied(400, fmt::format("a name has 1 to {} characters", longest_name));
  return name;
}

}  // namespace vedette::host
