#include "words/entries.hpp"

#include <algorithm>

#include "text/literal.hpp"
#include "text/text_reader.hpp"
#include "words/json_list.hpp"
#include "words/list_kind.hpp"

namespace boggle::detail {
namespace {

// Parses the lines of a list whose kind is known.
class LineParser {
 public:
  LineParser(const ListKind& kind, const ListReading& reading, WordSense& sense, EntrySink& sink)
      : kind_(kind), reading_(reading), sense_(sense), sink_(sink), table_(kind.separator) {}

  void read(std::string_view lines) {
    const bool has_bare_words = kind_.format == ListFormat::plain;
    for (; !lines.empty(); ++line_) {
      if (has_bare_words && line_ >= kind_.first_line) line_ += sink_.take_lines(lines);
      if (lines.empty()) return;
      const std::string_view line = take_until(lines, '\n');
      if (line_ < kind_.first_line) continue;
      kind_.format == ListFormat::table ? read_row(line) : read_text(text_of(line));
    }
  }

  void finish() {
    if (table_.is_open()) throw Error(say::open_cell(), {}, row_line_);
    const auto tell = [&](const Message& notice) {
      notify(reading_.on_notice, notice.at(reading_.name));
    };
    for (const Message& notice : kind_.notices) tell(notice);
    if (kind_.format == ListFormat::table) {
      tell(kind_.heading.empty() ? say::took_column(kind_.column + 1, skipped_)
                                 : say::took_headed_column(kind_.heading[kind_.column], skipped_));
    } else if (skipped_ > 0) {
      tell(skipped_ == 1 ? say::skipped_heading(first_skipped_)
                         : say::skipped_headings(skipped_, first_skipped_));
    }
  }

  std::size_t line() const { return line_; }

 private:
  // Each claim gets a ruling, so in "homes, #gone, moan" the # starts no comment.
  std::string_view text_of(std::string_view line) const {
    const std::string_view text = without_comment(line);
    if (reading_.purpose != ListReading::claims) return text;
    const std::string_view rest = trimmed(trimmed(line).substr(text.size()));
    const bool is_claim = !text.empty() && rest.size() > 1 && rest[1] != ' ' && rest[1] != '#' &&
                          has_any(text.substr(text.size() - 1), table_separators);
    return is_claim ? trimmed(line) : text;
  }

  void read_row(std::string_view line) {
    if (!table_.is_open()) {
      if (without_comment(line).empty() && (!has(line, kind_.separator) || line.starts_with("# ")))
        return;
      if (line == kind_.heading_line) return;
      row_line_ = line_;
      has_text_before_ = false;
    }
    table_.read_line(line, [&](std::size_t column, std::string_view cell) {
      if (cell.empty()) return;
      // A separator in some text before it would have moved the word.
      if (column >= kind_.heading.size() && !kind_.heading.empty() && has_text_before_)
        throw Error(say::wide_row(kind_.heading.size()));
      has_text_before_ = has_text_before_ || (column < kind_.column && !is_number(cell));
      // A spreadsheet's last row may add up the others.
      const bool is_sum = !had_capital_ && (cell == "Total" || cell == "TOTAL");
      if (column != kind_.column || is_sum) return void(++skipped_);
      had_capital_ = sense_.starts_with_capital(cell);
      reading_.purpose == ListReading::claims ? sink_.add(cell) : for_each_numbered(cell, add_);
    });
    if (table_.has_stray_quote()) throw Error(say::open_cell(), {}, row_line_);
  }

  void read_text(std::string_view line) {
    if (line.empty()) return;
    if (kind_.format == ListFormat::hunspell) return read_stem(line);
    if (kind_.format == ListFormat::definitions) return read_definition(line);
    if (reading_.purpose == ListReading::claims &&
        (!line.ends_with(':') || has_any(line, table_separators))) {
      return for_each_cell(without_bullet(line), table_separators,
                           [&](std::size_t /*column*/, std::string_view cell) { sink_.add(cell); });
    }
    const bool is_heading =
        reading_.purpose != ListReading::to_play &&
        (line.ends_with(':') || (kind_.has_numbered_headings && is_numbered_heading(line, sense_)));
    const std::string_view heading = is_heading ? line : sense_.label_of(line);
    if (!heading.empty() && skipped_++ == 0) first_skipped_ = heading;
    for_each_entry(trimmed(line.substr(heading.size())), [&](std::string_view entry) {
      if (!kind_.spaces_separate) return sink_.add(entry);
      for_each_token(entry, [&](std::string_view token) { for_each_numbered(token, add_); });
    });
  }

