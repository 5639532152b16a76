// A build step: writes a source file in which builtin_words() and builtin_common_trie() are
// ready-made tables.

#include <fstream>
#include <iostream>
#include <string>

#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/builtin.hpp"

namespace boggle::detail {
namespace {

#ifdef _MSC_VER
constexpr bool takes_long_strings = false;
#else
constexpr bool takes_long_strings = true;
#endif

std::string initializer(std::int64_t number) { return concat(number); }

std::string initializer(const Node& node) {
  return concat("{", node.mask, ",", node.first_child, "}");
}

std::string initializer(const Entry& entry) {
  return concat("{", entry.symbols_at, ",", entry.spellings_at, ",", entry.spellings_size, ",",
                entry.symbols_size, ",", entry.vocabulary, ",", entry.capitalised, "}");
}

// Defines `name` as an array of the table's own type, and returns an expression for the table.
template <class T>
std::string bake(std::ostream& out, const Table<T>& table, std::string_view type,
                 std::string_view name) {
  out << "alignas(64) static constexpr " << type << ' ' << name << "[] = ";
  if constexpr (sizeof(T) == 1 &&
                takes_long_strings) {  // A string literal compiles far faster than a list.
    out << '"' << std::oct;
    for (const T byte : table) out << '\\' << unsigned{static_cast<unsigned char>(byte)};
    out << std::dec << "\";\n";
  } else {
    out << "{\n";
    for (const T& item : table) out << initializer(item) << ",\n";
    out << "};\n";
  }
  return concat("{", name, ", ", table.size(), "},\n");
}

std::string bake(std::ostream& out, const Trie& trie, const std::string& name) {
  std::string value = "{" + bake(out, trie.nodes, "Node", name + "_nodes");
  value += bake(out, trie.word_at, "WordId", name + "_word_at");
  value += bake(out, trie.length_at, "std::uint8_t", name + "_length_at");
  return value + bake(out, trie.words, "WordId", name + "_words") + concat(trie.longest, "}");
}

void bake(std::ostream& out) {
  const Lexicon& lexicon = builtin_words().lexicon;
  out << "#include \"words/builtin.hpp\"\nnamespace boggle::detail {\n";
  std::string words = "{{Alphabet(U\"" + to_utf8(lexicon.alphabet.letters()) + "\"),\n";
  words += bake(out, lexicon.entries, "Entry", "entries");
  words += bake(out, lexicon.symbol_pool, "Symbol", "symbols");
  words += bake(out, lexicon.spelling_pool, "char", "spellings") + "}, ";
  words += bake(out, builtin_words().trie, "all") + "}";
  const std::string common = bake(out, builtin_common_trie(), "common");
  out << "const WordSet& builtin_words() {\nstatic const WordSet words" << words
      << ";\nreturn words;\n}\nconst Trie& builtin_common_trie() {\nstatic const Trie trie"
      << common << ";\nreturn trie;\n}\n}\n";
}

}  // namespace
}  // namespace boggle::detail

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: builtin_baker OUTPUT\n";
    return 2;
  }
  try {
    std::ofstream out(argv[1]);
    boggle::detail::bake(out);
    return out.flush() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "the built-in list: " << error.what() << '\n';
    return 1;
  }
}
