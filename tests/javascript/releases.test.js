// Each release's programs work as they did then. See tests/releases/README.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { root, shell } from "./support.js";

function run(command) {
  const { status, stdout, stderr } = shell(command, { cwd: `${root}tests/releases` });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

for (const release of ["29874e9"]) {
  test(`the program of ${release} prints the same`, () => {
    const expected = readFileSync(`${root}tests/releases/${release}/api.js.out`, "utf8");
    assert.deepEqual(run(`node ${release}/api.js`).split("\n"), expected.split("\n"));
  });

  test(`the types of ${release} compile`, () => {
    const options = "--strict --noEmit --skipLibCheck --module nodenext --target es2022";
    run(`'${root}node_modules/.bin/tsc' ${options} ${release}/api.ts`);
  });
}
