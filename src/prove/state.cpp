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

struct ProofState::Ledger {
  Ledger(std::shared_ptr<ProofJob> own_job, Shard own_shard)
      : job(std::move(own_job)),
        shard(own_shard),
        finds(!job->question.at_least),
        turn(shard.number - 1) {
    // By the golden ratio, which spreads the turns evenly over the parts.
    stride = parts() * 618'034 / 1'000'000;
    while (std::gcd(stride, parts()) != 1) ++stride;
  }

  std::uint64_t parts() const { return job->space.parts(); }

  // Returns whether it is new. A part stands for all its images, so the proof is whole just when
  // those of the distinct parts add up to all.
  bool enter(const PartRecord& record) {
    if (done.contains(record.part)) return false;
    for (const auto& [filling, value] : record.boards) {
      finds.add(filling, value);
      job->raise_threshold(value);
    }
    done.insert(record.part);
    covered += job->space.images_of(record.part).size();
    microseconds += record.microseconds;
    return true;
  }

  void keep(const PartRecord& record) {
    if (enter(record) && folder) folder->append(write_record(*job, record));
  }

  // The order is mixed, so that the time taken so far tells the time that is left.
  std::optional<std::uint64_t> next_missing() {
    while (turn < parts() && covered < parts()) {
      const std::uint64_t part = turn * stride % parts();
      turn += shard.count;
      if (!done.contains(part) && job->space.images_of(part)[0] == part) return part;
    }
    return std::nullopt;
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

bool ProofState::run(const Control& control, const Progress& on_progress) {
  using Clock = std::chrono::steady_clock;
  Ledger& ledger = *ledger_;
  if (ledger.covered == ledger.parts()) return true;
  ledger.job->search_for_threshold(control);
  ledger.turn = ledger.shard.number - 1;
  const auto started = Clock::now();
  const auto shards = static_cast<double>(ledger.shard.count);
  const double before = share_done();
  std::size_t taken = 0;
  std::size_t kept = 0;
  // Other shards' parts say nothing of this one's, which are known only from how far it has got.
  std::optional<double> first_share;
  const auto share_passed = [&] {
    return std::min(
        1.0, shards > 1 ? static_cast<double>(ledger.turn) / static_cast<double>(ledger.parts())
                        : share_done());
  };
  const auto next = [&] {
    const auto part = ledger.next_missing();
    if (!first_share) first_share = shards > 1 ? share_passed() : before;
    taken += part ? 1U : 0U;
    return part;
  };
  prove_each(*ledger.job, control, next, [&](const PartRecord& record) {
    ledger.keep(record);
    ++kept;
    if (!on_progress) return;
    const double share = share_passed();
    const double gained = share - first_share.value_or(0);
    const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
    on_progress(share, kept >= 8 && gained > 0 ? std::optional(seconds * (1 - share) / gained)
                                               : std::nullopt);
  });
  return kept == taken;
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

double ProofState::share_done() const {
  return static_cast<double>(ledger_->covered) / static_cast<double>(ledger_->parts());
}

Proof ProofState::result() const {
  Proof proof{{},
              ledger_->covered == ledger_->parts(),
              share_done(),
              static_cast<double>(ledger_->microseconds) / 1e6};
  FillingScorer scorer(*ledger_->job);
  for (const auto& [filling, value] : ledger_->finds.all()) {
    const Score score = scorer.score(filling, {});
    proof.boards.push_back({scorer.board(), score});
  }
  const Goal goal = ledger_->job->question.goal;
  std::stable_sort(proof.boards.begin(), proof.boards.end(),
                   [&](const auto& one, const auto& other) {
                     return value_for(goal, one.score) > value_for(goal, other.score);
                   });
  return proof;
}

}  // namespace boggle
