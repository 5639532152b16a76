#include "make/dice/tile_source.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "board/tile_reader.hpp"
#include "text/strings.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {
namespace {

std::size_t holes_in(const std::optional<Board>& board) {
  if (!board) return 0;
  const std::vector<Tile>& tiles = tiles_of(*board);
  return static_cast<std::size_t>(std::count(tiles.begin(), tiles.end(), hole_tile));
}

}  // namespace

Size size_asked(Language language, std::optional<Size> size, const std::optional<Dice>& dice,
                const std::optional<Board>& board_template) {
  if (board_template) {
    if (board_template->language() != language) throw Error(say::template_language());
    if (size && size != board_template->size()) {
      throw Error(say::sizes_differ(say::given_size(to_string(*size)),
                                    say::template_size(to_string(board_template->size()))));
    }
    size = board_template->size();
  }
  if (size) check_limits(*size);
  if (!dice) return size.value_or(Size{4, 4});
  const std::size_t count = dice->faces.size();
  const auto side = static_cast<int>(std::sqrt(static_cast<double>(count)));
  const Size result = size.value_or(Size{side, side});
  if (count > 0 && (area(result) == count || area(result) - holes_in(board_template) == count))
    return result;
  if (!size) throw Error(say::dice_make_no_square(count));
  throw Error(say::dice_do_not_fit(to_string(result), area(result), count));
}

std::uint64_t fingerprint_of(const Board& board) {
  std::uint64_t hash = 1;
  for (const Tile& tile : tiles_of(board)) {
    for (const char32_t code : text_of(tile, board)) hash = (hash ^ code) * 0x9E37'79B9'7F4A'7C15;
    hash ^= hash >> 29;
  }
  return hash;
}

TileSource::TileSource(const Dictionary& dictionary, QTile q, std::optional<Size> size,
                       const std::optional<Dice>& dice, const std::optional<Board>& board_template)
    : blank_(dictionary.language(), q) {
  const Size shape = size_asked(dictionary.language(), size, dice, board_template);
  dice ? load(*dice) : count_letters(dictionary);
  index_weights();
  blank_.fill(shape, Draft::unset);
  room_ = area(shape) - holes_in(board_template);
  start_ = blank();
  if (board_template) lay(*board_template);
}

void TileSource::lay(const Board& board_template) {
  for (std::size_t cell = 0; cell < area(size()); ++cell) {
    const Tile& tile = tiles_of(board_template)[cell];
    if (!marks_of(board_template).empty()) start_.tiles.mark(cell, marks_of(board_template)[cell]);
    if (tile == wildcard_tile) continue;
    // A hole needs no die, unless there is one for each cell, with a blocker to show there.
    const bool may_take_die = tile != hole_tile || dice_.size() == area(size());
    if (may_take_die && set(start_, cell, start_.tiles.tile_for(text_of(tile, board_template))))
      continue;
    if (tile != hole_tile) {
      throw Error(say::template_beyond_dice(board_template.tile(cell_at(cell, size()))));
    }
    start_.tiles.set(cell, hole_tile);
  }
}

void TileSource::count_letters(const Dictionary& dictionary) {
  const Lexicon& lexicon = WordSet::of(dictionary).lexicon;
  const Trie& trie = WordSet::of(dictionary).trie;
  std::vector<std::uint64_t> counts;
  std::u32string letters;
  for (const WordId word : trie.words) {
    lexicon.alphabet.decode(lexicon.symbols(word), letters);
    for (const char32_t letter : letters) {
      if (letter >= counts.size()) counts.resize(letter + 1);
      ++counts[letter];
    }
  }
  for (char32_t letter = 0; letter < counts.size(); ++letter) {
    if (counts[letter] == 0) continue;
    add_weight(letter == 'q' && blank_.q_is_qu() ? blank_.tile_for(U"qu") : letter, counts[letter]);
  }
  if (tiles_.empty()) throw Error(say::no_letters_to_draw());
}

