#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/big_vector.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// row * stride + column. The stride is 8 modulo 64, so a place modulo 64, its slot, is unique
// within any 8x8 square, and each direction is a fixed step. A small grid takes 64 places.
using Place = std::uint32_t;
// A bit for each slot, counted from that of a path's head, so a neighbour's bit is always the same.
using Slots = std::uint64_t;

// The same slots, counted from a place that is `step` further on. Older standard libraries
// disagree on the type of std::rotr's count.
constexpr Slots seen_after(Place step, Slots slots) {
  return slots >> step % 64 | slots << (0 - step) % 64;
}

struct alignas(8) Spot {
  Place place;
  NodeId node;
};

// The kernels read a Spot as one 64-bit lane.
static_assert(sizeof(Spot) == 8 && offsetof(Spot, place) == 0 && offsetof(Spot, node) == 4);
static_assert(std::endian::native == std::endian::little);

// A path that spells a prefix: where it is, and the slots that it has left free, its head's too.
struct State {
  Spot spot;
  Slots free;
};

// Some states in a row, as two columns.
struct States {
  Spot* spots;
  Slots* free;

  States operator+(std::size_t count) const { return {spots + count, free + count}; }
  State get(std::size_t index) const { return {spots[index], free[index]}; }
  void set(std::size_t index, State state) const {
    spots[index] = state.spot;
    free[index] = state.free;
  }
};

// States that kernels may append to.
class StateList {
 public:
  // Kernels load and store whole vectors, so each column has this much room past any end.
  static constexpr std::size_t slack = 16;

  std::size_t size() const { return size_; }
  States begin() { return {spots_.data(), free_.data()}; }
  States end() { return begin() + size_; }

  void make_room(std::size_t more) {
    const std::size_t needed = size_ + more + slack;
    if (spots_.size() >= needed) return;
    spots_.resize(needed + needed / 2);
    free_.resize(spots_.size());
  }
  // Within the room that was made.
  void set_size(std::size_t size) { size_ = size; }
  void set_end(States end) { size_ = static_cast<std::size_t>(end.spots - spots_.data()); }
  void push(State state) { begin().set(size_++, state); }

 private:
  BigVector<Spot> spots_;
  BigVector<Slots> free_;
  std::size_t size_ = 0;
};

}  // namespace boggle::detail
