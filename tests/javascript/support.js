// What the tests share: the native program, scratch folders, and the project's files.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("../../", import.meta.url));

/** It goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "boggle-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs bash, with the program on the path. */
export const shell = (command, options) =>
  spawnSync("bash", ["-c", command], {
    env: { ...process.env, PATH: `${root}build:${process.env.PATH}` },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });

/** The path of "simd" or "portable", for the option `module`. */
export const modulePath = (name) => `${root}dist/${name}.wasm`;

/** The exports of a TypeScript file, given from the root. */
export async function importTypeScript(path) {
  const { outputFiles } = await build({
    entryPoints: [root + path],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
