// Proofs: on this machine, or a few parts at a time for a cluster.

#include "json/proving.hpp"
#include "native.hpp"

namespace bindings::python {
namespace {

struct Proving {
  ProofSettings settings;
  boggle::Prover prover;
};

Proving prepare(const Engine& engine, Job& job) {
  const Unlocked others_may_run;
  Call& call = job.call();
  ProofSettings settings;
  call.read(settings);
  const auto question =
      settings.load(call, call.board_options(engine.rules(), engine.dictionary().language()));
  return {settings, boggle::Prover(engine.dictionary(), engine.rules(), question)};
}

nb::tuple estimate(const Proving& proving, Job& job) {
  job.call().read();
  const auto [seconds, low, high, sampled] =
      unlocked([&] { return proving.prover.estimate(job.call().control()); });
  if (job.call().control().stopped())
    job.call().fall_short("stopped before the sample was finished");
  return nb::make_tuple(seconds / 3600, low / 3600, high / 3600, sampled);
}

std::string prove_parts(const Proving& proving, const std::vector<std::uint64_t>& parts) {
  return unlocked([&] { return proving.prover.prove_parts(parts); });
}

boggle::ProofState open_state(const Proving& proving, Job& job) {
  const Unlocked others_may_run;
  return boggle::ProofState(proving.prover, proving.settings.state,
                            proving.settings.shard.value_or(boggle::Shard()),
                            job.call().notice_handler());
}

std::vector<boggle::ScoredBoard> boards_of(const boggle::ProofState& state) {
  return unlocked([&] { return state.result().boards; });
}

std::vector<boggle::ScoredBoard> run(boggle::ProofState& state, Job& job) {
  job.call().read();
  const auto on_progress = [&](double share, std::optional<double> /*seconds_left*/) {
    job.report({share});
  };
  if (!unlocked([&] { return state.run(job.call().control(), on_progress); }))
    job.call().fall_short("the proof was stopped, so the list is not complete");
  return boards_of(state);
}

}  // namespace

void bind_proof(nb::module_& module) {
  nb::class_<Proving>(module, "Prover")
      .def_static("prepare", prepare)
      .def("estimate", estimate)
      .def("prove_parts", prove_parts)
      .def("open", open_state);
  nb::class_<boggle::ProofState>(module, "ProofState")
      .def("run", run)
      .def("take_parts", &boggle::ProofState::take_parts)
      .def("add", &boggle::ProofState::add)
      .def("share_done", &boggle::ProofState::share_done)
      .def("boards", boards_of);
}

}  // namespace bindings::python
