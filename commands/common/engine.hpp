#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "common/rule_options.hpp"
#include "common/word_options.hpp"

namespace boggle::commands {

// Words under some rules, which other languages call a solver. Copies are cheap, and threads may
// share one. Making one throws Error if the options are unsound.
class Engine {
 public:
  Engine(const WordOptions& words, const RuleOptions& rules, Context& context);
  // Of a request with the options for words and for rules.
  static Engine open(const Value& request, Context& context);
  // The same words, under the request's options for rules.
  Engine with_rules(const Value& request, Context& context) const;

  const Dictionary& dictionary() const { return words_->dictionary; }
  Language language() const { return dictionary().language(); }
  const Rules& rules() const { return *rules_; }
  const std::map<std::string, OwnList>& unpinned_lists() const { return words_->unpinned_lists; }

  // Lends `work` a solver that no other thread has. One that throws is dropped, with whatever state
  // it was left in.
  template <class Work>
  auto with_solver(Work work) const {
    Solvers lent = borrow();
    auto result = work(lent.front().solver);
    give_back(lent);
    return result;
  }

 private:
  struct RuledSolver {
    std::shared_ptr<const Rules> rules;
    Solver solver;
  };
  using Solvers = std::list<RuledSolver>;

  // A solver's scratch space is large, so engines with the same words keep only a few between them.
  struct Words {
    Words(const WordOptions& options, Context& context)
        : dictionary(options.load(context)), unpinned_lists(options.unpinned_lists()) {}

    const Dictionary dictionary;
    const std::map<std::string, OwnList> unpinned_lists;
    std::mutex mutex;
    Solvers idle;  // The latest first.
  };

  Solvers borrow() const;
  void give_back(Solvers& lent) const;
  void check_rules() const;

  std::shared_ptr<Words> words_;
  std::shared_ptr<const Rules> rules_;
};

}  // namespace boggle::commands
