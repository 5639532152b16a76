// Random words, values, dice and boards are written in each form, and read back.

#include <numeric>
#include <random>
#include <set>

#include "support/files.hpp"

namespace boggle {
namespace {

using Table = std::vector<Strings>;

class RoundTrip : public Files {
 protected:
  static constexpr int rounds = 300;

  std::size_t below(std::size_t end) { return random_() % end; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  std::string one_of(const Strings& choices) { return choices[below(choices.size())]; }
  std::string letter() { return {static_cast<char>('a' + below(26))}; }

  Strings some_words() {
    std::set<std::string> words;
    for (const std::size_t count = 3 + below(40); words.size() < count;)
      words.insert(one_of(all_words_));
    Strings shuffled(words.begin(), words.end());
    shuffle(shuffled);
    return shuffled;
  }

  // A cell of another column, which a careless reader would take for words, a row or a comment.
  std::string remark() {
    const std::string word = one_of(all_words_);
    return one_of({"", word, "12", "0,5", word + ", or " + word, "say \"" + word + "\"; then",
                   word + "\n" + word, "a|b\tc", "one\n\n# two"});
  }

  // The first row is the heading.
  std::string as_table(Table rows) {
    const std::string separator = one_of({",", ";", "\t", "|"});
    const bool quotes_all = one_in(3);
    std::vector<std::size_t> order(rows[0].size());
    std::iota(order.begin(), order.end(), 0);
    shuffle(order);
    const std::string empty_row = one_in(2) ? "" : std::string(order.size() - 1, separator[0]);
    Strings lines;
    if (one_in(3)) lines = {one_of({"My class", "Autumn term, 2026", "Export"}) + empty_row};
    for (const Strings& row : rows) {
      if (one_in(6)) lines.push_back(empty_row);
      std::string& line = lines.emplace_back();
      for (const std::size_t column : order) {
        const std::string& cell = row[column];
        const bool needs_quotes = cell.find_first_of(separator + "\"\n") != std::string::npos;
        line += (column == order[0] ? "" : separator) +
                (quotes_all || needs_quotes ? in_quotes(cell) : cell);
      }
      // With nothing before it, a first bar would be Markdown's.
      if (separator == "|") line.insert(0, "|") += '|';
    }
    return as_file(lines);
  }

  std::string as_file(const Strings& lines) {
    const std::string end = one_of({"\n", "\r\n", "\r"});
    std::string text = one_in(4) ? "\xEF\xBB\xBF" : "";
    for (const std::string& line : lines) text += line + end;
    return one_in(2) ? text : text.substr(0, text.size() - end.size());
  }

  static std::string in_quotes(const std::string& cell) {
    std::string text = "\"";
    for (const char c : cell) text += c == '"' ? "\"\"" : std::string{c};
    return text + '"';
  }

  static std::string joined(const Strings& items, const std::string& separator) {
    std::string text;
    for (const std::string& item : items) text += (&item == items.data() ? "" : separator) + item;
    return text;
  }

  static std::string as_json(Strings items) {
    for (std::string& item : items) item.insert(0, 1, '"') += '"';
    return "[" + joined(items, ", ") + "]";
  }

  static std::string in_capitals(std::string text) {
    for (char& c : text) c = static_cast<char>(std::toupper(c));
    return text;
  }

  void expect_words(const std::string& text, const Strings& words,
                    const ListOptions& options = {}) {
    EXPECT_EQ(list(text, options), in_order(words)) << text;
    EXPECT_EQ(to_plant(text, options), in_order(words)) << text;
    EXPECT_EQ(claims(text, options), in_order(words)) << text;
  }

 private:
  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[below(i + 1)]);
  }

  std::mt19937 random_{22};
  Strings all_words_ = sample_words();
};

TEST_F(RoundTrip, WordsInATable) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const Strings words = some_words();
    const bool is_named = one_in(3);
    Table rows = {{is_named ? "Spelling" : one_of({"word", "Word", "WORDS"}), "level", "my notes"}};
    for (const std::string& word : words)
      rows.push_back({word, one_of({"easy", "hard"}), remark()});
    expect_words(as_table(rows), words, {.column = is_named ? "spelling" : ""});
  }
}

