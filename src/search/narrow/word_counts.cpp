#include "search/narrow/word_counts.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

WordCounts::Marks WordCounts::marks_for(std::size_t boards) {
  if (marks_.empty()) extend(marks_, words_->direct_trie().entries.size());
  if (stamps_ + boards > 0xFFFF) settle();
  return {marks_.data(), 1 + std::exchange(stamps_, stamps_ + boards)};
}

void WordCounts::settle() {
  if (stamps_ == 0) return;
  const Trie& trie = words_->trie;
  const BigVector<std::uint32_t>& index_of = words_->direct_trie().index_of;
  for (NodeId node = 0; node < trie.nodes.size(); ++node) {
    if (const std::uint32_t mark = marks_[index_of[node]]; mark != 0)
      by_word_[trie.word_at[node]] += mark & 0xFFFF;
  }
  std::fill(marks_.begin(), marks_.end(), 0);
  stamps_ = 0;
}

}  // namespace boggle::detail
