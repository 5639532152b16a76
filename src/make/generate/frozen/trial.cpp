#include "make/generate/frozen/trial.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "make/generate/frozen/guesser.hpp"
#include "search/exact/faces.hpp"

namespace boggle::detail {
namespace {

template <class Set>
class WordTrier {
 public:
  WordTrier(const Trial& trial, const Grid& grid)
      : trial_(trial), grid_(grid), near_(grid), faces_(grid) {}

  // Gives the words turns of growing effort.
  void settle(std::vector<WordId> words) {
    for (std::int64_t effort = 1 << 13; !words.empty() && !trial_.control.stopped();
         effort = std::min(effort * 16, std::int64_t{1} << 58)) {
      remove_if(words, [&](WordId word) { return find(word, effort) != Outcome::undecided; });
    }
  }

  // Removes the words that little effort finds.
  void glance(std::vector<WordId>& words) {
    remove_if(words, [&](WordId word) { return find(word, 32) == Outcome::found; });
  }

  // Removes the words that could not begin among the grid's starts even if cells might be used
  // again, and a tile of several symbols were any number of them in any order.
  void sift(std::vector<WordId>& words) const {
    const Alphabet& alphabet = trial_.lexicon.alphabet;
    std::vector<Set> by_symbol(symbol_count, faces_.wild);
    Set repeatable = alphabet.has_escapes() ? faces_.wild : near_.nothing();
    for (const auto& [text, cells] : faces_.all) {
      const std::string symbols = alphabet.encode(text);
      if (text.size() > 1 || symbols.size() > 1) repeatable |= cells;
      for (const Symbol symbol : symbols) by_symbol[static_cast<unsigned char>(symbol)] |= cells;
    }
    Set starts = near_.nothing();
    const auto [corner, size] = grid_.starts;
    for (int row = corner.row; row < corner.row + size.rows; ++row) {
      for (int i = 0; i < size.columns; ++i) starts.add(index({row, corner.column + i}));
    }
    remove_if(words, [&](WordId word) {
      const Symbols symbols = trial_.lexicon.symbols(word);
      Set here = starts & by_symbol[static_cast<unsigned char>(symbols[0])];
      for (std::size_t i = 1; i < symbols.size() && !here.empty(); ++i) {
        const Set& next = by_symbol[static_cast<unsigned char>(symbols[i])];
        here = near_.touching(here, next) | (here & repeatable & next);
      }
      return here.empty();
    });
  }

 private:
  using Cut = typename Faces<Set>::Cut;

  int index(Cell cell) const { return static_cast<int>(index_of(cell, grid_.size)); }

  // In order, and all that are left once the control stops it.
  template <class IsDone>
  void remove_if(std::vector<WordId>& words, IsDone is_done) const {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i % 64 == 63 && trial_.control.stopped()) break;
      if (!is_done(words[i])) words[kept++] = words[i];
    }
    words.resize(kept);
  }

  Outcome find(WordId word, std::int64_t effort) {
    trial_.lexicon.alphabet.decode(trial_.lexicon.symbols(word), letters_);
    Effort left{effort, trial_.control};
    const Outcome outcome = faces_.try_cuts(letters_, [&](Cut& cut) { return place(cut, left); });
    if (outcome != Outcome::found) return outcome;
    path_.clear();
    for (const int cell : guesser_.path())
      path_.push_back(cell_at(static_cast<std::size_t>(cell), grid_.size));
    trial_.sightings.add(word, path_);
    return outcome;
  }

  Outcome place(Cut& cut, Effort& effort) {
    if (!effort.spend(near_.nothing().word_count())) return Outcome::undecided;
    if (!trial_.through) return guesser_.solve(cut, effort);
    const Set only = near_.only(index(*trial_.through));
    for (const Set*& cells : cut) {
      if (!cells->has_all(only)) continue;
      const Set* const all = std::exchange(cells, &only);
      const Outcome outcome = guesser_.solve(cut, effort);
      cells = all;
      if (outcome != Outcome::absent) return outcome;
    }
    return Outcome::absent;
  }

  const Trial& trial_;
  const Grid& grid_;
  Neighbourhood<Set> near_;
  Faces<Set> faces_;
  Guesser<Set> guesser_{near_};
  std::u32string letters_;
  Path path_;
};

template <class Use>
void with_trier(const Trial& trial, const Grid& grid, Use use) {
  with_cell_set(area(grid.size), [&](auto set) { use(WordTrier<decltype(set)>(trial, grid)); });
}

}  // namespace

void try_words(const Trial& trial, std::vector<WordId> words) {
  if (words.empty()) return;
  with_trier(trial, trial.grid, [&](auto&& trier) { trier.settle(std::move(words)); });
}

void try_remaining_words(const Trial& trial, std::vector<WordId> words) {
  const Grid& whole = trial.grid;
  std::size_t wanted = trial.trie.words.size();
  for (const int side : {8, 16, 32}) {
    if (4 * area({side, side}) > area(whole.size) || trial.through) break;
    const Size size{std::min(side, whole.size.rows), std::min(side, whole.size.columns)};
    std::u32string tiles;
    for (std::size_t i = 0; i < area(size); ++i) tiles += whole.tile(cell_at(i, size));
    Grid corner{whole.board, tiles.data(), size, {{}, size}, whole.adjacency};
    corner.adjacency.wraps_rows = corner.adjacency.wraps_columns = false;
    const std::size_t before = words.size();
    with_trier(trial, corner, [&](auto&& trier) { trier.glance(words); });
    if (before - words.size() < wanted / 4) break;
    wanted = words.size();
  }
  with_trier(trial, whole, [&](auto&& trier) {
    trier.sift(words);
    trier.settle(std::move(words));
  });
}

}  // namespace boggle::detail
