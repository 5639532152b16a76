#include "search/exact/exact_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <string>
#include <utility>

#include "search/exact/neighbourhood.hpp"
#include "search/exact/path_solver.hpp"

namespace boggle::detail {
namespace {

template <class Set>
class SetSearch final : public ExactSearch {
 public:
  SetSearch(const Grid& grid, bool as_first_released)
      : grid_(grid),
        as_first_released_(as_first_released),
        near_(grid),
        solver_(near_, as_first_released),
        wild_(near_.nothing()),
        several_(wild_),
        first_only_(wild_),
        last_only_(wild_) {
    std::map<std::u32string_view, Set> cells_by_face;
    std::array<std::pair<Tile, Set*>, 64> recent{};  // Spares most cells the map.
    for (int cell = 0; cell < static_cast<int>(area(grid.size)); ++cell) {
      const Tile& tile = grid.tiles[cell];
      auto& cached = recent[tile % recent.size()];
      if (cached.first == tile) {
        cached.second->add(cell);
      } else if (tile == wildcard_tile) {
        wild_.add(cell);
      } else if (tile != hole_tile) {
        const std::u32string_view text = text_of(tile, *grid.board);
        if (is_first_only(text)) first_only_.add(cell);
        if (is_last_only(text)) last_only_.add(cell);
        any_face(text, [&](std::u32string_view face) {
          Set& cells = cells_by_face.try_emplace(face, near_.nothing()).first->second;
          cells.add(cell);
          if (face.size() > 1) several_.add(cell);
          if (tile < first_compound) cached = {tile, &cells};
          return false;
        });
      }
    }
    for (auto& [text, cells] : cells_by_face) {
      if (text.size() == 1) cells |= wild_;
      longest_face_ = std::max(longest_face_, text.size());
      faces_.push_back({text, std::move(cells)});
    }
    has_affixes_ = !(first_only_ | last_only_).empty();
    tile_count_ = area(grid.size) - static_cast<std::size_t>(std::count(
                                        grid.tiles, grid.tiles + area(grid.size), hole_tile));
  }

  std::optional<std::vector<WordId>> candidates(const Trie& trie, const Alphabet& alphabet,
                                                const Control& control) const override {
    // Loosely, a tile of several symbols is any number of them in any order.
    Sifting sifting{trie, control, std::vector<Set>(symbol_count, wild_), several_, {}};
    if (alphabet.has_escapes()) sifting.repeatable |= wild_;
    for (const Face& face : faces_) {
      const std::string symbols = alphabet.encode(face.text);
      if (symbols.size() > 1) sifting.repeatable |= face.cells;
      for (const Symbol symbol : symbols)
        sifting.cells[static_cast<unsigned char>(symbol)] |= face.cells;
    }
    for (const Set& cells : sifting.cells) sifting.playable |= cells;

    Set starts = near_.nothing();
    const auto [corner, extent] = grid_.starts;
    for (int row = corner.row; row < corner.row + extent.rows; ++row) {
      for (int i = 0; i < extent.columns; ++i) starts.add(index({row, corner.column + i}));
    }
    if (!sift(sifting, Trie::root, starts)) return std::nullopt;
    return std::move(sifting.words);
  }

  Outcome find(const Query& query, const Control& control, Path& path) override {
    Attempt attempt{query, Effort{query.effort, control}};
    dead_cuts_.assign(query.word.size(), false);
    tiles_.clear();
    const Outcome outcome = cut(attempt, 0);
    path.clear();
    if (outcome != Outcome::found) return outcome;
    for (const int cell : solver_.path()) {
      path.push_back(cell_at(static_cast<std::size_t>(cell), grid_.size));
    }
    return outcome;
  }

  Outcome find_with_reuse(std::u32string_view word, const Control& control) const override {
    std::map<std::size_t, Set> ends;  // By the letters spelled so far. None is empty.
    const auto go_on = [&](std::size_t at, const Set* from) {
      any_face_at(word.substr(at), [&](std::size_t size, const Set& cells) {
        Set here =
            from == nullptr ? cells : near_.touching(*from - last_only_, cells) - first_only_;
        const std::u32string_view face = word.substr(at, size);
        for (std::size_t end = at + size; !here.empty(); end += size) {
          if (const auto [known, added] = ends.try_emplace(end, here); !added)
            known->second |= here;
          if (!word.substr(end).starts_with(face)) break;
          here -= wild_ | first_only_ | last_only_;
        }
        return false;
      });
    };
    for (go_on(0, nullptr); !ends.empty() && !ends.contains(word.size());
         ends.erase(ends.begin())) {
      if (control.stopped()) return Outcome::undecided;
      go_on(ends.begin()->first, &ends.begin()->second);
    }
    return ends.empty() ? Outcome::absent : Outcome::found;
  }

 private:
  struct Face {
    std::u32string_view text;
    Set cells;
  };
  struct Sifting {
    const Trie& trie;
    const Control& control;
    std::vector<Set> cells;  // By symbol.
    Set repeatable;
    std::vector<WordId> words;
    Set playable = repeatable;
    unsigned visits = 0;
  };
  struct Attempt {
    const Query& query;
    Effort effort;
    std::int64_t complete_cuts = 0;
  };

  int index(Cell cell) const { return static_cast<int>(index_of(cell, grid_.size)); }

