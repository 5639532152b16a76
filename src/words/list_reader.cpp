#include "words/list_reader.hpp"

#include <array>
#include <utility>
#include <vector>

#include "boggle/dictionary.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"
#include "words/list_kind.hpp"
#include "words/list_line.hpp"
#include "words/literal_list.hpp"

namespace boggle::detail {
namespace {

// By Flaw.
constexpr std::array<const WordingOf<2>*, 8> flaw_phrases = {
    nullptr,          &say::names,      &say::with_apostrophe, &say::with_hyphen,
    &say::with_digit, &say::with_space, &say::with_other_sign, &say::over_255_letters};

// Lines that are just a word are added at once, which is all that most lists need. The others
// wait until the list's kind is known.
class ListReader {
 public:
  ListReader(std::string_view name, LexiconBuilder& builder)
      : name_(name), builder_(builder), first_(builder.size()), finder_(builder.normalizer()) {}

  void read_block(std::string_view block, std::size_t first_line) {
    bytes_ += block.size();
    line_ = first_line;
    if (bytes_ > max_bytes) fail(say::list_too_large());
    for (block = builder_.normalizer().tidy(block); !block.empty() && !is_literal_; ++line_) {
      line_ += builder_.add_plain_lines(block);
      if (block.empty()) break;
      const std::string_view line = trimmed(take_until(block, '\n'));
      if (builder_.add(line) != Flaw::none) {
        read_other(line);
      } else if (builder_.size() > Dictionary::max_words) {
        check_size();
      }
    }
    if (!is_literal_) return;
    waiting_ += block;
    if (waiting_.size() > max_literal_bytes) fail(say::long_literal(max_literal_bytes >> 20));
  }

  void finish() {
    if (is_literal_) {
      read_literal();
    } else if (!kind_) {
      decide_kind();
    }
  }

  void remove_names() {
    // Each word of such a list is one in the game, whatever its second spelling.
    if (has_headwords() && finder_.has_headwords_in_capitals()) return;
    auto names = builder_.remove_names(first_);
    skipped_[static_cast<std::size_t>(Flaw::name)] = {names.count, names.example};
  }

  void add_as_given(std::string_view entry) {
    const Flaw flaw = builder_.add(entry);
    flaw == Flaw::none ? check_size() : skip(entry, flaw);
  }

  void report(const NoticeHandler& on_notice, bool may_be_empty = false) const {
    std::size_t total = 0;
    std::vector<Message> kinds;
    for (std::size_t flaw = 0; flaw < skipped_.size(); ++flaw) {
      const auto& [count, example] = skipped_[flaw];
      if (count > 0) kinds.push_back((*flaw_phrases[flaw])(count, example));
      total += count;
    }
    const Message summary = say::skipped_entries(total, kinds);
    if (builder_.size() == first_ && !may_be_empty)
      throw Error(total == 0 ? say::no_usable_word() : say::all_skipped(summary), name_);
    const auto tell = [&](const Message& notice) { notify(on_notice, notice.at(name_)); };
    for (const Message& assumption : assumed_) tell(assumption);
    if (marked_.count > 0) tell(say::ignored_marks(marked_.count, marked_.example));
    const bool mostly_phrases =
        skipped_[static_cast<std::size_t>(Flaw::space)].count > builder_.size() - first_ &&
        !may_be_empty;
    if (total > 0) tell(mostly_phrases ? say::skipped_phrases(summary) : summary);
  }

 private:
  static constexpr std::uint64_t max_bytes = std::uint64_t{4} << 30;
  static constexpr std::size_t max_literal_bytes = std::size_t{256} << 20;
  // This much shows a list's kind as well as all of it would.
  static constexpr std::size_t most_waiting_bytes = std::size_t{16} << 20;

  struct Examples {
    std::size_t count = 0;
    std::string example;

    void add(std::string_view entry) {
      if (count++ == 0) example = entry;
    }
  };
  struct WaitingLine {
    std::size_t number;
    std::size_t words_before;
  };

  void read_other(std::string_view line) {
    const auto cells = markdown_row(line);
    if (cells) line = trimmed(*cells);
    if (line.empty()) return;
    if (kind_) return read_line(line);
    if (line.starts_with('#') || is_code_fence(line)) return;
    if (lines_.empty() && builder_.size() == first_) {
      if (line.starts_with("//")) return;
      is_literal_ = starts_literal(line);
    }
    if (!is_literal_) finder_.look_at(line);
    waiting_.append(line) += '\n';
    lines_.push_back({line_, builder_.size() - first_});
    if (!is_literal_ && waiting_.size() > most_waiting_bytes) decide_kind();
  }

  void read_literal() {
    const std::size_t lines_before = lines_[0].number - 1;
    try {
      const Message taken = read_literal_list(waiting_, builder_.normalizer(),
                                              [&](std::string_view entry, std::size_t line) {
                                                line_ = lines_before + line;
                                                if (!entry.empty()) add(entry);
                                              });
      assumed_.push_back(taken);
    } catch (const Error& error) {
      if (!error.source().empty()) throw;
      throw error.at(name_, error.line() == 0 ? 0 : lines_before + error.line());
    }
  }

