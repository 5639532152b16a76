import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";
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

/** Writes the service worker last, with the list of all the other files. */
const serviceWorker = (): Plugin => ({
  name: "service-worker",
  apply: "build",
  async closeBundle() {
    const assets = (await readdir(built("site/assets"))).map((name) => `assets/${name}`);
    const all = [...(await readdir(built("site"))).filter((name) => name !== "assets"), ...assets];
    const hash = createHash("sha256");
    for (const file of all.sort()) hash.update(await readFile(built(`site/${file}`)));
    const files = JSON.stringify(all.filter((file) => file !== "index.html"));
    await build({
      entryPoints: [built("../web/service-worker/service-worker.ts")],
      outfile: built("site/service-worker.js"),
      bundle: true,
      banner: { js: `const version = "${hash.digest("hex")}";\nconst files = ${files};` },
    });
  },
});

export default defineConfig({
  base: "./", // So that the page works under any sub-path.
  plugins: [
    notices({
      "NOTICES.txt": built("NOTICES.txt"),
      "SCOWL-COPYRIGHT.txt": built("../data/english/SCOWL-COPYRIGHT"),
    }),
    serviceWorker(),
  ],
  worker: { format: "es" },
  build: { outDir: built("site"), emptyOutDir: true, target: "es2022", modulePreload: false },
});
