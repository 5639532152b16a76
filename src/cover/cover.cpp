#include "boggle/cover.hpp"

#include <algorithm>
#include <tuple>

#include "cover/cover_search.hpp"
#include "cover/theme.hpp"
#include "scoring/scorer.hpp"
#include "text/normalizer.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

struct RankedChoice {
  Cost cost;
  const Shortlist::Choice* choice;
};

std::optional<Dictionary> known_words(const CoverOptions& options, Language language) {
  if (options.known.empty()) return std::nullopt;
  Normalizer normalizer(language);
  std::vector<std::string> words;
  for (const std::string& word : options.known) {
    words.push_back(as_played(normalizer.tidy(word)));
    if (!is_playable(normalizer.letters_of(words.back())))
      throw Error(say::not_a_known_word(word), "known");
  }
  return Dictionary::from_words(words, language);
}

// Those that say something.
std::vector<std::u32string> words_of_clue(const CoverOptions& options) {
  if (options.clue.empty()) return {};
  if (!options.associations) throw Error(say::clue_is_english(), "clue");
  const AssociationTable& associations = AssociationTable::of(*options.associations);
  Normalizer normalizer{Language()};
  std::vector<std::u32string> words;
  std::u32string word;
  const std::string text = concat(normalizer.tidy(options.clue), " ");
  for (std::string_view rest = text; !rest.empty() && words.size() < 100;) {
    const Folded& folded = normalizer.fold(take_char(rest));
    word += folded.view();
    if (folded.in_words()) continue;
    const auto entry = associations.find(word);
    if (word.size() > 2 && entry && associations.as_part_of_phrase(*entry) > nats(6.5))
      words.push_back(word);
    word.clear();
  }
  if (words.empty()) notify(options.on_notice, say::clue_says_nothing(options.clue));
  return words;
}

std::vector<RankedChoice> ranked(const Shortlist& shortlist, std::optional<Theme>& theme) {
  std::vector<RankedChoice> all;
  for (const auto& [key, choice] : shortlist.choices())
    all.push_back({key.first - (theme ? theme->saving_of(choice) : 0), &choice});
  std::stable_sort(all.begin(), all.end(),
                   [](const RankedChoice& a, const RankedChoice& b) { return a.cost < b.cost; });
  return all;
}

CoverWord describe(const Pieces& pieces, std::span<const std::uint32_t> word) {
  CoverWord described;
  for (const std::uint32_t index : word) {
    const Piece& piece = pieces.all[index];
    described.text += pieces.terms[piece.term].text;
    for (const Item cell : pieces.cells_of(piece))
      described.path.push_back(cell_at(cell, pieces.grid.size));
    described.spangram = piece.role != Role::word;
    described.known = pieces.terms[piece.term].is_known;
  }
  return described;
}

Cover describe(const Pieces& pieces, const RankedChoice& ranked) {
  Cover cover;
  for_each_word(pieces, *ranked.choice,
                [&](auto word) { cover.words.push_back(describe(pieces, word)); });
  std::sort(cover.words.begin(), cover.words.end(), [](const CoverWord& a, const CoverWord& b) {
    return std::tuple(!a.spangram, a.path[0].row, a.path[0].column) <
           std::tuple(!b.spangram, b.path[0].row, b.path[0].column);
  });
  return cover;
}

// A word's tiles are as sure as the best cover without them is unlikely.
std::optional<std::size_t> word_to_hint(const Pieces& pieces, std::span<const RankedChoice> all,
                                        const Cover& first) {
  std::optional<std::size_t> best;
  std::pair<bool, std::ptrdiff_t> best_merit;
  for_each_word(pieces, *all[0].choice, [&](auto word) {
    const CoverWord own = describe(pieces, word);
    const std::uint64_t cells = fingerprint_of_cells(pieces, word);
    const auto lacks_it = [&](const RankedChoice& other) {
      bool has_it = false;
      for_each_word(pieces, *other.choice, [&](auto one) {
        has_it = has_it || fingerprint_of_cells(pieces, one) == cells;
      });
      return !has_it;
    };
    const auto doubted = std::span(all).first(std::min<std::size_t>(all.size(), 200));
    const std::pair merit(!own.spangram,
                          std::find_if(doubted.begin(), doubted.end(), lacks_it) - doubted.begin());
    if (own.known || (best && merit <= best_merit)) return;
    best_merit = merit;
    best = std::find_if(first.words.begin(), first.words.end(),
                        [&](const CoverWord& other) { return other.path == own.path; }) -
           first.words.begin();
  });
  return best;
}

