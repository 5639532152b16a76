#include "json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

namespace bindings {
namespace {

std::vector<int> up_to(int count) {
  std::vector<int> numbers(static_cast<std::size_t>(count));
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace

template <class Items, class WriteItem>
void JsonWriter::array(const Items& items, WriteItem write_item) {
  out_ += '[';
  bool first = true;
  for (const auto& item : items) {
    if (!std::exchange(first, false)) out_ += ',';
    write_item(item);
  }
  out_ += ']';
  if (style_.spill) style_.spill(out_);
}

void JsonWriter::string(std::string_view text) {
  if (std::all_of(text.begin(), text.end(),
                  [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    (out_ += '"').append(text) += '"';
    return;
  }
  // Escaping all but ASCII is the only way to keep some control characters off a terminal.
  const bool ascii_only = boggle::printable(text) != text;
  out_ += nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
}

void JsonWriter::strings(const std::vector<std::string>& texts) {
  array(texts, [&](const std::string& text) { string(text); });
}

void JsonWriter::tiles(const boggle::Board& board) {
  const std::vector<int> columns = up_to(board.size().columns);
  array(up_to(board.size().rows), [&](int row) {
    array(columns, [&](int column) { string(board.marked_tile({row, column})); });
  });
}

void JsonWriter::number(std::int64_t number) {
  std::array<char, 20> digits;
  out_.append(
      digits.data(),
      static_cast<std::size_t>(
          std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data()));
}

void JsonWriter::fraction(double number) {
  std::string text = nlohmann::json(number).dump();
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  out_ += text;
}

void JsonWriter::start_object() {
  if (!style_.one_line) out_ += '\n';
  out_ += '{';
}

void JsonWriter::counts(std::string_view key, const std::vector<std::vector<std::size_t>>& rows) {
  if (rows.empty()) return;
  out_ += key;
  array(rows, [&](const auto& row) {
    array(row, [&](std::size_t count) { number(static_cast<std::int64_t>(count)); });
  });
}

void JsonWriter::path(const std::vector<boggle::Cell>& path) {
  // Most of a stream's bytes are written here, so cells of two digits are written six bytes at
  // once.
  constexpr std::size_t most_cells = 32;
  const auto is_short = [](boggle::Cell cell) {
    return static_cast<unsigned>(cell.row) < 10 && static_cast<unsigned>(cell.column) < 10;
  };
  if (!path.empty() && path.size() <= most_cells &&
      std::all_of(path.begin(), path.end(), is_short)) {
    std::array<char, 1 + 6 * most_cells> text;
    char* end = text.data();
    *end++ = '[';
    for (const auto [row, column] : path) {
      const std::array<char, 6> cell = {
          '[', static_cast<char>('0' + row), ',', static_cast<char>('0' + column), ']', ','};
      end = std::copy(cell.begin(), cell.end(), end);
    }
    end[-1] = ']';
    out_.append(text.data(), static_cast<std::size_t>(end - text.data()));
    return;
  }
  array(path, [&](boggle::Cell cell) {
    array(std::array{cell.row, cell.column}, [&](int index) { number(index); });
  });
}

void JsonWriter::words(const std::vector<boggle::Word>& words) {
  array(words, [&](const boggle::Word& word) {
    start_object();
    out_ += R"("word":)";
    string(word.text);
    out_ += R"(,"points":)";
    number(word.points);
    out_ += R"(,"length":)";
    number(word.length);
    if (style_.marks_common) out_ += word.common ? R"(,"common":true)" : R"(,"common":false)";
    if (!word.other_spellings.empty()) {
      std::vector<std::string> spellings = word.other_spellings;
      spellings.insert(spellings.begin(), word.text);
      out_ += R"(,"spellings":)";
      strings(spellings);
    }
    out_ += R"(,"path":)";
    path(word.path);
    if (style_.all_paths) {
      out_ += R"(,"paths":)";
      array(word.paths, [&](const auto& other) { path(other); });
      out_ += word.more_paths ? R"(,"more_paths":true)" : R"(,"more_paths":false)";
    }
    out_ += '}';
  });
}

void JsonWriter::ruling_array(const std::vector<boggle::Ruling>& rulings,
                              const boggle::Rules& rules) {
  array(rulings, [&](const boggle::Ruling& ruling) {
    start_object();
    out_ += R"("word":)";
    string(ruling.entry);
    out_.append(R"(,"verdict":")").append(boggle::name_of(ruling.verdict));
    out_ += R"(","points":)";
    number(ruling.points);
    out_ += R"(,"path":)";
    path(ruling.path);
    if (ruling.left_out_by != boggle::LeftOut::no) {
      out_ += R"(,"left_out_by":)";
      string(boggle::name_of(ruling.left_out_by));
    }
    out_ += R"(,"reason":)";
    string(boggle::reason_for(ruling, rules));
    out_ += '}';
  });
}

void JsonWriter::solution_keys(const boggle::Board& board, const boggle::Solution& solution,
                               std::size_t word_count) {
  out_ += R"({"board":)";
  tiles(board);
  out_ += R"(,"points":)";
  number(solution.points);
  out_ += R"(,"word_count":)";
  number(static_cast<std::int64_t>(word_count));
  out_ += R"(,"words":)";
  words(solution.words);
  out_ += R"(,"undecided":)";
  strings(solution.undecided);
  counts(R"(,"starts":)", solution.starts);
  counts(R"(,"uses":)", solution.uses);
}

std::string JsonWriter::solution(const boggle::Board& board, const boggle::Solution& solution,
                                 std::size_t word_count) {
  solution_keys(board, solution, word_count);
  return std::move(out_ += "}\n");
}

void JsonWriter::planted(const boggle::Puzzle& puzzle) {
  out_ += R"(,"planted":)";
  array(puzzle.planted, [&](const boggle::PlantedWord& word) {
    out_ += R"({"word":)";
    string(word.text);
    out_ += R"(,"path":)";
    path(word.path);
    out_ += '}';
  });
}

std::string JsonWriter::puzzle(const boggle::Puzzle& puzzle, const boggle::Solution& solution,
                               std::size_t word_count) {
  solution_keys(puzzle.board, solution, word_count);
  planted(puzzle);
  return std::move(out_ += "}\n");
}

void JsonWriter::distribution(const boggle::Distribution& distribution) {
  out_ += R"({"mean":)";
  fraction(distribution.mean);
  out_ += R"(,"median":)";
  fraction(distribution.median());
  out_ += R"(,"min":)";
  number(distribution.min);
  out_ += R"(,"max":)";
  number(distribution.max);
  out_ += R"(,"standard_deviation":)";
  fraction(distribution.standard_deviation());
  out_ += R"(,"percentiles":{)";
  for (const int percent : {1, 5, 10, 25, 50, 75, 90, 95, 99}) {
    out_ += (percent == 1 ? "\"" : ",\"") + std::to_string(percent) + "\":";
    number(distribution.percentile(percent));
  }
  out_ += R"(},"histogram":)";
  array(distribution.histogram(), [&](const boggle::Distribution::Bin& bin) {
    out_ += R"({"from":)";
    number(bin.from);
    out_ += R"(,"to":)";
    number(bin.to);
    out_ += R"(,"boards":)" + std::to_string(bin.boards) + '}';
  });
  out_ += '}';
}

std::string JsonWriter::statistics(const boggle::Statistics& statistics) {
  out_ += R"({"boards":)" + std::to_string(statistics.boards);
  out_ += statistics.complete ? R"(,"complete":true)" : R"(,"complete":false)";
  out_ += ",\n\"points\":";
  distribution(statistics.points);
  out_ += ",\n\"words\":";
  distribution(statistics.words);
  out_ += ",\n\"best\":";
  if (statistics.best) {
    score_object(statistics.best->board.to_string(), statistics.best->score);
  } else {
    out_ += "null";
  }
  out_ += R"(,"likeliest":)";
  array(statistics.likeliest, [&](const boggle::WordFrequency& word) {
    start_object();
    out_ += R"("word":)";
    string(word.word);
    out_ += R"(,"boards":)" + std::to_string(word.boards) + '}';
  });
  return std::move(out_ += "}\n");
}

std::string JsonWriter::rulings(const std::vector<boggle::Ruling>& rulings,
                                const boggle::Rules& rules) {
  boggle::Points points = 0;
  for (const boggle::Ruling& ruling : rulings) points += ruling.points;
  out_ += R"({"points":)";
  number(points);
  out_ += R"(,"words":)";
  ruling_array(rulings, rules);
  return std::move(out_ += "}\n");
}

std::string JsonWriter::game(const boggle::GameResult& game, const boggle::Rules& rules) {
  out_ += R"({"players":)";
  array(game.players, [&](const boggle::PlayerResult& player) {
    start_object();
    out_ += R"("name":)";
    string(player.name);
    out_ += R"(,"points":)";
    number(player.points);
    out_ += R"(,"words":)";
    ruling_array(player.rulings, rules);
    out_ += '}';
  });
  out_ += R"(,"winners":)";
  array(game.winners, [&](std::size_t winner) { string(game.players[winner].name); });
  out_ += R"(,"missed":)";
  words(game.missed.words);
  out_ += R"(,"undecided":)";
  strings(game.undecided);
  return std::move(out_ += "}\n");
}

void JsonWriter::score_object(std::string_view board, const boggle::Score& score) {
  out_ += R"({"board":)";
  string(board);
  out_ += R"(,"points":)";
  number(score.points);
  out_ += R"(,"word_count":)";
  number(static_cast<std::int64_t>(score.words));
  out_ += '}';
}

std::string JsonWriter::score(std::string_view board, const boggle::Score& score) {
  score_object(board, score);
  return std::move(out_ += '\n');
}

void JsonWriter::board_keys(const boggle::Board& board) {
  out_ += R"({"text":)";
  string(board.to_string());
  out_ += R"(,"tiles":)";
  tiles(board);
}

std::string JsonWriter::board(const boggle::Board& board) {
  board_keys(board);
  return std::move(out_ += "}\n");
}

std::string JsonWriter::puzzles(const std::vector<boggle::Puzzle>& puzzles) {
  array(puzzles, [&](const boggle::Puzzle& puzzle) {
    board_keys(puzzle.board);
    planted(puzzle);
    out_ += '}';
  });
  return std::move(out_ += '\n');
}

std::string JsonWriter::description(const boggle::Dictionary& dictionary,
                                    const boggle::Rules& rules) {
  out_ += R"({"word_count":)" + std::to_string(dictionary.size()) + R"(,"language":)";
  string(dictionary.language().code());
  out_ += R"(,"min_length":)" + std::to_string(rules.min_length);
  out_ += rules.values.empty() ? R"(,"has_values":false)" : R"(,"has_values":true)";
  out_ += rules.q == boggle::QTile::plain ? R"(,"plain_q":true)" : R"(,"plain_q":false)";
  return std::move(out_ += "}\n");
}

std::string JsonWriter::text(std::string_view text) {
  string(text);
  return std::move(out_ += '\n');
}

std::string JsonWriter::choices(const Options& options) {
  char separator = '{';
  for (const Option& option : options.all()) {
    if (option.choices.empty()) continue;
    out_ += std::exchange(separator, ',');
    string(option.name);
    out_ += ':';
    array(option.choices, [&](std::string_view choice) { string(choice); });
  }
  return std::move(out_ += "}\n");
}

}  // namespace bindings
