#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "boggle/error.hpp"
#include "boggle/text.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

// Reads a stream in any accepted encoding, gzipped or not, as blocks of whole lines in UTF-8 that
// end in '\n'. A line may gain a trailing space. It never waits for more input than one line, so it
// can hold a conversation over a pipe.
class TextReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{128} << 20;

  // The language says what bytes that are not Unicode stand for.
  TextReader(std::istream& input, std::string_view name, Language language = {},
             NoticeHandler on_notice = {});

  // Empty at the end. The block lasts until the next call.
  std::string_view next_block();
  // All the rest. Throws Error past the limit, which is in whole MiB.
  std::string read_all(std::size_t max_bytes);
  // The number of the first line of the latest block.
  std::size_t first_line() const { return first_line_; }
  // `hook` is called before each read that may have to wait for the writer. If it returns false,
  // the input ends there.
  void before_waiting(std::function<bool()> hook) { before_waiting_ = std::move(hook); }
  // In whole MiB, and at most `max_line_bytes`, which is the default.
  void limit_lines_to(std::size_t bytes) { line_limit_ = bytes; }
  const std::string& name() const { return name_; }

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big };

  void read_more();
  void detect_encoding();
  void detect_packing();
  void decode_utf16();
  void append_to_pending(std::string_view text);
  void repair_block();
  [[noreturn]] void fail(const Message& cause) const;

  std::streambuf* input_;
  std::unique_ptr<std::streambuf> unpacker_;  // If there is one, it is `input_`.
  std::string name_;
  int code_page_;
  NoticeHandler on_notice_;
  std::function<bool()> before_waiting_;
  std::size_t line_limit_ = max_line_bytes;
  Encoding encoding_ = Encoding::unknown;
  std::string raw_;      // Read, but not yet decoded.
  std::string pending_;  // Decoded, but not yet returned.
  std::string block_;
  std::optional<Message> fault_;  // Is thrown once the whole lines before it have been returned.
  std::size_t first_line_ = 1;
  std::size_t next_line_ = 1;
  bool ended_ = false;
  bool after_return_ = false;
  bool repaired_ = false;
};

// The lines of a TextReader, one at a time.
class LineReader {
 public:
  explicit LineReader(TextReader& reader) : reader_(reader) {}

  bool next(std::string_view& line) {
    if (rest_.empty()) rest_ = reader_.next_block();
    if (rest_.empty()) return false;
    ++number_;
    line = take_until(rest_, '\n');
    return true;
  }
  // The lines that have been read ahead, and a way to take some of them at once.
  std::string_view ahead() const { return rest_; }
  void skip(std::size_t bytes, std::size_t lines) {
    rest_.remove_prefix(bytes);
    number_ += lines;
  }
  // Of the latest line.
  std::size_t number() const { return number_; }

 private:
  TextReader& reader_;
  std::string_view rest_;
  std::size_t number_ = 0;
};

}  // namespace boggle::detail
