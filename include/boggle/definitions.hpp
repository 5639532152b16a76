#pragma once

#include <istream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/error.hpp"

namespace boggle {

struct Definition {
  /// The word that is defined: for "geese" it is "goose". It is empty if there are no senses.
  std::string base;
  /// The commonest come first. Each starts with its part of speech, as in "noun: ".
  std::vector<std::string> senses;
};

/// Short definitions of English words. Copies are cheap, and threads may share one.
class Definitions {
 public:
  /// Reads the file en-definitions.gz, which is installed with the packs. Throws Error, which calls
  /// it `name`.
  static Definitions read(std::istream& input, std::string_view name);

  /// Capitals and accents make no difference.
  Definition of(std::string_view word) const;

 private:
  explicit Definitions(std::shared_ptr<const std::string> lines) : lines_(std::move(lines)) {}
  std::shared_ptr<const std::string> lines_;
};

}  // namespace boggle
