#include "boggle/message.hpp"

#include <array>
#include <utility>

#include "boggle/text.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle {

using namespace detail;

namespace {

std::string cut_short(std::string_view text) {
  std::string_view rest = text;
  for (int count = 0; count < 40 && !rest.empty(); ++count) take_char(rest);
  std::string shown(text.substr(0, text.size() - rest.size()));
  std::replace(shown.begin(), shown.end(), '\t', ' ');
  return rest.empty() ? shown : shown + "...";
}

// `form` follows the argument's number in its braces.
std::string in_form(const Message& argument, std::string_view form, OptionStyle style) {
  if (form.starts_with(' ')) {
    const std::string count = argument.text(style);
    const std::string_view one = take_until(form, '|').substr(1);
    if (count == "1") return concat(count, " ", one);
    return form.empty() ? concat(count, " ", one, "s") : concat(count, " ", form);
  }
  if (argument.code() != list_wording.name) return argument.text(style);
  std::vector<std::string> items;
  for (const Message& item : argument.arguments()) items.push_back(item.text(style));
  return joined(items, form.empty() ? ", " : form.substr(1));
}

std::string filled(std::string_view english, const std::vector<Message>& arguments,
                   OptionStyle style) {
  std::string text;
  while (!english.empty()) {
    const char next = english[0];
    english.remove_prefix(1);
    if (next == '{') {
      const std::string_view place = take_until(english, '}');
      text +=
          in_form(arguments.at(static_cast<std::size_t>(place[0] - '0')), place.substr(1), style);
    } else if (next == '`') {
      const std::string_view option = take_until(english, '`');
      const std::string_view name = option.substr(0, option.find_first_of(" :"));
      const std::string_view rest = option.substr(name.size());
      const std::string value = rest.empty() ? "" : filled(rest.substr(1), arguments, style);
      text += style == OptionStyle::flags ? concat("--", name, rest.empty() ? "" : " ", value)
              : rest.starts_with(' ')     ? concat(name, "=\"", value, "\"")
                                          : concat("the option ", name);
    } else {
      text += next;
    }
  }
  return text;
}

}  // namespace

std::string_view name_of(Problem problem) {
  constexpr std::array<std::string_view, 7> names = {
      "other",     "tiles-make-no-square", "dice-make-no-square", "several-boards",
      "one-board", "needs-values",         "q-may-be-plain"};
  return names.at(static_cast<std::size_t>(problem));
}

std::string Message::code() const {
  std::string name(wording_ == nullptr ? "" : wording_->name);
  std::replace(name.begin(), name.end(), '_', '-');
  return name;
}

Message Message::at(std::string_view source, std::size_t line) const {
  Message placed = *this;
  placed.source_ = source;
  placed.line_ = line;
  return placed;
}

std::string Message::cause(OptionStyle style) const {
  if (wording_ == &list_wording) return in_form(*this, "", style);
  return wording_ == nullptr ? printable(plain_) : filled(wording_->english, arguments_, style);
}

std::string Message::text(OptionStyle style) const {
  if (source_.empty())
    return line_ == 0 ? cause(style) : concat("line ", line_, ": ", cause(style));
  return concat(printable(source_), line_ == 0 ? "" : concat(":", line_), ": ", cause(style));
}

Message Wording::with(std::vector<Message> arguments) const {
  Message message({}, kind);
  message.wording_ = this;
  for (std::size_t i = 0; i < arguments.size() && !english.empty(); ++i) {
    if (english.find(concat("\"{", i, "}\"")) != std::string_view::npos)
      arguments[i].plain_ = cut_short(arguments[i].plain_);
  }
  message.arguments_ = std::move(arguments);
  return message;
}

namespace {

// A NoticeHandler takes only text, so a MessageHandler within it looks the message up here.
struct Telling {
  explicit Telling(const Message& own) : message(own), outer(std::exchange(innermost, this)) {}
  Telling(const Telling&) = delete;
  Telling& operator=(const Telling&) = delete;
  ~Telling() { innermost = outer; }

  static inline thread_local const Telling* innermost = nullptr;
  const Message& message;
  const std::string text = message.text();
  const Telling* outer;
};

}  // namespace

void MessageHandler::operator()(const std::string& text) const {
  const Telling* const telling = Telling::innermost;
  tell(telling != nullptr && &telling->text == &text ? telling->message : Message(text));
}

void detail::notify(const NoticeHandler& handler, const Message& message) {
  if (handler) handler(Telling(message).text);
}

}  // namespace boggle
