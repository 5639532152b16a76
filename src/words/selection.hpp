#pragma once

#include <map>
#include <optional>

#include "words/word_set.hpp"

namespace boggle::detail {

// The choices by which a dictionary's words were picked from its lists.
struct Selection {
  std::map<int, Vocabulary> editions;  // Of the built-in list.
  std::optional<WordSet> excluded;
  bool clean = false;
  bool has_own_marks = false;
};

}  // namespace boggle::detail
