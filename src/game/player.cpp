#include <utility>

#include "boggle/game.hpp"
#include "text/literal.hpp"
#include "text/normalizer.hpp"
#include "text/text_reader.hpp"
#include "words/list_line.hpp"
#include "words/literal_list.hpp"

namespace boggle {

using namespace detail;

namespace {

class EntryReader {
 public:
  EntryReader(std::string_view source, Language language, const NoticeHandler& on_notice)
      : source_(source), normalizer_(language), on_notice_(on_notice) {}

  std::vector<std::string> read(TextReader& text) {
    constexpr std::size_t max_literal_bytes = std::size_t{16} << 20;
    text.limit_lines_to(max_literal_bytes);
    LineReader lines(text);
    std::string literal;
    for (std::string_view line; lines.next(line);) {
      line = trimmed(normalizer_.tidy(line));
      line_ = lines.number();
      if (!literal.empty() || (entries_.empty() && starts_literal(line))) {
        literal.append(line) += '\n';
        if (literal.size() > max_literal_bytes) fail(say::long_literal(max_literal_bytes >> 20));
      } else if (!is_code_fence(line) && !skip_heading(line)) {
        read_line(without_bullet(line));
      }
    }
    if (!literal.empty()) read_literal(literal);
    return std::move(entries_);
  }

 private:
  bool skip_heading(std::string_view line) {
    if (!entries_.empty() || column_) return false;
    column_ = column_of_words(line);
    if (column_) notify(on_notice_, say::skipped_heading(line).at(source_));
    return column_.has_value();
  }

  // A number beside a word is its rank or its points. One that stands alone may be a claim.
  void read_line(std::string_view line) {
    if (is_number(line)) return add(line);
    for (std::size_t column = 0; !line.empty(); ++column) {
      std::string_view cell = take_entry(line);
      while (!cell.empty() && column_.value_or(column) == column) {
        read_token(take_token(cell));
      }
    }
  }

  // "(3)", "-" and "2)" are no claims, and "plates:" is plates.
  void read_token(std::string_view token) {
    if (is_number(token) ||
        token.find_first_not_of("0123456789()[]-+=:.!?*|") == std::string_view::npos)
      return;
    const std::string_view word = without_marks(token.substr(0, token.find_last_not_of('.') + 1));
    add(normalizer_.letters_of(word).empty() ? token : word);
  }

  void read_literal(std::string_view text) {
    try {
      read_literal_list(text, normalizer_,
                        [&](std::string_view entry, std::size_t) { add(entry); });
    } catch (const Error& error) {
      throw error.at(source_);
    }
  }

  void add(std::string_view entry) {
    constexpr std::size_t max_entries = 1'000'000;
    constexpr std::size_t max_entry_bytes = 4096;  // Room for the longest word in any script.
    if (entry.size() > max_entry_bytes) {
      fail(say::long_entry(entry, max_entry_bytes));
    }
    if (entries_.size() == max_entries) fail(say::too_many_entries());
    if (!entry.empty()) entries_.emplace_back(entry);
  }

  [[noreturn]] void fail(const Message& cause) const { throw Error(cause, source_, line_); }

  std::string_view source_;
  Normalizer normalizer_;
  const NoticeHandler& on_notice_;
  std::size_t line_ = 0;
  std::optional<std::size_t> column_;  // The only one with words.
  std::vector<std::string> entries_;
};

}  // namespace

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice) {
  return read(std::move(name), input, source, on_notice, Language());
}

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice, Language language) {
  TextReader text(input, source, language, on_notice);
  return {std::move(name), EntryReader(source, language, on_notice).read(text)};
}

}  // namespace boggle
