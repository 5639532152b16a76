import { readFile } from "node:fs/promises";
import { defineConfig, type Plugin } from "vite";

const built = (path: string) =>
  decodeURIComponent(new URL(`../build-web/${path}`, import.meta.url).pathname);

/** Copies each from where it is kept up to date. */
const notices = (files: Record<string, string>): Plugin => ({
  name: "notices",
  async generateBundle() {
    for (const [fileName, path] of Object.entries(files))
      this.emitFile({ type: "asset", fileName, source: await readFile(path) });
  },
});

export default defineConfig({
  base: "./", // So that the page works under any sub-path.
  plugins: [
    notices({
      "NOTICES.txt": built("NOTICES.txt"),
      "SCOWL-COPYRIGHT.txt": built("../data/english/SCOWL-COPYRIGHT"),
    }),
  ],
  worker: { format: "es" },
  build: { outDir: built("site"), emptyOutDir: true, target: "es2022", modulePreload: false },
});
