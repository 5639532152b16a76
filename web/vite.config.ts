import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";
import { defineConfig, type Plugin } from "vite";

const built = (path: string) =>
  decodeURIComponent(new URL(`../build-web/${path}`, import.meta.url).pathname);

const libraries = {
  preact: "LICENSE",
  "@preact/signals": "LICENSE",
  idb: "LICENSE",
  uqr: "LICENSE",
  valibot: "LICENSE.md",
};

/** Copies each from where it is kept up to date. */
const notices = (): Plugin => ({
  name: "notices",
  async generateBundle() {
    const read = (path: string) => readFile(built(path), "utf8");
    const licences = Object.entries(libraries).map(
      async ([name, file]) => `\n\n${name}\n\n${await read(`../node_modules/${name}/${file}`)}`,
    );
    const files = {
      "NOTICES.txt": (await Promise.all([read("NOTICES.txt"), ...licences])).join(""),
      "SCOWL-COPYRIGHT.txt": await read("../data/english/SCOWL-COPYRIGHT"),
    };
    for (const [fileName, source] of Object.entries(files))
      this.emitFile({ type: "asset", fileName, source });
  },
});

/** The service worker knows the data that is fetched on demand by these names. */
const chunkFileNames = ({ facadeModuleId }: { facadeModuleId: string | null }) =>
  /\/packs\/|packed-en-1/.test(facadeModuleId ?? "")
    ? "assets/data-[name].[hash].js"
    : "assets/[name]-[hash].js";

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
  plugins: [notices(), serviceWorker()],
  worker: { format: "es", rollupOptions: { output: { chunkFileNames } } },
  build: { outDir: built("site"), emptyOutDir: true, target: "es2022", modulePreload: false },
});