TEST_F(RoundTrip, WordsInAPlainList) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const Strings words = some_words();
    const std::string separator = one_of({",", ", ", ";", "; ", "\t", " "});
    const std::string bullet = one_of({"", "", "- ", "1. "});
    const std::size_t width = bullet.empty() && one_in(2) ? 3 + below(5) : 1;
    const bool is_quoted = one_in(4);
    Strings lines;
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (i % width == 0 && one_in(6)) lines.push_back(one_of({"", " ", "# A note"}));
      if (i % width == 0) lines.push_back(bullet);
      lines.back() +=
          (i % width == 0 ? "" : separator) + (is_quoted ? in_quotes(words[i]) : words[i]);
    }
    expect_words(as_file(lines), words);
  }
}

TEST_F(RoundTrip, WordsInJson) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const Strings words = some_words();
    Strings records;
    Strings members;
    for (const std::string& word : words) {
      records.push_back(R"({"level": "easy", "word": ")" + word + "\"}");
      members.push_back('"' + word + "\": " + std::to_string(below(99)));
    }
    const std::string gap = one_of({",", ", ", ",\r\n  "});
    expect_words(one_of({as_json(words), R"({"title": "mine", "words": )" + as_json(words) + "}",
                         "[" + joined(records, gap) + "]", as_file(records),
                         "{" + joined(members, gap) + "}"}),
                 words);
  }
}

TEST_F(RoundTrip, Values) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    LetterValues expected;
    for (std::size_t count = 2 + below(30); count > 0; --count)
      expected[one_in(9) ? "qu" : letter()] = static_cast<Points>(below(11));
    Table rows = {{one_of({"letter", "Letter"}), one_of({"value", "Points"}), "count", ""}};
    Strings pairs;
    const std::string sign = one_of({"=", ": ", " ", ",", ";", "\t"});
    for (const auto& [letters, value] : expected) {
      const std::string written = one_in(2) ? letters : in_capitals(letters);
      rows.push_back({written, std::to_string(value), std::to_string(below(12)), remark()});
      pairs.push_back(written + sign + std::to_string(value));
    }
    for (const std::string& text : {as_table(rows), as_file(pairs), joined(pairs, ", ")})
      EXPECT_EQ(values(text), expected) << text;
  }
}

TEST_F(RoundTrip, Dice) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    const std::size_t side = 2 + below(4);
    const std::string separator = one_of({"", " ", ",", "\t", "-"});
    Table expected(side * side);
    Strings lines;
    if (one_in(3)) lines = {one_of({"My dice", "Set 2:", "# New"})};
    for (Strings& die : expected) {
      while (die.size() < 6) {
        if (const std::string face = letter(); face != "q") die.push_back(face);
      }
      if (one_in(6)) lines.emplace_back();
      lines.push_back(in_capitals(joined(die, separator)));
    }
    const std::string text = as_file(lines);
    EXPECT_EQ(dice(text), expected) << text;
  }
}

TEST_F(RoundTrip, Boards) {
  for (int round = 0; round < 4 * rounds && !HasFailure(); ++round) {
    const std::string separator = one_of({"", " ", ",", ";", "\t", ", "});
    Table tiles(2 + below(5), Strings(2 + below(5)));
    Strings lines;
    Strings rows;
    if (one_in(3)) lines = {one_of({"Round 3", "My board:", "# Monday's board"})};
    const bool has_capitals = one_in(2);
    for (Strings& row : tiles) {
      for (std::string& tile : row) {
        tile = one_in(6) ? one_of({".", "?", "[th]", "[ing]", "[a|e]"}) : letter();
        if (tile == "q" || tile == "u") tile = "[q" + std::string(tile == "u" ? "u]" : "]");
      }
      if (one_in(9)) lines.emplace_back();
      lines.push_back(has_capitals ? in_capitals(joined(row, separator)) : joined(row, separator));
      rows.push_back(as_json(row));
    }
    const Board expected = Board::from_tiles(tiles);
    for (const std::string& text :
         {as_file(lines), "[" + joined(rows, ",\n") + "]", expected.to_string()}) {
      std::istringstream file(text);
      std::string board;
      const std::string error = error_from([&] { board = Board::read(file, "b").to_string(); });
      EXPECT_EQ(board, expected.to_string()) << text << "\n" << error;
    }
  }
}

}  // namespace
}  // namespace boggle
