#pragma once

#include <array>
#include <istream>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "words/pack/automaton.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// Each letter, and one that may follow it. A letter after 0 may start a word.
using LetterPairs = std::set<std::pair<char32_t, char32_t>>;

// What a pack says of its words.
struct PackHeading {
  Language language;
  int edition = 1;
  bool has_vocabularies = false;
  bool has_grades = false;
  // By Tier: how many words are within it, and how many of those are not rude.
  std::array<std::array<std::uint32_t, 2>, 4> sizes{};
  std::string notice{};
  std::string rude{};  // A line for each.
};

// A word list as one compact file. docs/languages.md has the format.
class Pack {
 public:
  static constexpr std::string_view mark = "\177BOGPACK";
  static constexpr std::uint32_t format = 1;

  struct Spelling {
    std::string_view text;
    Standing standing;
  };
  // The spellings ascend by their bytes, and none has Tier::own.
  static std::string write(const PackHeading& heading, std::span<const Spelling> spellings);

  // No text starts as a pack does, so the first byte tells. It stays unread.
  static bool is_next(std::istream& input);
  // Both throw Error, which calls the file `name`.
  static std::shared_ptr<const Pack> read(std::istream& input, std::string_view name);
  Pack(std::string_view bytes, std::string_view name);

  const PackHeading& heading() const { return heading_; }
  // All its words, in its own language. They are unpacked once.
  const WordSet& words() const {
    return words_.get([&] { return unpack(heading_.language); });
  }
  WordSet unpack(Language language) const;
  // Only the words whose letters follow each other so, and some others that are no words. It serves
  // only to search a board that has no other pairs.
  WordSet unpack_within(const LetterPairs& pairs, Vocabulary limit) const;

 private:
  void take(std::string_view body);
  bool has_standings() const { return heading_.has_vocabularies || heading_.has_grades; }

  PackHeading heading_;
  Automaton spellings_;
  std::string standings_;  // As runs, in the order of the spellings.
  Lazy<WordSet> words_;
};

}  // namespace boggle::detail
