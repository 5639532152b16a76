#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/types.hpp"

namespace boggle::commands {

// One of the lists that come with the product: "builtin", "builtin:2", "builtin:fr" or
// "builtin:fr:1".
struct OwnList {
  Language language;
  int edition = 0;
  bool is_newest = true;  // No edition was named, so a later release may give another.

  // Nothing for a user's file. Throws Error if there is no such list.
  static std::optional<OwnList> named(const File& list);
  // Nothing if the language has none.
  static std::optional<OwnList> newest_of(Language language);

  bool is_english() const { return language == Language(); }
  // What follows "builtin:" in the name that gives this edition for good.
  std::string pinned() const;
  std::string file() const;
};

}  // namespace boggle::commands
