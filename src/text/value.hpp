#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "boggle/message.hpp"

namespace boggle {
class Board;
}

namespace boggle::detail {

// Data that is shaped like JSON: that of a file, or a request. Its text may be any bytes, a name
// may come twice, and a request may point to a board that its front end has already.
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
  static std::optional<Value> try_parse(std::string_view json);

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

}  // namespace boggle::detail
