#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "boggle/control.hpp"
#include "search/grid.hpp"
#include "words/trie.hpp"

// What every search is asked, and what it answers.
namespace boggle::detail {

struct Request {
  const Lexicon& lexicon;
  const Trie& trie;  // The words to look for.
  const Control& control;
  bool paths = false;
  std::optional<Cell> through{};
  // Hard words are left undecided, as if the control had stopped the search.
  bool brief = false;
  // The search by levels keeps each path's cells.
  bool every_path = false;
  // By word: those to pass over. May be null.
  const std::vector<bool>* known = nullptr;
  // Told the share of a huge board that is done. May be null.
  const std::function<void(double)>* on_progress = nullptr;
  // Paths that are done with, whose memory one thread may use again. May be null.
  std::vector<Path>* spare_paths = nullptr;
  // Shorter words may be left out.
  int shortest = 0;

  bool knows(WordId word) const { return known != nullptr && (*known)[word]; }
  // It is empty.
  Path spare_path() const {
    if (spare_paths == nullptr || spare_paths->empty()) return {};
    Path path = std::move(spare_paths->back());
    spare_paths->pop_back();
    path.clear();
    return path;
  }
  Request for_words(const Trie& words) const {
    return {lexicon, words, control, paths, through, brief, every_path, known, on_progress};
  }
};

struct Find {
  WordId word;
  Path path;  // May be empty, unless paths were asked for.
};

// In no particular order.
struct Findings {
  std::vector<Find> found;
  std::vector<WordId> undecided;
};

}  // namespace boggle::detail
