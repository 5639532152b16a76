#include <utility>

#include "boggle/game.hpp"
#include "text/normalizer.hpp"
#include "text/text_reader.hpp"
#include "words/list_reader.hpp"

namespace boggle {

using namespace detail;

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice) {
  constexpr std::size_t max_entries = 1'000'000;
  constexpr std::size_t max_entry_bytes = 4096;  // Room for the longest word in any script.
  Player player{std::move(name), {}};
  TextReader text(input, source, on_notice);
  text.limit_lines_to(std::size_t{16} << 20);
  LineReader lines(text);
  Normalizer normalizer{Language()};
  for (std::string_view line; lines.next(line);) {
    for (line = normalizer.tidy(line); !line.empty();) {
      const std::string_view entry = take_entry(line);
      if (entry.size() > max_entry_bytes) {
        throw Error(concat("the entry ", in_quotes(entry), " is longer than the limit of ",
                           max_entry_bytes, " bytes"),
                    source, lines.number());
      }
      if (!entry.empty()) player.entries.emplace_back(entry);
      if (player.entries.size() > max_entries) {
        throw Error("the player has more than the limit of 1 million entries", source,
                    lines.number());
      }
    }
  }
  return player;
}

}  // namespace boggle
