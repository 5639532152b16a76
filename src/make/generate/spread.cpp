#include "make/generate/spread.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "make/generate/board_maker.hpp"
#include "make/generate/board_set.hpp"
#include "make/generate/contradictions.hpp"
#include "make/generate/packer.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// The words of one board, as indices into the dealer's, and a way to plant them.
struct Hand {
  std::vector<std::size_t> words;
  Draft draft;
  int misses = 0;  // Words that it had no room for.
};
using Hands = std::vector<Hand>;

// Shares some words out among boards.
class Dealer {
 public:
  // The first `everywhere` of `plan.planted` belong on each board, and the others on one.
  Dealer(const Plan& plan, std::size_t everywhere, Random& random, const Control& control)
      : plan_(plan),
        everywhere_(everywhere),
        random_(random),
        control_(control),
        packer_(plan, random, control),
        inspector_(plan, control) {}

  // On just that many boards, or else on few. The boards get about as many words each, if they can.
  std::optional<Hands> deal(std::optional<std::size_t> boards) {
    std::optional<Hands> tightest;
    for (int round = 0; round < (boards ? 4 * patience() : patience()) && !control_.stopped();
         ++round) {
      if (auto even = boards ? deal_among(*boards, *boards, true) : std::nullopt) return even;
      const std::size_t most = boards     ? *boards
                               : tightest ? tightest->size() - 1
                                          : plan_.planted.size();
      if (auto hands = deal_among(boards.value_or(1), most, false)) tightest = std::move(hands);
      if (boards && tightest) return tightest;
    }
    for (int round = 0; round < patience() && tightest; ++round) {
      if (auto even = deal_among(tightest->size(), tightest->size(), true)) return even;
    }
    return tightest;
  }

  // After it has failed: the words that last found no place.
  Message shortfall(std::uint64_t boards) const {
    const std::string size = to_string(plan_.source.size());
    if (left_over_.size() < 2)
      return say::no_room_to_spread(plan_.planted[left_over_.empty() ? 0 : left_over_[0]].text,
                                    boards, size);
    std::vector<Message> words;
    words.reserve(left_over_.size());
    for (const std::size_t word : left_over_)
      words.push_back(say::quoted(plan_.planted[word].text));
    return say::no_room_for_words(words, boards, size);
  }

 private:
  // For a short list, one board more or less is worth more tries.
  int patience() const { return plan_.planted.size() <= 40 ? 4 : 1; }

  std::optional<Hands> deal_among(std::size_t fewest, std::size_t most, bool evenly) {
    std::vector<std::size_t> words(plan_.planted.size() - everywhere_);
    std::iota(words.begin(), words.end(), everywhere_);
    random_.shuffle(words);
    put_longest_first(words, plan_.planted);
    Hands hands;
    if (fewest > most) return std::nullopt;
    while (hands.size() < fewest) {
      if (!open(hands)) return std::nullopt;
    }
    left_over_.clear();
    for (const std::size_t word : words) {
      if (add_to_one_of(hands, word, evenly) ||
          (hands.size() < most && open(hands) && add(hands.back(), {word}, 20)))
        continue;
      left_over_.push_back(word);
      // The maker of a word search is told of them all.
      if (!plan_.is_word_search() || fewest < most) break;
    }
    return left_over_.empty() ? std::optional(std::move(hands)) : std::nullopt;
  }

  bool open(Hands& hands) {
    std::vector<std::size_t> words(everywhere_);
    std::iota(words.begin(), words.end(), 0);
    hands.push_back({{}, plan_.source.start()});
    return add(hands.back(), words, 20);
  }

  // Tries the boards that it would add the fewest tiles to.
  bool add_to_one_of(Hands& hands, std::size_t word, bool evenly) {
    std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> order;
    for (std::size_t i = 0; i < hands.size(); ++i) {
      std::vector<const WordToPlant*> words;
      for (const std::size_t other : hands[i].words) words.push_back(&plan_.planted[other]);
      const std::size_t before = fewest_tiles(words, plan_.source);
      words.push_back(&plan_.planted[word]);
      const std::size_t after = fewest_tiles(words, plan_.source);
      if (after <= plan_.source.room() && hands[i].misses < 4 * patience())
        order.emplace_back(evenly ? words.size() : 0, after - before, i);
    }
    std::sort(order.begin(), order.end());
    order.resize(std::min<std::size_t>(order.size(), 6));
    return std::any_of(order.begin(), order.end(), [&](const auto& choice) {
      Hand& hand = hands[std::get<2>(choice)];
      if (add(hand, {word}, 2)) return true;
      ++hand.misses;
      return false;
    });
  }

