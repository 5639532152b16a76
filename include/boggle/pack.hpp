#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/dictionary.hpp"

// A pack is a word list as one small file that opens quickly. It has its language, and may have
// vocabularies, grades and rude words. DictionaryBuilder::add and Dictionary::from_file read one.
namespace boggle {

/// Each list must be in the language of the words that are packed, and adds no word to them.
struct PackOptions {
  static constexpr int last_edition = 1'000'000;

  int edition = 1;
  /// The credits and licences of its sources. Those of the packs that it is made from are added.
  std::string notice{};
  /// The words of those vocabularies. The dictionary says which words are common.
  std::optional<Dictionary> basic{};
  std::optional<Dictionary> standard{};
  /// The words of grade 1, of grade 2 and so on. If there are any, all other words have grade 9.
  std::vector<Dictionary> grades{};
  /// What DictionaryBuilder::clean is to leave out, besides the rude words of those packs.
  std::optional<Dictionary> rude{};
};

/// The bytes of a pack with these words. The same words and options always give the same bytes.
/// Throws Error if the options are unsound.
std::string make_pack(const Dictionary& words, const PackOptions& options = {});

/// Reads the text for a notice, in any encoding that a word list may have. Throws Error past 1 MiB.
std::string read_pack_notice(std::istream& input, std::string_view name);

/// Whether the stream starts as a pack does. It takes nothing from it.
bool is_pack(std::istream& input);

}  // namespace boggle
