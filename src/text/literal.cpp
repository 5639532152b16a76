#include "text/literal.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <vector>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view ends_bare_item = "[]{}(),:; \t\r\n\"'";

bool is_among(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

// Removes "words =", "export default" or "np.array(". Brackets in "char rows[4][4] =" go too.
std::string_view without_prelude(std::string_view text) {
  const std::string_view line = text.substr(0, std::min<std::size_t>(text.find('\n'), 200));
  const std::size_t equals = line.find('=');
  if (equals < line.find_first_of("\"'{") && !is_among(line[0], openers)) {
    text = trimmed(text.substr(equals + 1));
  } else if (text.starts_with("export default ")) {
    text = trimmed(text.substr(15));
  }
  const std::size_t call = text.substr(0, 40).find_first_not_of("abcdefghijklmnopqrstuvwxyzS. ");
  if (call > 0 && call != std::string_view::npos && text.substr(call).starts_with("(["))
    text.remove_prefix(call + 1);
  return text;
}

class Walker {
 public:
  Walker(std::string_view text, const std::function<void(const LiteralItem&)>& visit)
      : rest_(text), visit_(visit) {}

  void walk() {
    skip_space();
    rest_ = without_prelude(rest_);
    for (skip_space(); !rest_.empty(); skip_space()) {
      const char next = rest_[0];
      if (is_among(next, openers)) {
        open(next);
      } else if (is_among(next, closers)) {
        close(next);
      } else if (is_among(next, ",:;")) {
        if (next == ',' && !open_.empty()) open_.back().has_key = false;
        rest_.remove_prefix(1);
      } else {
        take_item();
      }
    }
    if (open_.empty()) return;
    line_ = open_.back().line;
    fail(say::open_bracket(std::string(1, open_.back().opener)));
  }

 private:
  struct Brackets {
    char opener;
    std::size_t line;
    std::size_t number;
    std::size_t items = 0;
    bool has_key = false;
    std::string key{};
  };

  void open(char opener) {
    if (open_.size() == 32) fail(say::deep_brackets());
    if (!open_.empty()) ++open_.back().items;
    open_.push_back({opener, line_, ++opened_});
    rest_.remove_prefix(1);
  }

  void close(char closer) {
    rest_.remove_prefix(1);
    if (open_.empty() && closer == ')') return;  // Of a call in the prelude.
    if (open_.empty() || openers.find(open_.back().opener) != closers.find(closer)) {
      fail(say::stray_bracket(std::string(1, closer)));
    }
    open_.pop_back();
    if (open_.empty()) ++record_;
  }

  void take_item() {
    LiteralItem item{.quoted = is_among(rest_[0], "\"'"), .line = line_};
    item.text = item.quoted ? take_string() : take_bare();
    const bool is_prefix = !item.quoted && !rest_.empty() && is_among(rest_[0], "\"'");  // u"oath"
    if (open_.empty() || is_prefix) return;
    skip_space();
    Brackets& inner = open_.back();
    item.is_key = inner.opener == '{' && rest_.starts_with(':');
    if (item.is_key) inner.has_key = false;
    item.in_map = item.is_key || inner.has_key;
    item.depth = open_.size();
    item.index = inner.items++;
    item.brackets = inner.number;
    item.record = record_;
    for (std::size_t i = 0; i < open_.size(); ++i) {
      if (open_[i].has_key) {
        item.key = open_[i].key;
        item.key_depth = i + 1;
      } else if (i + 1 < open_.size() || !item.is_key) {
        item.under_list = true;
      }
    }
    visit_(item);
    if (!item.is_key) return;
    inner.has_key = true;
    inner.key = item.text;
  }

  std::string_view take_bare() {
    const std::string_view item = rest_.substr(0, rest_.find_first_of(ends_bare_item));
    rest_.remove_prefix(item.size());
    return item;
  }

  std::string_view take_string() {
    const char quote = rest_[0];
    string_.clear();
    for (rest_.remove_prefix(1); !rest_.empty() && rest_[0] != '\n';) {
      const char c = rest_[0];
      rest_.remove_prefix(1);
      if (c == quote) return string_;
      if (c == '\\' && !rest_.empty()) {
        append_utf8(string_, take_escape());
      } else {
        string_ += c;
      }
    }
    fail(say::open_quotation(string_));
  }

  char32_t take_escape() {
    const char32_t kind = take_char(rest_);
    if (kind == 'n' || kind == 'r' || kind == 't') return ' ';
    if (kind != 'u' && kind != 'x' && kind != 'U') return kind;
    char32_t code = take_hex(kind == 'x' ? 2 : kind == 'u' ? 4 : 8);
    if (code >= 0xD800 && code < 0xDC00 && rest_.starts_with("\\u")) {
      rest_.remove_prefix(2);
      code = 0x10000 + ((code & 0x3FF) << 10 | (take_hex(4) & 0x3FF));
    }
    const bool valid = code > 0 && code < broken_utf8 && (code < 0xD800 || code >= 0xE000);
    return valid ? code : U'\uFFFD';
  }

  char32_t take_hex(std::size_t count) {
    const std::string_view digits = rest_.substr(0, count);
    std::uint32_t value = 0;
    const char* const end =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
    if (static_cast<std::size_t>(end - digits.data()) != count) {
      fail(say::bad_escape(count, digits));
    }
    rest_.remove_prefix(count);
    return value;
  }

  void skip_space() {
    while (!rest_.empty()) {
      if (rest_[0] == '#' || rest_.starts_with("//") || is_code_fence(rest_)) {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (is_among(rest_[0], " \t\r\n")) {
        if (rest_[0] == '\n') ++line_;
        rest_.remove_prefix(1);
      } else {
        return;
      }
    }
  }

  [[noreturn]] void fail(const Message& cause) const { throw Error(cause, {}, line_); }

  std::string_view rest_;
  const std::function<void(const LiteralItem&)>& visit_;
  std::vector<Brackets> open_;
  std::string string_;
  std::size_t line_ = 1;
  std::size_t opened_ = 0;
  std::size_t record_ = 0;
};

}  // namespace

bool starts_literal(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) return false;
  if (text == "(") return false;
  text = without_prelude(text);
  if (text.empty() || !is_among(text[0], openers)) return false;
  const char opener = text[0];
  text = trimmed(text.substr(1));
  if (text.empty() || is_among(text[0], "\"'[{(\r\n") || text.starts_with("u'")) return true;
  // "[oath, hat]" and "{oath: 1}" are, but not the tile "[th]" nor a chat's "[25/12, 08:00]".
  const std::size_t end = text.find_first_of(ends_bare_item);
  return end != std::string_view::npos && opener != '(' &&
         (text[end] == ','
              ? text.substr(0, end).find_first_of("0123456789") == std::string_view::npos
              : text[end] == ':' && opener == '{');
}

void walk_literal(std::string_view text, const std::function<void(const LiteralItem&)>& visit) {
  Walker(text, visit).walk();
}

}  // namespace boggle::detail
