#include <algorithm>
#include <map>
#include <unordered_map>

#include "text/utf8.hpp"
#include "words/pack/automaton.hpp"

namespace boggle::detail {
namespace {

class AutomatonWriter {
 public:
  explicit AutomatonWriter(std::span<const std::string_view> spellings)
      : root_(node_of(spellings, 0)), numbers_(nodes_.size(), unwritten) {}

  // The commonest characters get the labels that fit a byte.
  void put(std::string& out) {
    std::u32string characters;
    for (const auto& counted : labels_) characters += counted.first;
    std::stable_sort(characters.begin(), characters.end(),
                     [&](char32_t a, char32_t b) { return labels_[a] > labels_[b]; });
    for (std::uint32_t label = 0; label < characters.size(); ++label)
      labels_[characters[label]] = label;
    put_node(root_);
    for (const std::string& part : {to_utf8(characters), codes_, links_, low_bytes_})
      put_part(out, part);
  }

 private:
  static constexpr std::uint32_t unwritten = ~0U;
  // Two units for each edge: its character with a bit for the end of a spelling, and its next node.
  // As a string, it has a hash.
  using Edges = std::u32string;

  // Of what follows the first `depth` bytes, which the spellings share. Node 0 has no edges.
  std::uint32_t node_of(std::span<const std::string_view> spellings, std::size_t depth) {
    Edges edges;
    while (!spellings.empty()) {
      std::string_view rest = spellings[0].substr(depth);
      const char32_t character = take_char(rest);
      const std::string_view start = spellings[0].substr(0, spellings[0].size() - rest.size());
      const auto end = std::partition_point(spellings.begin(), spellings.end(),
                                            [&](auto other) { return other.starts_with(start); });
      const std::uint32_t ends = rest.empty() ? Automaton::Edge::ends_spelling : 0;
      edges += {character << 1 | ends, node_of({spellings.begin() + ends, end}, start.size())};
      spellings = {end, spellings.end()};
    }
    if (edges.empty()) return 0;
    const auto [known, is_new] = by_edges_.try_emplace(std::move(edges), nodes_.size());
    if (is_new) add_node(known->first);
    return known->second;
  }

  void add_node(const Edges& edges) {
    nodes_.push_back(edges);
    parents_.push_back(0);
    for (std::size_t i = 0; i < edges.size(); i += 2) {
      ++labels_[edges[i] >> 1];
      ++parents_[edges[i + 1]];
    }
  }

  void put_node(std::uint32_t node) {
    const std::u32string_view edges = nodes_[node];
    for (std::size_t i = 0; i < edges.size(); i += 2) {
      put_number(codes_, labels_[edges[i] >> 1] << Automaton::Edge::flag_bits | (edges[i] & 1) |
                             (i + 2 == edges.size() ? Automaton::Edge::ends_node : 0));
    }
    for (std::size_t i = 1; i < edges.size(); i += 2) put_link(edges[i]);
  }

  void put_link(std::uint32_t node) {
    if (node == 0) return put_number(links_, Automaton::nothing);
    if (numbers_[node] != unwritten) {
      put_number(links_, Automaton::known + (numbers_[node] >> 8));
      low_bytes_ += static_cast<char>(numbers_[node]);
      return;
    }
    const bool is_shared = parents_[node] > 1;
    put_number(links_, is_shared ? Automaton::new_shared_node : Automaton::new_node);
    put_node(node);
    if (is_shared) numbers_[node] = shared_++;
  }

  std::unordered_map<Edges, std::uint32_t> by_edges_;
  std::vector<std::u32string_view> nodes_{{}};
  std::vector<std::uint32_t> parents_{0};     // By node.
  std::map<char32_t, std::uint32_t> labels_;  // Until `put`, it counts each one's edges.
  std::uint32_t root_;

  std::vector<std::uint32_t> numbers_;  // By node, for those that are shared.
  std::uint32_t shared_ = 0;
  // Apart, they compress better.
  std::string codes_;
  std::string links_;
  std::string low_bytes_;
};

}  // namespace

void put_automaton(std::string& out, std::span<const std::string_view> spellings) {
  AutomatonWriter(spellings).put(out);
}

}  // namespace boggle::detail