  // As in "oath/SM", and "oath po:noun".
  void read_stem(std::string_view line) {
    if (const std::size_t note = line.find(':'); note != std::string_view::npos)
      line = line.substr(0, line.find_last_of(" \t", note));
    for_each_numbered(line.substr(0, line.find_first_of("/\t")), add_);
  }

  // A line without a headword is a title, or goes on with the definition above. It is passed on
  // whole, to be counted as no word.
  void read_definition(std::string_view line) {
    const auto [head, rest] = split_headword(line);
    const bool is_headed = kind_.has_capitals
                               ? sense_.is_in_capitals(head)
                               : !kind_.has_signs || rest.empty() || starts_with_a_sign(rest) ||
                                     rest.ends_with(']') || has(line, "\t");
    const std::string_view second =
        trimmed(rest.substr(has_any(rest.substr(0, 1), table_separators) ? 1 : 0));
    if (!head.empty())
      sink_.add(!is_headed ? line : sense_.are_alike(head, second) ? second : head);
  }

  const ListKind& kind_;
  const ListReading& reading_;
  WordSense& sense_;
  EntrySink& sink_;
  const EntryHandler add_ = [this](std::string_view entry) { sink_.add(entry); };
  std::size_t line_ = 1;
  std::size_t skipped_ = 0;  // A table's other cells, or else headings.
  std::string first_skipped_;

  TableParser table_;
  std::size_t row_line_ = 0;
  bool has_text_before_ = false;
  bool had_capital_ = true;  // The word before.
};

class EntryReader {
 public:
  EntryReader(std::istream& input, const ListReading& reading)
      : reading_(reading),
        text_(input, reading.name, reading.language, reading.on_notice),
        tidier_(reading.language),
        sense_(reading.language) {
    text_.limit_lines_to(reading.max_line_bytes);
  }

  void read(EntrySink& sink) {
    std::string start;
    for (std::size_t lines = 0;
         lines < 2 * sample_lines && start.size() < sample_bytes && append_block(start, lines);)
      continue;
    const auto given = reading_.options == nullptr ? std::nullopt : reading_.options->format;
    if (given ? given == ListFormat::json : starts_literal(start)) return read_json(start, sink);

    const ListKind kind = kind_of_list(start, reading_, sense_);
    sink.has_capitals = kind.has_capitals;
    LineParser parser(kind, reading_, sense_, sink);
    for (std::string_view block = start; !block.empty(); block = next_block()) {
      try {
        parser.read(block);
      } catch (const Error& error) {
        throw error.at({}, error.line() > 0 ? error.line() : parser.line());
      }
    }
    parser.finish();
  }

 private:
  std::string_view next_block() {
    const std::string_view block = text_.next_block();
    if ((bytes_ += block.size()) > reading_.max_bytes)
      throw Error(say::large_file(reading_.max_bytes >> 20), {}, text_.first_line());
    return tidier_.tidy(block);
  }

  // Counts the lines that are not empty.
  bool append_block(std::string& text, std::size_t& lines) {
    const std::string_view block = next_block();
    for (std::string_view rest = block; !rest.empty() && lines < 2 * sample_lines;)
      lines += without_comment(take_until(rest, '\n')).empty() ? 0U : 1U;
    text += block;
    return !block.empty();
  }

  void read_json(std::string& text, EntrySink& sink) {
    const std::size_t max_bytes = 2 * reading_.max_line_bytes;
    for (auto block = next_block(); !block.empty(); block = next_block()) {
      if (text.size() + block.size() > max_bytes) throw Error(say::long_literal(max_bytes >> 20));
      text += block;
    }
    const auto add = [&](std::string_view entry) { sink.add(trimmed(tidier_.tidy(entry))); };
    notify(reading_.on_notice,
           read_json_list(parse_literals(text), sense_, reading_.options, add).at(reading_.name));
  }

  const ListReading& reading_;
  TextReader text_;
  Normalizer tidier_;
  WordSense sense_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

void read_entries(std::istream& input, const ListReading& reading, EntrySink& sink) try {
  EntryReader(input, reading).read(sink);
} catch (const Error& error) {
  if (!error.source().empty()) throw;
  throw error.at(reading.name, error.line());
}

}  // namespace boggle::detail