void TileSource::load(const Dice& dice) {
  TileReader reader(blank_.language());
  std::map<Tile, std::uint64_t> counts;
  for (const std::vector<std::string>& faces : dice.faces) {
    if (faces.empty()) throw Error(say::faceless_die());
    for (const std::string& face : faces) {
      reader.read_field(
          reader.normalizer().tidy(face == "." || face == "?" ? face : "[" + face + "]"), blank_);
    }
    const auto tiles = blank_.tiles().last(faces.size());
    dice_.emplace_back(tiles.begin(), tiles.end());
    for (const Tile tile : dice_.back()) {
      ++counts[tile];
      dice_with_[tile].push_back(dice_.size() - 1);
    }
  }
  for (const auto& [tile, count] : counts) add_weight(tile, count);
}

void TileSource::add_weight(Tile tile, std::uint64_t weight) {
  tiles_.push_back(tile);
  running_weights_.push_back(weight + (running_weights_.empty() ? 0 : running_weights_.back()));
}

void TileSource::index_weights() {
  const std::uint64_t total = running_weights_.back();
  while (total >> low_bits_ > 1024) ++low_bits_;
  for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile)
    first_drawn_.resize(static_cast<std::size_t>((running_weights_[tile] - 1) >> low_bits_) + 1,
                        tile);
}

Draft TileSource::blank() const { return {blank_, std::vector<int>(dice_.size(), Draft::nowhere)}; }

Tile TileSource::draw(Random& random) const {
  const std::uint64_t number = random.below(running_weights_.back());
  std::size_t tile = first_drawn_[static_cast<std::size_t>(number >> low_bits_)];
  while (running_weights_[tile] <= number) ++tile;
  return tiles_[tile];
}

bool TileSource::fill(Draft& draft, Random& random, const Control& control) const {
  std::vector<std::size_t> spare;
  spare.reserve(dice_.size());
  for (std::size_t die = 0; die < dice_.size(); ++die) {
    if (draft.cell_of_die[die] == Draft::nowhere) spare.push_back(die);
  }
  random.shuffle(spare);
  draft.free.clear();
  draft.free.reserve(room_);
  for (std::size_t cell = 0; cell < area(size()); ++cell) {
    if (cell % 65536 == 65535 && control.stopped()) return false;
    if (draft[cell] != Draft::unset) continue;
    if (has_dice()) {
      const std::size_t die = spare[draft.free.size()];
      draft.cell_of_die[die] = static_cast<int>(cell);
      draft.tiles.set(cell, random.pick(dice_[die]));
    } else {
      draft.tiles.set(cell, draw(random));
    }
    draft.free.push_back(cell);
  }
  return true;
}

bool TileSource::set(Draft& draft, std::size_t cell, Tile tile) const {
  const Tile old = draft[cell];
  draft.tiles.set(cell, tile);
  if (!has_dice()) return true;
  auto& cells = draft.cell_of_die;
  const auto old_die = std::find(cells.begin(), cells.end(), static_cast<int>(cell));
  if (old_die != cells.end()) *old_die = Draft::nowhere;
  std::vector<bool> tried(dice_.size());
  if (tile == Draft::unset || find_die(draft, cell, tried)) return true;
  if (old_die != cells.end()) *old_die = static_cast<int>(cell);
  draft.tiles.set(cell, old);
  return false;
}

// An augmenting path: takes a die with the cell's tile, and finds another for the cell it leaves.
bool TileSource::find_die(Draft& draft, std::size_t cell, std::vector<bool>& tried) const {
  const auto fitting = dice_with_.find(draft[cell]);
  if (fitting == dice_with_.end()) return false;
  for (const std::size_t die : fitting->second) {
    if (tried[die]) continue;
    tried[die] = true;
    const int user = draft.cell_of_die[die];
    if (user == Draft::nowhere || find_die(draft, static_cast<std::size_t>(user), tried)) {
      draft.cell_of_die[die] = static_cast<int>(cell);
      return true;
    }
  }
  return false;
}

void TileSource::swap(Draft& draft, std::size_t a, std::size_t b) {
  const Tile tile = draft[a];
  draft.tiles.set(a, draft[b]);
  draft.tiles.set(b, tile);
  const auto first = static_cast<int>(a);
  const auto second = static_cast<int>(b);
  for (int& cell : draft.cell_of_die) cell = cell == first ? second : cell == second ? first : cell;
}

}  // namespace boggle::detail
