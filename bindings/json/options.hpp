#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/values.hpp"

namespace bindings {

// All that is known of one option. The command line, its help, manual page and completion, and
// requests in JSON are all made from this.
struct Option {
  enum class Takes : std::uint8_t {
    nothing,
    one_value,
    a_value_each_time,
    several_values,
    a_group_each_time
  };
  // Is given each value as text, a group's with spaces between, and a flag's as "1" or "0". Throws
  // boggle::Error.
  using Store = std::function<void(const std::string&)>;

  std::string name;  // Without dashes.
  std::string heading;
  std::string shape;  // Such as "N" or "FILE".
  std::string help;
  Store store;
  Takes takes = Takes::one_value;
  std::vector<std::string_view> choices{};  // To offer. `store` may take others.
};

// Declares options that store into variables, which must outlive them.
class Options {
 public:
  const std::vector<Option>& all() const { return options_; }
  // Throws boggle::Error, naming the option.
  void set(std::string_view name, const std::string& value) const;

  // Later options are listed under this.
  void heading(std::string title) { heading_ = std::move(title); }

  // The result lasts until the next is declared.
  Option& value(std::string name, std::string shape, std::string help, Option::Store store);
  Option& text(std::string name, std::string shape, std::string& to, std::string help);
  Option& repeated(std::string name, std::string shape, std::vector<std::string>& to,
                   std::string help);
  void flag(std::string name, bool& to, std::string help);
  void size(std::optional<boggle::Size>& to, std::string help);
  void choice(std::string name, const std::vector<std::string_view>& choices, std::string& to,
              std::string help);

  template <class Number>
  void number(const std::string& name, Number& to, const std::string& help, std::uint64_t least = 0,
              std::uint64_t most = std::numeric_limits<std::uint64_t>::max() / 2) {
    value(name, "N", help, [&to, least, most](const std::string& text) {
      assign(to, parse_whole(text, least, most));
    });
  }

 private:
  template <class Number>
  static void assign(Number& to, std::uint64_t value) {
    to = static_cast<Number>(value);
  }
  template <class Number>
  static void assign(std::optional<Number>& to, std::uint64_t value) {
    to = static_cast<Number>(value);
  }

  std::vector<Option> options_;
  std::string heading_ = "Options";
};

}  // namespace bindings
