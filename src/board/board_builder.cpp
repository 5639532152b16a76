#include "board/board_builder.hpp"

#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace boggle::detail {

BoardBuilder::BoardBuilder(Language language, QTile q) {
  board_.language_ = language;
  board_.q_is_qu_ = traits_of(language).q_is_qu && q != QTile::plain;
}

Tile BoardBuilder::tile_for(std::u32string_view text) {
  // Each compound tile is a string, so their number must be bounded too.
  constexpr std::size_t max_compounds = std::size_t{1} << 21;
  assert(!text.empty());
  if (text.size() == 1) return text[0];
  // Boards have few kinds of compound. One with very many just repeats some, and stays linear.
  auto& compounds = board_.compounds_;
  const auto searched = compounds.begin() + std::min<std::ptrdiff_t>(std::ssize(compounds), 64);
  const auto found = std::find(compounds.begin(), searched, text);
  if (found != searched) return first_compound + static_cast<Tile>(found - compounds.begin());
  if (compounds.size() == max_compounds) {
    throw Error(say::too_many_compounds());
  }
  compounds.emplace_back(text);
  return first_compound + static_cast<Tile>(compounds.size() - 1);
}

void BoardBuilder::clear() {
  board_.size_ = {};
  board_.tiles_.clear();
  board_.compounds_.clear();
  board_.marks_.clear();
}

void BoardBuilder::reserve(std::size_t tiles) { reserve_big(board_.tiles_, tiles); }

void BoardBuilder::make_plain(Board& board, Size size) {
  auto& compounds = board.compounds_;
  const auto is_qu = [](const std::u32string& text) {
    return text.size() == 2 && text[0] == 'q' && text[1] == 'u';
  };
  if (compounds.empty() || !is_qu(compounds[0])) [[unlikely]]
    compounds.assign(1, U"qu");
  board.marks_.clear();
  board.size_ = size;
}

std::span<Tile> BoardBuilder::start_plain(Size size) {
  make_plain(board_, size);
  reserve(area(size));
  board_.tiles_.resize(area(size));
  return board_.tiles_;
}

void BoardBuilder::write_plain(Size size, const Tile* tiles, Board& board) const {
  assert(is_small(size) && area(size) > 0);
  make_plain(board, size);
  board.tiles_.clear();
  board.tiles_.insert(board.tiles_.end(), tiles, tiles + area(size));
  board.language_ = board_.language_;
  board.q_is_qu_ = board_.q_is_qu_;
}

void BoardBuilder::fill(Size size, Tile tile) {
  check_limits(size);
  board_.tiles_.assign(area(size), tile);
  board_.marks_.clear();
  board_.size_ = size;
}

void BoardBuilder::mark(std::size_t cell, Marks marks) {
  assert(cell < board_.tiles_.size());
  if (marks == 0) return;
  board_.marks_.resize(board_.tiles_.size());
  board_.marks_[cell] = marks;
}

void BoardBuilder::finish(Board& board) {
  check_limits(board_.size_);
  assert(is_whole());
  board.size_ = std::exchange(board_.size_, {});
  board.language_ = board_.language_;
  board.tiles_.swap(board_.tiles_);
  board.compounds_.swap(board_.compounds_);
  board.marks_.swap(board_.marks_);
  board.q_is_qu_ = board_.q_is_qu_;
}

bool BoardBuilder::is_whole() const {
  const std::vector<Tile>& tiles = board_.tiles_;
  return area(board_.size_) == tiles.size() &&
         (!has_marks() || board_.marks_.size() == tiles.size()) &&
         std::all_of(tiles.begin(), tiles.end(), [&](Tile tile) { return is_known(tile); });
}

}  // namespace boggle::detail
