// A solver's life: its memory is freed, and nothing that its caller does kills it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { modulePath, root, shell } from "./support.js";

function assertRunsWithin(megabytes, code) {
  const input = `import { Solver } from "boggle-engine";
    ${code}
    console.log(process.resourceUsage().maxRSS / 1024);`;
  const { stdout, stderr } = shell("node --input-type=module", { input, cwd: root });
  assert.ok(Number(stdout) > 0 && Number(stdout) < megabytes, stdout + stderr);
}

test("memory is freed, even in a loop that never lets a finalizer run", () => {
  assertRunsWithin(
    800,
    `const words = Array.from({ length: 20000 }, (_, i) =>
      (i * 7919).toString(26).replace(/\\d/g, (digit) => "qrstuvwxyz"[digit]).repeat(12));
    for (let i = 0; i < 60; i++) await Solver.create({ words });
    const solver = await Solver.create({ words: ["tie"] });
    for (let i = 0; i < 1000; i++) solver.score("qi/te" + " ".repeat(1e6));`,
  );
});

test("other rules take little memory", () => {
  assertRunsWithin(
    300,
    `const solver = await Solver.create();
    for (let i = 0; i < 5000; i++) {
      if (solver.withRules({ points: [i] }).score("qi/te").points !== 4 * i) process.exit(1);
    }`,
  );
});

test("a solver that is disposed of says so, and takes no other with it", async () => {
  const solver = await Solver.create({ words: ["tie"] });
  const other = solver.withRules({ points: [5] });
  solver.dispose();
  solver[Symbol.dispose]();
  assert.throws(() => solver.score("qi/te"), /disposed of/);
  const onProgress = () => other.dispose();
  assert.equal(other.stats({ count: 1e4, seed: 1, onProgress }).points.max, 5);
  assert.throws(() => other.hasWord("tie"), /disposed of/);
});

/** Tries `call` with ever more stack, from none at all, and returns its first result. */
function atEveryDepth(call) {
  try {
    return atEveryDepth(call);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return call();
  }
}

test("a stack overflow at any depth of a call kills no solver", async () => {
  const french = { dict: Buffer.from("côté\nété\ncote\n"), language: "fr" };
  // A copy of the module that has run nothing yet, so that its first steps overflow too.
  const module = readFileSync(modulePath("simd"));
  const [other, fresh] = [await Solver.create(french), await Solver.create({ ...french, module })];
  const calls = [
    (solver) => solver.solve("cô/ét", { allPaths: true }),
    (solver) => solver.scoreMany(["cô/ét", "??/??"]),
    (solver) => solver.withRules({ values: Buffer.from("é 3") }).score("cô/ét"),
    (solver) => solver.generate({ seed: 1, spread: Buffer.from("côté"), minWords: 1 }),
  ];
  for (const call of calls) {
    const expected = call(other);
    for (let round = 0; round < 3; round++)
      assert.deepEqual(
        atEveryDepth(() => call(fresh)),
        expected,
      );
  }
  assert.ok((await Solver.create({ words: ["tie"] })).hasWord("tie"));
});

test("a module that can be read only once serves again", async () => {
  const response = () => new Response(readFileSync(modulePath("portable")));
  for (const module of [response(), Promise.resolve(response())]) {
    for (const given of [module, undefined, module])
      assert.ok((await Solver.create({ words: ["tie"], module: given })).hasWord("tie"));
  }
});
