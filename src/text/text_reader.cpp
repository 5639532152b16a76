#include "text/text_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "text/code_pages.hpp"
#include "text/gzip.hpp"
#include "text/language.hpp"
#include "text/picture_formats.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

constexpr std::streamsize read_size = std::streamsize{1} << 15;

std::size_t count_lines(std::string_view text) {
  std::size_t lines = 0;
  // Counting in a byte, a stretch at a time, lets the compiler use full vectors.
  for (; !text.empty(); text.remove_prefix(std::min<std::size_t>(text.size(), 224))) {
    unsigned char count = 0;
    for (const char c : text.substr(0, 224))
      count = static_cast<unsigned char>(count + (c == '\n'));
    lines += count;
  }
  return lines;
}

}  // namespace

TextReader::TextReader(std::istream& input, std::string_view name, Language language,
                       NoticeHandler on_notice)
    : input_(input.rdbuf()),
      name_(name),
      code_page_(traits_of(language).code_page),
      on_notice_(std::move(on_notice)) {
  if (input.fail() || input_ == nullptr) throw Error(say::unreadable(), name_);
}

std::string_view TextReader::next_block() {
  first_line_ = next_line_;
  std::size_t end = 0;
  while (end == 0) {
    if (fault_) fail(*fault_);
    if (ended_) return {};
    if (pending_.size() > line_limit_) {
      fail(say::long_line(line_limit_ >> 20));
    }
    if (before_waiting_ && input_->in_avail() <= 0 && !before_waiting_()) {
      ended_ = true;
      return {};
    }
    const std::size_t searched = pending_.size();
    read_more();
    // Looking forwards is much quicker through a long line.
    if (pending_.find('\n', searched) != std::string::npos) end = pending_.rfind('\n') + 1;
  }
  block_.swap(pending_);
  pending_.assign(block_, end);
  block_.resize(end);
  if (!is_utf8(block_)) repair_block();
  next_line_ += count_lines(block_);
  return block_;
}

std::string TextReader::read_all(std::size_t max_bytes) {
  limit_lines_to(max_bytes);
  std::string text;
  for (auto block = next_block(); !block.empty(); block = next_block()) {
    if (text.size() + block.size() > max_bytes)
      throw Error(say::large_file(max_bytes >> 20), name_);
    text += block;
  }
  return text;
}

void TextReader::read_more() {
  try {
    ended_ = input_->sgetc() == std::streambuf::traits_type::eof();
    if (!ended_) {
      const std::size_t kept = raw_.size();
      const auto wanted = std::clamp<std::streamsize>(input_->in_avail(), 1, read_size);
      raw_.resize(kept + static_cast<std::size_t>(wanted));
      raw_.resize(kept + static_cast<std::size_t>(input_->sgetn(&raw_[kept], wanted)));
    }
  } catch (const std::ios_base::failure& failure) {
    throw Error(say::cannot_read(failure.code().message()), name_);
  }

  if (encoding_ == Encoding::unknown) detect_packing();
  if (encoding_ == Encoding::unknown) detect_encoding();
  if (encoding_ == Encoding::bytes) {
    append_to_pending(raw_);
    raw_.clear();
  } else if (encoding_ != Encoding::unknown) {
    decode_utf16();
  }
  if (ended_ && !fault_ && !pending_.empty()) pending_ += '\n';
}

void TextReader::detect_packing() {
  if (raw_.starts_with("\x1F\x8B") && !unpacker_) {
    unpacker_ = unpacking(std::exchange(raw_, {}), *input_, name_);
    input_ = unpacker_.get();
    ended_ = false;
  }
  if (raw_.starts_with("\x1F\x8B")) fail(say::gzip_in_gzip());
  if (raw_.starts_with("PK\x03\x04")) fail(say::office_file());
  if (raw_.starts_with("\3757zXZ")) fail(say::packed_file("xz"));
  if (raw_.starts_with("\x28\xB5\x2F\xFD")) fail(say::packed_file("zstd"));
  if (raw_.starts_with("BZh91AY")) fail(say::packed_file("bzip2"));
  if (raw_.starts_with("\177BOGPACK")) fail(say::pack_is_no_text());
  if (!picture_format(raw_).empty()) fail(say::picture_is_no_text());
  if (raw_.starts_with("%PDF-")) fail(say::pdf_file());
}

void TextReader::detect_encoding() {
  if (raw_ == "\x1F" && !ended_) return;
  using Mark = std::pair<std::string_view, Encoding>;
  for (const auto& [mark, encoding] :
       {Mark{"\xEF\xBB\xBF", Encoding::bytes}, Mark{"\xFF\xFE", Encoding::utf16_little},
        Mark{"\xFE\xFF", Encoding::utf16_big}}) {
    if (raw_.starts_with(mark)) {
      raw_.erase(0, mark.size());
      encoding_ = encoding;
      return;
    }
    if (mark.starts_with(raw_) && !ended_) return;
  }
  encoding_ = Encoding::bytes;
}

void TextReader::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(raw_[at + high]) << 8 |
                                 static_cast<unsigned char>(raw_[at + 1 - high]));
  };
  std::string text;
  std::size_t at = 0;
  bool broken = false;
  while (at + 2 <= raw_.size()) {
    char32_t code = unit(at);
    if (code >= 0xD800 && code < 0xE000) {
      if (at + 4 > raw_.size()) break;
      broken = code >= 0xDC00 || (unit(at + 2) & 0xFC00) != 0xDC00;
      if (broken) break;
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    at += 2;
    append_utf8(text, code);
  }
  raw_.erase(0, at);
  if (broken || (ended_ && !raw_.empty())) fault_ = say::broken_utf16();
  append_to_pending(text);
}

void TextReader::append_to_pending(std::string_view text) {
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
    fault_ = say::not_text();
    text = text.substr(0, nul);
  }
  if (text.empty()) return;
  if (std::exchange(after_return_, text.back() == '\r') && text[0] == '\n') text.remove_prefix(1);
  const std::size_t start = pending_.size();
  if (start + text.size() > pending_.capacity())
    reserve_big(pending_, std::min(4 * start, line_limit_) + 2 * text.size());
  pending_ += text;
  if (text.find('\r') == std::string_view::npos) return;

  // The CR of a CRLF becomes a space, which is much quicker than closing the gap.
  char* const out = &pending_[start];
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    const char in_place_of_return = text[i + 1] == '\n' ? ' ' : '\n';
    out[i] = text[i] == '\r' ? in_place_of_return : text[i];
  }
  if (after_return_) pending_.back() = '\n';
}

// Line by line, since files that were joined together can mix encodings.
void TextReader::repair_block() {
  std::string repaired;
  std::size_t number = first_line_;
  for (std::string_view rest = block_; !rest.empty(); ++number) {
    const std::string_view line = take_until(rest, '\n');
    if (is_utf8(line)) {
      repaired += line;
    } else {
      append_from_code_page(repaired, line, code_page_);
      if (!std::exchange(repaired_, true) && !fault_) {
        notify(on_notice_, say::read_as_code_page(code_page_).at(name_, number));
      }
    }
    repaired += '\n';
  }
  block_ = std::move(repaired);
}

void TextReader::fail(const Message& cause) const { throw Error(cause, name_, next_line_); }

}  // namespace boggle::detail
