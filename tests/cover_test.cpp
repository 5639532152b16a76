// Covers against a brute force, and the boards that are made to have just one.

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/hash.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"

namespace boggle::detail::covers {

using Cells = std::set<std::pair<int, int>>;
// What tells covers apart.
using Answer = std::set<std::pair<std::string, Cells>>;

struct Placed {
  std::string word;
  naive::Route route;

  bool operator<(const Placed& other) const {
    return std::tie(word, route) < std::tie(other.word, other.route);
  }
};

bool spans(const naive::Route& route, Size size) {
  std::set<int> rows;
  std::set<int> columns;
  for (const auto& [row, column] : route) {
    rows.insert(row);
    columns.insert(column);
  }
  return (rows.contains(0) && rows.contains(size.rows - 1)) ||
         (columns.contains(0) && columns.contains(size.columns - 1));
}

// Two diagonal steps cross if they have the same middle.
bool any_cross(const std::vector<Placed>& words) {
  Cells middles;
  for (const auto& [word, route] : words) {
    for (std::size_t i = 1; i < route.size(); ++i) {
      const auto [a, b] = std::pair(route[i - 1], route[i]);
      const auto middle = [](int from, int to) { return std::abs(from - to) > 1 ? -1 : from + to; };
      if (a.first != b.first && a.second != b.second &&
          !middles.emplace(middle(a.first, b.first), middle(a.second, b.second)).second)
        return true;
    }
  }
  return false;
}

Answer answer_of(const std::vector<Placed>& words) {
  Answer answer;
  for (const Placed& word : words)
    answer.emplace(word.word, Cells(word.route.begin(), word.route.end()));
  return answer;
}

class BruteForce {
 public:
  BruteForce(const Board& board, const Rules& rules, const Strings& words,
             const CoverOptions& options)
      : board_(board), rules_(rules), options_(options) {
    std::vector<Placed> parts;
    for (const std::string& word : std::set(words.begin(), words.end())) {
      for (const auto& [route, points] : naive::paths(board, rules, word)) {
        parts.push_back({word, route});
        if (std::ssize(word) >= rules.min_length) offer(parts.back(), -1);
      }
    }
    for (int known = 0; known < std::ssize(options.known); ++known) {
      const std::string& word = options.known[static_cast<std::size_t>(known)];
      for (const auto& [route, points] : naive::paths(board, rules, word))
        offer({word, route}, known);
    }
    for (const Placed& first : rules.spangram ? parts : std::vector<Placed>())
      offer_phrases(first, parts, 3);
    std::uint64_t open = 0;
    for (std::size_t i = 0; i < area(board.size()); ++i)
      open |= std::uint64_t{board.tile(cell_at(i, board.size())) != "."} << i;
    for (std::size_t known = 0; known < options.known.size(); ++known)
      open |= bit_of_known(static_cast<int>(known));
    extend(open | (rules.spangram ? spangram_bit : 0));
  }

  std::set<Answer> answers;

 private:
  // The bits of a cover are its cells, its spangram and its known words.
  static constexpr std::uint64_t spangram_bit = std::uint64_t{1} << 48;
  static std::uint64_t bit_of_known(int known) {
    return known < 0 ? 0 : spangram_bit << (known + 1);
  }

  std::uint64_t bits_of(const naive::Route& route) const {
    std::uint64_t bits = 0;
    for (const auto& [row, column] : route)
      bits |= std::uint64_t{1} << index_of({row, column}, board_.size());
    return bits;
  }

  void offer(const Placed& word, int known, bool is_phrase = false) {
    const std::uint64_t bits = bits_of(word.route) | bit_of_known(known);
    if (!is_phrase) placings_[bits].insert(word);
    if (rules_.spangram && spans(word.route, board_.size()))
      placings_[bits | spangram_bit].insert(word);
  }

  void offer_phrases(const Placed& start, const std::vector<Placed>& parts, int more) {
    for (const Placed& next : parts) {
      if ((bits_of(start.route) & bits_of(next.route)) != 0) continue;
      Placed phrase{start.word + next.word, start.route};
      phrase.route.insert(phrase.route.end(), next.route.begin(), next.route.end());
      Path path;
      for (const auto& [row, column] : phrase.route) path.push_back({row, column});
      if (!naive::is_path(board_, rules_, phrase.word, path)) continue;
      if (std::ssize(phrase.word) >= rules_.min_length) offer(phrase, -1, true);
      if (more > 1) offer_phrases(phrase, parts, more - 1);
    }
  }

