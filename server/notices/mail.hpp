#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette::host {

/// The address in what a person has typed or pasted, which may have a name or "mailto:" before it.
/// Nothing unless it is in ASCII, and needs no quoting in a header or in SMTP.
std::optional<std::string> email_address_in(std::string_view text);

/// A whole message, as SMTP sends it. The subject and the text may be any UTF-8, in short lines.
std::string compose_mail(const std::string& from, const std::string& to, std::string_view subject,
                         std::string_view text);

}  // namespace vedette::host
