#include "words/pack/automaton.hpp"

#include <algorithm>

#include "boggle/dictionary.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {

// A link can name only a node that is finished, so there is no loop.
class Automaton::Decoder {
 public:
  struct Node {
    std::uint32_t first_edge = 0;
    std::uint32_t spellings = 0;
    std::uint32_t height = 0;
  };

  Decoder(FieldReader& fields, Automaton& automaton)
      : codes_(fields.part()),
        links_(fields.part()),
        low_bytes_(fields.part()),
        labels_(automaton.characters_.size()),
        edges_(automaton.edges_ = zeros<Edge>(codes_.rest().size())) {}

  std::size_t read_all() {
    const Node root = codes_.rest().empty() ? Node() : read_node(1);
    expect_sound(codes_.rest().empty() && links_.rest().empty() && low_bytes_.rest().empty());
    return root.spellings;
  }

 private:
  // Each letter of a word may have a mark.
  static constexpr std::uint32_t most_characters = 2 * Dictionary::max_word_length;

  Node read_node(std::uint32_t depth) {
    expect_sound(depth <= most_characters);
    Edge* const first = next_edge_;
    Edge* end = first;
    for (std::uint32_t code = 0; (code & Edge::ends_node) == 0; ++end) {
      end->code = code = codes_.number();
      expect_sound(code >> Edge::flag_bits < labels_);
    }
    next_edge_ = end;

    Node node{static_cast<std::uint32_t>(first - edges_.data())};
    for (Edge* edge = first; edge != end; ++edge) {
      Node next;
      if (const std::uint32_t link = links_.number(); link >= known) {
        const std::uint64_t number = std::uint64_t{link - known} << 8 | low_bytes_.byte();
        expect_sound(number < shared_.size());
        next = shared_[static_cast<std::size_t>(number)];
      } else if (link != nothing) {
        next = read_node(depth + 1);
        if (link == new_shared_node) shared_.push_back(next);
      }
      edge->next = next.first_edge;
      edge->spellings = next.spellings + (edge->code & Edge::ends_spelling);
      node.spellings += edge->spellings;
      node.height = std::max(node.height, next.height + 1);
      expect_sound(edge->spellings > 0 && node.spellings <= Dictionary::max_words);
    }
    expect_sound(node.height <= most_characters);
    return node;
  }

  FieldReader codes_;
  FieldReader links_;
  FieldReader low_bytes_;
  std::size_t labels_;
  BigVector<Edge>& edges_;  // No code is shorter than a byte, so there are enough.
  Edge* next_edge_ = edges_.data();
  std::vector<Node> shared_;
};

Automaton::Automaton(FieldReader& fields) {
  std::string_view characters = fields.part();
  expect_sound(is_utf8(characters));
  while (!characters.empty())
    append_utf8(texts_.emplace_back(), (characters_ += take_char(characters)).back());
  size_ = Decoder(fields, *this).read_all();
}

}  // namespace boggle::detail