  void extend(std::uint64_t open) {
    if (open == 0) {
      if (chosen_.size() == options_.words.value_or(chosen_.size()) &&
          !(rules_.spangram && any_cross(chosen_)))
        answers.insert(answer_of(chosen_));
      return;
    }
    for (const auto& [bits, words] : placings_) {
      if ((bits & ~open) != 0 || (bits & open & (0 - open)) == 0) continue;
      for (const Placed& word : words) {
        chosen_.push_back(word);
        extend(open & ~bits);
        chosen_.pop_back();
      }
    }
  }

  const Board& board_;
  const Rules& rules_;
  const CoverOptions& options_;
  std::map<std::uint64_t, std::set<Placed>> placings_;
  std::vector<Placed> chosen_;
};

template <class Words>
std::vector<Placed> placed(const Words& words) {
  std::vector<Placed> all;
  all.reserve(words.size());
  for (const auto& word : words) all.push_back({word.text, naive::route_of(word.path)});
  return all;
}

void expect_sound(const Cover& cover, const Board& board, const Rules& rules) {
  for (const CoverWord& word : cover.words) {
    EXPECT_TRUE(naive::is_path(board, rules, word.text, word.path)) << word.text;
    EXPECT_EQ(word.spangram, rules.spangram && &word == cover.words.data());
  }
  if (!rules.spangram) return;
  EXPECT_TRUE(spans(naive::route_of(cover.words[0].path), board.size()));
  EXPECT_FALSE(any_cross(placed(cover.words)));
}

// Returns how many covers there are.
std::size_t compare(const RandomGame& game, const Board& board, const CoverOptions& options) {
  SCOPED_TRACE(board.to_string());
  Solver solver(game.dictionary(), game.rules);
  const std::set<Answer> expected = BruteForce(board, game.rules, game.words, options).answers;
  const Covers covers = find_covers(solver, board, options);
  std::set<Answer> found;
  for (const Cover& cover : covers.best) {
    expect_sound(cover, board, game.rules);
    found.insert(answer_of(placed(cover.words)));
  }
  EXPECT_EQ(found.size(), std::min(expected.size(), options.top));
  EXPECT_EQ(found.size(), covers.best.size());
  EXPECT_TRUE(std::includes(expected.begin(), expected.end(), found.begin(), found.end()));
  EXPECT_EQ(covers.reason.has_value(), expected.empty());
  return expected.size();
}

void compare_many(const Family& family, bool has_spangram) {
  int with_none = 0;
  int with_several = 0;
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    SCOPED_TRACE(seed);
    RandomGame game(family, seed);
    game.rules.spangram = has_spangram;
    game.rules.straight = seed % 7 == 0;
    game.rules.min_length = 2 + static_cast<int>(seed % 2);
    game.words.erase(game.words.begin(), game.words.begin() + (has_spangram ? 36 : 20));
    CoverOptions options{.top = seed % 3 == 0 ? 2 : CoverOptions::max_top};
    if (seed % 4 == 1) options.words = 2 + seed / 4 % 2;
    if (seed % 5 == 2) options.known = {"ab"};
    const std::size_t count =
        compare(game, game.random_board({seed % 6 == 1 && !has_spangram ? 3 : 2, 3}), options);
    with_none += count == 0 ? 1 : 0;
    with_several += count > 2 ? 1 : 0;
  }
  EXPECT_GT(with_none, 5);
  EXPECT_GT(with_several, 5);
}

TEST(Cover, AgreesWithBruteForce) {
  compare_many({{"a", "a", "b", "b", "c", "c", "?", ".", "[ab]", "[a|c]"}, {"a", "b", "c"}, 3, 4},
               false);
}

TEST(Cover, AgreesWithBruteForceOnSpangramsAndCrossings) {
  compare_many({{"a", "b", "c"}, {"a", "b", "c"}, 3, 3}, true);
}

TEST(Cover, HintsAtAWordThatIsNotKnown) {
  Solver solver(Dictionary::from_words({"wren", "quail", "my", "birds"}), Rules::named("strands"));
  const Board board = Board::parse("wren../quail./mybird/....s.", solver.rules().board_options());
  const auto hinted = [&](const Strings& known) {
    const Covers covers = find_covers(solver, board, {.known = known});
    return covers.hint ? covers.best.at(0).words[*covers.hint].text : "";
  };
  EXPECT_EQ(hinted({"wren"}), "quail");
  EXPECT_EQ(hinted({"wren", "Quail"}), "mybirds");
  EXPECT_EQ(hinted({"wren", "quail", "my birds"}), "");
}

