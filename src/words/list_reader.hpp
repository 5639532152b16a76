#pragma once

#include <array>
#include <istream>
#include <string>
#include <vector>

#include "words/entries.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

// Adds one list's playable entries to a builder, and counts the others.
class WordCollector : public EntrySink {
 public:
  explicit WordCollector(LexiconBuilder& builder) : builder_(builder), first_(builder.size()) {}

  // Each tells what was skipped. A file must have some word, and its capitalised ones may be names.
  void read(std::istream& input, const ListReading& reading, bool keeps_names);
  void read(const std::vector<std::string>& entries, const ListReading& reading);

  std::size_t take_lines(std::string_view& lines) override;
  void add(std::string_view entry) override;

 protected:
  virtual Flaw add_word(std::string_view spelling) { return builder_.add(spelling); }

 private:
  struct Examples {
    std::size_t count = 0;
    std::string first;

    void add(std::string_view entry) {
      if (count++ == 0) first = entry;
    }
  };

  void count(std::string_view entry, Flaw flaw);
  std::optional<Message> summary() const;

  LexiconBuilder& builder_;
  std::size_t first_;
  Examples marked_;
  std::array<Examples, 8> skipped_;  // By Flaw.
  std::size_t skipped_count_ = 0;
};

}  // namespace boggle::detail
