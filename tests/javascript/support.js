// The native program, and the package with either of its modules.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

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

/** A copy of the package that has only this module: "simd" or "portable". */
export function packageWith(module) {
  const folder = scratchFolder();
  for (const part of ["dist", "package.json"])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  for (const name of ["simd", "portable"])
    cpSync(join(root, `dist/${module}.wasm`), join(folder, `dist/${name}.wasm`));
  return import(pathToFileURL(join(folder, "dist/index.js")));
}
