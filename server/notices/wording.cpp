#include "server/notices/wording.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/chrono.h>

#include "rules/text/plain_text.hpp"
#include "server/notices/destinations.hpp"
#include "server/notices/labels.hpp"
#include "server/notices/mail.hpp"
#include "server/session/codec.hpp"

namespace vedette::host {
namespace {

using boost::json::serialize;

/// Even with every character escaped, a notice keeps within Discord's 2,000.
constexpr std::size_t longest_label = 100;

std::string waiting_in(const record::Dispatch& notice) {
  const v1::Standing& standing = notice.standing();
  const std::string turn = standing.turn() == 0 ? "" : fmt::format("turn {}, ", standing.turn());
  const std::string until =
      standing.deadline_ms() == 0
          ? ""
          : fmt::format(", until {:%F %R} UTC",
                        fmt::gmtime(std::time_t{standing.deadline_ms() / 1000}));
  return fmt::format("waits for {} ({}{}){}", one_line(notice.seat(), longest_label), turn,
                     one_line(standing.phase(), longest_label), until);
}

std::string sentence_of(const record::Dispatch& notice, const std::string& others) {
  const std::string title = one_line(notice.title(), longest_label);
  std::string game = title.empty() ? "Your game" : '"' + title + '"';
  if (!others.empty()) game += " with " + one_line(others, longest_label);
  switch (notice.kind()) {
    case v1::NOTICE_KIND_TURN: return fmt::format("{} {}.", game, waiting_in(notice));
    case v1::NOTICE_KIND_DEADLINE:
      return fmt::format("Time is running out: {} still {}.", game, waiting_in(notice));
    case v1::NOTICE_KIND_CHAT: return game + " has a new message.";
    case v1::NOTICE_KIND_END: return game + " is over.";
    case v1::NOTICE_KIND_JOINED:
      return fmt::format("{} has a player for {}.", game, one_line(notice.seat(), longest_label));
    case v1::NOTICE_KIND_REMATCH: return game + " is offered to you as a rematch.";
    default: return "This is a test. Notices of your games will come here.";
  }
}

/// A space of no width breaks each mention, tag and URL, whichever service shows the text.
std::string defused(std::string text) {
  for (const char* const mark : {"@", "<", ":/"})
    text = replace_all(std::move(text), mark, fmt::format("{}\u200b", mark));
  return text;
}

std::string without_markdown(std::string text) {
  for (const char* const mark : {"\\", "*", "_", "~", "`", "|", "[", "]"})
    text = replace_all(std::move(text), mark, fmt::format("\\{}", mark));
  return text;
}

std::string discord_body(const std::string& text, const std::string& link) {
  constexpr int suppress_embeds = 4;
  return serialize(boost::json::object{
      {"content", without_markdown(defused(text)) + " " + link},
      {"allowed_mentions", boost::json::object{{"parse", boost::json::array()}}},
      {"flags", suppress_embeds}});
}

std::string slack_body(const std::string& text, const std::string& link) {
  const std::string escaped =
      replace_all(replace_all(replace_all(defused(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
  return serialize(boost::json::object{
      {"text", escaped + " " + link}, {"mrkdwn", false}, {"unfurl_links", false}});
}

std::string webhook_body(const record::Dispatch& notice, const std::string& text,
                         const std::string& link) {
  v1::YourTurn call;
  call.set_game_id(notice.game_id());
  call.set_seat(notice.seat());
  call.set_turn(notice.standing().turn());
  call.set_phase(notice.standing().phase());
  call.set_game_over(notice.standing().over());
  call.set_text(defused(text) + " " + link);
  call.set_content(call.text());
  call.set_title(notice.title());
  call.set_url(link);
  const std::string& kind = v1::NoticeKind_Name(notice.kind());
  call.set_kind(lower_case(kind.substr(kind.rfind('_') + 1)));
  call.set_deadline_ms(notice.standing().deadline_ms());
  return encode(call, Encoding::json);
}

}  // namespace

Parcel parcel_for_notice(const record::Dispatch& notice, const std::string& others,
                         const Addressee& to, const Smtp& smtp) {
  const std::string sentence = sentence_of(notice, others);
  const std::string text = "Vedette: " + sentence;
  const std::string link =
      to.site + (notice.game_id().empty() ? "/" : "/games/") + notice.game_id();
  switch (to.service) {
    case v1::SERVICE_DISCORD: return {to.address, "", discord_body(text, link)};
    case v1::SERVICE_SLACK: return {to.address, "", slack_body(text, link)};
    case v1::SERVICE_NTFY: {
      // As JSON, which goes to the server's root, no title has to fit in a header.
      const NtfyTopic topic = ntfy_topic_in(to.address);
      return {topic.root, "",
              serialize(boost::json::object{{"topic", topic.name},
                                            {"title", "Vedette"},
                                            {"message", sentence},
                                            {"click", link}})};
    }
    case v1::SERVICE_EMAIL:
      return {
          "", to.address,
          compose_mail(smtp.from, to.address, text,
                       fmt::format("{}\n\n{}\n\nTo change or stop these notices, go to {}/?player",
                                   defused(sentence), link, to.site))};
    default: return {to.address, "", webhook_body(notice, text, link)};
  }
}

Parcel parcel_for_code(record::SecretKind kind, const std::string& code, const Addressee& to,
                       const Smtp& smtp) {
  const bool confirms = kind == record::SECRET_KIND_CONFIRMATION;
  const char* const advice =
      confirms ? "To confirm this address, open this link on a device where you are signed in.\n"
                 "It lasts a day."
               : "To sign in again, open this link. It works once, and lasts an hour.";
  return {"", to.address,
          compose_mail(smtp.from, to.address,
                       confirms ? "Vedette: confirm your address" : "Vedette: sign in again",
                       fmt::format("{}\n\n{}/#{}\n\nIf you did not ask for this, ignore it, and do "
                                   "not pass the link on.",
                                   advice, to.site, code))};
}

}  // namespace vedette::host
