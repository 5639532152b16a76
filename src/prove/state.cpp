#include <algorithm>
#include <chrono>
#include <numeric>
#include <unordered_set>

#include "boggle/prove.hpp"
#include "prove/records.hpp"
#include "prove/state_folder.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

double ratio(std::uint64_t some, std::uint64_t all) {
  return static_cast<double>(some) / static_cast<double>(all);
}

}  // namespace

struct ProofState::Ledger {
  Ledger(std::shared_ptr<ProofJob> own_job, Shard own_shard)
      : job(std::move(own_job)), shard(own_shard), finds(*job), turn(shard.number - 1) {
    // By the golden ratio, which spreads the turns evenly over the parts.
    stride = parts() * 618'034 / 1'000'000;
    while (std::gcd(stride, parts()) != 1) ++stride;
  }

  std::uint64_t parts() const { return job->space.parts(); }

  // Returns whether it is new. A part stands for all its images, so the proof is whole just when
  // those of the distinct parts add up to all.
  bool enter(const PartRecord& record) {
    if (done.contains(record.part)) return false;
    for (const auto& [filling, value] : record.boards) finds.add(filling, value);
    done.insert(record.part);
    covered += job->space.images_of(record.part).size();
    microseconds += record.microseconds;
    return true;
  }

  void keep(const PartRecord& record) {
    if (enter(record) && folder) folder->append(write_record(*job, record));
  }

  // The order is mixed, so that the time taken so far tells the time that is left.
  std::uint64_t part_in_turn() const { return turn * stride % parts(); }

  // Goes on to the turn of the shard's next missing part, or else to the end.
  std::uint64_t skip_to_missing() {
    for (; turn < parts() && covered < parts(); turn += shard.count) {
      const std::uint64_t part = part_in_turn();
      if (!done.contains(part) && job->space.images_of(part)[0] == part) return turn;
    }
    return turn = parts();
  }

  std::optional<std::uint64_t> next_missing() {
    if (skip_to_missing() == parts()) return std::nullopt;
    const std::uint64_t part = part_in_turn();
    turn += shard.count;
    return part;
  }

  std::shared_ptr<ProofJob> job;
  Shard shard;
  std::optional<StateFolder> folder;
  Finds finds;
  std::unordered_set<std::uint64_t> done;
  std::uint64_t covered = 0;
  std::uint64_t microseconds = 0;
  std::uint64_t stride;
  std::uint64_t turn;
};

ProofState::ProofState(const Prover& prover, const std::string& folder, Shard shard,
                       const NoticeHandler& on_notice)
    : ledger_(std::make_unique<Ledger>(prover.job_, shard)) {
  if (shard.number < 1 || shard.number > shard.count || shard.count > 1'000'000'000)
    throw Error(say::no_such_shard(shard.number, shard.count));
  if (folder.empty()) return;
  std::size_t damaged = 0;
  ledger_->folder.emplace(folder, prover.job_->description())
      .for_each_line([&](std::string_view line) {
        const auto record = read_record(*prover.job_, line);
        if (record) ledger_->enter(*record);
        damaged += record || line.empty() ? 0U : 1U;
      });
  if (damaged > 0) notify(on_notice, say::skipped_records(damaged).at(folder));
}

ProofState::ProofState(ProofState&&) noexcept = default;
ProofState& ProofState::operator=(ProofState&&) noexcept = default;
ProofState::~ProofState() = default;

// Progress is measured in turns. Each part stands for those up to the next missing one.
bool ProofState::run(const Control& control, const Progress& on_progress) {
  using Clock = std::chrono::steady_clock;
  Ledger& ledger = *ledger_;
  ledger.turn = ledger.shard.number - 1;
  const std::uint64_t turns = ledger.parts() - ledger.skip_to_missing();
  if (turns == 0) return true;
  ledger.job->search_for_threshold(control);
  // A shard lacks no more than its turns that are left, nor than the whole proof does.
  const double lacking =
      std::min(ratio(turns, ledger.parts()),
               ratio((ledger.parts() - ledger.covered) * ledger.shard.count, ledger.parts()));
  const auto started = Clock::now();
  std::map<std::uint64_t, std::uint64_t> turns_in_hand;  // By part.
  std::uint64_t left = turns;
  std::size_t kept = 0;
  const auto next = [&] {
    const std::uint64_t turn = ledger.turn;
    const auto part = ledger.next_missing();
    if (part) turns_in_hand[*part] = ledger.skip_to_missing() - turn;
    return part;
  };
  return prove_each(*ledger.job, control, next, [&](const PartRecord& record) {
    ledger.keep(record);
    left -= turns_in_hand.extract(record.part).mapped();
    if (!on_progress) return;
    const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
    const double seconds_left = seconds * ratio(left, turns - left);
    on_progress(1 - lacking * ratio(left, turns),
                ++kept >= 8 ? std::optional(seconds_left) : std::nullopt);
  });
}

std::vector<std::uint64_t> ProofState::take_parts(std::size_t most) {
  std::vector<std::uint64_t> parts;
  while (parts.size() < most) {
    const auto part = ledger_->next_missing();
    if (!part) break;
    parts.push_back(*part);
  }
  return parts;
}

void ProofState::add(std::string_view records) {
  while (!records.empty()) {
    const auto record = read_record(*ledger_->job, take_until(records, '\n'));
    if (!record) throw Error(say::damaged_record());
    ledger_->keep(*record);
  }
}

double ProofState::share_done() const { return ratio(ledger_->covered, ledger_->parts()); }

Proof ProofState::result() const {
  Proof proof{{},
              ledger_->covered == ledger_->parts(),
              share_done(),
              static_cast<double>(ledger_->microseconds) / 1e6};
  if (proof.complete && ledger_->job->is_crowded())
    throw Error(say::too_many_ties(ledger_->job->threshold()));
  FillingScorer scorer(*ledger_->job);
  for (const auto& [filling, value] : ledger_->finds.all()) {
    const Score score = scorer.score(filling, {});
    proof.boards.push_back({scorer.board(), score});
  }
  const Goal goal = ledger_->job->question.goal;
  std::stable_sort(proof.boards.begin(), proof.boards.end(),
                   [&](const auto& one, const auto& other) {
                     return value_of(one.score, goal) > value_of(other.score, goal);
                   });
  return proof;
}

}  // namespace boggle
