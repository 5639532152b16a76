#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/fields.hpp"

namespace boggle::commands {

class Context;

// Which words count.
struct WordOptions {
  std::vector<File> lists;
  ListOptions reading;
  std::optional<std::vector<std::string>> words;
  std::vector<WordList> exclusions;
  std::vector<WordList> common;
  std::optional<Vocabulary> vocabulary;
  Language language;
  bool keep_names = false;
  bool clean = false;

  void declare(Fields& fields);
  // A new edition of the built-in list would change them.
  bool follow_newest_edition() const;
  Dictionary load(Context& context) const;
};

}  // namespace boggle::commands
