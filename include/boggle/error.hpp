#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "boggle/message.hpp"

namespace boggle {

/// Bad input. `what()` is "source:line: cause", less the parts that are unknown, and is safe to
/// show on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message);
  Error(const Message& message, std::string_view source, std::size_t line = 0);
  explicit Error(std::string_view cause, std::string_view source = {}, std::size_t line = 0);
  Error(Problem kind, std::string_view cause, std::string_view source = {}, std::size_t line = 0);

  /// The same error, at another place.
  Error at(std::string_view source, std::size_t line = 0) const { return {message_, source, line}; }

  const Message& message() const { return message_; }
  Problem kind() const { return message_.kind(); }
  const std::string& cause() const { return cause_; }
  /// The name that the caller gave to the input, or empty.
  const std::string& source() const { return message_.source(); }
  /// From 1, or 0 if no one line is at fault.
  std::size_t line() const { return message_.line(); }

 private:
  Message message_;
  std::string cause_;
};

}  // namespace boggle
