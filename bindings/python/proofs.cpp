// A proof whose parts Python shares out on a cluster.

#include "module.hpp"
#include "prove.hpp"

namespace boggle::python {
namespace {

namespace proving = commands::prove;

struct SharedProof {
  explicit SharedProof(Call& call)
      : request(call.read<proving::Request>()),
        prover(proving::prover_for(request, call)),
        state(proving::state_for(request, prover, call)) {}

  proving::Request request;
  Prover prover;
  ProofState state;
};

std::string prove_parts(const SharedProof& proof, const std::vector<std::uint64_t>& parts) {
  return unlocked([&] { return proof.prover.prove_parts(parts); });
}

// As the command's own.
Reply result(const SharedProof& proof, Call& call, bool is_finished) {
  if (!is_finished)
    call.fall_short(commands::Outcome::stopped,
                    proving::stopped_at(proof.state.share_done(), !proof.request.state.empty()));
  const proving::Result found{
      unlocked([&] { return proof.request.shard ? Proof() : proof.state.result(); })};
  return reply_of([&](commands::Json& json) { json << found; });
}

}  // namespace

void bind_proofs(nb::module_& module) {
  nb::class_<SharedProof>(module, "Proof")
      .def_static("open", [](Call& call) { return call.run([&] { return SharedProof(call); }); })
      .def("megabytes", [](const SharedProof& proof) { return proof.request.question.megabytes; })
      .def("take_parts",
           [](SharedProof& proof, std::size_t most) { return proof.state.take_parts(most); })
      .def("prove_parts", prove_parts)
      .def("add", [](SharedProof& proof, std::string_view records) { proof.state.add(records); })
      .def("share_done", [](const SharedProof& proof) { return proof.state.share_done(); })
      .def("result", result);
}

}  // namespace boggle::python
