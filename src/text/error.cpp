#include "boggle/error.hpp"

#include <utility>

namespace boggle {

Error::Error(Message message)
    : std::runtime_error(message.text()), message_(std::move(message)), cause_(message_.cause()) {}

Error::Error(const Message& message, std::string_view source, std::size_t line)
    : Error(message.at(source, line)) {}

Error::Error(std::string_view cause, std::string_view source, std::size_t line)
    : Error(Message(cause), source, line) {}

Error::Error(Problem kind, std::string_view cause, std::string_view source, std::size_t line)
    : Error(Message(cause, kind), source, line) {}

}  // namespace boggle
