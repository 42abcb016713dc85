#include "server/http/me.hpp"

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/http/signing_in.hpp"
#include "server/players/addressing.hpp"
#include "server/players/channels.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// They go to addresses that nobody has vouched for, from the operator's own mail server.
constexpr std::uint64_t confirmations_for_the_site = 100;
constexpr std::uint64_t most_tests_an_hour = 20;
constexpr std::size_t most_tests_at_once = 64;

using Edit = std::function<void(Account&)>;

Task<net::Response> edit_me(const Call& call, Edit edit) {
  const std::string key = bearer_token(call.request);
  const Account account = co_await change_own_account(call.shard, key, std::move(edit));
  co_return json_response(200, account.view_from(key, call.shard.host.settings));
}

void forget_address(Account& account) {
  account.data.clear_email();
  account.data.clear_unconfirmed_email();
  account.revoke(record::SECRET_KIND_CONFIRMATION);
  account.revoke(record::SECRET_KIND_MAILED_LINK);
  if (account.data.channel().service() == v1::SERVICE_EMAIL) account.data.clear_channel();
  if (account.data.failure().service() == v1::SERVICE_EMAIL) account.data.clear_failure();
}

/// It goes the same way whether or not another player has the address.
Task<net::Response> propose_address(const Call& call, const Account& me, std::string text) {
  Host& host = call.shard.host;
  const std::string address = co_await address_to_mail(call, std::move(text));
  const std::uint64_t limit = host.settings.limits.codes_per_hour;
  bool has_room = co_await is_allowed(call.shard, "proposals", me.id, limit);
  if (has_room)
    has_room = co_await is_allowed(call.shard, "proposals", "", confirmations_for_the_site * limit);
  if (!has_room) {
    throw Denied(429, host.enforce("max-codes-per-hour", limit,
                                   "too many e-mails have been sent; try again in an hour"));
  }
  // This limit is silent, or it would show that others have given the address.
  const bool is_sent = co_await is_allowed(call.shard, "confirmations", lower_case(address), limit);
  const auto propose = [&](Account& account) {
    if (account.data.unconfirmed_email() != address)
      account.revoke(record::SECRET_KIND_CONFIRMATION);
    account.data.set_unconfirmed_email(address);
    if (is_sent) account.mail_code(record::SECRET_KIND_CONFIRMATION);
  };
  co_return co_await edit_me(call, propose);
}

Task<net::Response> confirm_address(const Call& call, const Account& me, std::string code) {
  const auto check = [&](const Account& account) {
    if (account.has(record::SECRET_KIND_CONFIRMATION, code)) return;
    throw WrongCode("that link has been used, has expired, or was sent for another player");
  };
  check(me);
  // Only whoever reads the address's mail gets this far.
  const std::optional<Account> owner =
      co_await account_by_hash(call.shard, hash_of_address(me.data.unconfirmed_email()));
  if (owner && owner->id != me.id) {
    throw Denied(409, "another player has that address; sign in by e-mail to be that player");
  }
  const auto confirm = [&](Account& account) {
    check(account);
    account.data.set_email(account.data.unconfirmed_email());
    account.data.clear_unconfirmed_email();
    account.revoke(record::SECRET_KIND_CONFIRMATION);
    account.revoke(record::SECRET_KIND_MAILED_LINK);
  };
  co_return co_await edit_me(call, confirm);
}

Task<net::Response> accept_invitation(const Call& call, const Account& me, std::string code) {
  bool is_used = me.data.is_invited();
  if (!is_used) {
    const std::optional<Account> holder = co_await account_by_hash(call.shard, hash_of_token(code));
    if (holder && holder->has(record::SECRET_KIND_INVITATION, code))
      is_used = co_await delete_account(call.shard, *holder);
  }
  if (!is_used) throw WrongCode("that invitation is wrong, has been used, or has expired");
  const auto invite = [](Account& account) { account.data.set_is_invited(true); };
  co_return co_await edit_me(call, invite);
}

Task<> save_if_unchanged(const Shard& shard, Account account) {
  co_await save_account(shard, account);
}

