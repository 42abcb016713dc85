#include "server/http/signing_in.hpp"

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "server/http/responses.hpp"
#include "server/notices/mail.hpp"
#include "server/players/accounts.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// Several people may share an address, as a club does.
constexpr std::uint64_t codes_for_each_asker = 4;

std::string key_asked_for(const v1::SignIn& form) {
  if (form.key().empty()) return new_device_key();
  if (is_fit_device_key(form.key())) return form.key();
  throw Denied(400, R"(a key is "player-" and 32 to 200 fresh, random letters and digits)");
}

net::Response welcome(const Call& call, const Account& account, const std::string& key,
                      const std::string& recovery_code) {
  v1::SignedIn answer;
  answer.set_key(key);
  answer.set_recovery_code(recovery_code);
  *answer.mutable_player() = account.view_from(key, call.shard.host.settings);
  return json_response(200, answer);
}

Task<> check_room_for_a_player(const Call& call) {
  Host& host = call.shard.host;
  const Limits& limits = host.settings.limits;
  const bool is_in_time =
      co_await is_allowed(call.shard, "players", call.request.client, limits.new_players_per_hour);
  if (!is_in_time) {
    throw Denied(429, host.enforce("max-new-players-per-hour", limits.new_players_per_hour,
                                   "your address has made too many players; try again in an hour"));
  }
  const std::int64_t count = co_await read_players(
      call.shard, [](storage::PlayerTables& tables) { return tables.count_players(); });
  if (std::cmp_less(count, limits.players)) co_return;
  throw Denied(507,
               host.enforce("max-players", limits.players, "the server has no room for a player"));
}

bool signs_in(const record::Secret* secret) {
  return secret != nullptr && (secret->kind() == record::SECRET_KIND_RECOVERY_CODE ||
                               secret->kind() == record::SECRET_KIND_PERSONAL_LINK ||
                               secret->kind() == record::SECRET_KIND_MAILED_LINK);
}

Task<Account> account_with_code(const Shard& shard, std::string code) {
  std::optional<Account> account = co_await account_by_hash(shard, hash_of_token(code));
  if (account && signs_in(account->find_secret(code))) co_return std::move(*account);
  throw WrongCode("that code or link is wrong, has been used, or has expired");
}

Task<> mail_link_if_known(Shard& shard, std::string address) {
  const std::optional<Account> known = co_await account_by_hash(shard, hash_of_address(address));
  // It is counted for an unknown address too, so that both make the database as busy.
  const bool has_room = co_await is_allowed(shard, "recoveries", lower_case(address),
                                            shard.host.settings.limits.codes_per_hour);
  if (!known || !has_room) co_return;
  const auto mail = [](Account& account) { account.mail_code(record::SECRET_KIND_MAILED_LINK); };
  co_await change_account_by_id(shard, known->id, mail);
}

}  // namespace

Task<net::Response> make_player(const Call& call) {
  const auto form = form_in<v1::SignIn>(call);
  const std::string key = key_asked_for(form);
  Account account;
  account.name = name_in(form.name());
  std::string recovery_code;
  const auto issue = [&](Account& its) {
    recovery_code = its.issue(record::SECRET_KIND_RECOVERY_CODE).code();
  };
  const std::optional<Account> earlier = co_await account_of_device(call.shard, key);
  if (earlier) {
    account = co_await change_own_account(call.shard, key, issue);
    co_return welcome(call, account, key, recovery_code);
  }
  co_await check_room_for_a_player(call);
  issue(account);
  account.add_device(key, form.device_name());
  const bool is_stored = co_await save_account(call.shard, account);
  if (!is_stored) throw Denied(503, "the same request is under way; try again");
  co_return welcome(call, account, key, recovery_code);
}

Task<net::Response> sign_in(const Call& call) {
  const auto form = form_in<v1::SignIn>(call);
  const std::string key = key_asked_for(form);
  const std::string code = code_in(form.code());
  const std::optional<Account> earlier = co_await account_of_device(call.shard, key);
  std::string recovery_code;
  const auto renew = [&](Account& account) {
    if (is_recovery_code(code))
      recovery_code = account.issue(record::SECRET_KIND_RECOVERY_CODE).code();
  };
  if (earlier) {
    if (earlier->find_secret(key)->signed_in_by() != hash_of_token(code))
      throw WrongCode("that key is in use; give a fresh one");
    // It is the same request again, so the recovery code in the first answer was lost.
    const Account account = co_await change_own_account(call.shard, key, renew);
    co_return welcome(call, account, key, recovery_code);
  }
  const auto find = [&] { return account_with_code(call.shard, code); };
  const auto use_code = [&](Account& account) {
    const record::Secret* const secret = account.find_secret(code);
    if (secret == nullptr) throw WrongCode("that link has expired");
    account.revoke(secret->kind());
    renew(account);
    account.add_device(key, form.device_name()).set_signed_in_by(hash_of_token(code));
  };
  const Account account = co_await change_account(call.shard, find, use_code);
  co_return welcome(call, account, key, recovery_code);
}

Task<net::Response> ask_for_recovery(const Call& call) {
  const auto form = form_in<v1::Recovery>(call);
  std::string address = co_await address_to_mail(call, form.email());
  // The answer does not wait for it, since its time would show whether the address is known.
  call.shard.spawn(mail_link_if_known(call.shard, std::move(address)));
  co_return empty_response();
}

Task<std::string> address_to_mail(const Call& call, std::string text) {
  Host& host = call.shard.host;
  if (host.settings.smtp.url.empty())
    throw Denied(403, "this server sends no e-mail; its operator can give --smtp-url");
  const std::optional<std::string> address = email_address_in(text);
  if (!address) {
    throw Denied(400, fmt::format("{} is not an e-mail address in ASCII, such as name@example.org",
                                  quote(text)));
  }
  const std::uint64_t limit = host.settings.limits.codes_per_hour;
  const bool has_room =
      co_await is_allowed(call.shard, "codes", call.request.client, codes_for_each_asker * limit);
  if (has_room) co_return *address;
  throw Denied(429, host.enforce("max-codes-per-hour", limit,
                                 "too many e-mails have been asked for; try again in an hour"));
}

}  // namespace vedette::host
