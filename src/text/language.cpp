#include "text/language.hpp"

#include <array>

#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

constexpr std::u32string_view nordic = U"åäöæø";

constexpr std::array<LanguageTraits, 21> languages = {{
    {.name = "en", .q_is_qu = true},
    {.name = "ca", .own_letters = U"ç", .replacements = U"ŀl", .silent = U"·•‧"},
    {.name = "da", .own_letters = nordic},
    {.name = "de", .expansions = U"äaeöoeüueßss", .capitalises_nouns = true},
    {.name = "el", .code_page = 1253},
    {.name = "es", .own_letters = U"ñ"},
    {.name = "fa",
     .drops_accents = false,
     .replacements = U"\u064A\u06CC\u0643\u06A9",  // Arabic yeh and kaf.
     .silent = U"\u200C\u0640",  // The zero-width non-joiner, and the stroke that stretches a word.
     .drops_marks = true,
     .code_page = 1256},
    {.name = "fi", .own_letters = nordic},
    {.name = "fr", .expansions = U"œoeæae"},
    {.name = "he",
     .replacements = U"\u05DA\u05DB\u05DD\u05DE\u05DF\u05E0\u05E3\u05E4\u05E5\u05E6",  // Finals.
     .code_page = 1255},
    {.name = "hr", .drops_accents = false, .expansions = U"ǆdžǉljǌnj", .code_page = 1250},
    {.name = "it"},
    {.name = "nl", .expansions = U"ĳij"},
    {.name = "no", .own_letters = nordic},
    {.name = "pl", .drops_accents = false, .code_page = 1250},
    {.name = "pt"},
    {.name = "ru", .drops_accents = false, .code_page = 1251},
    {.name = "sv", .own_letters = nordic},
    {.name = "tr", .own_letters = U"çğöşü", .code_page = 1254, .has_dotless_i = true},
    {.name = "uk", .drops_accents = false, .silent = U"'’ʼ`", .code_page = 1251},
    {.name = "none", .drops_accents = false},
}};

// Ligatures are no accents, so they still become two letters.
constexpr auto languages_with_accents = [] {
  auto all = languages;
  for (LanguageTraits& traits : all) {
    if (!traits.drops_accents) continue;
    traits.drops_accents = traits.drops_marks = false;
    if (traits.name == "de") traits.expansions = {};
  }
  return all;
}();

constexpr std::string_view with_accents = "+accents";

}  // namespace

Language Language::named(std::string_view code) {
  Language language;
  const bool keeps = code.ends_with(with_accents);
  if (keeps) code.remove_suffix(with_accents.size());
  language.index_ = static_cast<unsigned>(index_of_name(code, codes(), "language"));
  return keeps ? language.keeping_accents() : language;
}

Language Language::keeping_accents() const {
  Language language = *this;
  language.keeps_accents_ = languages[index_].drops_accents;
  return language;
}

std::string Language::name() const { return concat(code(), keeps_accents_ ? with_accents : ""); }

std::vector<std::string_view> Language::codes() { return names_in(languages); }

std::string_view Language::code() const { return languages[index_].name; }

const LanguageTraits& LanguageTraits::of(Language language) {
  return (language.keeps_accents_ ? languages_with_accents : languages)[language.index_];
}

}  // namespace boggle
