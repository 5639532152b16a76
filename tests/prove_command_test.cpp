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

TEST_F(ProveCommand, GoesOnAfterBeingKilled) {
  const Result result =
      run("asked=(prove --template '?s?/?e?/?t.' --at-least 95 --dict " SOURCE_DIR
          "/tests/releases/3efca51/words.txt --state s)\n"
          "boggle \"${asked[@]}\" --threads 1 >/dev/null &\n"
          "until cat s/*.parts 2>/dev/null | grep -q .; do sleep 0.01; done; kill -KILL $!; wait\n"
          "boggle \"${asked[@]}\" >resumed; rm -r s\n"
          "boggle \"${asked[@]}\" | cmp - resumed && test -s resumed && echo same");
  EXPECT_EQ(result.out, "same\n") << result.err;
}

}  // namespace