TEST(Cover, SaysWhenItWasStoppedOrCannotBegin) {
  Solver solver(Dictionary::builtin());
  const std::atomic<bool> cancel = true;
  const Covers covers =
      find_covers(solver, Board::parse("pers/latg/sine/ters"), {}, {.cancel = &cancel});
  EXPECT_TRUE(covers.stopped);
  EXPECT_FALSE(covers.reason);
  const auto error_for = [&](const std::string& board, const CoverOptions& options) {
    return error_from([&] { find_covers(solver, Board::parse(board), options); });
  };
  EXPECT_THAT(error_for(repeat(repeat("a", 65) + "/", 64), {}), HasSubstr("limit is 4096 tiles"));
  EXPECT_THAT(error_for("ab/cd", {.known = {"a1"}}), HasSubstr("a1"));
  EXPECT_THAT(error_for("ab/cd", {.clue = "birds"}), HasSubstr("only with English"));
}

TEST(Cover, RefusesDamagedAssociations) {
  const std::string sound = contents_of(SOURCE_DIR "/data/packs/en-associations.bin");
  std::string unordered = sound;
  unordered[sound.find('\0') + 16] = '\x7F';
  for (const std::string& bytes : {std::string(), sound.substr(0, sound.size() - 1), sound + "x",
                                   unordered, "boggle associations 2" + sound.substr(21)}) {
    std::istringstream file(bytes);
    EXPECT_THAT(error_from([&] { Associations::read(file, "file"); }),
                HasSubstr("file: expected the associations"));
  }
}

std::vector<Puzzle> puzzles_for(const Order& order, const Rules& rules) {
  std::vector<Puzzle> puzzles;
  const Delivery delivery =
      generate_puzzles(Dictionary::from_words({"tie"}), rules, order,
                       [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  EXPECT_TRUE(delivery.complete) << delivery.unmet;
  return puzzles;
}

void expect_only_cover(const Puzzle& puzzle, Rules rules) {
  SCOPED_TRACE(puzzle.board.to_string());
  rules.spangram = false;  // So that even routes that cross would count.
  Strings words;
  for (const PlantedWord& word : puzzle.planted) {
    words.push_back(word.text);
    EXPECT_TRUE(naive::is_path(puzzle.board, rules, word.text, word.path));
    EXPECT_TRUE(!word.spangram || spans(naive::route_of(word.path), puzzle.board.size()));
  }
  EXPECT_TRUE(puzzle.is_cover);
  EXPECT_FALSE(any_cross(placed(puzzle.planted)));
  EXPECT_THAT(BruteForce(puzzle.board, rules, {}, {.words = words.size(), .known = words}).answers,
              ElementsAre(answer_of(placed(puzzle.planted))));
}

TEST(MadeCover, HasJustOneAnswerUnderAnyRules) {
  const Order strands{.count = 3,
                      .cover = {"otter", "beaver", "heron", "salmon", "dragonfly", "turtle"},
                      .spangram = "ontherivers"};
  for (const Puzzle& puzzle : puzzles_for(strands, Rules::named("strands"))) {
    EXPECT_EQ(puzzle.board.size(), (Size{8, 6}));
    EXPECT_TRUE(puzzle.planted[0].spangram);
    expect_only_cover(puzzle, Rules::named("strands"));
  }
  Order order{.count = 2, .size = Size{4, 4}, .cover = {"seat", "teas", "wren", "duck"}};
  for (const Rules& rules : {Rules{}, Rules{.wrap = true}, Rules{.diagonals = false},
                             Rules{.straight = true, .backwards = false}}) {
    for (const Puzzle& puzzle : puzzles_for(order, rules)) expect_only_cover(puzzle, rules);
  }
  order = {.board_template = Board::parse(".??./????/.??."), .cover = {"queen", "king"}};
  expect_only_cover(puzzles_for(order, {}).at(0), {});
}

TEST(MadeCover, IsFoundAgainOnALargeBoard) {
  Order order{.size = Size{18, 20}};
  for (const std::string& word : sample_words()) {
    if (word.size() == 6 && order.cover.size() < 60 && hash_of(word) % 25 == 0 &&
        word.find('q') == std::string::npos)
      order.cover.push_back(word);
  }
  const Puzzle puzzle = puzzles_for(order, {}).at(0);
  Solver solver(Dictionary::from_words({"tie"}));
  const Covers covers =
      find_covers(solver, puzzle.board, {.top = 2, .words = 60, .known = order.cover});
  ASSERT_EQ(covers.best.size(), 1);
  EXPECT_EQ(answer_of(placed(covers.best[0].words)), answer_of(placed(puzzle.planted)));
}

}  // namespace boggle::detail::covers
