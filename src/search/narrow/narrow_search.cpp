#include "search/narrow/narrow_search.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

void NarrowSearch::Level::make_room(std::size_t more) {
  const std::size_t needed = size + more + NarrowChunk::stride;
  if (free.size() >= needed) return;
  heads.resize(needed + needed / 2);
  free.resize(heads.size());
}

NarrowSearch::NarrowSearch(const WordSet& words, Adjacency adjacency, NarrowKernel kernel)
    : kernel_(kernel),
      layout_(words.direct_trie(), words.lexicon.alphabet, adjacency),
      found_by_(zeros<std::uint16_t>(words.direct_trie().entries.size())) {}

void NarrowSearch::clear(Size size) {
  layout_.clear(size);
  level_.size = 0;
  level_.make_room(NarrowLayout::places);
}

bool NarrowSearch::add(const Board& board) {
  if (!layout_.add(board, &level_.heads[level_.size])) return false;
  level_.size += area(board.size());
  return true;
}

bool NarrowSearch::search(std::uint64_t budget, const Control& control) {
  std::fill_n(level_.free.begin(), level_.size, ~0U);
  level_ends_.assign(1, 0);
  states_ = 0;
  for (; level_.size > 0; std::swap(level_, next_)) {
    if (!advance_level(budget) || (states_ > most_states && control.stopped())) return false;
  }
  return true;
}

bool NarrowSearch::advance_level(std::uint64_t budget) {
  states_ += level_.size;
  std::size_t hits = level_ends_.back();
  if (states_ > budget || hits > most_states) return false;
  if (const std::size_t needed = hits + level_.size + NarrowChunk::stride; hits_.size() < needed)
    hits_.resize(2 * needed);
  std::fill_n(&level_.heads[level_.size], NarrowChunk::stride, DirectTrie::dead_end);

  next_.size = 0;
  for (std::size_t first = 0; first < level_.size; first += NarrowChunk::capacity) {
    if (next_.size > most_states) return false;
    const std::size_t count = std::min(NarrowChunk::capacity, level_.size - first);
    next_.make_room(8 * count);
    NarrowChunk chunk{layout_, level_.begin() + first, count, next_.begin() + next_.size,
                      &hits_[hits]};
    kernel_(chunk);
    next_.size = static_cast<std::size_t>(chunk.next.heads - next_.heads.data());
    hits = static_cast<std::size_t>(chunk.hits - hits_.data());
  }
  hits_[hits] = hits > 0 ? ~hits_[hits - 1] : 0;  // It ends the level's last run.
  level_ends_.push_back(hits + 1);
  return true;
}

// Kernels keep the order of states, so the hits come in runs that share a top byte: a grid, and a
// number of Qus. All the paths of a word on a grid are at one level, with no other grid between.
template <class IsNew>
std::size_t NarrowSearch::count_runs(std::size_t shortest, std::uint32_t* const* by_length,
                                     IsNew is_new) const {
  const NarrowLayout::Shape& shape = layout_.shape();
  std::size_t longest = 0;
  const std::size_t fewest_tiles = (shortest + 1) / 2;  // If all are Qu.
  for (std::size_t tiles = fewest_tiles; tiles < level_ends_.size(); ++tiles) {
    const Head* const end = hits_.data() + level_ends_[tiles] - 1;
    for (const Head* hit = hits_.data() + level_ends_[tiles - 1]; hit != end;) {
      const Head run = *hit & ~DirectTrie::index_mask;
      const std::uint32_t grid = run >> DirectTrie::index_bits >> shape.cell_bits;
      const std::size_t length = tiles + (run >> DirectTrie::index_bits & shape.cell_mask());
      std::uint32_t count = 0;
#pragma GCC unroll 4
      for (Head index = *hit ^ run; index <= DirectTrie::index_mask; index = *++hit ^ run)
        count += is_new(index, grid) ? 1U : 0U;
      by_length[grid][length] += count;
      longest = std::max(longest, length);
    }
  }
  return longest;
}

// Stamps only rise, so a lower one is another grid's.
std::size_t NarrowSearch::count_words(std::size_t shortest, std::uint32_t* const* by_length,
                                      WordCounts* counts) {
  if (counts != nullptr) {
    const WordCounts::Marks marks = counts->marks_for(layout_.grids());
    return count_runs(shortest, by_length, [marks](Head index, std::uint32_t grid) {
      const std::uint32_t stamp = (marks.first_stamp + grid) << 16;
      const std::uint32_t mark = marks.by_entry[index];
      marks.by_entry[index] = stamp + (mark & 0xFFFF) + (mark < stamp ? 1 : 0);
      return mark < stamp;
    });
  }
  if (stamps_ + layout_.grids() > 0xFFFF) {
    std::fill(found_by_.begin(), found_by_.end(), 0);
    stamps_ = 0;
  }
  const std::uint32_t first_stamp = 1 + std::exchange(stamps_, stamps_ + layout_.grids());
  return count_runs(shortest, by_length,
                    [found_by = found_by_.data(), first_stamp](Head index, std::uint32_t grid) {
                      const auto stamp = static_cast<std::uint16_t>(first_stamp + grid);
                      return std::exchange(found_by[index], stamp) < stamp;
                    });
}

}  // namespace boggle::detail
