#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/fields.hpp"
#include "common/list_names.hpp"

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
  std::optional<Language> language;
  bool keep_accents = false;
  bool keep_names = false;
  bool clean = false;

  void declare(Fields& fields);
  // Each of the product's lists that a new edition would change, by the name that it was given. The
  // default list has no name.
  std::map<std::string, OwnList> unpinned_lists() const;
  Dictionary load(Context& context) const;

 private:
  bool uses_default_list() const { return lists.empty() && !words; }
  OwnList default_list() const;
  Language language_to_load() const;
  void add_lists(DictionaryBuilder& builder, Context& context) const;
};

}  // namespace boggle::commands
