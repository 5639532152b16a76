#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "boggle/make.hpp"
#include "boggle/stream.hpp"

// What many boards are like. Memory does not grow with their number, and the result does not depend
// on the threads.
namespace boggle {

/// How often each value came up. A value above a million keeps only its first six digits, except in
/// `min`, `max` and `mean`. Without boards, all is 0.
struct Distribution {
  struct Bin {
    std::int64_t from = 0;
    std::int64_t to = 0;  ///< Included.
    std::uint64_t boards = 0;
    bool operator==(const Bin&) const = default;
  };

  std::int64_t min = 0;
  std::int64_t max = 0;
  double mean = 0;
  /// Ascending, one for each value.
  std::vector<Bin> values{};

  /// Halfway between the two in the middle, if there are two.
  double median() const;
  /// The least value that at least this many percent of the boards do not pass.
  std::int64_t percentile(double percent) const;
  double standard_deviation() const;
  /// About `bins` of a round width. The last is wider if it takes a long, thin tail.
  std::vector<Bin> histogram(std::size_t bins = 20) const;
  bool operator==(const Distribution&) const = default;
};

struct WordFrequency {
  std::string word;
  std::uint64_t boards = 0;
  bool operator==(const WordFrequency&) const = default;
};

struct Statistics {
  std::uint64_t boards = 0;
  Distribution points{};
  Distribution words{};
  /// Every word that came up, the likeliest first.
  std::vector<WordFrequency> likeliest{};
  /// The first of those with the most points.
  std::optional<ScoredBoard> best{};
  /// If not, the Control stopped the work, and the figures are of the boards that were finished.
  bool complete = true;
};

/// Told the boards and the bytes of input that are done, by one thread at a time.
using StatisticsProgress = std::function<void(std::uint64_t boards, std::uint64_t bytes)>;

/// Of the boards in `input`, one a line, as `score_stream` reads them.
Statistics describe_boards(std::istream& input, const Dictionary& dictionary,
                           const Rules& rules = {}, std::optional<Size> size = {},
                           const StreamOptions& options = {},
                           const StatisticsProgress& on_progress = {});

/// Of boards in memory. A text is a board in any form, or else any line of such an input: it may be
/// blank, a comment or a line that `score_stream` wrote. Errors are placed as by `score_many`, and
/// progress counts no bytes.
Statistics describe_boards(std::span<const GivenBoard> boards, const Dictionary& dictionary,
                           const Rules& rules = {}, std::optional<Size> size = {},
                           const StreamOptions& options = {},
                           const StatisticsProgress& on_progress = {});

/// As in Order.
struct Rolls {
  std::uint64_t seed = 0;
  std::uint64_t count = 1;
  std::optional<Size> size{};
  std::optional<Dice> dice{};
  bool by_frequency = false;
};

/// Of fair rolls: the boards that `generate` gives with `repeats`, if it has no rude words to keep
/// off.
Statistics describe_rolls(const Dictionary& dictionary, const Rules& rules, const Rolls& rolls,
                          const Control& control = {}, const StatisticsProgress& on_progress = {});

}  // namespace boggle
