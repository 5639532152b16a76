#include "text/literal.hpp"

#include <algorithm>
#include <string>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view quotes = "\"'";
constexpr std::string_view ends_bare_item = "[]{}(),:; \t\r\n\"'";

bool starts_with_any(std::string_view text, std::string_view set) {
  return has_any(text.substr(0, 1), set);
}

std::string_view after_space(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!text.starts_with('#') && !text.starts_with("//") && !is_code_fence(text)) return text;
    take_until(text, '\n');
  }
}

// Removes "words =", "export default" or "np.array(". Brackets in "char rows[4][4] =" go too.
std::string_view after_name(std::string_view text) {
  const std::string_view start = text.substr(0, 200);
  if (start.find('=') < start.find_first_of("\"'{\n") && !starts_with_any(start, openers))
    take_until(text, '=');
  if (text.starts_with("export default ")) text.remove_prefix(15);
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const std::size_t call = text.substr(0, 40).find_first_not_of("abcdefghijklmnopqrstuvwxyzS. ");
  return call > 0 && call < text.size() && text.substr(call).starts_with("([")
             ? text.substr(call + 1)
             : text;
}

// For what is not quite JSON.
class LiteralParser {
 public:
  explicit LiteralParser(std::string_view text) : text_(text), rest_(text) {}

  Value::List parse() {
    Value::List literals;
    while (!(rest_ = after_space(rest_)).empty()) {
      rest_ = after_space(after_name(rest_));
      if (!starts_with_any(rest_, openers))
        fail(say::not_a_literal(rest_.substr(0, rest_.find('\n'))), rest_);
      literals.push_back(take_brackets(1));
      // Such as ");", "as const" and ", dtype='<U1')".
      const std::string_view end = rest_.substr(0, rest_.find_first_of("[{(\n"));
      rest_.remove_prefix(end.size());
    }
    return literals;
  }

 private:
  // A set or a tuple is a list.
  Value take_brackets(int depth) {
    const std::string_view start = rest_;
    if (depth > 32) fail(say::deep_brackets(), start);
    Value::List items;
    Value::Map members;
    for (rest_.remove_prefix(1); !starts_with_any(rest_ = after_space(rest_), closers);) {
      if (rest_.empty()) fail(say::open_bracket(start.substr(0, 1)), start);
      if (starts_with_any(rest_, ",;:")) {
        rest_.remove_prefix(1);
        continue;
      }
      Value item = take_item(depth);
      const bool is_key = start[0] == '{' && (rest_ = after_space(rest_)).starts_with(':') &&
                          item.as<Value::List>() == nullptr && item.as<Value::Map>() == nullptr;
      if (is_key) rest_ = after_space(rest_.substr(1));
      is_key
          ? members.push_back({item.is_null() ? "null" : item.text_or_literal(), take_item(depth)})
          : items.push_back(std::move(item));
    }
    if (closers.find(rest_[0]) != openers.find(start[0]))
      fail(say::stray_bracket(rest_.substr(0, 1)), rest_);
    if (!items.empty() && !members.empty()) fail(say::key_without_value(), start);
    rest_.remove_prefix(1);
    return members.empty() ? Value{std::move(items)} : Value{std::move(members)};
  }

  Value take_item(int depth) {
    if (starts_with_any(rest_, openers)) return take_brackets(depth + 1);
    const std::string bare(rest_.substr(0, rest_.find_first_of(ends_bare_item)));
    rest_.remove_prefix(bare.size());
    if (starts_with_any(rest_, quotes) && bare.size() <= 1) return take_string();  // As in u'oath'.
    if (bare.empty() || bare == "null" || bare == "None") return {};
    const bool is_flag = lower_case(bare) == "true" || lower_case(bare) == "false";
    return is_flag || is_number(bare) ? Value{Value::Literal{bare}} : Value{bare};
  }

  // It is written again as JSON, for the sake of its escapes.
  Value take_string() {
    const std::string_view start = rest_;
    std::string json = "\"";
    for (rest_.remove_prefix(1); !rest_.starts_with(start[0]); rest_.remove_prefix(1)) {
      if (rest_.size() < 2 || rest_[0] == '\n') fail(say::open_quotation(json.substr(1)), start);
      const bool is_escape = rest_[0] == '\\';
      if (is_escape) rest_.remove_prefix(1);
      const char c = rest_[0] == '\t' ? ' ' : rest_[0];
      if (c == '"' || (is_escape && c != '\'')) json += '\\';
      is_escape&& c == 'x' ? json += "u00" : json += c;
    }
    rest_.remove_prefix(1);
    if (!has(json, "\\")) return {json.substr(1)};
    auto text = Value::try_parse(json + '"');
    if (!text) fail(say::bad_escape(json.substr(1)), start);
    return std::move(*text);
  }

  [[noreturn]] void fail(const Message& cause, std::string_view at) const {
    throw Error(cause, {}, 1 + static_cast<std::size_t>(std::count(text_.data(), at.data(), '\n')));
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

bool starts_literal(std::string_view text) {
  text = after_name(after_space(text));
  if (!starts_with_any(text, openers)) return false;
  const char opener = text[0];
  text = trimmed(text.substr(1));
  if (text.empty() || starts_with_any(text, "\"'[{(\r\n") || text.starts_with("u'")) return true;
  // "[oath, hat]" and "{oath: 1}" are, but not the tile "[th]" nor a chat's "[25/12, 08:00]".
  const std::string_view bare = text.substr(0, text.find_first_of(ends_bare_item));
  text.remove_prefix(bare.size());
  if (text.starts_with(':')) return opener == '{';
  return opener != '(' && text.starts_with(',') && !has_any(bare, "0123456789");
}

Value::List parse_literals(std::string_view text) {
  Value::List literals;
  if (auto json = Value::try_parse(text)) {
    literals.push_back(std::move(*json));
    return literals;
  }
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_until(rest, '\n'));
    if (line.empty()) continue;
    auto json = starts_with_any(line, openers) ? Value::try_parse(line) : std::nullopt;
    if (!json) return LiteralParser(text).parse();
    literals.push_back(std::move(*json));
  }
  return literals;
}

}  // namespace boggle::detail
