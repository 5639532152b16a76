#include <algorithm>
#include <chrono>

#include "base/random.hpp"
#include "boggle/prove.hpp"
#include "prove/records.hpp"
#include "text/catalogue.hpp"

namespace boggle {

using namespace detail;

Prover::Prover(const Dictionary& dictionary, const Rules& rules, const Question& question)
    : job_(std::make_shared<ProofJob>(dictionary, rules, question)) {}

// A part is drawn as often as it has images, so its time is divided by that.
ProofEstimate Prover::estimate(const Control& control) const {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t fewest = 40;
  const BoardSpace& space = job_->space;
  const std::uint64_t most = std::clamp<std::uint64_t>(space.parts() / 4, 5, 400);
  job_->search_for_threshold(control);
  const auto enough = Clock::now() + std::chrono::minutes(1);
  Random random(0);
  std::size_t drawn = 0;
  std::vector<double> costs;
  const auto next = [&]() -> std::optional<std::uint64_t> {
    if (++drawn > most || (drawn > fewest && Clock::now() > enough)) return std::nullopt;
    return space.images_of(random.below(space.parts()))[0];
  };
  prove_each(*job_, control, next, [&](const PartRecord& record) {
    costs.push_back(static_cast<double>(record.microseconds) / 1e6 *
                    static_cast<double>(space.parts()) /
                    static_cast<double>(space.images_of(record.part).size()));
  });
  if (costs.empty()) return {};

  const auto mean_of = [&](auto cost_at) {
    double sum = 0;
    for (std::size_t i = 0; i < costs.size(); ++i) sum += cost_at(i);
    return sum / static_cast<double>(costs.size());
  };
  std::vector<double> resampled(2000);
  for (double& mean : resampled)
    mean = mean_of([&](std::size_t /*i*/) { return random.pick(costs); });
  std::sort(resampled.begin(), resampled.end());
  return {mean_of([&](std::size_t i) { return costs[i]; }), resampled[50], resampled[1949],
          costs.size()};
}

std::string Prover::prove_parts(std::span<const std::uint64_t> parts,
                                const Control& control) const {
  std::string records;
  const auto next = [&]() -> std::optional<std::uint64_t> {
    if (parts.empty()) return std::nullopt;
    const std::uint64_t part = parts[0];
    if (part >= job_->space.parts()) throw Error(say::no_such_part(part));
    parts = parts.subspan(1);
    return job_->space.images_of(part)[0];
  };
  prove_each(*job_, control, next,
             [&](const PartRecord& record) { records += write_record(*job_, record); });
  return records;
}

Proof prove(const Dictionary& dictionary, const Rules& rules, const Question& question,
            const Control& control) {
  ProofState state(Prover(dictionary, rules, question));
  state.run(control);
  return state.result();
}

}  // namespace boggle
