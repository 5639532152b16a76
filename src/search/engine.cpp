#include "search/engine.hpp"

#include <algorithm>
#include <utility>

#include "search/survey.hpp"
#include "search/window.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

void check(const Rules& rules) {
  const auto in_range = [](Points points) { return points >= 0 && points <= 1'000'000'000; };
  if (rules.points.empty() || !std::all_of(rules.points.begin(), rules.points.end(), in_range) ||
      !in_range(rules.points_per_extra_letter)) {
    throw Error("the rules need points for some length, each from 0 to 1000000000");
  }
  if (rules.points_from < 0 || rules.points_from > Dictionary::max_word_length) {
    throw Error("the rules' points must start at a length from 0 to 255");
  }
}

}  // namespace

Engine::Engine(Dictionary dictionary, Rules rules, const Tuning& tuning)
    : dictionary_(std::move(dictionary)),
      words_(&words_of(dictionary_)),
      rules_(std::move(rules)),
      tuning_(tuning),
      search_(tuning) {
  check(rules_);
  for (std::size_t length = 0; length < points_.size(); ++length) {
    points_[length] = rules_.points_for(static_cast<int>(length));
  }
}

Findings Engine::find(const Trie& trie, const Board& board, const SolveOptions& options,
                      const Control& control) {
  check_language(board);
  const Lexicon& lexicon = words_->lexicon;
  const Request request{lexicon, trie, control, options.paths, options.through};
  Findings findings;
  if (options.through) {
    findings = find_through(board, request);
  } else if (area(board.size()) <= area({tuning_.window_side, tuning_.window_side})) {
    findings = search_.search(Grid::whole(board, rules_), request);
  } else {
    findings = survey(board, rules_, request, tuning_, options.on_progress, survey_states_);
  }
  const auto too_short = [&](WordId word) { return lexicon.length(word) < rules_.min_length; };
  std::erase_if(findings.found, [&](const Find& find) { return too_short(find.word); });
  std::erase_if(findings.undecided, too_short);
  return findings;
}

Findings Engine::find_through(const Board& board, const Request& request) {
  const Cell cell = request.through.value_or(Cell{});
  if (!is_inside(cell, board.size())) {
    throw Error(concat("row ", cell.row + 1LL, ", column ", cell.column + 1LL, " is outside the ",
                       to_string(board.size()), " board"));
  }
  const Window window(board, rules_, {cell, {1, 1}}, request.trie.longest);
  Grid grid = window.grid();
  Request within = request;
  within.through = std::exchange(grid.starts, {{}, grid.size}).corner;
  Findings findings = search_.search(grid, within);
  for (Find& find : findings.found) {
    for (Cell& step : find.path) step = window.on_board(step);
  }
  return findings;
}

std::vector<WordId> Engine::score(std::span<const Board> boards, const Control& control,
                                  std::span<Score> scores) {
  std::vector<WordId> undecided;
  for (std::size_t first = 0; first < boards.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, boards.size() - first);
    // A count for each board and length is the least that can be done for a word.
    const auto lengths = static_cast<std::size_t>(words_->trie.longest) + 1;
    tally_.assign(lengths * count, 0);
    std::fill_n(&scores[first], count, Score{});
    for_each_word(
        boards.subspan(first, count), control,
        [tally = tally_.data(), lengths](std::size_t board, WordId, std::uint8_t length) {
          ++tally[board * lengths + length];
        },
        [&](std::size_t board, const auto& words) {
          scores[first + board].undecided = words.size();
          if (undecided.empty()) undecided = words;
        });
    for (std::size_t i = 0; i < count; ++i) {
      Score score = scores[first + i];
      for (auto length = static_cast<std::size_t>(std::max(0, rules_.min_length)); length < lengths;
           ++length) {
        score.words += tally_[i * lengths + length];
        score.points += tally_[i * lengths + length] * points_[length];
      }
      scores[first + i] = score;
    }
  }
  return undecided;
}

std::uint64_t Engine::gather_small(std::span<const Board> boards) {
  grids_.clear();
  grid_boards_.clear();
  std::uint64_t large = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    check_language(boards[i]);
    if (Maze::is_small(boards[i].size())) {
      grids_.push_back(Grid::whole(boards[i], rules_));
      grid_boards_.push_back(i);
    } else {
      large |= std::uint64_t{1} << i;
    }
  }
  return large;
}

bool Engine::suits_short_list() const {
  return rules_.diagonals && !rules_.wrap && !grids_.empty() &&
         words_->trie.words.size() <= tuning_.short_list_words_a_grid * grids_.size();
}

void Engine::check_language(const Board& board) const {
  if (tiles_of(board).empty()) check_limits({});
  if (board.language() == Internals::data(dictionary_).language) return;
  throw Error(concat("the board was read for language ", board.language().code(),
                     ", but the dictionary for ", dictionary_.language().code()));
}

}  // namespace boggle