  void decide_kind() {
    if (lines_.empty()) return;
    const std::size_t words = builder_.size() - first_;
    bool in_capitals = words > 0;
    for (std::size_t i = first_; i < builder_.size() && in_capitals; ++i) {
      in_capitals = is_in_capitals(builder_.spelling(i), builder_.normalizer());
    }
    std::string_view rest = waiting_;
    const std::size_t headings = take_heading(rest) ? 1 : 0;
    try {
      kind_ = column_ ? ListKind::plain
                      : finder_.decide(words, in_capitals, lines_.back().words_before < words);
    } catch (const Error& error) {
      throw error.at(name_);
    }
    if (kind_ == ListKind::side_by_side) assumed_.push_back(say::took_side_by_side());
    if (kind_ == ListKind::definitions) assumed_.push_back(say::took_headwords());
    if (kind_ == ListKind::second_spellings) assumed_.push_back(say::took_second_spellings());
    if (kind_ == ListKind::hunspell) assumed_.push_back(say::took_stems());
    const std::size_t current = line_;
    for (std::size_t i = headings; i < lines_.size(); ++i) {
      line_ = lines_[i].number;
      read_line(take_until(rest, '\n'));
    }
    line_ = current;
  }

  // A heading names a column of words, or stands above a column of numbers.
  bool take_heading(std::string_view& lines) {
    if (lines_.size() < 2 || lines_[1].words_before > 0) return false;
    std::string_view rest = lines;
    const std::string_view first = take_until(rest, '\n');
    const auto outline = [](std::string_view line) {
      std::pair<std::size_t, bool> columns_and_number;
      while (!line.empty()) {
        const std::string_view column = take_entry(line);
        columns_and_number.first += column.empty() ? 0U : 1U;
        columns_and_number.second |= without_numbers(column).size() < column.size();
      }
      return columns_and_number;
    };
    const auto [columns, has_number] = outline(first);
    const auto below = outline(rest.substr(0, rest.find('\n')));
    column_ = column_of_words(first);
    if (!column_ && (columns < 2 || has_number || below != std::pair(columns, true))) return false;
    assumed_.push_back(say::skipped_heading(first));
    lines = rest;
    return true;
  }

  bool has_headwords() const {
    return kind_ == ListKind::definitions || kind_ == ListKind::second_spellings;
  }

  void read_line(std::string_view line) {
    if (line.starts_with('#')) return;
    line = without_bullet(line);
    if (has_headwords()) return read_headword(line);
    for (std::size_t column = 0; !line.empty(); ++column) {
      std::string_view entry = without_numbers(take_entry(line));
      if (entry.empty() || column_.value_or(column) != column) continue;
      if (kind_ == ListKind::hunspell) {
        const std::size_t note = entry.find(':');  // As in "oath po:noun".
        if (note != std::string_view::npos) entry = entry.substr(0, entry.rfind(' ', note));
        return add(entry.substr(0, entry.find('/')));
      }
      if (kind_ == ListKind::plain) add(entry);
      while (kind_ == ListKind::side_by_side && !entry.empty()) {
        if (const std::string_view token = take_token(entry); !is_number(token)) add(token);
      }
    }
  }

  void read_headword(std::string_view line) {
    Normalizer& normalizer = builder_.normalizer();
    const auto [head, rest] = split_headword(line);
    if (head.empty()) return;
    // Such a line is a title, or goes on with the definition above.
    if (finder_.has_headwords_in_capitals() && !is_in_capitals(head, normalizer))
      return skip(line, Flaw::space);
    const std::string_view second = trimmed(rest.substr(std::min<std::size_t>(1, rest.size())));
    add(normalizer.letters_of(second) == normalizer.letters_of(head) && !second.empty() ? second
                                                                                        : head);
  }

  void add(std::string_view entry) {
    const Flaw flaw = builder_.add(entry);
    if (flaw != Flaw::none) {
      const std::string_view word = without_marks(entry);
      if (word.size() == entry.size() || builder_.add(word) != Flaw::none) return skip(entry, flaw);
      marked_.add(entry);
    }
    check_size();
  }

  void skip(std::string_view entry, Flaw flaw) {
    skipped_[static_cast<std::size_t>(flaw)].add(entry);
    if (++skipped_count_ > Dictionary::max_words) fail(say::too_many_skipped());
  }

  void check_size() const {
    if (builder_.size() <= Dictionary::max_words) return;
    fail(say::too_many_words());
  }

  [[noreturn]] void fail(const Message& cause) const { throw Error(cause, name_, line_); }

  std::string_view name_;
  LexiconBuilder& builder_;
  std::size_t first_;
  std::uint64_t bytes_ = 0;
  std::size_t line_ = 0;

  ListKindFinder finder_;
  std::string waiting_;
  std::vector<WaitingLine> lines_;
  bool is_literal_ = false;
  std::optional<ListKind> kind_;
  std::optional<std::size_t> column_;  // The only one with words.

  std::vector<Message> assumed_;
  Examples marked_;
  std::array<Examples, flaw_phrases.size()> skipped_;
  std::size_t skipped_count_ = 0;
};

}  // namespace

void add_entries(const std::vector<std::string>& entries, std::string_view name,
                 const NoticeHandler& on_notice, LexiconBuilder& builder) {
  ListReader list(name, builder);
  for (const std::string& entry : entries) {
    if (!entry.empty()) list.add_as_given(builder.normalizer().tidy(entry));
  }
  list.report(on_notice, true);
}

void read_word_list(std::istream& input, std::string_view name, bool keep_names,
                    const NoticeHandler& on_notice, LexiconBuilder& builder) {
  TextReader text(input, name, builder.language(), on_notice);
  ListReader list(name, builder);
  try {
    for (auto block = text.next_block(); !block.empty(); block = text.next_block()) {
      list.read_block(block, text.first_line());
    }
    list.finish();
  } catch (const std::bad_alloc&) {
    throw Error(say::list_out_of_memory(builder.size()), name, text.first_line());
  }
  if (!keep_names) list.remove_names();
  list.report(on_notice);
}

}  // namespace boggle::detail
