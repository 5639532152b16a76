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

// One board, from arguments or a file.
class BoardInput {
 public:
  void declare(Description& command);
  boggle::Board load(boggle::Language language) const;

 private:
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

// --threads and --timeout.
struct Effort {
  boggle::Control control{.threads = 0};

  void declare(bindings::Options& options);
};

}  // namespace cli
