#include "support/shell.hpp"

namespace {

class ProveCommand : public Shell {
 protected:
  // In these scripts, `prove` asks one question.
  Result run_proofs(const std::string& script) const {
    return run("prove() { boggle prove --size 2x3 --at-least 44 --dict " SOURCE_DIR
               "/tests/releases/3efca51/words.txt \"$@\"; }\nprove >all 2>/dev/null; test -s all "
               "|| exit\n" +
               script);
  }
};

TEST_F(ProveCommand, ShardsAddUpAndTheRestIsDoneLater) {
  const Result result = run_proofs(
      "prove --state s --shard 1/3 & prove --state s --shard 3/3; wait $!; echo $?\n"
      "prove --state s --timeout 1e-9 >/dev/null; echo $?\n"
      "prove --state s | cmp - all; echo $?\n"
      "cat s/*.parts | cut -d ' ' -f 1 | sort | uniq -d");
  EXPECT_EQ(result.out, "0\n3\n0\n") << result.err;
}

TEST_F(ProveCommand, AMissingCutOrRepeatedRecordIsNoProof) {
  const Result result = run_proofs(
      "prove --state s >/dev/null; cat s/*.parts >records; rm s/*.parts\n"
      "try() { cat >s/a.parts; prove --state s --timeout 1e-9 >/dev/null; echo $?; }\n"
      "try <records\n"
      "sed '1d; 2p' records | try\n"
      "head -c -3 records | try\n"
      "sed '0,/=4/s//=5/' records | try\n"
      "prove --state s | cmp - all; echo $?");
  EXPECT_EQ(result.out, "0\n3\n3\n3\n0\n");
  EXPECT_THAT(result.err, HasSubstr("passed over 1 cut or damaged record"));
}

TEST_F(ProveCommand, ADifferentJobIsRefused) {
  for (const char* other : {"--wrap", "--goal words", "--exclude <(echo tea)", "--points 1,2"}) {
    const Result result =
        run_proofs(std::string("prove --state s >/dev/null; prove --state s ") + other);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("s: this is the state of a different proof"));
  }
  EXPECT_THAT(run("boggle prove --size 2 --shard 1/2").err, HasSubstr("--shard needs --state"));
}

// The proof would take hours, so each kill interrupts it.
TEST_F(ProveCommand, GoesOnAfterBeingKilled) {
  const Result result =
      run("records() { grep -hE ' [0-9a-f]{16}$' $1/*.parts 2>/dev/null | sed -E 's/ [0-9]+//; s/ "
          "\\w+$//'; }\n"
          "kill_at() {\n"
          "  boggle prove --size 4 --at-least 20000 --threads 1 --timeout 100 --state $1 "
          "--dict " SOURCE_DIR
          "/tests/releases/3efca51/words.txt &\n"
          "  until (( $(records $1 | wc -l) >= $2 )); do sleep 0.01; done\n"
          "  kill -KILL $!; wait $!; echo $?\n"
          "}\n"
          "kill_at twice 2; kill_at twice $(( $(records twice | wc -l) + 2 ))\n"
          "count=$(records twice | wc -l); kill_at once $count\n"
          "cmp <(records twice | sort) <(records once | head -n $count | sort) && echo same");
  EXPECT_EQ(result.out, "137\n137\n137\nsame\n") << result.err;
}

}  // namespace
