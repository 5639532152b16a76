#include "words/stock.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

const WordSet& WordSet::of(const Dictionary& dictionary) { return Stock::of(dictionary).words(); }

Dictionary WordSet::to_dictionary(Language language) && {
  return Stock{language, nullptr, std::move(*this)}.to_dictionary();
}

const WordSet& Stock::words() const {
  if (ready) return *ready;
  return unpacked.get([&] { return selection->applied_to(selection->sources[0].words(language)); });
}

std::size_t Stock::size() const {
  if (ready) return ready->trie.words.size();
  const auto& sizes = selection->sources[0].pack->heading().sizes;
  return sizes[static_cast<std::size_t>(tier_of(selection->limit))][selection->clean ? 1 : 0];
}

LeftOut Stock::why_left_out(std::u32string_view letters) const {
  if (!selection || words().find(letters)) return LeftOut::no;
  const auto has_it = [&](const WordSet& list) { return list.find(letters).has_value(); };
  if (!words().is_listed(letters) &&
      std::none_of(selection->offered.begin(), selection->offered.end(), has_it))
    return LeftOut::no;
  if (selection->excluded && has_it(*selection->excluded)) return LeftOut::exclude;
  return selection->clean && has_it(selection->rude()) ? LeftOut::clean : LeftOut::vocabulary;
}

Dictionary Stock::within(const LetterPairs& pairs) const {
  const Pack& pack = *selection->sources[0].pack;
  WordSet words = selection->applied_to(pack.unpack_within(pairs, selection->limit));
  return Stock{language, selection, std::move(words)}.to_dictionary();
}

}  // namespace boggle::detail
