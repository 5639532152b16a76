#pragma once

#include <optional>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"
#include "command.hpp"
#include "json/settings.hpp"

// The options that several commands have, and that only a command line needs.
namespace cli {

// Files by their paths, and notices on standard error.
bindings::Host& host();

// For boards under these rules, with notices and hints on standard error.
boggle::BoardOptions board_options(const boggle::Rules& rules, boggle::Language language,
                                   std::optional<boggle::Size> size);

// One board, from arguments or a file.
class BoardInput {
 public:
  void declare(Description& command);
  boggle::Board load(const boggle::Rules& rules, boggle::Language language) const;
  std::optional<boggle::Size> size() const { return size_; }
  // For many boards: the path of their file, or nothing if the arguments are a board.
  std::optional<std::string> file() const;

 private:
  boggle::Board read(const boggle::BoardOptions& options) const;
  std::string text() const;

  std::vector<std::string> parts_;
  std::string file_;
  std::optional<boggle::Size> size_;
};

// A file, or else standard input.
class StreamInput {
 public:
  void declare(Description& command);
  std::string path() const { return paths_.empty() ? "" : paths_[0]; }

 private:
  std::vector<std::string> paths_;
};

// Its timeout also ends the wait for input.
struct Effort : bindings::Effort {
  Effort();
};

}  // namespace cli
