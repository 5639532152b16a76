#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/solver.hpp"

// Words that together use every tile exactly once, as in Strands.
namespace boggle {

namespace detail {
class AssociationTable;
}

/// Which English words are likely in a puzzle, which make phrases, and which belong together.
/// Copies are cheap, and threads may share one.
class Associations {
 public:
  /// Reads the file en-associations.bin, which is installed with the packs. Throws Error, which
  /// calls it `name`.
  static Associations read(std::istream& input, std::string_view name);

 private:
  friend class detail::AssociationTable;
  explicit Associations(std::shared_ptr<const detail::AssociationTable> table)
      : table_(std::move(table)) {}
  std::shared_ptr<const detail::AssociationTable> table_;
};

struct CoverOptions {
  static constexpr std::size_t max_tiles = 4096;
  static constexpr std::size_t max_top = 10'000;

  /// How many covers to give, if there are so many.
  std::size_t top = 1;
  /// A cover has just so many words, the spangram among them.
  std::optional<std::size_t> words{};
  /// A cover has each of these words or phrases, whether or not the dictionary does.
  std::vector<std::string> known{};
  /// Without them, only the words' grades say which covers are likely.
  std::optional<Associations> associations{};
  /// What the words are about. It needs the associations.
  std::string clue{};
  NoticeHandler on_notice{};
};

struct CoverWord {
  /// As the list spells it. A phrase has no spaces.
  std::string text;
  std::vector<Cell> path;
  bool spangram = false;
  /// It is one of CoverOptions::known.
  bool known = false;
};

struct Cover {
  /// The spangram, and then the others by the cells where they start.
  std::vector<CoverWord> words;
};

struct Covers {
  /// The likeliest first. Any two differ in some word, or in some word's tiles.
  std::vector<Cover> best;
  /// Which word of the first to give away next: of those that are not known, the one whose tiles
  /// are surest, and the spangram last. Nothing if there is no such word.
  std::optional<std::size_t> hint{};
  /// The Control stopped the search, so there may be more covers, and likelier ones.
  bool stopped = false;
  /// If there is certainly no cover: why not.
  std::optional<Message> reason{};
};

/// A word may come twice in a cover, but that makes it unlikely. Under Rules::spangram, the
/// spangram may be a phrase of up to four words of the dictionary. Those may be too short to count,
/// unless they are rare. Throws Error past the limits above, or if the words have over a million
/// paths on the board.
Covers find_covers(Solver& solver, const Board& board, const CoverOptions& options = {},
                   const Control& control = {});

}  // namespace boggle
