#include "words/list_reader.hpp"

#include <array>

#include "boggle/dictionary.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {
namespace {

// By Flaw.
constexpr std::array<std::string_view, 8> flaw_phrases = {"",
                                                          "capitalised like a name",
                                                          "with an apostrophe",
                                                          "with a hyphen",
                                                          "with a digit",
                                                          "with a space",
                                                          "with another non-letter",
                                                          "over 255 letters"};

bool is_number(std::string_view text) {
  return text.find_first_not_of("0123456789.+-%eE") == std::string_view::npos &&
         text.find_first_of("0123456789") < text.find_first_of("eE");
}

// Frequency lists set their numeric column off with a space: "the 5123", or "5123 the".
std::string_view without_numbers(std::string_view entry) {
  for (std::size_t at = 0; (at = entry.rfind(' ')) != std::string_view::npos;) {
    if (!is_number(entry.substr(at + 1))) break;
    entry = trimmed(entry.substr(0, at));
  }
  const std::size_t end = std::min(entry.find(' '), entry.size());
  return is_number(entry.substr(0, end)) ? trimmed(entry.substr(end)) : entry;
}

class ListReader {
 public:
  ListReader(std::string_view name, LexiconBuilder& builder)
      : name_(name), builder_(builder), first_(builder.size()) {}

  void read_block(std::string_view block, std::size_t first_line) {
    block = builder_.normalizer().tidy(block);
    for (line_ = first_line; !block.empty(); ++line_) {
      const std::string_view line = trimmed(take_until(block, '\n'));
      if (builder_.add(line) != Flaw::none) read_columns(line);
      if (builder_.size() > Dictionary::max_words) check_size();
    }
  }

  void remove_names() {
    auto names = builder_.remove_names(first_);
    skipped_[static_cast<std::size_t>(Flaw::name)] = {names.count, in_quotes(names.example)};
  }

  void report(const NoticeHandler& on_notice) const {
    std::size_t total = 0;
    std::string kinds;
    for (std::size_t flaw = 0; flaw < skipped_.size(); ++flaw) {
      const auto& [count, example] = skipped_[flaw];
      if (count == 0) continue;
      kinds += concat(total == 0 ? "" : ", ", count, " ", flaw_phrases[flaw], " (", example, ")");
      total += count;
    }
    const std::string summary =
        concat("skipped ", total, total == 1 ? " entry: " : " entries: ", kinds);
    if (builder_.size() == first_) {
      throw Error("the list has no usable word" + (total == 0 ? "" : "; " + summary), name_);
    }
    if (!heading_.empty()) notify(on_notice, name_, "skipped the heading " + heading_);
    if (total > 0) notify(on_notice, name_, summary);
  }

 private:
  void read_columns(std::string_view line) {
    const std::size_t size_before = builder_.size();
    std::size_t columns = 0;
    bool has_number = false;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view column = take_entry(rest);
      const std::string_view entry = without_numbers(column);
      columns += column.empty() ? 0U : 1U;
      has_number = has_number || entry.size() < column.size();
      if (entry.empty()) continue;
      if (const Flaw flaw = builder_.add(entry); flaw != Flaw::none) {
        Skipped& skipped = skipped_[static_cast<std::size_t>(flaw)];
        if (skipped.count++ == 0) skipped.example = in_quotes(entry);
      }
      check_size();
    }
    if (columns == 0) return;

    // "word,count" above "cat,12" is a heading, not two words.
    if (++table_rows_ == 1 && size_before == first_ && columns > 1 && !has_number) {
      first_row_ = {.columns = columns, .size_after = builder_.size(), .text = in_quotes(line)};
    } else if (table_rows_ == 2 && has_number && columns == first_row_.columns &&
               size_before == first_row_.size_after) {
      heading_ = first_row_.text;
      builder_.truncate(first_);
      skipped_ = {};
      read_columns(line);
    }
  }

  void check_size() const {
    if (builder_.size() <= Dictionary::max_words) return;
    throw Error("the word list is longer than the limit of 10 million words", name_, line_);
  }

  struct Skipped {
    std::size_t count = 0;
    std::string example;
  };
  struct Row {
    std::size_t columns = 0;
    std::size_t size_after = 0;
    std::string text;
  };

  std::string_view name_;
  LexiconBuilder& builder_;
  std::size_t first_;
  std::size_t line_ = 0;
  std::array<Skipped, flaw_phrases.size()> skipped_;
  std::size_t table_rows_ = 0;
  Row first_row_;
  std::string heading_;
};

}  // namespace

std::string_view take_entry(std::string_view& line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  // Separators inside a spreadsheet's quotes belong to the entry.
  const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
  std::size_t end = closing == std::string_view::npos ? 0 : closing;
  const auto ends_entry = [&](char c) {
    const bool comment = c == '#' && (end == 0 || line[end - 1] == ' ');
    return comment || c == ',' || c == ';' || c == '\t';
  };
  while (end < line.size() && !ends_entry(line[end])) ++end;
  const std::string_view entry = unquoted(trimmed(line.substr(0, end)));
  line.remove_prefix(end < line.size() && line[end] != '#' ? end + 1 : line.size());
  return entry;
}

void read_word_list(std::istream& input, std::string_view name, bool keep_names,
                    const NoticeHandler& on_notice, LexiconBuilder& builder) {
  TextReader text(input, name, on_notice);
  ListReader list(name, builder);
  for (auto block = text.next_block(); !block.empty(); block = text.next_block()) {
    try {
      list.read_block(block, text.first_line());
    } catch (const std::bad_alloc&) {
      throw Error(concat("out of memory after ", builder.size(),
                         " words; the limit is 10 million where memory allows"),
                  name, text.first_line());
    }
  }
  if (!keep_names) list.remove_names();
  list.report(on_notice);
}

}  // namespace boggle::detail
