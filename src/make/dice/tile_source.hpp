#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/random.hpp"
#include "board/board_builder.hpp"
#include "boggle/make.hpp"

namespace boggle::detail {

// A board in the making.
struct Draft {
  static constexpr Tile unset = 0;
  static constexpr int nowhere = -1;

  BoardBuilder tiles;
  std::vector<int> cell_of_die;                    // Shows that the dice can make the board.
  std::vector<std::vector<std::size_t>> routes{};  // The cells of each planted word.
  std::vector<std::size_t> free{};                 // The cells that may still change.

  const Board& board() const { return tiles.board(); }
  Tile operator[](std::size_t cell) const { return tiles.tiles()[cell]; }
};

// Equal for equal boards, and almost never for others of the same size.
std::uint64_t fingerprint_of(const Board& board);

// Of the boards that an Order, a Quest, a Question or some Rolls ask for. Throws Error if the dice
// do not fit the size, or the template suits neither that nor the language.
Size size_asked(Language language, std::optional<Size> size, const std::optional<Dice>& dice,
                const std::optional<Board>& board_template);

// Where tiles come from: a set of dice, or the dictionary's letters by their frequency.
class TileSource {
 public:
  // Throws Error as `size_asked` does, or if the dice cannot show the template.
  TileSource(const Dictionary& dictionary, QTile q, std::optional<Size> size,
             const std::optional<Dice>& dice, const std::optional<Board>& board_template = {});

  Size size() const { return blank_.size(); }
  bool has_dice() const { return !dice_.empty(); }
  // Every tile that can be drawn.
  const std::vector<Tile>& tiles() const { return tiles_; }

  // With every cell unset. Its board has the compounds that `tiles` refer to.
  Draft blank() const;
  // The same, but with all of the template that is no wildcard.
  const Draft& start() const { return start_; }
  // The cells that are no holes of the template.
  std::size_t room() const { return room_; }
  // Changes a tile, and which die shows what if need be. Returns false, having changed nothing,
  // if the dice cannot show the result.
  bool set(Draft& draft, std::size_t cell, Tile tile) const;
  // Rolls the unset cells, which become the free ones. Every roll is equally likely. Returns false,
  // leaving some unset, if the control stops it on a huge board.
  bool fill(Draft& draft, Random& random, const Control& control = {}) const;

  Tile draw(Random& random) const;
  static void swap(Draft& draft, std::size_t a, std::size_t b);

 private:
  void count_letters(const Dictionary& dictionary);
  void load(const Dice& dice);
  void lay(const Board& board_template);
  void add_weight(Tile tile, std::uint64_t weight);
  void index_weights();
  bool find_die(Draft& draft, std::size_t cell, std::vector<bool>& tried) const;

  BoardBuilder blank_;
  Draft start_;
  std::size_t room_ = 0;
  std::vector<std::vector<Tile>> dice_;
  std::unordered_map<Tile, std::vector<std::size_t>> dice_with_;
  std::vector<Tile> tiles_;
  std::vector<std::uint64_t> running_weights_;
  // By the high bits of a number below the total weight: the first tile that it could draw.
  std::vector<std::uint32_t> first_drawn_;
  int low_bits_ = 0;
};

}  // namespace boggle::detail
