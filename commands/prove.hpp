#pragma once

#include "common/boards.hpp"
#include "common/json.hpp"
#include "text/strings.hpp"

namespace boggle::commands::prove {

// A name, or {"file": name}.
inline std::string read_folder(const Value& value) {
  return types::text.read(value.find("file") == nullptr ? value : *value.find("file"));
}

inline Shard read_shard(const Value& value) {
  const std::string& text = value.text();
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw Error(say::not_a_shard(text));
  const std::uint64_t count = read_whole({text.substr(slash + 1)}, 1, 1'000'000'000);
  return {read_whole({text.substr(0, slash)}, 1, count), count};
}

struct Request {
  static constexpr std::string_view summary =
      "List the best boards, with a proof that there are no others";

  Shape shape;
  Question question;  // Less its shape.
  std::string state;
  std::optional<Shard> shard;
  bool estimate = false;

  void declare(Fields& fields) {
    shape.declare(fields, "Rows by columns",
                  "? is any letter of the list, and [a|e] one of those; all else stays");
    fields.number("at-least", question.at_least,
                  "List every board with this much (default: the best)");
    fields.choice("goal", {"points", "words"}, question.goal, "Default: points");
    fields.add("state", Type<std::string>{{"FolderInput", "DIR"}, read_folder}, state,
               "Record finished work in this folder, and go on from it");
    fields.add("shard", Type<Shard>{{"Text", "K/N"}, read_shard}, shard,
               "Do only the K-th of N shares of the work, into the state");
    fields.number("memory", question.megabytes, "Megabytes for each thread (default 1000)", 1,
                  1'000'000);
    fields.add("estimate", types::flag, estimate, "Only time a random sample of the work");
  }
};

struct Result {
  Proof proof{};  // A shard has no boards.
  std::optional<ProofEstimate> estimate{};

  void write(Json& json) const {
    if (!estimate) return json.value(proof.boards);
    json.object([&] {
      json.key("core_hours", estimate->core_seconds / 3600);
      json.key("low", estimate->low / 3600);
      json.key("high", estimate->high / 3600);
      json.key("sampled", estimate->sampled);
    });
  }
};

// These two are for a front end that shares out the work itself.

inline Prover prover_for(const Request& request, Context& context) {
  if (!request.shape.size && request.shape.board_template.is_null())
    throw Error(say::proof_needs_shape());
  if (request.shard && request.state.empty()) throw Error(say::shard_needs_state());
  Question question = request.question;
  request.shape.give_to(question, context);
  return {context.game().dictionary(), context.game().rules(), question};
}

inline ProofState state_for(const Request& request, const Prover& prover, Context& context) {
  return ProofState(prover, request.state, request.shard.value_or(Shard()),
                    context.notice_handler());
}

inline Message stopped_at(double share, bool can_go_on) {
  const auto tenths = static_cast<int>(std::min(share * 1000, 999.0));
  const Message stopped = say::proof_stopped(detail::concat(tenths / 10, ".", tenths % 10));
  return can_go_on ? say::proof_can_go_on(stopped) : stopped;
}

inline Result run(const Request& request, Context& context) {
  const Prover prover = prover_for(request, context);
  if (request.estimate) {
    const ProofEstimate estimate = prover.estimate(context.control);
    if (context.control.stopped()) context.fall_short(Outcome::stopped, say::sample_stopped());
    return {.estimate = estimate};
  }
  ProofState state = state_for(request, prover, context);
  const auto report = [&](double share, std::optional<double> left) {
    context.report({share, left});
  };
  if (!state.run(context.control, report))
    context.fall_short(Outcome::stopped, stopped_at(state.share_done(), !request.state.empty()));
  return {request.shard ? Proof() : state.result()};
}

}  // namespace boggle::commands::prove
