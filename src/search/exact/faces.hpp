#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "search/exact/exact_search.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

// The cells of a grid by what they spell, and the ways to cut a word into that.
template <class Set>
class Faces {
 public:
  struct Face {
    std::u32string_view text;
    Set cells;
  };
  // For each tile of a path, the cells that it may be.
  using Cut = std::vector<const Set*>;

  explicit Faces(const Grid& grid) : wild(area(grid.size)), first_only(wild), last_only(wild) {
    std::map<std::u32string_view, Set> cells_by_face;
    std::array<std::pair<Tile, Set*>, 64> recent{};  // Spares most cells the map.
    for (int cell = 0; cell < static_cast<int>(area(grid.size)); ++cell) {
      const Tile& tile = grid.tiles[cell];
      auto& cached = recent[tile % recent.size()];
      if (cached.first == tile) {
        cached.second->add(cell);
      } else if (tile == wildcard_tile) {
        wild.add(cell);
      } else if (tile != hole_tile) {
        const std::u32string_view text = text_of(tile, *grid.board);
        if (is_first_only(text)) first_only.add(cell);
        if (is_last_only(text)) last_only.add(cell);
        any_face(text, [&](std::u32string_view face) {
          Set& cells = cells_by_face.try_emplace(face, area(grid.size)).first->second;
          cells.add(cell);
          if (tile < first_compound) cached = {tile, &cells};
          return false;
        });
      }
    }
    for (auto& [text, cells] : cells_by_face) {
      if (text.size() == 1) cells |= wild;
      longest_face_ = std::max(longest_face_, text.size());
      all.push_back({text, std::move(cells)});
    }
    has_affixes_ = !(first_only | last_only).empty();
    tile_count_ = area(grid.size) - static_cast<std::size_t>(std::count(
                                        grid.tiles, grid.tiles + area(grid.size), hole_tile));
  }

  // Calls visit(letters, cells) for the faces that `word` starts with, longest first, until it
  // returns true.
  template <class Visit>
  bool any_starting(std::u32string_view word, Visit visit) const {
    auto face = std::partition_point(all.begin(), all.end(),
                                     [&](const Face& f) { return f.text[0] <= word[0]; });
    while (face != all.begin() && (--face)->text[0] == word[0]) {
      if (face->text.size() == 1) return visit(1, face->cells);
      if (word.starts_with(face->text) && visit(face->text.size(), face->cells)) return true;
    }
    return visit(1, wild);
  }

  // Calls place(cut) until it is not `absent`, for each way to cut the word into no more faces than
  // the grid has tiles, longest faces first. Most grids allow only one.
  template <class Place>
  Outcome try_cuts(std::u32string_view word, Place place) {
    dead_ends_.assign(word.size(), false);
    cut_.clear();
    choices_.clear();
    std::uint64_t complete_cuts = 0;
    for (std::size_t at = 0;; at = choices_.back().at + choices_.back().letters) {
      if (at == word.size()) {
        ++complete_cuts;
        const Outcome outcome = place(has_affixes_ ? cut_with_affixes_in_place() : cut_);
        if (outcome != Outcome::absent) return outcome;
      } else if (cut_.size() + (word.size() - at + longest_face_ - 1) / longest_face_ >
                 tile_count_) {
        ++complete_cuts;  // With fewer tiles so far, the rest might have done.
      } else if (!dead_ends_[at]) {
        choices_.push_back({at, word.size() + 1, complete_cuts});
        cut_.emplace_back();
      }
      for (; !choices_.empty() && !take_shorter_face(word); choices_.pop_back(), cut_.pop_back())
        dead_ends_[choices_.back().at] = complete_cuts == choices_.back().cuts_before;
      if (choices_.empty()) return Outcome::absent;
    }
  }

  Set wild;
  Set first_only;
  Set last_only;
  std::vector<Face> all;  // Sorted. Those of one letter include the wildcards.

 private:
  struct Choice {
    std::size_t at;
    std::size_t letters;
    std::uint64_t cuts_before;
  };

  // For the last tile of the cut. Returns false if there is none.
  bool take_shorter_face(std::u32string_view word) {
    Choice& choice = choices_.back();
    return choice.letters > 1 &&
           any_starting(word.substr(choice.at), [&](std::size_t letters, const Set& cells) {
             if (letters >= choice.letters || cells.empty()) return false;
             choice.letters = letters;
             cut_.back() = &cells;
             return true;
           });
  }

  // Less the cells that may only come first or last, where they would not.
  Cut& cut_with_affixes_in_place() {
    allowed_.resize(cut_.size());
    allowed_cut_.clear();
    for (std::size_t i = 0; i < cut_.size(); ++i) {
      allowed_[i] = *cut_[i];
      if (i > 0) allowed_[i] -= first_only;
      if (i + 1 < cut_.size()) allowed_[i] -= last_only;
      allowed_cut_.push_back(&allowed_[i]);
    }
    return allowed_cut_;
  }

  bool has_affixes_ = false;
  std::size_t longest_face_ = 1;
  std::size_t tile_count_ = 0;
  Cut cut_;
  std::vector<Choice> choices_;  // One for each of its tiles.
  std::vector<Set> allowed_;
  Cut allowed_cut_;
  std::vector<bool> dead_ends_;  // Where the rest of the word cannot be cut into faces.
};

}  // namespace boggle::detail
