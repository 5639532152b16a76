#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/solver.hpp"

// Making boards: to order, and the best that can be found.
namespace boggle {

struct Dice {
  /// What is read may have no more.
  static constexpr std::size_t max_dice = 1024;
  static constexpr std::size_t max_faces = 256;

  /// Each die's faces, written as Board::tile gives them.
  std::vector<std::vector<std::string>> faces;

  /// Throws Error, listing the known names, if `name` is not one of them.
  static Dice named(std::string_view name, Language language = {});
  static std::vector<std::string_view> names();
  /// The set that is usual for this size and language, if there is one.
  static std::optional<Dice> usual(Size size, Language language = {});
  /// Of one line of a dice file, which has nothing but dice.
  static Dice parse(std::string_view line, Language language = {});
  /// A die to a line, such as "AAEEGN" or "[TH]EIO#?".
  static Dice read(std::istream& input, std::string_view name, Language language = {});
  static Dice read(std::istream& input, std::string_view name, Language language,
                   const NoticeHandler& on_notice);
};

/// Both ends are included.
struct Range {
  std::int64_t min = 0;
  std::optional<std::int64_t> max{};
};

struct Order {
  std::uint64_t seed = 0;
  std::uint64_t count = 1;
  /// By default the square that the dice fill, or 4x4.
  std::optional<Size> size{};
  /// By default Dice::usual, or else letters as frequent as they are in the dictionary.
  std::optional<Dice> dice{};

  Range words{};
  Range points{};
  /// Some word has at least this many letters.
  int min_longest = 0;
  /// These can be spelled on the board, whether or not the dictionary has them. A phrase is its
  /// letters. Under Rules::straight they make a word search: each comes just once, no rude word
  /// comes by chance, no dice are usual, and by default the board is as large as suits them.
  std::vector<std::string> include{};
  /// None of these can, however short.
  std::optional<Dictionary> avoid{};
  /// Each tile is on some path of some word.
  bool no_dead_tiles = false;

  /// Its wildcards are the cells to fill. All else stays. No dice are usual then.
  std::optional<Board> board_template{};
  /// No dice, unless `dice` are given. It is also what happens, with a notice, when the usual dice
  /// cannot show the words to include.
  bool by_frequency = false;
  /// Each of these is planted on one of the boards. No dice are usual then.
  std::vector<std::string> spread{};
  /// With `spread`: as few boards as it can find, whatever `count` is.
  bool few_boards = false;
  /// The boards are independent, so they may repeat, and memory does not grow with their number.
  bool repeats = false;
  NoticeHandler on_notice{};
  /// The board is just these words: their routes use every tile once and do not cross, and no
  /// others would do. By default it is the squarest that they fill.
  std::vector<std::string> cover{};
  /// One more word of that cover, which touches two opposite sides. q is then plain, and the board
  /// is 8x6 by default.
  std::string spangram{};

  /// Whether another word list could give other boards, unless the rules are `straight`.
  bool depends_on(const Dictionary& dictionary) const;
};

/// Reads a list such as a week's spelling words, as any word list is read. But names count,
/// headings such as "Week 12" are skipped, and a word may have apostrophes, hyphens and spaces,
/// which get no tile. Throws Error.
std::vector<std::string> read_words_to_plant(std::istream& input, std::string_view name,
                                             Language language = {},
                                             const NoticeHandler& on_notice = {},
                                             const ListOptions& options = {});

/// The same, where each string is one word.
std::vector<std::string> read_words_to_plant(const std::vector<std::string>& list,
                                             std::string_view name, Language language = {},
                                             const NoticeHandler& on_notice = {});

/// For a seed such as a date. The same text gives the same number in every version.
std::uint64_t seed_from_text(std::string_view text);

struct PlantedWord {
  /// As the order has it.
  std::string text;
  std::vector<Cell> path;
  bool spangram = false;
};

struct Puzzle {
  Board board;
  std::vector<PlantedWord> planted{};
  /// It was made for Order::cover.
  bool is_cover = false;
};

struct Delivery {
  /// Fewer than ordered if a condition was not met, or the Control stopped the work.
  std::uint64_t count = 0;
  /// That condition, in words, or empty.
  std::string unmet{};
  /// Whether the whole order was met.
  bool complete = false;
  /// What `unmet` words.
  std::optional<Message> reason{};
};

/// Calls `on_board`, on this thread, with each of `order.count` different boards that meet the
/// order. A seed gives the same boards on every platform. Throws Error if the order is malformed.
Delivery generate(const Dictionary& dictionary, const Rules& rules, const Order& order,
                  const std::function<void(const Board&)>& on_board, const Control& control = {});

/// The same boards, with the routes of their planted words.
Delivery generate_puzzles(const Dictionary& dictionary, const Rules& rules, const Order& order,
                          const std::function<void(const Puzzle&)>& on_puzzle,
                          const Control& control = {});

struct ScoredBoard {
  Board board;
  Score score;
};

enum class Goal { points, words };

/// The points, or the number of words.
inline std::int64_t value_of(const Score& score, Goal goal) {
  return goal == Goal::words ? static_cast<std::int64_t>(score.words) : score.points;
}

struct Quest {
  std::uint64_t seed = 0;
  Goal goal = Goal::points;
  /// By default that of the template, or the square that the dice fill, or 4x4.
  std::optional<Size> size{};
  /// Only boards that these dice can show.
  std::optional<Dice> dice{};
  /// Its wildcards are the free cells. All else stays.
  std::optional<Board> board_template{};
  std::size_t top = 1;
  /// Stop on reaching this many points or words.
  std::optional<std::int64_t> target{};
  /// Go on until the target or the Control stops the search, even when more seems useless.
  bool persist = false;
  /// Told the best so far and the number of boards scored, often, by one thread at a time.
  std::function<void(const ScoredBoard& best, std::uint64_t boards)> on_progress{};
  /// Only boards that hold these words or phrases, whether or not the dictionary has them.
  std::vector<std::string> include{};
};

/// The best boards found, best first, none a rotation or reflection of another. It is a random
/// search, and proves nothing. Throws Error if the quest is malformed, or its words do not fit.
std::vector<ScoredBoard> optimize(const Dictionary& dictionary, const Rules& rules,
                                  const Quest& quest, const Control& control = {});

}  // namespace boggle
