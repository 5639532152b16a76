#include <utility>

#include "boggle/game.hpp"
#include "text/strings.hpp"
#include "words/entries.hpp"
#include "words/list_text.hpp"

namespace boggle {

using namespace detail;

namespace {

class Claims : public EntrySink {
 public:
  explicit Claims(Language language) : sense_(language) {}

  // A number beside a word is its rank or its points, but one alone on its line may be a claim.
  std::size_t take_lines(std::string_view& lines) override {
    for (std::size_t taken = 0;; ++taken) {
      std::string_view rest = lines;
      const std::string_view line = trimmed(take_until(rest, '\n'));
      if (!is_number(line)) return taken;
      keep(line);
      lines = rest;
    }
  }

  // "(3)", "-" and "2)" are no claims, and "plates:" is plates.
  void add(std::string_view cell) override {
    for_each_token(unquoted(cell), [&](std::string_view token) {
      if (is_number(token) || token == "•" ||
          token.find_first_not_of("0123456789()[]-+=:.!?*") == std::string_view::npos)
        return;
      const std::string_view word =
          without_marks(without_emphasis(token.substr(0, token.find_last_not_of('.') + 1)));
      keep(sense_.is_word(word) ? word : token);
    });
  }

  std::vector<std::string> entries;

 private:
  void keep(std::string_view entry) {
    constexpr std::size_t max_entry_bytes = 4096;  // Room for the longest word in any script.
    if (entry.size() > max_entry_bytes) throw Error(say::long_entry(entry, max_entry_bytes));
    if (entries.size() == 1'000'000) throw Error(say::too_many_entries());
    entries.emplace_back(entry);
  }

  WordSense sense_;
};

}  // namespace

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice) {
  return read(std::move(name), input, source, on_notice, Language());
}

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice, Language language, const ListOptions& options) {
  Claims claims(language);
  read_entries(input,
               {ListReading::claims, source, language, on_notice, &options, std::size_t{16} << 20},
               claims);
  return {std::move(name), std::move(claims.entries)};
}

}  // namespace boggle
