// The packed package, installed elsewhere, runs the manual's examples in Node and under bundlers.

import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium } from "../../web/tests/browser.js";
import { root, scratchFolder, shell } from "./support.js";

const manual = readFileSync(`${root}docs/javascript.md`, "utf8");
const blocks = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
const everywhere = blocks.filter((code) => !code.startsWith("// In Node")).join("");
const shownBy = (code) => Array.from(code.matchAll(/; \/\/ (.*)/g), ([, line]) => line);
assert.ok(shownBy(everywhere).length > 0);

const project = scratchFolder();
const write = (name, text) => writeFileSync(join(project, name), text);
function run(command, cwd = project) {
  const { status, stdout, stderr } = shell(`set -e; ${command}`, { cwd });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim().split("\n");
}

// The bundlers' usual targets have no await outside a function.
const [imports, ...body] = everywhere.split("\n");
const refusals = `
  await Solver.create({ dict: "words.txt" }).catch(({ code }) => console.log(code));
  try { solver.prove({ size: 2, state: "proof" }); } catch ({ code }) { console.log(code); }`;
const program = (more) => `${imports}\nvoid (async () => {${body.join("\n")}${more}})();`;
write("main.js", program(""));
write("page.js", program(refusals));
write("all.js", blocks.join(""));
write("typed.ts", blocks.join(""));
const pageOf = (script) =>
  `<link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
write("index.html", pageOf("page.js"));
write("package.json", '{"type": "module"}');
run(`npm pack --silent --ignore-scripts '${root}'; npm install --offline --no-audit ./*.tgz`);

test("in Node", () => assert.deepEqual(run("node all.js"), shownBy(blocks.join(""))));

test("its types", () => {
  run(
    `'${root}node_modules/.bin/tsc' --strict --noEmit --module nodenext --target es2022 typed.ts`,
  );
});

/** The installed package is out of reach, as it is on the machine that a bundle goes to. */
function checkInNode(folder, file) {
  renameSync(join(project, "node_modules"), join(project, "away"));
  try {
    assert.deepEqual(run(`node ${file}`, folder), shownBy(everywhere));
  } finally {
    renameSync(join(project, "away"), join(project, "node_modules"));
  }
}

/** Anew each time, since Vite writes its folders into what it is given. */
function settings(outDir = "dist") {
  const local = { host: "127.0.0.1", port: 0 };
  return { root: project, logLevel: "error", server: local, preview: local, build: { outDir } };
}

async function checkPage(server) {
  const shown = [...shownBy(everywhere), "no-disk", "state-needs-disk"];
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

async function checkInBrowser(folder, file) {
  writeFileSync(join(folder, "index.html"), pageOf(file));
  await checkPage(await vite.preview(settings(folder)));
}

async function byEsbuild(entry, file, options) {
  const folder = scratchFolder();
  const [entryPoints, outfile] = [[join(project, entry)], join(folder, file)];
  const { warnings } = await esbuild.build({ entryPoints, outfile, bundle: true, ...options });
  assert.deepEqual(warnings, []);
  return [folder, file];
}

async function byWebpack(entry, file, target) {
  const output = { path: scratchFolder(), filename: file };
  const options = { context: project, entry: `./${entry}`, mode: "production", target, output };
  const { errors, warnings } = (await promisify(webpack)({ ...options, performance: false }))
    .compilation;
  assert.deepEqual([...errors, ...warnings], []);
  return [output.path, file];
}

const slow = { timeout: 120_000 };

for (const [format, file] of Object.entries({ cjs: "main.cjs", esm: "main.mjs" })) {
  test(`bundled for Node by esbuild, as ${format}`, async () =>
    checkInNode(...(await byEsbuild("main.js", file, { platform: "node", format }))));
}

test("bundled for Node by webpack", async () =>
  checkInNode(...(await byWebpack("main.js", "main.cjs", "node"))));

function byBun(entry, file, target) {
  const folder = scratchFolder();
  run(
    `'${root}node_modules/.bin/bun' build ${entry} --target ${target} --outfile '${folder}/${file}'`,
  );
  return [folder, file];
}

test("bundled for Node by Bun", () => checkInNode(...byBun("main.js", "main.mjs", "node")));

// It comes first, since a preview puts this whole process in production mode.
test("under Vite's development server", slow, async () =>
  checkPage(await (await vite.createServer(settings())).listen()),
);

test("bundled for a browser by esbuild", slow, async () =>
  checkInBrowser(...(await byEsbuild("page.js", "page.js"))),
);

test("bundled for a browser by Bun", slow, () =>
  checkInBrowser(...byBun("page.js", "page.js", "browser")),
);

test("bundled for a browser by webpack", slow, async () =>
  checkInBrowser(...(await byWebpack("page.js", "page.js", "web"))),
);

test("a page downloads little to solve a board", slow, async () => {
  const downloaded = async (options) => {
    const script = `import { Solver } from "boggle-engine";
      Solver.create(${options}).then((solver) => console.log(solver.solve("qi/te").points));`;
    writeFileSync(join(project, "light.js"), script);
    const [folder, file] = await byWebpack("light.js", "light.js", "web");
    writeFileSync(join(folder, "index.html"), pageOf(file));
    const server = await vite.preview(settings(folder));
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const bodies = [];
      page.on("response", (response) => response.ok() && bodies.push(response.body()));
      const solved = page.waitForEvent("console", (line) => line.type() === "log");
      await Promise.all([page.goto(server.resolvedUrls.local[0]), solved]);
      return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  };
  const engine = await downloaded('{ words: ["tie"] }');
  assert.ok(engine > 300_000 && engine <= 500_000, `${engine} bytes with its own list`);
  const english = await downloaded("");
  assert.ok(english > engine + 200_000 && english <= 850_000, `${english} bytes with English`);
});

test("built by Vite, which copies the module as a file", slow, async () => {
  run(`NODE_ENV=production '${root}node_modules/.bin/vite' build; ls dist/assets/simd-*.wasm`);
  await checkPage(await vite.preview(settings()));
});
