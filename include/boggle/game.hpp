#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/solver.hpp"

// Judging the words that people claim.
namespace boggle {

/// The first of these that applies.
enum class Verdict {
  too_short,
  not_in_dictionary,
  not_on_board,
  reuses_tile,  ///< It could be spelled, but only by using a tile twice.
  undecided,    ///< The Control stopped the search.
  repeated,     ///< A good word that this player has already claimed.
  shared,       ///< A good word, struck because another player has it too.
  ok,
  not_a_path,  ///< Of a traced path only, and before all the others.
};

/// "ok", "too-short" and so on.
std::string_view name_of(Verdict verdict);

struct Ruling {
  /// As the player wrote it.
  std::string entry;
  Verdict verdict = Verdict::ok;
  /// What the player gets for it.
  Points points = 0;
  /// Empty unless it is on the board.
  std::vector<Cell> path;
  /// For a word that is not in the dictionary.
  LeftOut left_out_by = LeftOut::no;
};

/// The verdict in a few words for the player, such as "reuses a tile" or "ok, 3 points".
std::string reason_for(const Ruling& ruling, const Rules& rules);

struct Player {
  std::string name;
  std::vector<std::string> entries;

  /// Entries are split as in a word list and at spaces. Only numbers, and a table's heading and
  /// other columns, are skipped. Throws Error past the limits of docs/formats.md.
  static Player read(std::string name, std::istream& input, std::string_view source,
                     const NoticeHandler& on_notice = {});
  /// The language says what bytes that are not Unicode stand for.
  static Player read(std::string name, std::istream& input, std::string_view source,
                     const NoticeHandler& on_notice, Language language,
                     const ListOptions& options = {});
};

struct PlayerResult {
  std::string name;
  Points points = 0;
  std::vector<Ruling> rulings;
};

struct GameResult {
  std::vector<PlayerResult> players;
  /// Indices of the players with the most points. Empty while an undecided word could change them.
  std::vector<std::size_t> winners;
  /// The words that nobody found, best first.
  Solution missed;
  /// Every word that the Control left open, claimed or not.
  std::vector<std::string> undecided{};
};

/// A ruling for each entry, in order. A phrase is its letters without the spaces.
std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries,
                                const Control& control = {});

/// A ruling for each traced path, with the word that it spells and the points of that very path. Of
/// several words, it is the best-scoring good one, and then the first. A path is none if it jumps,
/// repeats a tile, leaves the board, or has a hole or a first-only or last-only tile out of place.
std::vector<Ruling> check_paths(Solver& solver, const Board& board,
                                const std::vector<std::vector<Cell>>& paths);

GameResult judge_game(Solver& solver, const Board& board, const std::vector<Player>& players,
                      const Control& control = {});

/// Give it to rule on the board alone: any name or phrase is then a word, however short.
struct AnyWord {
  explicit AnyWord() = default;
};

std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries, AnyWord any,
                                const Control& control = {});
std::vector<Ruling> check_paths(Solver& solver, const Board& board,
                                const std::vector<std::vector<Cell>>& paths, AnyWord any);
GameResult judge_game(Solver& solver, const Board& board, const std::vector<Player>& players,
                      AnyWord any, const Control& control = {});

}  // namespace boggle
