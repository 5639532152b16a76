#include "prove/term_tree.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {
namespace {

constexpr std::size_t few_terms = 16;

bool comes_before(const Term& one, const Term& other) {
  return one.key > other.key || (one.key == other.key && one.word < other.word);
}

// By counting the terms that come before each, which has no branch to mispredict.
void sort_few(std::span<const Term> terms, Term* sorted) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const std::uint64_t key = terms[i].key;
    std::size_t place = 0;
    for (std::size_t other = 0; other < terms.size(); ++other)
      place += terms[other].key + (other < i ? 1 : 0) > key ? 1U : 0U;
    sorted[place] = terms[i];
  }
}

// They have one key. A word counts once.
std::uint32_t weight_of(const Term* first, const Term* end) {
  const bool is_sorted = end - first > std::ptrdiff_t{few_terms};
  std::uint32_t weight = 0;
  for (const Term* term = first; term != end; ++term) {
    const auto is_same = [&](const Term& other) { return other.word == term->word; };
    if (std::none_of(is_sorted && term != first ? term - 1 : first, term, is_same))
      weight = std::min(weight + term->weight, TermTree::max_bound);
  }
  return weight;
}

std::uint64_t below(int shift) { return (std::uint64_t{1} << shift) - 1; }

}  // namespace

TermTree::TermTree(const ClassLayout& layout, std::span<Edge> room, Watch& watch)
    : layout_(layout),
      room_(room),
      watch_(watch),
      stack_((layout.levels.size() + 2) * (layout.points_slot + 1)) {
  for (std::uint16_t weight = 0; weight < shared_leaves; ++weight)
    room_[weight] = {0, weight, static_cast<std::uint16_t>(layout.points_slot << 1 | 1)};
}

TermTree::Branch TermTree::close(std::size_t first) {
  const std::size_t count = top_ - first;
  if (used_ + count > room_.size()) throw OutOfRoom();
  Edge* const out = room_.data() + used_;
  std::uint32_t sum = 0;
  std::uint32_t greatest = 0;
  std::size_t level = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Edge edge = out[i] = stack_[first + i];
    const std::size_t own = layout_.level_of[edge.slot()];
    const std::uint32_t carried = greatest & -static_cast<std::uint32_t>(own == level);
    sum += greatest - carried;
    greatest = std::max<std::uint32_t>(carried, edge.bound);
    level = own;
  }
  out[count - 1].slot_and_end |= 1;
  top_ = first;
  return {static_cast<std::uint32_t>(std::exchange(used_, used_ + count)),
          std::min(sum + greatest, max_bound)};
}

TermTree::Branch TermTree::leaf(std::uint32_t weight) {
  if (weight < shared_leaves) return {weight, weight};
  push(layout_.points_slot, {0, weight});
  return close(top_ - 1);
}

TermTree::Branch TermTree::chain(std::uint64_t key, std::uint32_t weight) {
  const Branch end = leaf(weight);
  if (key == 0) return end;
  if (used_ + layout_.levels.size() > room_.size()) throw OutOfRoom();
  const auto first = static_cast<std::uint32_t>(used_);
  std::uint32_t next = first;
  while (key != 0) {
    room_[next] = {next + 1, static_cast<std::uint16_t>(weight),
                   static_cast<std::uint16_t>(layout_.first_slot(key) << 1 | 1)};
    key &= below(layout_.first_field(key).shift);
    ++next;
  }
  room_[next - 1].node = end.node;
  used_ = next;
  return {first, weight};
}

// The terms agree outside `mask`. Descending keys give ascending slots.
TermTree::Branch TermTree::of_sorted(const Term* first, const Term* end, std::uint64_t mask) {
  if (first->key == end[-1].key)
    return chain(first->key & mask, end - first == 1 ? first->weight : weight_of(first, end));
  const std::size_t base = top_;
  while (first != end) {
    const std::uint64_t key = first->key & mask;
    const int shift = layout_.first_field(key).shift;
    const Term* last = first + 1;
    while (last != end && (last->key ^ first->key) >> shift == 0) ++last;
    const Branch child = last - first == 1 ? chain(key & below(shift), first->weight)
                                           : of_sorted(first, last, below(shift));
    push(layout_.first_slot(key), child);
    first = last;
  }
  return close(base);
}

TermTree::Branch TermTree::distribute(std::span<Term> terms, Term* spare, std::uint64_t mask) {
  if (terms.size() <= few_terms) {
    std::array<Term, few_terms> sorted;
    sort_few(terms, sorted.data());
    return of_sorted(sorted.data(), sorted.data() + terms.size(), mask);
  }
  watch_.step(terms.size());
  const std::size_t first_slot = layout_.first_slot(mask ^ mask >> 1);
  const std::size_t lowest =
      mask == 0 ? layout_.points_slot : layout_.levels[layout_.level_of[first_slot]].first_slot;
  std::array<std::uint32_t, ClassLayout::max_slots> ends;
  std::fill(&ends[lowest], &ends[layout_.points_slot] + 1, 0);
  for (Term& term : terms) ++ends[term.slot = layout_.first_slot(term.key & mask)];
  std::uint32_t total = 0;
  for (std::size_t slot = lowest; slot <= layout_.points_slot; ++slot)
    total += std::exchange(ends[slot], total);
  for (const Term& term : terms) spare[ends[term.slot]++] = term;

  const std::size_t base = top_;
  for (std::uint32_t start = 0; start < total;) {
    const std::uint64_t key = spare[start].key & mask;
    const std::size_t slot = spare[start].slot;
    const std::span<Term> own(spare + start, spare + ends[slot]);
    const std::uint64_t rest = below(layout_.first_field(key).shift);
    if (key == 0) {
      if (own.size() > few_terms) std::sort(own.begin(), own.end(), comes_before);
      push(slot, {0, weight_of(own.data(), own.data() + own.size())});
    } else {
      push(slot, own.size() == 1 ? chain(key & rest, own[0].weight)
                                 : distribute(own, &terms[start], rest));
    }
    start = ends[slot];
  }
  return close(base);
}

TermTree::Branch TermTree::build(std::span<Term> terms, Term* spare) {
  return terms.empty() ? leaf(0) : distribute(terms, spare, below(layout_.bits));
}

TermTree::Branch TermTree::merge(std::uint32_t one, std::uint32_t other) {
  if ((one | other) < shared_leaves) return leaf(one + other);
  watch_.step();
  const std::size_t base = top_;
  const Edge* left = edges(one);
  const Edge* right = edges(other);
  const auto take = [](const Edge*& edge) {
    return *std::exchange(edge, edge->is_last() ? nullptr : edge + 1);
  };
  while (left != nullptr && right != nullptr) {
    const std::size_t slot = left->slot();
    if (slot != right->slot()) {
      const Edge edge = take(slot < right->slot() ? left : right);
      push(edge.slot(), {edge.node, edge.bound});
      continue;
    }
    const Edge first = take(left);
    const Edge second = take(right);
    push(slot, slot == layout_.points_slot
                   ? Branch{0, std::min<std::uint32_t>(first.bound + second.bound, max_bound)}
                   : merge(first.node, second.node));
  }
  for (const Edge* rest = left != nullptr ? left : right; rest != nullptr;) {
    const Edge edge = take(rest);
    push(edge.slot(), {edge.node, edge.bound});
  }
  return close(base);
}

}  // namespace boggle::detail
