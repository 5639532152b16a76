#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/make.hpp"

// Finding every board that is good enough, with a proof that there is no other. docs/proof.md has
// the method.
namespace boggle {

namespace detail {
class ProofJob;
}

struct Question {
  static constexpr std::size_t max_boards = 1'000'000;

  Goal goal = Goal::points;
  /// By default that of the template, or 4x4.
  std::optional<Size> size{};
  /// A wildcard is any letter of the list, and an either-or tile one of its faces. All else stays.
  std::optional<Board> board_template{};
  /// By default, only the best boards are wanted.
  std::optional<std::int64_t> at_least{};
  /// For the bounds of each thread. Work that would need more is split.
  std::size_t megabytes = 1000;
};

struct Proof {
  /// Best first, none a rotation or reflection of another.
  std::vector<ScoredBoard> boards{};
  /// There is no other such board.
  bool complete = false;
  /// Of the parts, from 0 to 1.
  double share_done = 0;
  /// The processor time that the finished parts took, in all runs.
  double core_seconds = 0;
};

struct ProofEstimate {
  double core_seconds = 0;
  /// A 95% interval. A few parts cost most, so a small sample errs on the low side.
  double low = 0;
  double high = 0;
  std::size_t sampled = 0;
};

/// The `number`th of `count` shares of the work, from 1.
struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;
};

/// One question, as many parts that can be proved anywhere, in any order. Copies are cheap, and
/// threads may share one.
class Prover {
 public:
  /// Throws Error if the question is malformed, or has no bound here.
  Prover(const Dictionary& dictionary, const Rules& rules, const Question& question);

  /// Times a random sample of the parts, for up to about a minute.
  ProofEstimate estimate(const Control& control = {}) const;
  /// Proves these parts. Returns a record for each that it finished, to be given to
  /// ProofState::add, on any machine.
  std::string prove_parts(std::span<const std::uint64_t> parts, const Control& control = {}) const;

 private:
  friend class ProofState;
  std::shared_ptr<detail::ProofJob> job_;
};

/// Which parts of a proof are done, and what they found. One thread at a time may use it.
class ProofState {
 public:
  /// Is told the share of the shard that is done, and the seconds left once those can be guessed.
  using Progress = std::function<void(double share, std::optional<double> seconds_left)>;

  /// Goes on from what `folder` has, and records more there, unless it is empty. Several processes
  /// may share a folder. Throws Error if it is another question's.
  explicit ProofState(const Prover& prover, const std::string& folder = {}, Shard shard = {},
                      const NoticeHandler& on_notice = {});
  ProofState(ProofState&&) noexcept;
  ProofState& operator=(ProofState&&) noexcept;
  ~ProofState();

  /// Proves what the shard lacks. Returns whether that is all done.
  bool run(const Control& control = {}, const Progress& on_progress = {});

  /// To have them proved elsewhere: up to `most` missing parts, each only once.
  std::vector<std::uint64_t> take_parts(std::size_t most);
  /// Throws Error if a record is damaged, or another question's.
  void add(std::string_view records);

  /// Of all parts, and not only the shard's.
  double share_done() const;
  /// Throws Error if the proof is complete, and more boards tie for the best than the limit.
  Proof result() const;

 private:
  struct Ledger;
  std::unique_ptr<Ledger> ledger_;
};

/// All in one, with nothing stored.
Proof prove(const Dictionary& dictionary, const Rules& rules, const Question& question,
            const Control& control = {});

}  // namespace boggle
