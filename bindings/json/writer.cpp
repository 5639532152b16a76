#include "json/writer.hpp"

#include <algorithm>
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
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= 'a' && c <= 'z'; })) {
    out_.append(1, '"').append(text) += '"';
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
    array(columns, [&](int column) { string(board.tile({row, column})); });
  });
}

void JsonWriter::path(const std::vector<boggle::Cell>& path) {
  out_ += R"(,"path":)";
  array(path, [&](boggle::Cell cell) {
    out_.append(1, '[').append(std::to_string(cell.row)).append(1, ',');
    out_.append(std::to_string(cell.column)) += ']';
  });
}

void JsonWriter::words(const std::vector<boggle::Word>& words) {
  array(words, [&](const boggle::Word& word) {
    out_ += "\n{\"word\":";
    string(word.text);
    out_ += R"(,"points":)" + std::to_string(word.points);
    out_ += R"(,"length":)" + std::to_string(word.length);
    if (style_.marks_common) out_ += word.common ? R"(,"common":true)" : R"(,"common":false)";
    if (!word.other_spellings.empty()) {
      std::vector<std::string> spellings = word.other_spellings;
      spellings.insert(spellings.begin(), word.text);
      out_ += R"(,"spellings":)";
      strings(spellings);
    }
    path(word.path);
    out_ += '}';
  });
}

void JsonWriter::ruling_array(const std::vector<boggle::Ruling>& rulings,
                              const boggle::Rules& rules) {
  array(rulings, [&](const boggle::Ruling& ruling) {
    out_ += "\n{\"word\":";
    string(ruling.entry);
    out_.append(R"(,"verdict":")").append(boggle::name_of(ruling.verdict));
    out_ += R"(","points":)" + std::to_string(ruling.points);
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

std::string JsonWriter::solution(const boggle::Board& board, const boggle::Solution& solution,
                                 std::size_t word_count) {
  out_ = R"({"board":)";
  tiles(board);
  out_ += R"(,"points":)" + std::to_string(solution.points);
  out_ += R"(,"word_count":)" + std::to_string(word_count) + R"(,"words":)";
  words(solution.words);
  out_ += R"(,"undecided":)";
  strings(solution.undecided);
  return std::move(out_) + "}\n";
}

std::string JsonWriter::rulings(const std::vector<boggle::Ruling>& rulings,
                                const boggle::Rules& rules) {
  boggle::Points points = 0;
  for (const boggle::Ruling& ruling : rulings) points += ruling.points;
  out_ = R"({"points":)" + std::to_string(points) + R"(,"words":)";
  ruling_array(rulings, rules);
  return std::move(out_) + "}\n";
}

std::string JsonWriter::game(const boggle::GameResult& game, const boggle::Rules& rules) {
  out_ = R"({"players":)";
  array(game.players, [&](const boggle::PlayerResult& player) {
    out_ += "\n{\"name\":";
    string(player.name);
    out_ += R"(,"points":)" + std::to_string(player.points) + R"(,"words":)";
    ruling_array(player.rulings, rules);
    out_ += '}';
  });
  out_ += R"(,"winners":)";
  array(game.winners, [&](std::size_t winner) { string(game.players[winner].name); });
  out_ += R"(,"missed":)";
  words(game.missed.words);
  out_ += R"(,"undecided":)";
  strings(game.undecided);
  return std::move(out_) + "}\n";
}

std::string JsonWriter::board(const boggle::Board& board) {
  out_ = R"({"text":)";
  string(board.to_string());
  out_ += R"(,"tiles":)";
  tiles(board);
  return std::move(out_) + "}\n";
}

std::string JsonWriter::error(std::string_view message, boggle::Problem kind) {
  out_ = R"({"error":)";
  string(message);
  out_ += R"(,"kind":)";
  string(boggle::name_of(kind));
  return std::move(out_) + "}\n";
}

}  // namespace bindings
