#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "search/paths/path_walker.hpp"
#include "search/search.hpp"

// What game makers ask about the paths of words that are known to be on a board.
namespace boggle::detail {

// Where each of some words stands among them. They are ascending, and must outlive it.
class WordIndex {
 public:
  static constexpr std::size_t none = ~std::size_t{0};

  explicit WordIndex(std::span<const WordId> words) : words_(words) {}
  std::size_t of(WordId word) const {
    const auto found = std::lower_bound(words_.begin(), words_.end(), word);
    return found == words_.end() || *found != word
               ? none
               : static_cast<std::size_t>(found - words_.begin());
  }

 private:
  std::span<const WordId> words_;
};

// Walks all the paths of the board, if that takes about as long as on an ordinary one.
bool walk_if_few(const Grid& grid, const Request& request, std::size_t words, const Tuning& tuning,
                 const PathWalker::OnPath& on_path);

// For each of the ascending `words`, up to `most` different paths. A word that the control cut off
// gets none.
std::vector<std::vector<Path>> list_paths(const Grid& grid, std::span<const WordId> words,
                                          std::size_t most, const Request& request,
                                          const Tuning& tuning);

// By cell: how many words have some path that starts there, and how many have one that uses it.
struct TileCounts {
  std::vector<std::size_t> starts;
  std::vector<std::size_t> uses;
  std::size_t words = 0;  // The first so many are counted. The control cut off the others.
};
// Over all the paths of the ascending `words`, whatever `request.through` is.
TileCounts count_tiles(const Grid& grid, std::span<const WordId> words, Request request,
                       const Tuning& tuning);

}  // namespace boggle::detail
