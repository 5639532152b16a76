#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "search/paths/path_walker.hpp"

// What game makers ask about the paths of words that are known to be on a board.
namespace boggle::detail {

// Where each of some words stands among them. They are ascending, and must outlive it.
class WordIndex {
 public:
  static constexpr std::size_t none = ~std::size_t{0};

  explicit WordIndex(std::span<const WordId> words);
  std::size_t of(WordId word) const {
    const std::size_t bucket = word >> shift_;
    if (bucket + 1 >= buckets_.size()) return none;
    for (std::size_t i = buckets_[bucket]; i < buckets_[bucket + 1]; ++i) {
      if (words_[i] == word) return i;
    }
    return none;
  }

 private:
  std::span<const WordId> words_;
  int shift_ = 0;
  std::vector<std::uint32_t> buckets_;  // By a word's high bits: where those words begin.
};

// By cell: how many words have some path that starts there, and how many have one that uses it.
struct TileCounts {
  std::vector<std::size_t> starts;
  std::vector<std::size_t> uses;
  std::vector<bool> is_counted{};  // By word. The control cut off the others.
};

// Each answer comes from a walk over all the board's paths if they are few, and otherwise word by
// word. `words` are ascending.
struct Hints {
  Grid grid;
  Request request;
  std::uint64_t patience;  // See Tuning::listing_patience.

  // Walks all the paths, if that takes about as long as on an ordinary board with so many words.
  bool walk_if_few(std::size_t words, const PathWalker::OnPath& on_path) const;
  // For each word, up to `most` different paths. A word that the control cut off gets none. It
  // tells `on_held` of each rise or fall in the paths that it holds, and in their cells.
  using OnHeld = std::function<void(std::ptrdiff_t paths, std::ptrdiff_t cells)>;
  std::vector<std::vector<Path>> list_paths(std::span<const WordId> words, std::size_t most,
                                            const OnHeld& on_held) const;
  // Over all their paths, whatever `request.through` is.
  TileCounts count_tiles(std::span<const WordId> words) const;
};

}  // namespace boggle::detail
