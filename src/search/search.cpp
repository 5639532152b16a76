#include "search/search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/threads.hpp"
#include "search/exact/word_by_word.hpp"
#include "search/lazy/lazy_search.hpp"
#include "search/paths/line_search.hpp"
#include "search/windows/rounds.hpp"
#include "search/windows/window.hpp"

namespace boggle::detail {

std::uint64_t cost_of_other_searches(std::uint64_t trie_nodes, std::uint64_t cells) {
  return trie_nodes * (3 + cells / 128) + 128 * cells;
}

Usage& Usage::operator+=(const Usage& other) {
  states += other.states;
  frontier += other.frontier;
  levels += other.levels;
  narrow += other.narrow;
  lazy += other.lazy;
  exact += other.exact;
  short_list += other.short_list;
  windows += other.windows;
  return *this;
}

Search::Search(const WordSet& words, Adjacency adjacency, const Tuning& tuning)
    : words_(&words),
      adjacency_(adjacency),
      tuning_(tuning),
      frontier_(tuning.kernel),
      levels_(tuning.kernel),
      lengths_(static_cast<std::size_t>(words.trie.longest) + 1) {}

Findings Search::find(const Board& board, const Request& request) {
  if (request.through) return find_through(board, *request.through, request);
  if (area(board.size()) > area({tuning_.window_side, tuning_.window_side})) {
    return find_in_windows(board, request);
  }
  return find_on_grid(Grid::whole(board, adjacency_), request);
}

Findings Search::find_through(const Board& board, Cell cell, const Request& request) {
  assert(is_inside(cell, board.size()));
  const Window window(board, adjacency_, {cell, {1, 1}}, request.trie.longest);
  Grid grid = window.grid();
  Request within = request;
  within.through = std::exchange(grid.starts, {{}, grid.size}).corner;
  Findings findings = find_on_grid(grid, within);
  for (Find& find : findings.found) {
    for (Cell& step : find.path) step = window.on_board(step);
  }
  return findings;
}

Findings Search::find_in_windows(const Board& board, const Request& request) {
  std::vector<Search> helpers(thread_count(request.control), Search(*words_, adjacency_, tuning_));
  Findings findings =
      search_in_windows(board, adjacency_, request, tuning_.window_side, helpers.size(),
                        [&](std::size_t thread, const Grid& window, const Request& part) {
                          ++helpers[thread].usage_.windows;
                          return helpers[thread].find_on_grid(window, part);
                        });
  for (const Search& helper : helpers) usage_ += helper.usage_;
  return findings;
}

// By the frontier while that stays within its budget.
Findings Search::find_on_grid(const Grid& grid, const Request& request) {
  if (adjacency_.is_straight) return search_lines(grid, request);
  const bool finished =
      frontier_.search(grid, request, tuning_.budget(request.trie.nodes.size(), area(grid.size)));
  usage_.states += frontier_.states();
  usage_.frontier += finished ? 1 : 0;
  Findings findings;
  if (!finished && !request.control.stopped()) {
    decide(grid, request, findings);
    return findings;
  }
  std::vector<WordId> unsure = frontier_.confirm_hits(grid, request, findings);
  if (finished && unsure.size() > tuning_.lazy_words) {
    std::sort(unsure.begin(), unsure.end());
    decide(grid, request.for_words(Trie::of(request.lexicon, std::move(unsure))), findings);
  } else {
    decide_words(grid, std::move(unsure), request, findings);
  }
  return findings;
}

// Each of these two searches has words that defeat it, so they take turns.
void Search::decide(const Grid& grid, const Request& request, Findings& findings) {
  ++usage_.lazy;
  // Without wildcards, very many paths mean few letters, and the exact search suits those.
  const bool has_wildcards =
      std::count(grid.tiles, grid.tiles + area(grid.size), wildcard_tile) > 0;
  const std::size_t paths = has_wildcards ? tuning_.lazy_paths : (tuning_.lazy_paths + 15) / 16;
  std::vector<WordId> open = search_lazily(grid, request, paths, findings);
  if (open.empty()) return;
  ++usage_.exact;
  Request brief = request;
  brief.brief = true;
  decide_words(grid, std::move(open), brief, findings);
  if (findings.undecided.empty() || request.brief || request.control.stopped()) return;
  const Trie hard = Trie::of(request.lexicon, std::exchange(findings.undecided, {}));
  open = search_lazily(grid, request.for_words(hard),
                       std::min<std::size_t>(8 * tuning_.lazy_paths, 60'000), findings);
  decide_words(grid, std::move(open), request, findings);
}

bool Search::run_levels(std::span<const Grid> grids, const Request& request) {
  std::uint64_t cells = 0;
  for (const Grid& grid : grids) cells += area(grid.size);
  const bool finished =
      levels_.search(grids, request, tuning_.budget(request.trie.nodes.size(), cells));
  usage_.states += levels_.states();
  if (finished) usage_.levels += grids.size();
  return finished;
}

std::uint64_t Search::by_short_list() {
  if (!short_list_) short_list_.emplace(*words_);
  std::uint64_t left = 0;
  for (auto rest = short_list_->search(grids_); rest != 0; rest &= rest - 1)
    left |= std::uint64_t{1} << grid_boards_[static_cast<std::size_t>(std::countr_zero(rest))];
  usage_.short_list += grids_.size() - static_cast<std::size_t>(std::popcount(left));
  return left;
}

// Returns whether the narrow search is ready.
bool Search::start_narrow() {
  if (!narrow_ && tuning_.narrow_kernel != nullptr &&
      usage_.states >= tuning_.states_before_narrow * words_->trie.nodes.size() &&
      !words_->direct_trie().entries.empty())
    narrow_.emplace(*words_, adjacency_, tuning_.narrow_kernel);
  return narrow_.has_value();
}

std::uint64_t Search::by_narrow(std::span<const Board> boards, const OnlyCount& wanted,
                                const Control& control) {
  if (suits_short_list(boards.size())) return 0;
  std::uint64_t waiting = 0;
  for (std::size_t i = 0; i < boards.size(); ++i)
    waiting |= std::uint64_t{NarrowLayout::suits(boards[i].size(), adjacency_)} << i;
  if (waiting == 0 || !start_narrow()) return 0;

  std::uint64_t done = 0;
  while (waiting != 0) {
    const Size size = boards[static_cast<std::size_t>(std::countr_zero(waiting))].size();
    narrow_->clear(size);
    std::array<std::uint32_t*, NarrowSearch::max_grids> by_length{};
    std::size_t grids = 0;
    std::uint64_t taken = 0;
    for (auto rest = waiting; rest != 0 && !narrow_->is_full(); rest &= rest - 1) {
      const auto board = static_cast<std::size_t>(std::countr_zero(rest));
      if (boards[board].size() != size) continue;
      waiting ^= std::uint64_t{1} << board;
      if (!narrow_->add(boards[board])) continue;
      taken |= std::uint64_t{1} << board;
      by_length[grids++] = &by_length_[board * lengths_];
    }
    const bool finished =
        narrow_->search(tuning_.budget(words_->trie.nodes.size(), grids * area(size)), control);
    usage_.states += narrow_->states();
    if (!finished) continue;
    const std::size_t longest = narrow_->count_words(static_cast<std::size_t>(wanted.shortest),
                                                     by_length.data(), wanted.counts);
    lengths_in_use_ = std::max(lengths_in_use_, longest + 1);
    usage_.narrow += grids;
    done |= taken;
  }
  return done;
}

std::uint64_t Search::gather_small(std::span<const Board> boards, std::uint64_t done) {
  assert(boards.size() <= batch_size);
  grids_.clear();
  grid_boards_.clear();
  std::uint64_t large = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if ((done >> i & 1) != 0) continue;
    if (is_small(boards[i].size()) && !adjacency_.is_straight) {
      grids_.push_back(Grid::whole(boards[i], adjacency_));
      grid_boards_.push_back(i);
    } else {
      large |= std::uint64_t{1} << i;
    }
  }
  return large;
}

bool Search::suits_short_list(std::size_t grids) const {
  return adjacency_ == Adjacency() && grids > 0 &&
         words_->trie.words.size() <= tuning_.short_list_words_a_grid * grids;
}

}  // namespace boggle::detail
