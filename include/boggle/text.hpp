#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace boggle {

namespace detail {
struct LanguageTraits;
}

/// How text is folded to the letters that are played: case, accents, and whether q is Qu.
class Language {
 public:
  /// English.
  Language() = default;
  /// Throws Error, listing the known codes, if `code` is not one of them, or a `name`.
  static Language named(std::string_view code);
  static std::vector<std::string_view> codes();

  std::string_view code() const;
  /// The same language, but each letter keeps its accent, and ß stays.
  Language keeping_accents() const;
  bool keeps_accents() const { return keeps_accents_; }
  /// Its code, and "+accents" if it was made to keep them.
  std::string name() const;
  bool operator==(const Language&) const = default;

 private:
  friend struct detail::LanguageTraits;
  unsigned index_ = 0;
  bool keeps_accents_ = false;
};

/// `text` with control characters and broken UTF-8 written as escapes such as \x1b.
std::string printable(std::string_view text);

/// The columns that UTF-8 `text` takes on a terminal.
int display_width(std::string_view text);

}  // namespace boggle
