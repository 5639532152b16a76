#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cover/associations.hpp"
#include "search/grid.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// What a cover must have exactly once: a cell, by its index, or after those a known word. The
// junctions follow, each of which it may have once.
using Item = std::uint16_t;

// A word that is somewhere on the board.
struct Term {
  std::string text;
  std::u32string letters;
  bool is_known = false;
  std::optional<AssociationTable::Entry> entry{};
  // The terms that make a real phrase after it, ascending, and what each saves.
  std::vector<std::pair<std::uint32_t, Cost>> followers{};

  Cost saving_before(std::uint32_t next) const;
};

// A spangram is one word, or up to three opening ones and a closing one.
enum class Role : std::uint8_t { word, spangram, opening, closing };

// A term on some tiles, in some role.
struct Piece {
  Cost cost;       // With the saving that it hopes for.
  Cost hoped = 0;  // Of an opening word: the most that a word that could come next would save.
  std::uint32_t term;
  std::uint32_t first_item;
  std::uint16_t tile_count;
  std::uint16_t item_count;
  std::uint16_t claim_count;
  std::uint8_t sides;  // A bit for each side of the board that it touches.
  Role role;
};

// What covers are made of.
struct Pieces {
  static constexpr std::size_t max_paths = 1'000'000;

  struct Source {
    const WordSet* listed;  // May be null.
    const WordSet* known;   // May be null.
    int min_length = 1;
    bool has_spangram = false;  // If so, no two routes may use one junction.
    const AssociationTable* associations = nullptr;
  };

  // Some are missing if the control stops it. Throws Error if there are too many.
  static Pieces on(const Grid& grid, const Source& source, const Control& control);

  // Its cells in order, then any known word that it is, and then its junctions.
  std::span<const Item> claims_of(const Piece& piece) const {
    return {&items[piece.first_item], piece.claim_count};
  }
  std::span<const Item> items_of(const Piece& piece) const {
    return claims_of(piece).first(piece.item_count);
  }
  std::span<const Item> cells_of(const Piece& piece) const {
    return claims_of(piece).first(piece.tile_count);
  }
  std::size_t cell_count() const { return area(grid.size); }
  // Of a step between neighbours: its junction, if no other step may cross it.
  std::optional<Item> junction(Item from, Item to) const;

  Grid grid;
  bool has_spangram = false;
  int min_length = 1;
  std::size_t item_count = 0;  // Less the junctions.
  std::vector<Term> terms{};
  std::vector<Piece> all{};
  std::vector<Item> items{};
};

}  // namespace boggle::detail
