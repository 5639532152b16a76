// A build step: writes a source file in which builtin_words() is ready-made tables.

#include <fstream>
#include <iostream>
#include <string>

#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {
namespace {

std::string initializer(std::uint32_t number) { return concat(number); }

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
  if constexpr (sizeof(T) == 1) {  // A string literal compiles far faster than a list.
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

void bake(std::ostream& out, const WordSet& words) {
  const auto& [lexicon, trie, language] = words;
  out << "#include \"words/word_set.hpp\"\nnamespace boggle::detail {\n";
  std::string value = "{{Alphabet(U\"" + to_utf8(lexicon.alphabet.letters()) + "\"),\n";
  value += bake(out, lexicon.entries, "Entry", "entries");
  value += bake(out, lexicon.symbol_pool, "Symbol", "symbols");
  value += bake(out, lexicon.spelling_pool, "char", "spellings") + "}, {";
  value += bake(out, trie.nodes, "Node", "nodes");
  value += bake(out, trie.word_at, "WordId", "word_at");
  value += bake(out, trie.length_at, "std::uint8_t", "length_at");
  value += bake(out, trie.words, "WordId", "word_ids") + std::to_string(trie.longest) + "}}";
  out << "const WordSet& builtin_words() {\nstatic const WordSet words" << value
      << ";\nreturn words;\n}\n}\n";
}

}  // namespace
}  // namespace boggle::detail

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: builtin_baker OUTPUT\n";
    return 2;
  }
  std::ofstream out(argv[1]);
  boggle::detail::bake(out, boggle::detail::builtin_words());
  return out.flush() ? 0 : 1;
}
