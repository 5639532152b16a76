#include "text/normalizer.hpp"

#include <array>

namespace boggle::detail {
namespace {

using unicode::Kind;

char32_t without_accents(char32_t letter) {
  if (letter < 0x80) return letter;
  const std::string parts = unicode::normalized(to_utf8({&letter, 1}), unicode::Form::decomposed);
  std::string_view rest = parts;
  const char32_t base = take_char(rest);
  // A Hangul syllable also decomposes, but into letters.
  return !rest.empty() && unicode::kind(take_char(rest)) == Kind::mark ? base : letter;
}

bool is_zero_width(char32_t code) {
  return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 ||
         code == 0xAD;
}

// The blocks with letters that normalising replaces even when they stand alone.
bool may_have_twin(char32_t code) {
  return code == 0x374 || code == 0x387 || (code >= 0x958 && code < 0x1000) ||
         (code >= 0x1F71 && code < 0x2000) || (code >= 0x2126 && code <= 0x212B) ||
         (code >= 0xF900 && code < 0xFB50) || code >= 0x2F800;
}

// The row of `table` that starts with `letter`, or null.
const char32_t* row_for(char32_t letter, std::u32string_view table, std::size_t width) {
  for (std::size_t at = 0; at < table.size(); at += width) {
    if (table[at] == letter) return &table[at];
  }
  return nullptr;
}

}  // namespace

Folded fold_char(char32_t code, const LanguageTraits& traits) {
  Folded result{.source = code, .kind = code == broken_utf8 ? Kind::other : unicode::kind(code)};
  if (traits.silent.find(code) != std::u32string_view::npos) {
    return {.source = code, .kind = Kind::mark, .silent = true};
  }
  if (code == U'ʼ') result.kind = Kind::other;  // An apostrophe that Unicode files under letters.
  if (!result.in_words() || (result.kind == Kind::mark && traits.drops_marks)) return result;

  char32_t letter = traits.has_dotless_i && code == 'I' ? U'ı' : unicode::lower(code);
  result.capital = letter != code;
  if (letter == U'ς') letter = U'σ';
  const auto expansion = [&] { return row_for(letter, traits.expansions, 3); };
  if (traits.drops_accents && expansion() == nullptr &&
      traits.own_letters.find(letter) == std::u32string_view::npos) {
    letter = without_accents(letter);
  }
  if (const char32_t* row = row_for(letter, traits.replacements, 2)) letter = row[1];
  const char32_t* pair = expansion();
  result.letters = pair == nullptr ? std::array{letter, U'\0'} : std::array{pair[1], pair[2]};
  result.size = pair == nullptr ? 1 : 2;
  return result;
}

std::string_view Normalizer::tidy(std::string_view text) {
  // Bytes 0xC3 to 0xCB lead U+00C0 to U+02FF, where nothing needs tidying.
  unsigned char suspect = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    suspect |= static_cast<unsigned char>((byte == 0xC2) | (byte > 0xCB));
  }
  if (suspect == 0) return text;

  tidied_.clear();
  bool composes = false;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t code = take_char(rest);
    if (code == broken_utf8 || code == 0) return text;
    const Folded& folded = fold(code);
    const Kind kind = folded.silent ? Kind::other : folded.kind;
    composes = composes || unicode::joins_previous(code, kind) || may_have_twin(code);
    if (!is_zero_width(code)) append_utf8(tidied_, kind == Kind::space ? U' ' : code);
  }
  if (composes) tidied_ = unicode::normalized(tidied_, unicode::Form::composed);
  return tidied_;
}

std::u32string Normalizer::letters_of(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) {
    const Folded& folded = fold(take_char(text));
    if (!folded.in_words()) return {};
    letters += folded.view();
  }
  return letters;
}

char32_t capital_of(char32_t letter, Language language) {
  const LanguageTraits& traits = traits_of(language);
  const char32_t capital = traits.has_dotless_i && letter == 'i' ? U'İ' : unicode::upper(letter);
  const Folded back = fold_char(capital, traits);
  return back.size == 1 && back.letters[0] == letter ? capital : letter;
}

}  // namespace boggle::detail
