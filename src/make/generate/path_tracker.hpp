#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "search/grid.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// Keeps every path of some rare words on a board that changes a few tiles at a time. Only the paths
// through those tiles can be new, and it finds them from there outwards.
class PathTracker {
 public:
  class Routes {
   public:
    using Cells = std::span<const std::uint32_t>;  // In no order.

    void clear() { numbers_.clear(); }
    void add(WordId word, Cells cells) {
      numbers_.push_back(word);
      numbers_.push_back(static_cast<std::uint32_t>(cells.size()));
      for (const std::uint32_t cell : cells) numbers_.push_back(cell);
    }
    // Calls visit(word, cells).
    template <class Visit>
    void for_each(Visit visit) const {
      for (std::size_t i = 0; i < numbers_.size(); i += 2 + numbers_[i + 1])
        visit(numbers_[i], Cells(&numbers_[i + 2], numbers_[i + 1]));
    }

   private:
    std::vector<std::uint32_t> numbers_;
  };

  // For boards of the grid's size and adjacency. `words`
  // must outlive it.
  PathTracker(const WordSet& words, const Grid& grid);

  // Starts on a board, of which only the `free` cells will change. These two return false if it has
  // a tile that is not ordinary, or too many paths. It must then begin again.
  bool begin(const Board& board, std::span<const std::size_t> free);
  bool follow(const Board& board);

  // Those that have no free cell, and those that have one.
  const Routes& fixed() const { return fixed_; }
  const Routes& loose() const { return latest_.routes; }

 private:
  // In the trie, a word is there once for each of its symbols: from that one back to its start,
  // then the turn, and then on to its end.
  static constexpr Symbol turn = symbol_count;

  // A bit for a tile's first symbol, and one for its last.
  using Ends = std::array<std::uint32_t, 2>;
  struct Snapshot {
    std::vector<Tile> tiles;
    Routes routes;
  };

  void build_trie(const WordSet& words);
  std::span<const std::size_t> changes(const Snapshot& from, const Board& to,
                                       std::vector<std::size_t>& cells) const;
  bool lay(const Board& board, std::span<const std::size_t> cells);
  void set_free(std::size_t cell);
  bool add_routes_through(std::span<const std::size_t> cells);
  template <bool Backwards>
  void enter(std::uint32_t cell, Node node, std::size_t depth);
  template <bool Backwards>
  void go_on(std::uint32_t cell, NodeId from, std::size_t depth);

  const Alphabet& alphabet_;
  std::vector<Node> nodes_;
  std::vector<WordId> word_at_;
  // By cell, and filled up with one more cell that has no tile.
  std::vector<std::array<std::uint32_t, directions.size()>> neighbours_;

  std::vector<std::size_t> free_;
  Routes fixed_;
  // A change is made to the latest board, or if that was refused, to the one that it came from.
  Snapshot latest_;
  Snapshot earlier_;
  std::array<std::vector<std::size_t>, 2> changes_;  // From each.

  // By cell, for the latest board.
  std::vector<std::string> symbols_;
  std::vector<Ends> ends_;  // Empty while the cell is taken.
  std::vector<std::uint32_t> path_;
  std::int64_t steps_left_ = 0;
};

}  // namespace boggle::detail
