#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "boggle/error.hpp"

namespace boggle::detail {

// An entry of the catalogue. In its English:
//
//   {0}                is the first argument. A list has commas between its items
//   "{0}"              is cut short if it is long
//   {0 tile}           is "1 tile" or "3 tiles", and {0 entry|entries} likewise
//   {0+ and }          is a list with " and " between its items
//   `dict builtin`     is an option with a value, in the front end's style
//   `size:RxC`         is an option whose shape only a command line shows
struct Wording {
  std::string_view name;
  std::string_view english;
  Problem kind = Problem::other;

  Message with(std::vector<Message> arguments) const;
};

inline constexpr Wording list_wording = {"list", ""};

// Of text, a whole number, a Message, or a vector of those.
template <class Value>
Message argument(const Value& value) {
  if constexpr (std::is_integral_v<Value>) {
    return Message(std::to_string(value));
  } else if constexpr (std::is_constructible_v<Message, const Value&>) {
    return Message(value);
  } else {
    std::vector<Message> items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(argument(item));
    return list_wording.with(std::move(items));
  }
}

constexpr std::size_t arguments_in(std::string_view english) {
  std::size_t count = 0;
  for (std::size_t i = 0; i + 1 < english.size(); ++i) {
    if (english[i] == '{')
      count = std::max(count, static_cast<std::size_t>(english[i + 1] - '0') + 1);
  }
  return count;
}

template <std::size_t count>
struct WordingOf : Wording {
  template <class... Values>
  Message operator()(const Values&... values) const {
    static_assert(sizeof...(Values) == count, "the catalogue has another number of arguments");
    return with({argument(values)...});
  }
};

// Sends the message to the handler, if there is one.
void notify(const NoticeHandler& handler, const Message& message);

// One that has a kind goes to the options' handler of hints, if there is one.
template <class Options>
void notify_or_hint(const Options& options, const Message& message) {
  if (message.kind() == Problem::other || !options.on_hint)
    return notify(options.on_notice, message);
  options.on_hint(message.kind(), message.text());
}

}  // namespace boggle::detail
