#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/big_vector.hpp"
#include "words/pack/fields.hpp"

namespace boggle::detail {

// A set of spellings as a tree in which equal branches are kept once. It is a small fraction of
// their text, and a few of them can be found in it without listing the rest.
class Automaton {
 public:
  // A character of some spellings. The edges of a node lie together.
  struct Edge {
    static constexpr std::uint32_t ends_spelling = 1;
    static constexpr std::uint32_t ends_node = 2;
    static constexpr int flag_bits = 2;

    std::uint32_t code;       // Its label, and below that its flags.
    std::uint32_t next;       // The first edge of the node that it leads to, or 0.
    std::uint32_t spellings;  // That take it.

    std::uint32_t label() const { return code >> flag_bits; }
  };
  // What a stored edge leads to. From `known` on, it is the high part of a shared node's number.
  enum Link : std::uint8_t { nothing, new_node, new_shared_node, known };

  Automaton() = default;
  // Throws Error if it is unsound.
  explicit Automaton(FieldReader& fields);

  // By label.
  const std::u32string& characters() const { return characters_; }
  std::size_t size() const { return size_; }

  // Calls walker.take(spelling, rank) in order. walker.step(state, label) gives the next state, or
  // a negative one to pass over all that go on so. Then it calls walker.pass(start, character,
  // rank, count) for those.
  template <class Walker>
  void walk(Walker& walker) const {
    std::string spelling;
    if (size_ > 0) walk_from(0, 0, spelling, 0, walker);
  }

 private:
  class Decoder;

  template <class Walker>
  void walk_from(std::size_t index, std::size_t rank, std::string& spelling, int state,
                 Walker& walker) const {
    for (const std::size_t size = spelling.size();; ++index) {
      const Edge edge = edges_[index];
      if (const int next = walker.step(state, edge.label()); next >= 0) {
        spelling += texts_[edge.label()];
        const std::size_t ends = edge.code & Edge::ends_spelling;
        if (ends != 0) walker.take(spelling, rank);
        if (edge.next != 0) walk_from(edge.next, rank + ends, spelling, next, walker);
        spelling.resize(size);
      } else {
        walker.pass(spelling, texts_[edge.label()], rank, edge.spellings);
      }
      rank += edge.spellings;
      if ((edge.code & Edge::ends_node) != 0) return;
    }
  }

  std::u32string characters_;
  std::vector<std::string> texts_;  // The same in UTF-8.
  BigVector<Edge> edges_;           // The root's come first.
  std::size_t size_ = 0;
};

// Appends the automaton of some spellings, which ascend by their bytes.
void put_automaton(std::string& out, std::span<const std::string_view> spellings);

}  // namespace boggle::detail
