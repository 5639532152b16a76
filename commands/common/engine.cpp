#include "common/engine.hpp"

#include <algorithm>

#include "common/context.hpp"

namespace boggle::commands {

Engine::Engine(const WordOptions& words, const RuleOptions& rules, Context& context)
    : words_(std::make_shared<Words>(words, context)),
      rules_(std::make_shared<const Rules>(rules.load(context, language()))) {
  check_rules();
}

Engine Engine::open(const Value& request, Context& context) {
  WordOptions words;
  RuleOptions rules;
  read_request(request, words, rules, context);
  return {words, rules, context};
}

Engine Engine::with_rules(const Value& request, Context& context) const {
  RuleOptions rules;
  read_request(request, rules, context);
  Engine other = *this;
  other.rules_ = std::make_shared<const Rules>(rules.load(context, language()));
  other.check_rules();
  return other;
}

// Making a solver shows whether they are sound.
void Engine::check_rules() const {
  Solvers lent = borrow();
  give_back(lent);
}

Engine::Solvers Engine::borrow() const {
  Solvers lent;
  {
    const std::lock_guard lock(words_->mutex);
    Solvers& idle = words_->idle;
    const auto own = std::find_if(idle.begin(), idle.end(),
                                  [&](const RuledSolver& kept) { return kept.rules == rules_; });
    if (own != idle.end()) lent.splice(lent.begin(), idle, own);
  }
  if (lent.empty()) lent.push_back({rules_, Solver(dictionary(), *rules_)});
  return lent;
}

// More threads than `most_idle` may share one engine, so its own solvers stay.
void Engine::give_back(Solvers& lent) const {
  constexpr std::size_t most_idle = 8;
  const std::lock_guard lock(words_->mutex);
  Solvers& idle = words_->idle;
  idle.splice(idle.begin(), lent);
  if (idle.size() > most_idle && idle.back().rules != rules_) idle.pop_back();
}

}  // namespace boggle::commands
