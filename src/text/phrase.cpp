#include "text/phrase.hpp"

#include "text/strings.hpp"

namespace boggle::detail {

std::string with_plain_apostrophes(std::string_view text) {
  constexpr std::string_view curly = "’";
  std::string result(text);
  for (std::size_t at = 0; (at = result.find(curly, at)) != std::string::npos;)
    result.replace(at, curly.size(), "'");
  return result;
}

std::string as_played(std::string_view text) {
  const std::string plain = with_plain_apostrophes(trimmed(text));
  const auto is_letter_at = [&](std::size_t i) {
    return i < plain.size() &&
           ((plain[i] & 0x80) != 0 || ((plain[i] | 0x20) >= 'a' && (plain[i] | 0x20) <= 'z'));
  };
  const bool is_phrase = has(plain, " ");
  std::string played;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const bool is_inner = is_letter_at(i - 1) && is_letter_at(i + 1);
    // A phrase may be "rock 'n' roll" or "Washington, D.C.".
    const bool is_silent =
        (is_phrase && has(" ',.!?", {&plain[i], 1})) || (is_inner && has("'-", {&plain[i], 1}));
    if (!is_silent) played += plain[i];
  }
  return played;
}

}  // namespace boggle::detail
