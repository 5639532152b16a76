#include "make/generate/contradictions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "make/generate/inspector.hpp"
#include "make/generate/planter.hpp"
#include "make/generate/shapes.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

using Words = std::vector<const WordToPlant*>;

Words words_in(std::span<const WordToPlant> words, Words before = {}) {
  for (const WordToPlant& word : words) before.push_back(&word);
  return before;
}

bool has_wildcard(const TileSource& source) {
  return std::count(source.tiles().begin(), source.tiles().end(), wildcard_tile) > 0;
}

// Of the letters that only a tile of their own can show, how many of each the words need together.
std::map<char32_t, std::size_t> letters_needed(std::span<const WordToPlant* const> words,
                                               const TileSource& source) {
  std::map<char32_t, std::size_t> needed;
  if (has_wildcard(source)) return needed;
  std::u32string in_compounds;
  for (const std::u32string& text : BoardView::compounds(source.start().board())) {
    if (text != U"qu") in_compounds += text;
  }
  for (const WordToPlant* word : words) {
    std::map<char32_t, std::size_t> own;
    for (std::size_t i = 0; i < word->letters.size(); ++i) {
      const char32_t letter = word->letters[i];
      const bool may_join_q = letter == 'u' && i > 0 && word->letters[i - 1] == 'q';
      if (!may_join_q && in_compounds.find(letter) == std::u32string::npos)
        needed[letter] = std::max(needed[letter], ++own[letter]);
    }
  }
  return needed;
}

// Spellings leave out the template's own tiles, which matters only if they are unusual.
bool spellings_tell_all(const Plan& plan) {
  const auto& given = plan.order.board_template;
  return !given || std::all_of(tiles_of(*given).begin(), tiles_of(*given).end(),
                               [](Tile tile) { return tile < first_compound; });
}

bool can_spell(const Plan& plan, std::u32string_view word,
               const std::function<bool(const Spelling&)>& accept) {
  BoardBuilder builder = plan.source.start().tiles;
  Random random(0);
  return !spellings_tell_all(plan) || any_spelling(word, plan.source, builder, random, accept);
}

bool can_spell(const Plan& plan, std::u32string_view word) {
  return can_spell(plan, word, [](const Spelling&) { return true; });
}

std::optional<Message> in_the_numbers(const Plan& plan) {
  const Order& order = plan.order;
  if (order.words.max && order.words.min > *order.words.max) return say::word_range_empty();
  if (order.points.max && order.points.min > *order.points.max) return say::point_range_empty();
  if (order.words.min > static_cast<std::int64_t>(plan.dictionary.size())) {
    return say::list_too_short(order.words.min, plan.dictionary.size());
  }
  if (order.min_longest > WordSet::of(plan.dictionary).trie.longest) {
    return say::no_word_so_long(order.min_longest);
  }
  if (order.words.max == 0 && (order.min_longest > 0 || order.points.min > 0))
    return say::no_words_no_points();
  std::set<std::u32string> scoring;
  for (const WordToPlant& word : plan.planted) {
    if (std::ssize(word.letters) >= plan.rules.min_length && plan.dictionary.contains(word.text))
      scoring.insert(word.letters);
  }
  if (order.words.max && std::ssize(scoring) > *order.words.max)
    return say::too_many_included(*order.words.max);
  return {};
}

// Only tiles of several letters, or wrapping, could make room for a longer word.
std::optional<Message> in_the_lines(const Plan& plan) {
  if (!plan.rules.straight || plan.rules.wrap || plan.source.has_dice() ||
      !spellings_tell_all(plan))
    return {};
  const int longest = std::max(plan.source.size().rows, plan.source.size().columns);
  std::vector<Message> too_long;
  for (const WordToPlant* word : words_in(plan.spread, words_in(plan.planted))) {
    if (std::ssize(word->letters) > longest) too_long.push_back(say::quoted(word->text));
  }
  if (too_long.empty()) return {};
  return say::words_too_long(too_long, say::a_board(to_string(plan.source.size())), longest);
}

std::optional<Message> in_the_room(const Plan& plan) {
  if (plan.is_cover()) return misfit_of_cover(plan);
  const std::size_t room = plan.source.room();
  const Words planted = words_in(plan.planted);
  for (const WordToPlant* word : words_in(plan.spread, planted)) {
    if (fewest_tiles({&word, 1}, plan.source) > room)
      return say::word_does_not_fit(word->text, name_of_board(plan));
  }
  if (const std::size_t tiles = fewest_tiles(planted, plan.source); tiles > room)
    return say::words_do_not_fit(tiles, name_of_board(plan));

  if (plan.order.min_longest <= 0) return {};
  const Lexicon& lexicon = WordSet::of(plan.dictionary).lexicon;
  const Trie& trie = WordSet::of(plan.dictionary).trie;
  const bool some_fits = std::any_of(trie.words.begin(), trie.words.end(), [&](WordId id) {
    if (lexicon.length(id) < plan.order.min_longest) return false;
    const WordToPlant word{{}, lexicon.letters(id)};
    return fewest_tiles(Words{&word}, plan.source) <= room;
  });
  if (some_fits) return {};
  return say::no_long_word_fits(plan.order.min_longest, name_of_board(plan));
}

