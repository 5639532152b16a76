#include "json/options.hpp"

#include <algorithm>
#include <utility>

namespace bindings {

void Options::set(std::string_view name, const std::string& value) const {
  const auto option = std::find_if(options_.begin(), options_.end(),
                                   [&](const Option& known) { return known.name == name; });
  if (option == options_.end()) throw boggle::Error("there is no such option", name);
  try {
    option->store(value);
  } catch (const boggle::Error& error) {
    throw error.at(name);
  }
}

Option& Options::value(std::string name, std::string shape, std::string help, Option::Store store) {
  options_.push_back(
      {std::move(name), heading_, std::move(shape), std::move(help), std::move(store)});
  return options_.back();
}

Option& Options::text(std::string name, std::string shape, std::string& to, std::string help) {
  return value(std::move(name), std::move(shape), std::move(help), [&to](const std::string& text) {
    if (text.empty()) throw boggle::Error("the value is empty");
    to = text;
  });
}

Option& Options::repeated(std::string name, std::string shape, std::vector<std::string>& to,
                          std::string help) {
  Option& option = value(std::move(name), std::move(shape), std::move(help),
                         [&to](const std::string& text) { to.push_back(text); });
  option.takes = Option::Takes::a_value_each_time;
  return option;
}

void Options::flag(std::string name, bool& to, std::string help) {
  const auto store = [&to](const std::string& text) { to = parse_flag(text); };
  value(std::move(name), "", std::move(help), store).takes = Option::Takes::nothing;
}

void Options::size(std::optional<boggle::Size>& to, std::string help) {
  value("size", "RxC", std::move(help),
        [&to](const std::string& text) { to = boggle::Size::parse(text); });
}

void Options::choice(std::string name, const std::vector<std::string_view>& choices,
                     std::string& to, std::string help) {
  const auto store = [&to, choices](const std::string& text) {
    to = choices[parse_choice(text, choices)];
  };
  value(std::move(name), joined(choices, "|"), std::move(help), store).choices = choices;
}

}  // namespace bindings
