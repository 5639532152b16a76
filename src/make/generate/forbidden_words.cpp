#include "make/generate/forbidden_words.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>
#include <string>
#include <utility>

#include "search/exact/word_by_word.hpp"

namespace boggle::detail {

ForbiddenWords::ForbiddenWords(const WordSet& words, Adjacency adjacency,
                               std::span<const WordToPlant> excused, const Control& control)
    : words_(words),
      control_(control),
      avoidable_(set_aside_unavoidable(words, excused)),
      counter_(WordSet::of(avoidable_), adjacency),
      finder_(words.lexicon, adjacency, 1, control) {}

Dictionary ForbiddenWords::set_aside_unavoidable(WordSet words,
                                                 std::span<const WordToPlant> excused) {
  const auto is_avoidable = [&](WordId word) {
    const std::u32string forwards = words.lexicon.letters(word);
    const std::u32string backwards(forwards.rbegin(), forwards.rend());
    std::vector<std::size_t> holders;
    for (std::size_t i = 0; i < excused.size(); ++i) {
      const auto has = [&](const std::u32string& part) {
        return excused[i].letters.find(part) != std::u32string::npos;
      };
      if (has(forwards) || has(backwards)) holders.push_back(i);
    }
    if (holders.empty()) return true;
    unavoidable_.push_back({Trie::of(words.lexicon, {word}), std::move(holders)});
    return false;
  };
  if (!excused.empty()) words.trie = words.trie.keeping(words.lexicon, is_avoidable);
  return std::move(words).to_dictionary({});
}

void ForbiddenWords::look_at(const Draft& draft, bool is_change) {
  draft_ = &draft;
  changes_in_a_row_ = is_change ? changes_in_a_row_ + 1 : 0;
  cells_seen_ += is_change ? area(draft.board().size()) : 0;
  // Where tracking fails, it is tried ever more seldom.
  const bool is_time = changes_in_a_row_ >= 8 && std::has_single_bit(changes_in_a_row_);
  is_tracked_ =
      is_tracked_ ? is_change && tracker_->follow(draft.board()) : is_time && begin_tracking();
  if (is_tracked_) list_faults(tracker_->loose(), loose_faults_);
}

bool ForbiddenWords::begin_tracking() {
  const Grid grid = Grid::whole(draft_->board(), counter_.adjacency());
  // A change to a large board is of so many tiles that counting anew is quicker, unless that must
  // ask about each cell for an unavoidable word.
  const std::size_t most_cells = unavoidable_.empty() ? 64 : 1 << 16;
  if (area(grid.size) > most_cells || cells_seen_ < 200 * words_.trie.words.size()) return false;
  if (!tracker_) tracker_.emplace(words_, grid);
  if (!tracker_->begin(draft_->board(), draft_->free)) return false;
  list_faults(tracker_->fixed(), fixed_faults_);
  fixed_sightings_.reset();
  are_fixed_routes_plain_ = true;
  tracker_->fixed().for_each([&](WordId /*word*/, auto cells) {
    for (const std::uint32_t cell : cells)
      are_fixed_routes_plain_ &= grid.tiles[cell] < first_compound;
  });
  return true;
}

const ForbiddenWords::Unavoidable* ForbiddenWords::as_unavoidable(WordId word) const {
  const auto found =
      std::partition_point(unavoidable_.begin(), unavoidable_.end(),
                           [&](const Unavoidable& other) { return other.word.words[0] < word; });
  return found != unavoidable_.end() && found->word.words[0] == word ? &*found : nullptr;
}

bool ForbiddenWords::is_stray(const Unavoidable& word, std::size_t cell) const {
  return std::none_of(word.planted.begin(), word.planted.end(), [&](std::size_t i) {
    const std::vector<std::size_t>& route = draft_->routes[i];
    return std::find(route.begin(), route.end(), cell) != route.end();
  });
}

void ForbiddenWords::list_faults(const PathTracker::Routes& routes,
                                 std::vector<Fault>& faults) const {
  faults.clear();
  routes.for_each([&](WordId word, auto cells) {
    const Unavoidable* const unavoidable = as_unavoidable(word);
    if (unavoidable == nullptr) {
      faults.emplace_back(word, anywhere);
      return;
    }
    for (const std::uint32_t cell : cells) {
      if (is_stray(*unavoidable, cell)) faults.emplace_back(word, cell);
    }
  });
  std::sort(faults.begin(), faults.end());
  faults.erase(std::unique(faults.begin(), faults.end()), faults.end());
}

const Sightings& ForbiddenWords::find() {
  const bool is_fixed = is_tracked_ && loose_faults_.empty() && are_fixed_routes_plain_;
  if (is_fixed && fixed_sightings_) return *fixed_sightings_;
  Sightings& sightings = is_fixed ? fixed_sightings_.emplace() : sightings_;
  sightings.words.clear();
  sightings.cells.clear();
  finder_.find(draft_->board(), WordSet::of(avoidable_).trie, sightings);
  find_unavoidable(sightings);
  return sightings;
}

std::int64_t ForbiddenWords::count() {
  if (is_tracked_) {
    return std::ssize(fixed_faults_) +
           std::count_if(loose_faults_.begin(), loose_faults_.end(), [&](Fault fault) {
             return !std::binary_search(fixed_faults_.begin(), fixed_faults_.end(), fault);
           });
  }
  Sightings sightings;
  find_unavoidable(sightings);
  counter_.for_each_word({&draft_->board(), 1}, control_, Search::OnlyCount{},
                         [](std::size_t, const std::vector<WordId>&) {});
  const auto by_length = counter_.words_by_length(0);
  return std::accumulate(by_length.begin(), by_length.end(),
                         std::int64_t{std::ssize(sightings.words)});
}

void ForbiddenWords::find_unavoidable(Sightings& sightings) {
  const Board& board = draft_->board();
  const auto find_through = [&](const Unavoidable& word, std::size_t cell) {
    finder_.find_through(board, cell_at(cell, board.size()), word.word, sightings);
  };
  if (is_tracked_) {
    if (unavoidable_.empty()) return;
    std::vector<Fault> faults;
    std::set_union(fixed_faults_.begin(), fixed_faults_.end(), loose_faults_.begin(),
                   loose_faults_.end(), std::back_inserter(faults));
    for (const auto& [word, cell] : faults) {
      if (cell != anywhere) find_through(*as_unavoidable(word), cell);
    }
    return;
  }
  for (const Unavoidable& word : unavoidable_) {
    const std::u32string letters = finder_.lexicon().letters(word.word.words[0]);
    const Grid grid = Grid::whole(board, counter_.adjacency());
    for (std::size_t cell = 0; cell < area(board.size()); ++cell) {
      if (cell % 256 == 255 && control_.stopped()) return;
      if (may_pass_through(grid, cell_at(cell, grid.size), letters) && is_stray(word, cell))
        find_through(word, cell);
    }
  }
}

}  // namespace boggle::detail
