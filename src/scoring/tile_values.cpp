#include <array>

#include "boggle/rules.hpp"
#include "text/normalizer.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

struct TileSet {
  std::string_view language;
  // Each value, and then its tiles. A letter that the game lacks is worth 10 here.
  std::string_view values;
};

constexpr std::array<TileSet, 9> tile_sets = {{
    {"en", "1 a e i l n o r s t u 2 d g 3 b c m p 4 f h v w y 5 k 8 j x 10 q z"},
    {"de", "1 a d e i n r s t u 2 g h l o 3 b m w z 4 c f k p 6 j v ä ü 8 x ö 10 q y"},
    {"es", "1 a e i l n o r s t u 2 d g 3 b c m p 4 f h v y 5 q ch 8 j ñ x ll rr 10 k w z"},
    {"fr", "1 a e i l n o r s t u 2 d g m 3 b c p 4 f h v 8 j q 10 k w x y z"},
    {"it", "1 a e i o 2 c r s t 3 l m n u 5 b d f p v 8 g h z 10 j k q w x y"},
    {"nl", "1 a e i n o 2 d r s t 3 b g k l m p 4 f h j u v z 5 c w 8 x y 10 q"},
    {"pl",
     "1 a e i n o r s w z 2 c d k l m p t y 3 b g h j ł u 5 ą ę f ó ś ż 6 ć 7 ń 9 ź 10 q v x"},
    {"pt", "1 a e i m o r s t u 2 c d l p 3 b ç n 4 f g h v 5 j 6 q 8 x z 10 k w y"},
    {"ru", "1 а в е и н о р с т 2 д к л м п у 3 б г ё ь я 4 й ы 5 ж з х ц ч 8 ш э ю 10 ф щ ъ"},
}};

}  // namespace

LetterValues scrabble_values(Language language) {
  LetterValues values;
  Normalizer normalizer(language);
  for (const TileSet& set : tile_sets) {
    Points value = 0;
    for (std::string_view rest = set.language == language.code() ? set.values : "";
         !rest.empty();) {
      const std::string_view item = take_until(rest, ' ');
      const auto number = whole_number(item);
      value = number.value_or(value);
      if (!number) values.try_emplace(to_utf8(normalizer.letters_of(item)), value);
    }
  }
  // A letter that only now keeps its accent is worth what it would be without.
  Normalizer plain(Language::named(language.code()));
  for (char32_t letter = U'ß'; language.keeps_accents() && letter <= U'ſ'; ++letter) {
    const Folded& folded = plain.fold(letter);
    const auto base = values.find(to_utf8(folded.view().substr(0, 1)));
    if (base != values.end() && !folded.capital && normalizer.fold(letter).size == 1)
      values.try_emplace(to_utf8({&letter, 1}), base->second);
  }
  return values;
}

}  // namespace boggle
