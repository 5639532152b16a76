// The packed package, installed elsewhere, runs the manual's examples in Node and under Vite.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createServer, preview } from "vite";
import { launchChromium } from "../../web/tests/browser.js";
import { root, scratchFolder, shell } from "./support.js";

const manual = readFileSync(`${root}docs/javascript.md`, "utf8");
const examples = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code).join("");
const shown = Array.from(examples.matchAll(/; \/\/ (.*)/g), ([, line]) => line);
assert.ok(shown.length > 0);

const project = scratchFolder();
function run(command) {
  const { status, stdout, stderr } = shell(`set -e; ${command}`, { cwd: project });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}
// Vite 6's usual targets have no await outside a function.
const [imports, ...body] = examples.split("\n");
writeFileSync(join(project, "main.js"), `${imports}\nvoid (async () => {${body.join("\n")}})();`);
writeFileSync(join(project, "typed.ts"), examples.replace("error.message", "String(error)"));
writeFileSync(
  join(project, "index.html"),
  '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
);
writeFileSync(join(project, "package.json"), '{"type": "module"}');
run(`npm pack --silent --ignore-scripts '${root}'; npm install --offline --no-audit ./*.tgz`);

test("in Node", () => assert.deepEqual(run("node main.js").trim().split("\n"), shown));

test("its types", () => {
  run(
    `'${root}node_modules/.bin/tsc' --strict --noEmit --module nodenext --target es2022 typed.ts`,
  );
});

async function checkPage(server) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const lines = [];
    const ended = new Promise((resolve, reject) => {
      page.on("pageerror", reject);
      page.on(
        "console",
        (line) => line.type() === "log" && lines.push(line.text()) === shown.length && resolve(),
      );
    });
    await Promise.all([page.goto(server.resolvedUrls.local[0]), ended]);
    assert.deepEqual(lines, shown);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

const local = { host: "127.0.0.1", port: 0 };
const settings = { root: project, logLevel: "error", server: local, preview: local };

test("under Vite's development server", { timeout: 60_000 }, async () =>
  checkPage(await (await createServer(settings)).listen()),
);

test("built by Vite", { timeout: 60_000 }, async () => {
  run(`'${root}node_modules/.bin/vite' build`);
  await checkPage(await preview(settings));
});