  bool add(Hand& hand, const std::vector<std::size_t>& words, int tries) {
    const std::size_t turns = 4 * words.size() + 3000 / area(plan_.source.size());
    for (; tries > 0 && !control_.stopped(); --tries) {
      Draft draft = hand.draft;
      if (!packer_.pack(draft, words, turns) || inspector_.inspect_fixed_tiles(draft).miss > 0)
        continue;
      hand.draft = std::move(draft);
      hand.words.insert(hand.words.end(), words.begin(), words.end());
      return true;
    }
    return false;
  }

  const Plan& plan_;
  std::size_t everywhere_;
  Random& random_;
  const Control& control_;
  Packer packer_;
  Inspector inspector_;
  std::vector<std::size_t> left_over_;
};

class Spreader {
 public:
  Spreader(const Plan& plan, const std::function<void(const Puzzle&)>& on_puzzle,
           const Control& control)
      : plan_(plan), on_puzzle_(on_puzzle), control_(control), random_(plan.order.seed) {
    plan_.spread.clear();
  }

  // Returns whether all were delivered.
  bool spread(std::span<const WordToPlant> words, std::optional<std::size_t> boards) {
    Plan all = plan_;
    all.planted.insert(all.planted.end(), words.begin(), words.end());
    Dealer dealer(all, plan_.planted.size(), random_, control_);
    const std::optional<Hands> hands = dealer.deal(boards);
    if (!hands) return fail(dealer.shortfall(boards ? plan_.order.count : 1));
    return std::all_of(hands->begin(), hands->end(),
                       [&](const Hand& hand) { return finish(hand, all); });
  }

  Delivery delivery;

 private:
  bool finish(Hand hand, const Plan& all) {
    std::sort(hand.words.begin(), hand.words.end());
    Plan own = plan_;
    own.planted.clear();
    const auto routes = std::exchange(hand.draft.routes, {});
    for (const std::size_t word : hand.words) {
      own.planted.push_back(all.planted[word]);
      hand.draft.routes.push_back(routes[word]);
    }
    own.packed = hand.draft;
    const auto dealt = std::span(own.planted).subspan(plan_.planted.size());
    // Where there may be more boards, that is quicker than a long search with little room.
    const bool may_split = plan_.order.few_boards && dealt.size() > 1;
    BoardMaker maker(own, control_);
    for (std::int64_t work_left = maker.allowance() / (may_split ? 10 : 1);
         const auto puzzle = maker.make(random_, work_left);) {
      if (!plan_.order.repeats && !delivered_.insert(puzzle->board)) continue;
      on_puzzle_(*puzzle);
      ++delivery.count;
      return true;
    }
    if (!may_split) return fail(maker.shortfall());
    return spread(dealt.first(dealt.size() / 2), std::nullopt) &&
           spread(dealt.subspan(dealt.size() / 2), std::nullopt);
  }

  bool fail(Message reason) {
    if (!control_.stopped()) delivery.reason = std::move(reason);
    return false;
  }

  Plan plan_;
  const std::function<void(const Puzzle&)>& on_puzzle_;
  const Control& control_;
  Random random_;
  BoardSet delivered_;
};

}  // namespace

Delivery spread_words(const Plan& plan, const std::function<void(const Puzzle&)>& on_puzzle,
                      const Control& control) {
  const Order& order = plan.order;
  if (area(plan.source.size()) > Packer::max_cells)
    throw Error(say::spread_too_wide(Packer::max_cells));
  // Dealing takes the square of the words' number, so a long list is dealt in lots.
  const std::size_t words = plan.spread.size();
  std::size_t lots = 1 + (words - 1) / std::clamp<std::size_t>(plan.source.room(), 100, 1000);
  if (!order.few_boards)
    lots =
        static_cast<std::size_t>(std::clamp<std::uint64_t>(lots, order.count / 1000, order.count));
  if (lots == 0) return {.reason = say::spread_needs_board()};
  Spreader spreader(plan, on_puzzle, control);
  for (std::size_t lot = 0, first = 0; lot < lots; ++lot) {
    const std::uint64_t parts = order.few_boards ? lots : order.count;
    const std::uint64_t boards = parts / lots + (lot < parts % lots ? 1 : 0);
    const auto count =
        static_cast<std::size_t>((words - first) * boards /
                                 (order.few_boards ? lots - lot : parts - spreader.delivery.count));
    const auto own = std::span(plan.spread).subspan(std::exchange(first, first + count), count);
    if (!spreader.spread(
            own, order.few_boards ? std::nullopt : std::optional(static_cast<std::size_t>(boards))))
      return spreader.delivery;
  }
  spreader.delivery.complete = true;
  return spreader.delivery;
}

}  // namespace boggle::detail
