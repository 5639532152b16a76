// Calls that take a while: their progress, the ways to stop them, and a proof's state.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { scratchFolder, shell } from "./support.js";

process.chdir(scratchFolder());
const solver = await Solver.create({ vocabulary: "common" });
const question = { size: "2x3", atLeast: 60 };
const program = "boggle prove --vocabulary common --size 2x3 --at-least 60";
const linesOf = (boards) =>
  boards.map((scored) => `${Object.values(scored).join("\t")}\n`).join("");

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("a timeout gives what was done", () => {
  const { kind, message, partial } = thrownBy(() =>
    solver.generate({ count: 1e9, repeats: true, seed: 1, timeout: 0.05 }),
  );
  assert.equal(kind, "incomplete");
  assert.ok(message.includes(`made ${partial.length} of`));
});

test("a handler of progress cancels by throwing, and may use the solver", () => {
  const onProgress = ({ best }) => {
    throw { board: best.board, ...solver.score(best.board) };
  };
  const { kind, code, cause, partial } = thrownBy(() => solver.optimize({ time: 1e6, onProgress }));
  assert.deepEqual([kind, code], ["incomplete", "cancelled"]);
  assert.ok(cause.points > 0 && partial[0].points >= cause.points);
});

test("a signal cancels, during a call or before it", () => {
  const controller = new AbortController();
  const rolls = {
    count: 1e12,
    signal: controller.signal,
    onProgress: () => controller.abort("no"),
  };
  const [during, before] = [1, 2].map(() => thrownBy(() => solver.stats(rolls)));
  assert.deepEqual([during.cause, during.partial.complete], ["no", false]);
  assert.ok(during.partial.boards > 0);
  assert.deepEqual([before.code, before.partial.boards], ["cancelled", 0]);
});

test("a proof goes on from its state", () => {
  const onProgress = ({ share }) => assert.ok(share < 0.5);
  assert.throws(() => solver.prove({ ...question, state: "a/b", onProgress }), {
    code: "cancelled",
  });
  const shares = [];
  const boards = solver.prove({ ...question, state: "a/b", onProgress: (at) => shares.push(at) });
  assert.ok(shares[0].share > 0.4 && boards.length > 0);
  assert.equal(linesOf(boards), shell(program).stdout);
});

test("the package and the program share a proof's shards", () => {
  const state = "größe";
  assert.deepEqual(solver.prove({ ...question, state, shard: "1/2" }), []);
  assert.equal(shell(`${program} --state ${state} --shard 2/2`).status, 0);
  const boards = solver.prove({ ...question, state, onProgress: assert.fail });
  assert.equal(linesOf(boards), shell(program).stdout);
  assert.throws(() => solver.prove({ size: 2, state }), { code: "other-proof", source: state });
  writeFileSync("file", "");
  assert.throws(() => solver.prove({ size: 2, state: "file" }), { code: "cannot-make-folder" });
});