Task<v1::Code> issue_to_me(const Call& call, record::SecretKind kind) {
  v1::Code code;
  const auto issue = [&](Account& account) { code = account.issue(kind); };
  co_await change_own_account(call.shard, bearer_token(call.request), issue);
  co_return code;
}

}  // namespace

Task<net::Response> get_me(const Call& call) {
  const std::string key = bearer_token(call.request);
  Account me = co_await signed_in(call.shard, key);
  // The answer does not wait for it, so that a full disk does not keep a player from looking.
  if (me.note_use(key)) call.shard.spawn(save_if_unchanged(call.shard, me));
  co_return json_response(200, me.view_from(key, call.shard.host.settings));
}

Task<net::Response> change_me(const Call& call) {
  const Account me = co_await signed_in(call.shard, bearer_token(call.request));
  const auto form = form_in<v1::PlayerChange>(call);
  Edit edit;
  switch (form.kind_case()) {
    case v1::PlayerChange::kName:
      edit = [&](Account& account) { account.name = name_in(form.name()); };
      break;
    case v1::PlayerChange::kChannel:
      edit = [&](Account& account) {
        set_channel(account, form.channel(), call.shard.host.settings);
        account.data.set_site(site_of(call.request));
      };
      break;
    case v1::PlayerChange::kEmail:
      if (!trimmed(form.email()).empty())
        co_return co_await propose_address(call, me, form.email());
      edit = forget_address;
      break;
    case v1::PlayerChange::kConfirmEmail:
      co_return co_await confirm_address(call, me, code_in(form.confirm_email()));
    case v1::PlayerChange::kInvitation:
      co_return co_await accept_invitation(call, me, code_in(form.invitation()));
    case v1::PlayerChange::KIND_NOT_SET:
      throw Denied(400, "give one of name, channel, email, confirmEmail and invitation");
  }
  co_return co_await edit_me(call, std::move(edit));
}

Task<net::Response> delete_me(const Call& call) {
  for (bool is_deleted = false; !is_deleted;) {
    const Account me = co_await signed_in(call.shard, bearer_token(call.request));
    is_deleted = co_await delete_account(call.shard, me);
  }
  co_return empty_response();
}

Task<net::Response> make_personal_link(const Call& call) {
  v1::Code code = co_await issue_to_me(call, record::SECRET_KIND_PERSONAL_LINK);
  code.set_url(site_of(call.request) + "/#" + code.code());
  co_return json_response(200, code);
}

Task<net::Response> make_recovery_code(const Call& call) {
  const v1::Code code = co_await issue_to_me(call, record::SECRET_KIND_RECOVERY_CODE);
  co_return json_response(200, code);
}

Task<net::Response> sign_out_device(const Call& call) {
  const auto sign_out = [&](Account& account) {
    if (!account.sign_out(call.id)) throw Denied(404, "you have no such device");
  };
  co_return co_await edit_me(call, sign_out);
}

Task<net::Response> send_test_notice(const Call& call) {
  Host& host = call.shard.host;
  const Account me = co_await signed_in(call.shard, bearer_token(call.request));
  const Addressee to = addressee_of(me, host.settings, site_of(call.request));
  if (to.service == v1::SERVICE_UNSPECIFIED) throw Denied(409, "first say where notices go");
  const Slots::Slot slot = host.test_notices.take(me.id, 1, most_tests_at_once);
  if (!slot) throw Denied(429, "a test is still under way; try again in a moment");
  const bool has_room = co_await is_allowed(call.shard, "tests", me.id, most_tests_an_hour);
  if (!has_room)
    throw Denied(429, fmt::format("you may send {} tests an hour", most_tests_an_hour));
  record::Dispatch test;
  test.set_kind(v1::NOTICE_KIND_TEST);
  Parcel parcel = parcel_for_notice(test, "", to, host.settings.smtp);
  const Receipt receipt = co_await send_parcel(call.shard, to, std::move(parcel));
  const v1::Delivery delivery = delivery_of(receipt, to.service);
  co_await note_delivery(call.shard, me.id, delivery);
  co_return json_response(200, delivery);
}

}  // namespace vedette::host