// Real answers seldom have two such flaws: a word too rare for the associations, or a third or
// fourth word in the phrase.
bool looks_like_chance(const Pieces& pieces, const Shortlist::Choice& choice) {
  std::ptrdiff_t flaws = 0;
  for_each_word(pieces, choice,
                [&](auto word) { flaws += std::max<std::ptrdiff_t>(std::ssize(word) - 2, 0); });
  for (const std::uint32_t piece : choice) {
    const Term& term = pieces.terms[pieces.all[piece].term];
    flaws += term.entry || term.is_known ? 0 : 1;
  }
  return flaws >= 2;
}

Message why_no_cover(const Pieces& pieces, const CoverOptions& options) {
  std::vector<bool> is_supplied(pieces.item_count + pieces.cell_count());
  for (const Item item : pieces.items) is_supplied[item] = true;
  for (std::size_t item = pieces.cell_count(); item < pieces.item_count; ++item) {
    if (!is_supplied[item])
      return say::known_word_absent(pieces.terms[item - pieces.cell_count()].text);
  }
  for (std::size_t item = 0; item < pieces.cell_count(); ++item) {
    const Cell cell = cell_at(item, pieces.grid.size);
    if (!is_supplied[item] && pieces.grid.tile(cell) != hole_tile)
      return say::tile_in_no_word(cell.row + 1, cell.column + 1);
  }
  const Message none = options.words ? say::no_cover_of(*options.words) : say::no_cover();
  return options.known.empty() ? none : say::with_known_words(none);
}

}  // namespace

Covers find_covers(Solver& solver, const Board& board, const CoverOptions& options,
                   const Control& control) {
  const Scorer& scorer = scorer_of(solver);
  scorer.check(board);
  if (area(board.size()) > CoverOptions::max_tiles)
    throw Error(say::too_large_to_cover(to_string(board.size()), CoverOptions::max_tiles));
  if (options.top < 1 || options.top > CoverOptions::max_top)
    throw Error(say::not_in_range(1, CoverOptions::max_top, options.top), "top");
  if (options.known.size() > CoverOptions::max_tiles)
    throw Error(say::too_many_known(CoverOptions::max_tiles), "known");
  const std::optional<Dictionary> known = known_words(options, board.language());
  const std::vector<std::u32string> clue = words_of_clue(options);
  const Pieces::Source source{.listed = &scorer.words(),
                              .known = known ? &WordSet::of(*known) : nullptr,
                              .min_length = scorer.rules().min_length,
                              .has_spangram = scorer.rules().spangram,
                              .associations = options.associations
                                                  ? &AssociationTable::of(*options.associations)
                                                  : nullptr};
  Pieces pieces = Pieces::on(Grid::whole(board, scorer.search().adjacency()), source, control);

  std::optional<Theme> theme;
  if (source.associations != nullptr) theme.emplace(pieces, *source.associations, clue);
  // A theme can make up for this much, so all those covers get a second look.
  Shortlist shortlist(options.top, theme ? 2000 : 20, nats(theme ? 8 : 3));
  Covers covers;
  covers.stopped = options.words != 0 && !search_covers(pieces, options.words, shortlist, control);
  const std::vector<RankedChoice> all = ranked(shortlist, theme);
  for (std::size_t i = 0; i < std::min(all.size(), options.top); ++i)
    covers.best.push_back(describe(pieces, all[i]));
  if (!all.empty()) covers.hint = word_to_hint(pieces, all, covers.best[0]);
  if (!all.empty() && theme && pieces.has_spangram && looks_like_chance(pieces, *all[0].choice))
    notify(options.on_notice, say::unlikely_cover());
  if (all.empty() && !covers.stopped) covers.reason = why_no_cover(pieces, options);
  return covers;
}

}  // namespace boggle
