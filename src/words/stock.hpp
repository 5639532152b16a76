#pragma once

#include <memory>
#include <optional>

#include "words/selection.hpp"

namespace boggle::detail {

// What a Dictionary holds. Where its words are those of one pack, they are unpacked only once they
// are all needed, since that takes far longer than solving a board.
struct Stock {
  Language language;
  std::shared_ptr<const Selection> selection;  // May be null, if the words are ready.
  std::optional<WordSet> ready{};
  Lazy<WordSet> unpacked{};

  static const Stock& of(const Dictionary& dictionary) { return *dictionary.stock_; }
  Dictionary to_dictionary() && {
    return Dictionary(std::make_shared<const Stock>(std::move(*this)));
  }

  bool is_packed() const { return !ready && !unpacked.is_made(); }
  const WordSet& words() const;
  std::size_t size() const;
  LeftOut why_left_out(std::u32string_view letters) const;
  // Unless it is ready: enough words to search a board that has only these pairs.
  Dictionary within(const LetterPairs& pairs) const;
};

}  // namespace boggle::detail