  // Walks the trie with the set of cells where the next symbol could stand, ignoring reuse.
  bool sift(Sifting& sifting, NodeId id, const Set& next) const {
    if (++sifting.visits % 1024 == 0 && sifting.control.stopped()) return false;
    const Node node = sifting.trie.nodes[id];
    NodeId child = node.first_child;
    for (auto rest = node.children(); rest != 0; rest &= rest - 1, ++child) {
      const Set here = next & sifting.cells[static_cast<std::size_t>(std::countr_zero(rest))];
      if (here.empty()) continue;
      const Node below = sifting.trie.nodes[child];
      if (below.is_word()) sifting.words.push_back(sifting.trie.word_at[child]);
      if (below.children() == 0) continue;
      const Set onward = near_.touching(here, sifting.playable) | (here & sifting.repeatable);
      if (!sift(sifting, child, onward)) return false;
    }
    return true;
  }

  // Calls visit(letters, cells) for the faces that `word` starts with, longest first, until it
  // returns true.
  template <class Visit>
  bool any_face_at(std::u32string_view word, Visit visit) const {
    auto face = std::partition_point(faces_.begin(), faces_.end(),
                                     [&](const Face& f) { return f.text[0] <= word[0]; });
    while (face != faces_.begin() && (--face)->text[0] == word[0]) {
      if (face->text.size() == 1) return visit(1, face->cells);
      if (word.starts_with(face->text) && visit(face->text.size(), face->cells)) return true;
    }
    return visit(1, wild_);
  }

  // Tries each way to cut the word, from `at` on, into faces. Most boards allow only one.
  Outcome cut(Attempt& attempt, std::size_t at) {
    const std::u32string_view word = attempt.query.word;
    if (at == word.size()) return place_tiles(attempt);
    if (dead_cuts_[at]) return Outcome::absent;
    if (tiles_.size() + (word.size() - at + longest_face_ - 1) / longest_face_ > tile_count_) {
      ++attempt.complete_cuts;  // With fewer tiles so far, the rest might have done.
      return Outcome::absent;
    }
    const std::int64_t cuts_before = attempt.complete_cuts;
    Outcome outcome = Outcome::absent;
    any_face_at(word.substr(at), [&](std::size_t size, const Set& cells) {
      if (cells.empty()) return false;
      tiles_.push_back(&cells);
      outcome = cut(attempt, at + size);
      tiles_.pop_back();
      return outcome != Outcome::absent;
    });
    dead_cuts_[at] = attempt.complete_cuts == cuts_before;
    return outcome;
  }

  Outcome place_tiles(Attempt& attempt) {
    ++attempt.complete_cuts;
    if (!attempt.effort.spend(near_.nothing().word_count())) return Outcome::undecided;
    std::vector<const Set*>& tiles = has_affixes_ ? tiles_in_their_places() : tiles_;
    if (!attempt.query.through) return solver_.solve(tiles, attempt.effort);

    const int required = index(*attempt.query.through);
    if (!as_first_released_ && !attempt.query.starts_there) {
      // One refutation in place of one for each position. And a long path may well pass there.
      const Outcome anywhere = solver_.solve(tiles, attempt.effort);
      const std::vector<int>& path = solver_.path();
      if (anywhere != Outcome::found || std::count(path.begin(), path.end(), required) > 0)
        return anywhere;
    }
    const Set only = near_.only(required);
    for (const Set*& cells : tiles) {
      if (attempt.query.starts_there && &cells != tiles.data()) break;
      if (!cells->has(required)) continue;
      const Set* const all = std::exchange(cells, &only);
      const Outcome outcome = solver_.solve(tiles, attempt.effort);
      cells = all;
      if (outcome != Outcome::absent) return outcome;
    }
    return Outcome::absent;
  }

  // `tiles_`, less the cells that may only come first or last where they would not.
  std::vector<const Set*>& tiles_in_their_places() {
    allowed_.resize(tiles_.size());
    allowed_tiles_.clear();
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      allowed_[i] = *tiles_[i];
      if (i > 0) allowed_[i] -= first_only_;
      if (i + 1 < tiles_.size()) allowed_[i] -= last_only_;
      allowed_tiles_.push_back(&allowed_[i]);
    }
    return allowed_tiles_;
  }

  Grid grid_;
  bool as_first_released_;
  Neighbourhood<Set> near_;
  PathSolver<Set> solver_;
  Set wild_;
  Set several_;  // The cells with a face of several letters.
  Set first_only_;
  Set last_only_;
  bool has_affixes_ = false;
  std::vector<Face> faces_;  // Sorted. Those of one letter include the wildcards.
  std::size_t longest_face_ = 1;
  std::size_t tile_count_ = 0;
  std::vector<const Set*> tiles_;
  std::vector<Set> allowed_;
  std::vector<const Set*> allowed_tiles_;
  std::vector<bool> dead_cuts_;  // Where the rest of the word cannot be cut into faces.
};

}  // namespace

std::unique_ptr<ExactSearch> ExactSearch::of(const Grid& grid, bool as_first_released) {
  return with_cell_set(area(grid.size), [&](auto set) -> std::unique_ptr<ExactSearch> {
    return std::make_unique<SetSearch<decltype(set)>>(grid, as_first_released);
  });
}

}  // namespace boggle::detail
