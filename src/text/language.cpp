#include "text/language.hpp"

#include <array>

#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

constexpr std::array<LanguageTraits, 11> languages = {{
    {.name = "en", .q_is_qu = true},
    {.name = "de", .expansions = U"äaeöoeüueßss", .capitalises_nouns = true},
    {.name = "es", .own_letters = U"ñ"},
    {.name = "fr", .expansions = U"œoeæae"},
    {.name = "it"},
    {.name = "nl", .expansions = U"ĳij"},
    {.name = "pl", .drops_accents = false},
    {.name = "pt"},
    {.name = "ru", .drops_accents = false},
    {.name = "tr", .own_letters = U"çğöşü", .has_dotless_i = true},
    {.name = "none", .drops_accents = false},
}};

}  // namespace

Language Language::named(std::string_view code) {
  Language language;
  language.index_ = static_cast<unsigned>(index_of_name(code, codes(), "language"));
  return language;
}

std::vector<std::string_view> Language::codes() { return names_in(languages); }

std::string_view Language::code() const { return languages[index_].name; }

const LanguageTraits& LanguageTraits::of(Language language) { return languages[language.index_]; }

}  // namespace boggle