// One that lies along the word's own tiles, forwards or backwards, however they are cut.
std::string avoided_within(const WordToPlant& word, const Plan& plan, const Dictionary& avoid) {
  std::string avoided;
  const auto is_free_of_them = [&](const Spelling& spelling) {
    for (std::size_t first = 0; first < spelling.faces.size(); ++first) {
      std::string forwards;
      std::string backwards;
      for (const std::u32string_view face : std::span(spelling.faces).subspan(first)) {
        forwards += to_utf8(face);
        backwards.insert(0, to_utf8(face));
        avoided = avoid.contains(forwards)                            ? forwards
                  : plan.rules.backwards && avoid.contains(backwards) ? backwards
                                                                      : "";
        if (!avoided.empty()) return false;
      }
    }
    return true;
  };
  const bool may_have_affixes =
      plan.source.has_dice() &&
      std::any_of(plan.source.tiles().begin(), plan.source.tiles().end(),
                  [&](Tile tile) { return !is_ordinary(plan.source.start().tiles.text_of(tile)); });
  return may_have_affixes || can_spell(plan, word.letters, is_free_of_them) ? "" : avoided;
}

std::optional<Message> in_the_template(const Plan& plan, const Board& given,
                                       const Control& control) {
  const Draft& start = plan.source.start();
  // A planted word may yet excuse a rude one.
  if (plan.planted.empty() && plan.spread.empty()) {
    // On a small template the answer is instant, and is worth having even after the deadline.
    const Control patient = area(given.size()) > 1024 ? control : Control();
    Inspector inspector(plan, patient);
    const Inspector::Report report = inspector.inspect_fixed_tiles(start);
    std::string tiles;
    for (auto [i, end] = report.forbidden_path; i < end; ++i) {
      const Cell cell = cell_at(report.culprits[i], given.size());
      tiles += concat(tiles.empty() ? "" : " ", cell.row + 1, ",", cell.column + 1);
    }
    if (patient.stopped()) return {};
    if (report.miss > 0) return say::template_spells(inspector.name_forbidden_word(report), tiles);
  }
  const Grid grid = Grid::whole(given, Adjacency(plan.rules));
  for (std::size_t i = 0; plan.order.no_dead_tiles && plan.rules.min_length > 2 &&
                          plan.rules.backwards && i < area(grid.size);
       ++i) {
    const Cell cell = cell_at(i, grid.size);
    if (start[i] == hole_tile || start[i] >= first_compound ||
        (start[i] == Draft::unset && plan.source.has_dice()))
      continue;
    if (!grid.any_neighbour(cell, [&](Cell next) { return grid.tile(next) != hole_tile; }))
      return say::lonely_tile(cell.row + 1, cell.column + 1);
  }
  return {};
}

}  // namespace

std::size_t fewest_tiles(std::span<const WordToPlant* const> words, const TileSource& source) {
  std::size_t tiles = 0;
  for (const auto& [letter, count] : letters_needed(words, source)) tiles += count;
  return tiles;
}

std::optional<Message> beyond_the_dice(const Plan& plan) {
  const TileSource& source = plan.source;
  const Words planted = words_in(plan.planted);
  if (!source.has_dice() || fewest_tiles(planted, source) > source.room()) return {};
  for (const WordToPlant* word : words_in(plan.spread, planted)) {
    if (!can_spell(plan, word->letters)) return say::quoted(word->text);
  }
  Draft row = source.blank();
  std::size_t cell = 0;
  for (const auto& [letter, count] : letters_needed(planted, source)) {
    for (std::size_t i = 0; i < count && letter != 'q'; ++i) {
      if (!source.set(row, cell++, letter)) return say::all_included_words();
    }
  }
  return {};
}

std::optional<Message> contradiction_in(const Plan& plan, const Control& control) {
  for (const auto check : {in_the_numbers, in_the_lines, in_the_room}) {
    if (auto reason = check(plan)) return reason;
  }
  if (const auto words = beyond_the_dice(plan))
    return say::dice_cannot_show(name_of_dice(plan), *words);
  for (const WordToPlant* word : words_in(plan.spread, words_in(plan.planted))) {
    const std::string avoided =
        plan.order.avoid ? avoided_within(*word, plan, *plan.order.avoid) : "";
    if (!avoided.empty()) return say::word_spells_avoided(word->text, avoided);
  }
  return plan.order.board_template ? in_the_template(plan, *plan.order.board_template, control)
                                   : std::nullopt;
}

}  // namespace boggle::detail
