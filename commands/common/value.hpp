#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "boggle/boggle.hpp"
#include "text/catalogue.hpp"

namespace boggle::commands {

namespace say = detail::say;

// A request or a part of one, as any front end gives it. It is shaped like JSON, but its text may
// be any bytes, a name may come twice, and it may point to a board that the front end has already.
struct Value {
  // A number or a flag, as the program's options write it.
  struct Literal {
    std::string text;
  };
  struct Member;
  using List = std::vector<Value>;
  using Map = std::vector<Member>;

  // Throws Error.
  static Value parse(std::string_view json);

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&held);
  }
  bool is_null() const { return as<std::monostate>() != nullptr; }

  // These throw Error if it is of another kind.
  const std::string& text() const;
  const std::string& text_or_literal() const;
  const List& list() const;
  const Map& map() const;
  [[noreturn]] void refuse(const Message& expected) const;

  // Null unless it is a map that has this name.
  const Value* find(std::string_view name) const;

  std::variant<std::monostate, std::string, Literal, List, Map, const Board*> held;
};

struct Value::Member {
  std::string name;
  Value value;
};

}  // namespace boggle::commands
