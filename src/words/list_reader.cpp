#include "words/list_reader.hpp"

#include <new>

#include "text/strings.hpp"
#include "words/list_text.hpp"

namespace boggle::detail {

void WordCollector::read(std::istream& input, const ListReading& reading, bool keeps_names) {
  try {
    read_entries(input, reading, *this);
  } catch (const std::bad_alloc&) {
    throw Error(say::list_out_of_memory(builder_.size()), reading.name);
  }
  if (!keeps_names && !has_capitals) {
    const auto [count, example] = builder_.remove_names(first_);
    skipped_[static_cast<std::size_t>(Flaw::name)] = {count, example};
    skipped_count_ += count;
  }
  const std::optional<Message> skipped = summary();
  const std::size_t words = builder_.size() - first_;
  if (words == 0)
    throw Error(skipped ? say::all_skipped(*skipped) : say::no_usable_word(), reading.name);
  const auto tell = [&](const Message& notice) {
    notify(reading.on_notice, notice.at(reading.name));
  };
  if (marked_.count > 0) tell(say::ignored_marks(marked_.count, marked_.first));
  if (skipped)
    tell(skipped_[static_cast<std::size_t>(Flaw::space)].count >= words
             ? say::skipped_phrases(*skipped)
             : *skipped);
}

void WordCollector::read(const std::vector<std::string>& entries, const ListReading& reading) {
  for (const std::string& entry : entries) {
    if (!entry.empty()) count(entry, add_word(builder_.normalizer().tidy(entry)));
  }
  if (const auto skipped = summary()) notify(reading.on_notice, skipped->at(reading.name));
}

// Nearly every line of most lists is just a word.
std::size_t WordCollector::take_lines(std::string_view& lines) {
  for (std::size_t taken = 0;; ++taken) {
    taken += builder_.add_plain_lines(lines);
    std::string_view rest = lines;
    if (lines.empty() || builder_.size() >= Dictionary::max_words ||
        builder_.add(trimmed(take_until(rest, '\n'))) != Flaw::none)
      return taken;
    lines = rest;
  }
}

void WordCollector::add(std::string_view entry) {
  Flaw flaw = add_word(entry);
  if (const std::string_view word = without_marks(entry);
      flaw != Flaw::none && word.size() < entry.size() && add_word(word) == Flaw::none) {
    marked_.add(entry);
    flaw = Flaw::none;
  }
  count(entry, flaw);
}

void WordCollector::count(std::string_view entry, Flaw flaw) {
  if (builder_.size() > Dictionary::max_words) throw Error(say::too_many_words());
  if (flaw == Flaw::none) return;
  skipped_[static_cast<std::size_t>(flaw)].add(entry);
  if (++skipped_count_ > Dictionary::max_words) throw Error(say::too_many_skipped());
}

std::optional<Message> WordCollector::summary() const {
  static constexpr std::array<const WordingOf<2>*, 8> by_flaw = {
      nullptr,          &say::names,      &say::with_apostrophe, &say::with_hyphen,
      &say::with_digit, &say::with_space, &say::with_other_sign, &say::over_255_letters};
  std::vector<Message> kinds;
  for (std::size_t flaw = 1; flaw < skipped_.size(); ++flaw) {
    if (skipped_[flaw].count > 0)
      kinds.push_back((*by_flaw[flaw])(skipped_[flaw].count, skipped_[flaw].first));
  }
  return kinds.empty() ? std::nullopt : std::optional(say::skipped_entries(skipped_count_, kinds));
}

}  // namespace boggle::detail
